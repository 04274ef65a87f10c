//! Places in a text, and the errors that several parsers share.

use crate::error::{Error, error};

/// A parser may quote much of its input, so its message is cut to this many characters.
const LONGEST_MESSAGE: usize = 300;

/// A line and a column, counted from 1.
pub(crate) type Place = (usize, usize);

/// The place of a byte offset.
pub(crate) fn place_at(text: &str, offset: usize) -> Place {
    let before = text.get(..offset).unwrap_or(text);
    (1 + before.matches('\n').count(), 1 + before.chars().rev().take_while(|&symbol| symbol != '\n').count())
}

/// A parser's error, with its place moved from the end of the message to the front.
pub(crate) fn syntax_error(cause: &impl std::fmt::Display, place: Option<Place>) -> Error {
    let message = cause.to_string();
    let message: String =
        message.split(" at line ").next().unwrap_or_default().chars().take(LONGEST_MESSAGE).collect();
    let error = error!(Input, "{message}");
    if let Some(place) = place { error.at(place) } else { error }
}

pub(crate) fn not_a_maze() -> Error {
    error!(
        Input,
        "this is no maze or graph in a known format; `from` names the format, and `wall` the wall symbols"
    )
}

/// Whether this is the error that names no cause.
pub(crate) fn is_not_a_maze(error: &Error) -> bool {
    error.to_string() == not_a_maze().to_string()
}

/// The warning for words that seem to give the start or the end.
pub(crate) fn unread_place(line: usize) -> String {
    format!("the place on line {line} is not read; `start` and `end` take ROW,COL")
}

/// The same for lines of bare numbers.
pub(crate) fn unread_numbers(line: usize) -> String {
    format!("the numbers from line {line} are passed over; `start` and `end` take places")
}
