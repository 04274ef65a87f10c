//! A matrix of 0s and 1s with nothing between them.

use crate::text::plain::{content, integer};

/// A shorter run of digits may be a number.
const LEAST_SIZE: usize = 3;

/// The same lines with a space after each digit, if they are a square, alone or under its size.
pub(super) fn spaced_out(text: &str) -> Option<String> {
    let size = label_and_digits(content(text).nth(1)?.text).1.len();
    let is_row = |line: &str| {
        let digits = label_and_digits(line).1;
        digits.len() == size && digits.bytes().all(|digit| matches!(digit, b'0' | b'1'))
    };
    let has_size = integer(content(text).next()?.text.trim()) == Some(size) && content(text).count() > size;
    let rows = || content(text).skip(usize::from(has_size));
    if size < LEAST_SIZE || !rows().all(|row| is_row(row.text)) || rows().count() != size {
        return None;
    }
    let spaced = |line: &str| match label_and_digits(line) {
        (label, digits) if is_row(line) => {
            label.chars().chain(digits.chars().flat_map(|digit| [' ', digit])).chain(['\n']).collect()
        }
        _ => format!("{line}\n"),
    };
    Some(text.lines().map(spaced).collect())
}

pub(super) fn has_labels(text: &str) -> bool {
    content(text).nth(1).is_some_and(|line| !label_and_digits(line.text).0.is_empty())
}

fn label_and_digits(line: &str) -> (&str, &str) {
    match line.trim().split_once([' ', '\t']) {
        Some((label, digits)) if label.starts_with(char::is_alphabetic) => (label, digits.trim()),
        _ => ("", line.trim()),
    }
}
