//! Tile text in all its forms. Rows or a list literal give a sheet of symbols, and the symbols are then
//! given their meanings.

mod body;
mod customs;
mod gaps;
mod header;
mod judge;
mod key;
mod labels;
mod lengths;
mod levels;
mod likeness;
mod literal;
mod meaning;
mod rows;
mod stream;
mod symbols;
mod walls;

pub(crate) use levels::{has_level_of_stairs, read_levels};
pub(crate) use likeness::{Likeness, likeness};
pub(crate) use literal::{Excerpt, literal_excerpt, literal_rows};
pub(crate) use meaning::{TileMaze, interpret};
pub(crate) use stream::{Streamed, stream};
pub(crate) use symbols::Sheet;

use super::hints::Hints;
use crate::error::Result;

/// Tiles that are numbers go no higher: 0 is floor, 1 wall, 2 the start or a path, and 3 an end.
pub(crate) const HIGHEST_TILE: u8 = 3;

/// The symbols of a list literal, if the text is mainly one, or else of its rows.
pub(crate) fn parse(text: &str, hints: &Hints) -> Result<Sheet> {
    if rows::is_printed_by_r(text) {
        return rows::parse(text, hints);
    }
    match literal::parse(text)? {
        Some(sheet) => Ok(sheet),
        None => rows::parse(text, hints),
    }
}
