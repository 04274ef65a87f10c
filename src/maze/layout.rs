//! The shapes that a maze can have, and the dispatch from a shape to its topology.

use super::hex::Hex;
use super::round::Round;
use super::square::Square;
use super::tiles::Tiles;
use super::topology::Topology;
use super::triangle::Triangle;
use crate::choice::choices;
use crate::error::{Result, error};
use crate::limits;

choices! {
    /// The shape of a maze's cells.
    Shape, "shape" {
        /// Squares in rows and columns
        Square = "square",
        /// Hexagons, with odd rows shifted right
        Hex = "hex",
        /// Triangles that point up and down in turn
        Triangle = "triangle",
        /// Rings around a centre cell
        Round = "round",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Tiles(Tiles),
    Square(Square),
    Hex(Hex),
    Triangle(Triangle),
    Round(Round),
}

impl Layout {
    pub(crate) fn tiles(width: usize, height: usize) -> Result<Self> {
        limits::check_tiles(width, height)?;
        Self::Tiles(Tiles { width, height }).indexable()
    }

    /// A round maze has `height` rings and ignores `width`.
    pub(crate) fn cells(shape: Shape, width: usize, height: usize) -> Result<Self> {
        match shape {
            Shape::Round if height > 0 && limits::check_cells(height, height.saturating_mul(3)).is_err() => {
                return Err(error!(
                    Limit,
                    "{height} rings are past the limit of 400 million cells; use fewer"
                ));
            }
            Shape::Round => limits::check_cells(height, height)?,
            _ => limits::check_cells(width, height)?,
        }
        let layout = match shape {
            Shape::Square => Self::Square(Square::new(width, height)),
            Shape::Hex => Self::Hex(Hex { width, height }),
            Shape::Triangle => Self::Triangle(Triangle { width, height }),
            Shape::Round => Self::Round(Round::new(height)),
        };
        limits::check_cells(layout.node_count(), 1).map_err(|_| {
            error!(Limit, "this size is past the limit of 400 million cells; use a smaller one")
        })?;
        layout.indexable()
    }

    /// Queues and side tables keep nodes in 32 bits. Only a very long, thin maze can fail this.
    fn indexable(self) -> Result<Self> {
        match u32::try_from(self.topology().bit_len()) {
            Ok(_) => Ok(self),
            Err(_) => {
                Err(error!(Limit, "with its border, this maze is past the size limit; make it less thin"))
            }
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        match self {
            Self::Tiles(_) | Self::Square(_) => Shape::Square,
            Self::Hex(_) => Shape::Hex,
            Self::Triangle(_) => Shape::Triangle,
            Self::Round(_) => Shape::Round,
        }
    }

    /// The topology behind a pointer, for code that is not hot. Tiles have four moves here.
    pub(crate) fn topology(&self) -> &dyn Topology {
        match self {
            Self::Tiles(tiles) => tiles,
            Self::Square(square) => square,
            Self::Hex(hex) => hex,
            Self::Triangle(triangle) => triangle,
            Self::Round(round) => round,
        }
    }

    /// The grid of tiles, if this is one or is drawn by one.
    pub(crate) fn tile_grid(&self) -> Option<Tiles> {
        match *self {
            Self::Tiles(tiles) | Self::Square(Square { tiles }) => Some(tiles),
            _ => None,
        }
    }

    /// How many nodes there are, floor or not.
    pub(crate) fn node_count(&self) -> usize {
        match self {
            Self::Round(round) => (0..round.rows()).map(|ring| round.row_len(ring)).sum(),
            _ => self.topology().rows() * self.topology().row_len(0),
        }
    }
}

/// Evaluates an expression with a maze's topology under its own type, so that hot loops are compiled once
/// for each shape and set of moves.
macro_rules! with_topology {
    ($maze:expr, $topology:ident => $body:expr) => {{
        use $crate::maze::{EightWay, Layout, Moves};
        match (&$maze.layout, $maze.moves) {
            (Layout::Tiles($topology), Moves::Four) => $body,
            (&Layout::Tiles(tiles), moves) => {
                let $topology = &EightWay { tiles, strict: moves == Moves::EightStrict };
                $body
            }
            (Layout::Square($topology), _) => $body,
            (Layout::Hex($topology), _) => $body,
            (Layout::Triangle($topology), _) => $body,
            (Layout::Round($topology), _) => $body,
        }
    }};
}
pub(crate) use with_topology;
