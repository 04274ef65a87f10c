//! How an algorithm is declared, and how it is run on a shape.

use super::braid::braid;
use super::carver::{Carver, Tuning, Watcher};
use crate::bits::Bits;
use crate::error::Result;
use crate::maze::{Cells, Layout, Room, Square, Tiles, Topology, fill_nodes};
use crate::random::{Random, Share};

type Carve<T> = fn(&mut Carver<'_, '_, T>) -> Result<()>;

/// The finished plane, and the random numbers that are left for placing the ends.
type Carved = Result<(Bits, Random)>;

/// An algorithm, compiled for each shape that it can carve.
pub(crate) enum Method {
    /// Carves any cells. [`any_shape!`] makes one.
    AnyShape(fn(Blank<'_, '_>) -> Option<Carved>),
    /// Needs whole rows of squares.
    Rows(Carve<Square>),
    Tiles(Carve<Tiles>),
    /// Digs connected floor into the tiles that the plane holds at first, and gives its rooms.
    Dungeon(fn(&mut Carver<'_, '_, Tiles>) -> Vec<Room>),
}

/// A [`Method`] from a function that is generic over [`Cells`], and perhaps a faster one for squares.
macro_rules! any_shape {
    ($carve:ident) => {
        any_shape!($carve, squares: $carve)
    };
    ($carve:ident, squares: $carve_squares:ident) => {
        Method::AnyShape(|blank| match blank.layout {
            $crate::maze::Layout::Square(square) => Some(blank.carve_cells(square, $carve_squares)),
            layout => {
                $crate::maze::with_cells!(layout, cells => Some(blank.carve_cells(cells, $carve)), _ => None)
            }
        })
    };
}
pub(crate) use any_shape;

impl Method {
    pub(crate) fn makes_tiles(&self) -> bool {
        matches!(self, Self::Tiles(_) | Self::Dungeon(_))
    }

    /// Gives nothing if this method cannot carve the blank's layout.
    pub(crate) fn run(self, blank: Blank<'_, '_>, rooms: &mut Vec<Room>) -> Option<Carved> {
        match (self, blank.layout) {
            (Self::AnyShape(carve), _) => carve(blank),
            (Self::Rows(carve), Layout::Square(square)) => Some(blank.carve_cells(square, carve)),
            (Self::Tiles(carve), Layout::Tiles(tiles)) => Some(blank.carve_tiles(tiles, carve)),
            (Self::Dungeon(dig), Layout::Tiles(tiles)) => {
                let mut carver = blank.carver(tiles);
                *rooms = dig(&mut carver);
                Some(Ok((carver.plane, carver.random)))
            }
            _ => None,
        }
    }
}

/// One maze that is yet to be carved.
pub(crate) struct Blank<'a, 'w> {
    pub(crate) layout: &'a Layout,
    /// The cells inside the mask.
    pub(crate) masked: Option<&'a Bits>,
    pub(crate) tuning: Tuning,
    pub(crate) braid: Option<Share>,
    pub(crate) seed: u64,
    pub(crate) watcher: Watcher<'w>,
}

impl<'w> Blank<'_, 'w> {
    #[inline(never)] // One copy for each shape serves every algorithm.
    pub(crate) fn carve_cells<T: Cells>(self, topology: &T, carve: Carve<T>) -> Carved {
        let (masked, braid_share) = (self.masked, self.braid);
        let mut carver = self.carver(topology);
        carve(&mut carver)?;
        set_cells(topology, masked, &mut carver.plane);
        if let Some(share) = braid_share {
            braid(&mut carver, share);
        }
        Ok((carver.plane, carver.random))
    }

    fn carve_tiles(self, tiles: &Tiles, carve: Carve<Tiles>) -> Carved {
        let mut carver = self.carver(tiles);
        carve(&mut carver)?;
        Ok((carver.plane, carver.random))
    }

    fn carver<T: Topology>(self, topology: &T) -> Carver<'_, 'w, T> {
        let Self { masked, tuning, seed, watcher, .. } = self;
        let mut plane = Bits::new(topology.bit_len());
        set_cells(topology, masked, &mut plane);
        Carver { topology, plane, is_masked: masked.is_some(), random: Random::new(seed), tuning, watcher }
    }
}

fn set_cells(topology: &impl Topology, masked: Option<&Bits>, plane: &mut Bits) {
    match masked {
        Some(cells) => cells.iter().for_each(|cell| plane.set(cell)),
        None => fill_nodes(topology, plane),
    }
}
