//! Tile text in all its forms. Rows or a list literal give a sheet of symbols, and the symbols are then
//! given their meanings.

mod body;
mod bulk;
mod customs;
mod flat_list;
mod gaps;
mod guess;
mod header;
mod judge;
mod key;
mod labels;
mod lengths;
mod levels;
mod likeness;
mod literal;
mod margins;
mod meaning;
mod places;
mod rows;
mod shapes;
mod sizes;
mod split;
mod stream;
mod symbols;
mod wall_list;
mod walls;
mod words;

pub(crate) use levels::{has_level_of_stairs, read_levels};
pub(crate) use likeness::{Likeness, likeness};
pub(crate) use literal::{Excerpt, literal_excerpt, literal_rows};
pub(crate) use meaning::{TileMaze, interpret};
pub(crate) use places::mark_places;
pub(crate) use stream::{Streamed, stream};
pub(crate) use symbols::Sheet;

use super::hints::Hints;
use crate::error::{Notes, Result};
use guess::Guess;

/// Tiles that are numbers go no higher: 0 is floor, 1 wall, 2 the start or a path, and 3 an end.
pub(crate) const HIGHEST_TILE: u8 = 3;

/// Gives the symbols their usual meanings, or with a warning those that their shapes show.
pub(crate) fn interpret_or_guess(sheet: &mut Sheet, hints: &Hints, notes: &mut Notes) -> Result<TileMaze> {
    let mut usual_notes = Notes::default();
    let usual = interpret(sheet, hints, &mut usual_notes);
    if let Some(guess) = Guess::of(sheet, hints, usual.is_ok()) {
        let mut own_notes = Notes::default();
        own_notes.warn(guess.warning());
        sheet.key = guess.into_key();
        if let Ok(mut tiles) = interpret(sheet, hints, &mut own_notes) {
            tiles.skipped.count_guess();
            notes.extend(own_notes);
            return Ok(tiles);
        }
    }
    notes.extend(usual_notes);
    usual
}

/// The symbols of a list literal, if the text is mainly one, or else of its rows.
pub(crate) fn parse(text: &str, hints: &Hints) -> Result<Sheet> {
    if rows::is_printed_by_r(text) {
        return rows::parse(text, hints);
    } else if let Some(sheet) = words::parse(text).or_else(|| of_list(text)) {
        return Ok(sheet);
    }
    match literal::parse(text)? {
        Some(sheet) => Ok(sheet),
        None => rows::parse(text, hints),
    }
}

/// The sheet of a text that has a size, and then a list where rows would be.
fn of_list(text: &str) -> Option<Sheet> {
    wall_list::parse(text).or_else(|| flat_list::parse(text))
}
