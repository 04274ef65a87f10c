//! Finds a grid in a picture: the maze's bounds, the spacing of its walls, and then the walls and the marks.
//!
//! Each step offers a few guesses, the likeliest first. A grid counts only if its places are plainly wall or
//! plainly floor and it accounts for the picture's edges, so a wrong guess is turned down.

mod bounds;
mod fit;
mod outline;
mod search;

pub(super) use fit::Reading;

use super::picture::guesses;
use super::picture::shades::Shades;

/// The first of the readings that look most like a maze. Whether it has a path does not count.
pub(super) fn read(shades: &Shades, has_light_walls: Option<bool>) -> Option<Reading> {
    let mut best: Option<Reading> = None;
    for (attempt, ink) in guesses::inks(shades, has_light_walls).enumerate() {
        for reading in search::readings(&ink) {
            // Light walls are believed at once, or else only if they draw proper cells.
            if attempt > 0 && ink.is_inverted && !reading.draws_cells() {
                continue;
            }
            if reading.is_beyond_doubt(ink.is_sharp()) {
                return Some(reading);
            }
            if best.as_ref().is_none_or(|best| reading.merit() > best.merit()) {
                best = Some(reading);
            }
        }
    }
    best
}
