//! Holds the rows of a sheet to one length.

use super::symbols::{BLANK, Sheet};
use crate::error::{Notes, Result, error};
use crate::text::plain::not_a_maze;

/// Short rows are padded to at most this many times the tiles in the file, and `FREE_PADDING` more.
const MOST_GROWTH: usize = 16;
const FREE_PADDING: usize = 4096;

/// Where blanks are floor, an editor may have trimmed them. Otherwise all rows must be of one length.
pub(super) fn check_row_lengths(sheet: &Sheet, blanks_are_floor: bool) -> Result<()> {
    if sheet.width() == 0 {
        return Err(not_a_maze());
    }
    // Padding must not turn a few bytes into a huge maze.
    if blanks_are_floor
        && sheet.width().saturating_mul(sheet.height()) <= MOST_GROWTH * sheet.tile_count() + FREE_PADDING
    {
        return Ok(());
    }
    let mut lengths: Vec<usize> = (0..sheet.height()).map(|row| sheet.row(row).len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let Some(row) = (0..sheet.height()).find(|&row| sheet.row(row).len() != usual) else { return Ok(()) };
    let length = sheet.row(row).len();
    let fault = if length < usual { "short" } else { "long" };
    let error = error!(Input, "this row is too {fault}: it has {length} tiles where the others have {usual}");
    Err(error.on_line(sheet.line_of(row)))
}

/// Whether each short row lacks no more tiles than it has blanks in front, as in a symmetric level.
pub(super) fn has_trimmed_margins(sheet: &Sheet) -> bool {
    (0..sheet.height()).all(|row| {
        let lacking = sheet.width() - sheet.row(row).len();
        (0..lacking).all(|column| sheet.text_at(row, column) == Some(BLANK))
    })
}

/// One row that juts out of a straight outer wall leaves floor beside all the others.
pub(super) fn warn_of_long_rows(sheet: &Sheet, wall: Option<&str>, notes: &mut Notes) {
    let width = sheet.width();
    let mut longest = (0..sheet.height()).filter(|&row| sheet.row(row).len() == width);
    let ends_in_wall =
        |row: usize, len: usize| sheet.row(row).len() == len && sheet.text_at(row, len - 1) == wall;
    if let (Some(row), None) = (longest.next(), longest.next())
        && width > 1
        && ends_in_wall(row, width)
        && 4 * (0..sheet.height()).filter(|&row| ends_in_wall(row, width - 1)).count() >= 3 * sheet.height()
    {
        notes.warn(format!(
            "line {} is longer than the other rows, which are padded with floor",
            sheet.line_of(row)
        ));
    }
}
