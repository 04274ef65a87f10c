//! The table of shapes, and the dispatch from a maze to its own.
//!
//! A shape of cells is one file, whose type implements [`Topology`], [`Sizing`], [`Cells`](super::Cells), [`Rim`]
//! and [`Geometry`], and one line in the table. Tiles have no line, since they are not cells. Nor has a
//! [`Compound`], which is built of any of the others.

mod hex;
mod round;
mod square;
#[cfg(test)]
mod tests;
mod tiles;
mod triangle;

pub(crate) use square::Square;
pub(crate) use tiles::{EightWay, Tiles};

use super::{Compound, Geometry, Rim, Sizing, Topology};
use crate::choice::choices;
use crate::error::{Result, error};
use crate::limits;

/// Declares everything that has a case for each shape.
macro_rules! shapes {
    ($($variant:ident, $name:literal, $cells:ty, $help:literal;)+) => {
        choices! {
            /// The shape of a maze's cells.
            Shape, "shape" {
                $(#[doc = $help] $variant = $name,)+
            }
        }

        /// A shape at one size.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Layout {
            Tiles(Tiles),
            Compound(Compound),
            $($variant($cells),)+
        }

        impl Shape {
            fn of_size(self, width: usize, height: usize) -> Result<Layout> {
                match self {
                    $(Self::$variant => <$cells>::of_size(width, height).map(Layout::$variant),)+
                }
            }

            /// Why no maze can be carved at this size, if that is so.
            pub(crate) fn size_fault(self, width: usize, height: usize) -> Option<&'static str> {
                match self {
                    $(Self::$variant => <$cells>::size_fault(width, height),)+
                }
            }
        }

        impl Layout {
            pub(crate) fn shape(&self) -> Shape {
                match self {
                    Self::Tiles(_) => Shape::Square,
                    Self::Compound(compound) => compound.sheet().shape(),
                    $(Self::$variant(_) => Shape::$variant,)+
                }
            }
        }

        /// Evaluates an expression with a layout's cells under their own type, so that hot loops are compiled
        /// once for each shape. The last arm is for plain tiles.
        macro_rules! with_cells {
            ($layout:expr, $shape:ident => $body:expr, $tiles:pat => $for_tiles:expr) => {
                match $layout {
                    $crate::maze::Layout::Tiles($tiles) => $for_tiles,
                    $crate::maze::Layout::Compound($shape) => $body,
                    $($crate::maze::Layout::$variant($shape) => $body,)+
                }
            };
        }
        pub(crate) use with_cells;

        /// Evaluates an expression with a maze's topology under its own type: once for each shape and set of
        /// moves.
        macro_rules! with_topology {
            ($maze:expr, $topology:ident => $body:expr) => {
                match (&$maze.layout, $maze.moves) {
                    ($crate::maze::Layout::Tiles($topology), $crate::maze::Moves::Four) => $body,
                    ($crate::maze::Layout::Tiles(tiles), moves) => {
                        let $topology = &$crate::maze::EightWay::new(*tiles, moves);
                        $body
                    }
                    ($crate::maze::Layout::Compound(compound), moves) => {
                        let $topology = &*compound.with_moves(moves);
                        $body
                    }
                    $(($crate::maze::Layout::$variant($topology), _) => $body,)+
                }
            };
        }
        pub(crate) use with_topology;
    };
}

shapes! {
    Square, "square", square::Square, "Squares in rows and columns";
    Hex, "hex", hex::Hex, "Hexagons, with odd rows shifted right";
    Triangle, "triangle", triangle::Triangle, "Triangles that point up and down in turn";
    Round, "round", round::Round, "Rings around a centre cell";
}

impl Layout {
    pub(crate) fn tiles(width: usize, height: usize) -> Result<Self> {
        Ok(Self::Tiles(Tiles::of_size(width, height)?))
    }

    /// A round maze has `height` rings and ignores `width`.
    pub(crate) fn cells(shape: Shape, width: usize, height: usize) -> Result<Self> {
        let layout = shape.of_size(width, height)?;
        if shape == Shape::Square {
            return Ok(layout);
        }
        // A shape whose rows differ in length could only estimate its cells.
        limits::check_cells(layout.node_count(), 1).map_err(|_| {
            error!(Limit, "this size is past the limit of 400 million cells; use a smaller one")
        })?;
        layout.indexable()
    }

    /// Only flat squares may have nodes past 32 bits. Only a very long, thin maze can fail this.
    pub(super) fn indexable(self) -> Result<Self> {
        match u32::try_from(self.topology().bit_len()) {
            Ok(_) => Ok(self),
            Err(_) => {
                Err(error!(Limit, "with its border, this maze is past the size limit; make it less thin"))
            }
        }
    }

    /// The topology behind a pointer, for code that is not hot. Tiles have four moves here.
    pub(crate) fn topology(&self) -> &dyn Topology {
        with_cells!(self, cells => cells, tiles => tiles)
    }

    pub(crate) fn rim(&self) -> &dyn Rim {
        with_cells!(self, cells => cells, tiles => tiles)
    }

    pub(crate) fn geometry(&self) -> &dyn Geometry {
        with_cells!(self, cells => cells, tiles => tiles)
    }

    pub(crate) fn compound(&self) -> Option<&Compound> {
        if let Self::Compound(compound) = self { Some(compound) } else { None }
    }

    /// The flat layout of each level.
    pub(crate) fn sheet(&self) -> &Self {
        self.compound().map_or(self, Compound::sheet)
    }

    /// The grid of tiles, if this is a flat one or is drawn by one.
    pub(crate) fn tile_grid(&self) -> Option<Tiles> {
        match *self {
            Self::Tiles(tiles) | Self::Square(Square { tiles }) => Some(tiles),
            _ => None,
        }
    }

    /// How many nodes there are, floor or not.
    pub(crate) fn node_count(&self) -> usize {
        self.topology().node_count()
    }
}
