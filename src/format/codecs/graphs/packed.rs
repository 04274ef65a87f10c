//! A matrix of 0s and 1s with nothing between them.

use crate::text::plain::{content, integer};

/// A shorter run of digits may be a number.
const LEAST_SIZE: usize = 3;

/// The same lines with a space after each digit, if they are a square, alone or under its size.
pub(super) fn spaced_out(text: &str) -> Option<String> {
    let size = content(text).nth(1)?.text.trim().len();
    let is_row = |row: &str| row.len() == size && row.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    let has_size = integer(content(text).next()?.text.trim()) == Some(size) && content(text).count() > size;
    let rows = || content(text).skip(usize::from(has_size));
    if size < LEAST_SIZE || !rows().all(|row| is_row(row.text.trim())) || rows().count() != size {
        return None;
    }
    let spaced = |line: &str| match is_row(line.trim()) {
        true => line.trim().chars().flat_map(|digit| [digit, ' ']).chain(['\n']).collect(),
        false => format!("{line}\n"),
    };
    Some(text.lines().map(spaced).collect())
}
