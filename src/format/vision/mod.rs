//! Finds a maze in a picture: tells wall from floor, finds the maze's bounds, fits a grid, reads the marks.
//!
//! Each step offers a few guesses, the likeliest first. A grid counts only if every one of its places is
//! plainly wall or plainly floor, so a wrong guess is turned down rather than misread.

mod blobs;
mod bounds;
mod grid;
mod ink;
mod pixels;
mod profile;
mod shades;

pub(super) use pixels::read_pixels;

use super::source::{Custom, Draft, Source};
use crate::error::{Notes, Result, error};
use crate::generate::Mask;
use crate::maze::Maze;
use ink::Ink;
use shades::Shades;

pub(super) fn read_grid(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let shades = Shades::decode(source.bytes)?;
    let mut unwalled = None;
    for (attempt, ink) in Ink::guesses(&shades, source.hints.wall.as_deref())?.enumerate() {
        let mut own_notes = Notes::default();
        let Some(maze) = grid::find(&ink, &mut own_notes) else { continue };
        // Light walls are believed at once, or else only if they draw proper cells.
        let is_believable = attempt == 0 || !ink.is_inverted || maze.to_cells().is_ok();
        if is_believable && is_enclosed(&maze) {
            notes.extend(own_notes);
            return Ok(Draft::new(maze, Custom::Plain));
        }
        if is_believable && unwalled.is_none() {
            unwalled = Some((maze, own_notes));
        }
    }
    let (maze, own_notes) = unwalled.ok_or_else(|| {
        error!(Input, "no grid of square tiles or cells was found in this picture; --from pixels takes each pixel as a tile")
    })?;
    notes.extend(own_notes);
    Ok(Draft::new(maze, Custom::Plain))
}

fn is_enclosed(maze: &Maze) -> bool {
    !maze.is_tiles() || maze.layout.tile_grid().is_some_and(|tiles| tiles.is_walled(&maze.open))
}

pub(super) fn read_mask(bytes: &[u8]) -> Result<Mask> {
    let shades = Shades::decode(bytes)?;
    Mask::new(shades.width, shades.height, |(y, x)| {
        shades::brightness(shades.at(x, y)) < if shades::hue(shades.at(x, y)).is_some() { 192 } else { 128 }
    })
}
