//! What the dungeons share: where they may dig, and how.

use std::ops::Range;

use super::carver::{Carver, Change};
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::maze::{Node, Tiles, Topology};
use crate::search::{MazeSpace, flood};

/// The rows or the columns within the outer wall. A side of one or two tiles has no room for that wall.
pub(crate) fn inner(side: usize) -> Range<usize> {
    if side < 3 { 0..side } else { 1..side - 1 }
}

/// The tiles that may become floor: those in the mask and within the outer wall. They are connected.
pub(crate) fn ground(tiles: Tiles, masked: Option<&Bits>) -> Result<Bits> {
    let (mut ground, columns) = (Bits::new(tiles.bit_len()), inner(tiles.width));
    inner(tiles.height).for_each(|row| ground.set_spaced(tiles.node((row, columns.start)), columns.len(), 0));
    let Some(masked) = masked else { return Ok(ground) };
    let mut inside = Bits::new(tiles.bit_len());
    masked.iter().filter(|&tile| ground.get(tile)).for_each(|tile| inside.set(tile));
    let mut largest = Bits::new(tiles.bit_len());
    let first = parts(tiles, &inside).into_iter().max().ok_or_else(|| {
        error!(Usage, "the mask leaves no tile within the outer wall; a larger `size` may help")
    })?;
    flood(&MazeSpace::plain(&tiles, &inside), &mut inside.clone(), &[first.1], |tile, _| largest.set(tile));
    Ok(largest)
}

/// The size and the first tile of each connected part.
fn parts(tiles: Tiles, floor: &Bits) -> Vec<(usize, Node)> {
    let (mut unreached, mut parts) = (floor.clone(), Vec::new());
    for first in floor.iter() {
        if unreached.get(first) {
            let mut size = 0;
            flood(&MazeSpace::plain(&tiles, floor), &mut unreached, &[first], |_, _| size += 1);
            parts.push((size, first));
        }
    }
    parts
}

impl Carver<'_, '_, Tiles> {
    /// Turns every tile to wall, and gives the ground that may be dug.
    pub(crate) fn fill_all(&mut self) -> Bits {
        self.report(Change::CloseAll);
        std::mem::replace(&mut self.plane, Bits::new(self.topology.bit_len()))
    }

    #[inline]
    pub(crate) fn dig(&mut self, tile: Node) {
        self.plane.set(tile);
        self.report(Change::Dig(tile));
    }

    #[inline]
    pub(crate) fn fill(&mut self, tile: Node) {
        self.plane.clear(tile);
        self.report(Change::Close(tile));
    }

    /// Fills each part of the floor that has fewer than `least` tiles, except for the largest.
    pub(crate) fn fill_parts_below(&mut self, least: usize) {
        let (tiles, floor) = (*self.topology, self.plane.clone());
        let (parts, mut unreached) = (parts(tiles, &floor), floor.clone());
        let largest = parts.iter().max();
        for (_, first) in parts.iter().filter(|&part| part.0 < least && Some(part) != largest) {
            flood(&MazeSpace::plain(&tiles, &floor), &mut unreached, &[*first], |tile, _| self.fill(tile));
        }
    }

    /// Ground that is too small or too thin for an algorithm becomes floor as it is.
    pub(crate) fn dig_all_if_none(&mut self, ground: &Bits) {
        if self.plane.iter().next().is_none() {
            ground.iter().for_each(|tile| self.dig(tile));
        }
    }
}
