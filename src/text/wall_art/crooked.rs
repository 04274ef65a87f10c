//! Drawings in `+`, `-` and `|` that were never meant as cells, and so are tiles.

use super::posts::UPRIGHT_STROKES;
use crate::text::plain::{self, has_word};

/// This many lines are looked at.
const SAMPLE: usize = 256;
const WIDEST_PITCH: usize = 8;

/// Whether more than one line is out of step with any cells. A single one is a slip in a drawing of cells.
pub(super) fn is_crooked(text: &str) -> bool {
    let is_upright = |symbol: char| symbol == '+' || UPRIGHT_STROKES.contains(&symbol);
    let rows =
        plain::lines(text).map(|line| line.text).filter(|row| row.contains(is_upright) && !has_word(row));
    let rows: Vec<&str> = rows.take(SAMPLE).collect();
    let uprights = |row: &str| -> Vec<usize> {
        row.chars().enumerate().filter(|&(_, symbol)| is_upright(symbol)).map(|(at, _)| at).collect()
    };
    let columns: Vec<Vec<usize>> = rows.iter().map(|row| uprights(row)).collect();
    let out_of_step = |(pitch, first): (usize, usize)| {
        columns.iter().filter(|row| row.iter().any(|at| at % pitch != first)).count()
    };
    let rulings = (2..=WIDEST_PITCH).flat_map(|pitch| (0..pitch).map(move |first| (pitch, first)));
    let stacked = rows.windows(2).filter(|pair| pair.iter().all(|row| row.contains('+'))).count();
    rulings.map(out_of_step).min().unwrap_or(0).max(stacked.saturating_sub(1)) > 1
}
