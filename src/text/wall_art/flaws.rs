//! Signs that a drawing is damaged, or is more than one maze, though it can be read.

use super::drawing::{Drawing, Ruling};
use super::posts::{LEVEL, Posts, UPRIGHT};
use crate::error::quoted;
use crate::text::marks::arrow_heading;
use crate::text::notation::box_arms;

/// What routes are drawn with, and masked cells.
const TRAILS: &str = " *.·•oOxX@^#█";
/// Cells of one line are no wider than this, with their wall.
const COMPACT_PITCH: usize = 2;
/// In cells of two lines, at least one line in so many has no post, even after one is lost.
const LINES_PER_CELL_LINE: usize = 4;

/// The first flaw, as a warning.
pub(super) fn first_flaw(
    drawing: &Drawing,
    rows: Ruling,
    columns: Ruling,
    is_mark: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let last = drawing.rows.len() - 2;
    let flaw = match drawing.posts {
        Posts::Box => uneven_rows(drawing, rows, columns),
        Posts::Drawn(_) => ragged_row(drawing, rows, columns),
    };
    if let Some(flaw) = flaw.or_else(|| wall_outside(drawing)) {
        return Some(flaw);
    }
    let has_stubs =
        drawing.rows.iter().flat_map(|row| &row.symbols).any(|&symbol| box_arms(symbol).count_ones() == 1);
    (1..=last).find_map(|index| {
        let row = &drawing.rows[index];
        if (3..last - 1).contains(&index) && row.symbols.is_empty() && rows.pitch <= 2 {
            return Some(format!(
                "line {} is empty, and is taken for a row without walls; two mazes need a file each",
                row.line
            ));
        }
        let is_on_posts = rows.tile_at(index, 0).is_some_and(|tile| tile % 2 == 0);
        row.symbols.iter().enumerate().find_map(|(column, &symbol)| {
            let is_on_line = columns.tile_at(column, 0)? % 2 == 0;
            let flaw = if drawing.posts == Posts::Box && is_loose(drawing, index, column, has_stubs) {
                "joins a wall that is not there"
            } else if (is_on_posts || is_on_line) && is_stranger(drawing, index, column, is_mark) {
                "is neither a wall nor a mark, and is taken for a gap"
            } else if !symbol.is_numeric() && is_stranger(drawing, index, column, is_mark) {
                "is no mark, and is taken for floor"
            } else {
                return None;
            };
            Some(format!("line {}, column {}: {} {flaw}", row.line, column + 1, quoted(symbol)))
        })
    })
}

fn is_stranger(drawing: &Drawing, row: usize, column: usize, is_mark: &dyn Fn(&str) -> bool) -> bool {
    let symbol = drawing.at(row, column);
    if drawing.arms(row, column) != 0 || TRAILS.contains(symbol) || "->".contains(symbol) {
        return false;
    }
    // A word such as "Start" is judged by its first letter.
    let is_in_word = symbol.is_alphabetic() && column > 0 && drawing.at(row, column - 1).is_alphabetic();
    !is_in_word && arrow_heading(symbol).is_none() && !is_mark(&symbol.to_string())
}

/// Whether an arm meets a blank. Only a drawing without stubs such as `╷` ends its walls with whole strokes.
fn is_loose(drawing: &Drawing, row: usize, column: usize, has_stubs: bool) -> bool {
    let arms = box_arms(drawing.at(row, column));
    let around = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column.wrapping_sub(1))];
    let meets_blank = |(side, (row, column)): (usize, (usize, usize))| {
        arms >> side & 1 == 1 && drawing.at(row, column) == ' '
    };
    let is_corner = arms & LEVEL != 0 && arms & UPRIGHT != 0;
    (is_corner || has_stubs) && around.into_iter().enumerate().any(meets_blank)
}

/// A lost or doubled line makes cells of two lines look like cells of one.
fn uneven_rows(drawing: &Drawing, rows: Ruling, columns: Ruling) -> Option<String> {
    let inside = &drawing.rows[1..drawing.rows.len() - 1];
    let is_bar = |&symbol: &char| [0, UPRIGHT].contains(&box_arms(symbol));
    let without_posts = inside.iter().filter(|row| row.symbols.iter().all(is_bar)).count();
    let is_uneven = rows.pitch == 1
        && columns.pitch > COMPACT_PITCH
        && LINES_PER_CELL_LINE * without_posts >= inside.len();
    is_uneven.then(|| "the rows are unevenly spaced, so a line may be lost or doubled".to_owned())
}

/// A bar that runs on past the top or the bottom wall, as when the real one is lost.
fn wall_outside(drawing: &Drawing) -> Option<String> {
    let last = drawing.rows.len() - 2;
    let runs_on = |&(outside, wall): &(usize, usize)| {
        (0..drawing.rows[outside].symbols.len())
            .any(|column| drawing.arms(outside, column) == UPRIGHT && drawing.arms(wall, column) != 0)
    };
    let (outside, _) = [(0, 1), (last + 1, last)].into_iter().find(runs_on)?;
    let line = drawing.rows[outside].line;
    Some(format!("line {line} has a wall outside the top and bottom walls, and is left out"))
}

/// A row of posts that stops short where the others do not, or a bar to the east of them all.
fn ragged_row(drawing: &Drawing, rows: Ruling, columns: Ruling) -> Option<String> {
    let east = columns.span(2 * columns.cells).start;
    let post_rows = (0..=rows.cells).map(|row| rows.span(2 * row).start);
    let short: Vec<usize> = post_rows
        .filter(|&row| drawing.rows[row].symbols.iter().skip(east).all(|&symbol| symbol == ' '))
        .collect();
    let (row, flaw) = match short[..] {
        [row] => (row, "shorter"),
        _ if short.len() >= rows.cells => {
            ((1..drawing.rows.len()).find(|&row| drawing.arms(row, east) != 0)?, "longer")
        }
        _ => return None,
    };
    Some(format!("line {} is {flaw} than the other rows, so walls may be missing", drawing.rows[row].line))
}
