//! Finds a grid in a picture: the maze's bounds, the spacing of its walls, and then the walls and the marks.
//!
//! Each step offers a few guesses, the likeliest first. A grid counts only if its places are plainly wall or
//! plainly floor and it accounts for the picture's edges, so a wrong guess is turned down.

mod bounds;
mod fit;
mod outline;
mod search;

use fit::Reading;

use super::picture::guesses;
use super::picture::shades::Shades;
use crate::error::{Notes, Result, error};
use crate::maze::Maze;
use crate::text::hints::Hints;

pub(crate) fn read_grid(bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Result<Maze> {
    let shades = Shades::decode(bytes)?;
    let Some(reading) = best_reading(&shades, hints.wall.as_deref())? else {
        return Err(error!(
            Input,
            "no grid of square tiles or cells was found in this picture; \
             `from: pixels` takes each pixel as a tile"
        ));
    };
    if !reading.is_clear {
        notes.warn(
            "a few places in the picture are neither plainly wall nor plainly floor; \
             check the result with render",
        );
    }
    notes.extend(reading.notes);
    Ok(reading.maze)
}

/// The first of the readings that look most like a maze. Whether it has a path does not count.
fn best_reading(shades: &Shades, wall: Option<&str>) -> Result<Option<Reading>> {
    let mut best: Option<Reading> = None;
    for (attempt, ink) in guesses::inks(shades, wall)?.enumerate() {
        for reading in search::readings(&ink) {
            // Light walls are believed at once, or else only if they draw proper cells.
            if attempt > 0 && ink.is_inverted && !reading.draws_cells() {
                continue;
            }
            if reading.is_beyond_doubt(ink.is_sharp()) {
                return Ok(Some(reading));
            }
            if best.as_ref().is_none_or(|best| reading.merit() > best.merit()) {
                best = Some(reading);
            }
        }
    }
    Ok(best)
}
