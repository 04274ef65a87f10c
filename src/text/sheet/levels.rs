//! Grids of tiles, one under another, as the levels of one maze. All share one legend.

use super::meaning::{TileMaze, interpret};
use super::rows;
use crate::error::{Notes, Result};
use crate::text::floors::{MOST_SIDES, check_header, count_levels, is_caption};
use crate::text::hints::Hints;
use crate::text::plain::{self, Line, Skipped, has_word};

/// A wall, a cell and a wall.
const LEAST_ROWS: usize = 3;

pub(crate) fn read_levels(text: &str, hints: &Hints, notes: &mut Notes) -> Result<TileMaze> {
    let header = header(text);
    let grid = || plain::content(text).filter(|line| !line.is_rule() && !has_word(line.text));
    // Where dashes are tiles, a line of them is a row.
    let tile_marks = ['-', '=', '~'].map(|mark| (mark, grid().any(|line| line.text.contains(mark))));
    let is_rule = |line: &Line<'_>| {
        line.is_rule() && !tile_marks.iter().any(|&(mark, is_tile)| is_tile && line.text.contains(mark))
    };
    let (mut flat, mut partings, mut skipped) = (String::new(), Vec::new(), Skipped::default());
    for line in plain::lines(text) {
        let why = match line {
            _ if line.is_blank() => Some("a blank line"),
            _ if is_caption(&line) => Some("a level's caption"),
            _ if is_rule(&line) => Some("a rule"),
            _ => None,
        };
        why.iter().for_each(|why| skipped.by_rule(line.number, why));
        let is_parting = why.is_some() || header.is_some_and(|header| header.number == line.number);
        partings.extend(is_parting.then_some(line.number));
        // An empty comment keeps the lines' numbers, and is never taken for a row of floor.
        flat.extend([if is_parting { "//" } else { line.text }, "\n"]);
    }
    let sheet = rows::parse(&flat, hints)?;
    let count =
        count_levels(&(0..sheet.height()).map(|row| sheet.line_of(row)).collect::<Vec<_>>(), &partings)?;
    let tiles = interpret(&sheet, hints, notes)?;
    header
        .iter()
        .try_for_each(|header| check_header(header, [count, sheet.height() / count, sheet.width()]))?;
    if count > 1 && count == sheet.height() {
        notes.warn("each row is taken for a level; `from: grid` reads a double-spaced maze");
    }
    for (line, why) in tiles.skipped.into_lines() {
        if partings.binary_search(&line).is_err() {
            skipped.by_rule(line, why);
        }
    }
    Ok(TileMaze { maze: tiles.maze.cut_into_levels(count)?, skipped, ..tiles })
}

/// A first line of a few numbers that no row of tiles could be.
fn header(text: &str) -> Option<Line<'_>> {
    let mut lines = plain::content(text).filter(|line| !has_word(line.text) && !line.is_rule());
    let (first, next) = (lines.next()?, lines.next()?);
    let sides = first.integers(MOST_SIDES)?;
    let has_other_shape = match (sides.len(), next.tokens().count()) {
        (1, 1) => first.text.trim().len() != next.text.trim().len(),
        (own, other) => own != other,
    };
    let is_no_tiles = first.text.contains(|digit| ('2'..='9').contains(&digit))
        && (sides.iter().all(|&side| side > 1) && sides.len() > 1 || !next.text.contains(['0', '1']));
    (has_other_shape || is_no_tiles).then_some(first)
}

/// Whether the second of several blocks is solid but for stairs, where the cells of the first lie. Separate
/// mazes never look so.
pub(crate) fn has_level_of_stairs(text: &str) -> bool {
    let mut lines = plain::lines(text)
        .filter(|line| !line.is_comment() && !is_caption(line))
        .skip_while(|line| line.is_blank() || has_word(line.text));
    let Some(first) = lines.next().filter(|line| line.text.starts_with('#')) else { return false };
    let height = 1 + lines.by_ref().take_while(|line| !line.is_blank()).count();
    let is_solid = |(row, line): (usize, Line<'_>)| {
        let tiles = line.text.trim_end();
        tiles.len() == first.text.trim_end().len()
            && tiles.bytes().step_by(1 + row % 2).all(|tile| tile == b'#')
    };
    let mut rest = lines.skip_while(Line::is_blank);
    height >= LEAST_ROWS
        && height % 2 == 1
        && rest.by_ref().take(height).enumerate().all(is_solid)
        && rest.next().is_some_and(|line| line.is_blank())
        && rest.any(|line| line.text.starts_with('#'))
}
