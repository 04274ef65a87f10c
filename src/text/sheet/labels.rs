//! The numbered columns and rows that pandas, R and spreadsheets put round a table.

use crate::text::plain::{has_word, integer, number};

/// Fewer labels than this could be tiles, unless something else shows them to be labels.
const LEAST_LONE_LABELS: usize = 4;

/// Which of the first row and the first column are labels.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Labels {
    pub(super) has_row: bool,
    pub(super) has_column: bool,
}

impl Labels {
    /// `cells` gives those of a row. `has_named_columns` says that a line of words with an empty corner is above.
    pub(super) fn find<'a, Cells: Iterator<Item = &'a str>>(
        height: usize,
        cells: impl Fn(usize) -> Cells,
        has_named_columns: bool,
    ) -> Self {
        if height < 2 {
            return Self::default();
        }
        let top: Vec<&str> = cells(0).collect();
        let is_indexed =
            |from: usize| counts_up((from..height).map(|row| cells(row).next().unwrap_or_default()));
        let are_labels =
            |labels: &[&str]| labels.len() > 1 && (counts_up(labels.iter().copied()) || is_lettered(labels));
        let has_corner = top.first().is_some_and(|corner| corner.is_empty() || has_word(corner));
        let lacks_corner = top.len() + 1 == cells(1).count();
        if (has_corner && are_labels(&top[1..]) || lacks_corner && are_labels(&top)) && is_indexed(1) {
            return Self { has_row: true, has_column: true };
        }
        // A 2 among the labels could be a mark or a path, but not if there is no other 2 or 3.
        let is_plain = |rows: usize, columns: usize| {
            (rows..height)
                .flat_map(|row| cells(row).skip(columns))
                .all(|cell| number(cell).is_none_or(|value| value < 2.0))
        };
        let is_named = top.iter().all(|label| integer(label).is_none());
        let has_row = top.len() > 1
            && counts_up(top.iter().copied())
            && (is_named
                || top.len() >= LEAST_LONE_LABELS
                || top.len() + 1 == LEAST_LONE_LABELS && is_plain(1, 0));
        let has_column = !has_row
            && top.len() > 2
            && is_indexed(0)
            && (has_named_columns || height + 1 >= LEAST_LONE_LABELS && is_plain(0, 1));
        Self { has_row, has_column }
    }
}

/// Whether labels count from 0 or 1, as in `0`, `1` or `V1`, `V2` or `[,1]`, `[,2]`.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let is_affix = |symbol: char| !symbol.is_ascii_digit();
    let mut numbers = labels.map(|label| integer(label.trim_matches(is_affix)));
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(label, expected)| label == Some(expected))
}

/// Whether these are the letters of a spreadsheet's first columns.
fn is_lettered(labels: &[&str]) -> bool {
    labels.iter().zip('A'..='Z').all(|(label, letter)| label.chars().eq([letter]))
}
