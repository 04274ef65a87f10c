//! A whole maze or matrix with something else under it: its solution, a legend, a log, or more of its kind.

use std::cell::LazyCell;

use super::detect::{Reading, contest};
use crate::format::source::Source;
use crate::format::table::Format;
use crate::maze::Maze;
use crate::puzzle::Puzzle;
use crate::text::floors::is_caption;
use crate::text::plain::{Line, has_word, lines, starts_with_cell_error};

/// Each cut takes a reading, so only the first few are tried, and only near the top.
const MOST_CUTS: usize = 4;
const MOST_BYTES: usize = 1 << 16;
/// Fewer rows or vertices than this may look whole by chance.
const LEAST_ROWS: usize = 4;
/// The size is on one of this many lines at the top.
const SIZE_LINES: usize = 4;
/// The bottom wall has up to this many gaps.
const MOST_DOORS: usize = 1;

/// The reading of the lines above the first break at which they are whole.
pub(super) fn first_part(source: &Source<'_>) -> Option<(Reading, &'static str)> {
    let top: Vec<Line<'_>> = lines(&source.text[..source.text.floor_char_boundary(MOST_BYTES)]).collect();
    // Blocks that each have a start are no floors of one maze.
    let are_levels =
        LazyCell::new(|| Reading::of(Format::Levels, &Source { is_forced: true, ..*source }).is_ok());
    let is_cut = |&at: &usize| {
        let next = top[at..].iter().find(|line| !line.is_blank());
        is_break(&top[at])
            && !top[at - LEAST_ROWS..at].iter().any(is_break)
            && next
                .is_some_and(|next| !could_be_level(next, &top[at - 1]) || top[at].is_blank() && !*are_levels)
    };
    let (cut, (mut reading, reason)) =
        (LEAST_ROWS..top.len()).filter(is_cut).take(MOST_CUTS).find_map(|cut| {
            let [text, exact_text] = [source.text, source.exact_text].map(|text| first_lines(text, cut));
            let found =
                contest(&Source { bytes: exact_text.as_bytes(), exact_text, text, ..*source }).ok()?;
            is_whole(&found.0, &top[..cut]).then_some((cut, found))
        })?;
    let rest = || lines(source.text).skip(cut).filter(|line| !line.is_blank());
    rest().for_each(|line| reading.draft.skipped.by_rule(line.number, "below the part that is read"));
    let (next, whole) = (rest().next()?.number, reading.draft.puzzle.description());
    reading.notes.warn(format!("lines 1 to {cut} make {whole}, and nothing from line {next} on is read"));
    Some((reading, reason))
}

fn first_lines(text: &str, count: usize) -> &str {
    &text[..text.split_inclusive('\n').take(count).map(str::len).sum()]
}

/// A blank line, words, or the size of another maze.
fn is_break(line: &Line<'_>) -> bool {
    let is_size = line.integers(2).is_some() && line.tokens().all(|side| side.len() < LEAST_ROWS);
    line.is_blank() || is_size || has_word(line.text) && !starts_with_cell_error(line.text)
}

/// More rows of the same width may be another floor, which the reader of tiles asks about.
fn could_be_level(next: &Line<'_>, last_row: &Line<'_>) -> bool {
    let width = |line: &Line<'_>| line.text.trim_end().chars().count();
    is_caption(next) || width(next) == width(last_row) && !has_word(next.text)
}

fn is_whole(reading: &Reading, own: &[Line<'_>]) -> bool {
    match &reading.draft.puzzle {
        Puzzle::Graph(graph) => {
            matches!(reading.format, Format::Matrix | Format::Table) && graph.vertex_count() >= LEAST_ROWS
        }
        Puzzle::Maze(maze) => {
            let sides: Vec<usize> =
                own.iter().take(SIZE_LINES).filter_map(|line| line.integers(2)).flatten().collect();
            !maze.is_tiles()
                || is_closed(maze)
                || sides.contains(&maze.width()) && sides.contains(&maze.height())
        }
    }
}

fn is_closed(maze: &Maze) -> bool {
    let doors = (0..maze.width()).filter(|&column| maze.is_floor((maze.height() - 1, column))).count();
    maze.layout.tile_grid().is_some_and(|tiles| tiles.is_walled(&maze.open)) && doors <= MOST_DOORS
}
