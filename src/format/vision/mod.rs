//! Finds a maze in a picture: tells wall from floor, finds the maze's bounds, fits a grid, reads the marks.
//!
//! Each step offers a few guesses, the likeliest first. A grid counts only if its places are plainly wall or
//! plainly floor and it accounts for the picture's edges, so a wrong guess is turned down.

mod blobs;
mod bounds;
mod fit;
mod grid;
mod guesses;
mod ink;
mod outline;
mod pixels;
mod profile;
mod shades;

use fit::Reading;
pub(super) use pixels::read_pixels;
use shades::{Shades, brightness, hue};

use super::conventions::Conventions;
use super::source::{Draft, Source};
use crate::error::{Notes, Result, error};
use crate::generate::Mask;

pub(super) fn read_grid(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let shades = Shades::decode(source.bytes)?;
    let Some(reading) = best_reading(&shades, source.hints.wall.as_deref())? else {
        return Err(error!(
            Input,
            "no grid of square tiles or cells was found in this picture; \
             --from pixels takes each pixel as a tile"
        ));
    };
    if !reading.is_clear {
        notes.warn(
            "a few places in the picture are neither plainly wall nor plainly floor; \
             check the result with render",
        );
    }
    notes.extend(reading.notes);
    Ok(Draft::new(reading.maze, Conventions::Plain))
}

/// The first of the readings that look most like a maze. Whether it has a path does not count.
fn best_reading(shades: &Shades, wall: Option<&str>) -> Result<Option<Reading>> {
    let mut best: Option<Reading> = None;
    for (attempt, ink) in guesses::inks(shades, wall)?.enumerate() {
        for reading in grid::readings(&ink) {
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

pub(super) fn read_mask(bytes: &[u8]) -> Result<Mask> {
    let shades = Shades::decode(bytes)?;
    // A colour counts as ink even if it is fairly light.
    let is_dark = |shade| brightness(shade) < if hue(shade).is_some() { 192 } else { 128 };
    Mask::new(shades.width, shades.height, |(y, x)| is_dark(shades.at(x, y)))
}
