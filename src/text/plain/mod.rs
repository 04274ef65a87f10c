//! Text before any maze is seen in it: characters, lines, words and numbers.

mod encoding;
mod faults;
mod lines;
mod margins;
mod numbers;
mod skipped;
mod spacing;
mod words;

pub(crate) use encoding::{decode, decode_whole};
pub(crate) use faults::{
    Place, is_not_a_maze, not_a_maze, place_at, syntax_error, unread_numbers, unread_place,
};
pub(crate) use lines::{
    Line, after_titles, content, delimiter, has_word, has_word_besides, lines, starts_with_cell_error,
};
pub(crate) use margins::margins;
pub(crate) use numbers::{Decimals, integer, is_failed_formula, number};
pub(crate) use skipped::Skipped;
pub(crate) use spacing::{tidy, tidy_around_names};
pub(crate) use words::{word_or_quoted, words};

/// An edge has two ends and perhaps a weight, so no wider table is a plain list of edges.
pub(crate) const WIDEST_EDGE: usize = 3;
