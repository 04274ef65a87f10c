//! Squares that are wall or floor, walked in four or eight directions.

use super::square;
use crate::bits::{Bits, low_bits};
use crate::error::Result;
use crate::limits;
use crate::maze::{Geometry, Moves, Node, Point, Port, PortSet, Position, Rim, Scale, Side, Topology, point};

/// The even ports of eight: north, east, south and west.
const STRAIGHT_PORTS: PortSet = 0b0101_0101;

/// A grid of tiles with four moves. One clear bit between rows is the border of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiles {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Tiles {
    pub(super) fn of_size(width: usize, height: usize) -> Result<Self> {
        limits::check_plain_tiles(width, height)?;
        Ok(Self { width, height })
    }

    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.width + 1
    }

    /// A row as words of 64 tiles, each with the number of tiles in it.
    pub(crate) fn row_words<'a>(
        &self,
        plane: &'a Bits,
        row: usize,
    ) -> impl Iterator<Item = (u64, usize)> + use<'a> {
        let (first, width) = (self.node((row, 0)), self.width);
        (0..width).step_by(64).map(move |column| {
            let count = (width - column).min(64);
            (plane.word_at(first + column) & low_bits(count), count)
        })
    }

    /// The outermost tiles in reading order.
    pub(crate) fn border(self) -> impl Iterator<Item = Node> {
        (0..self.height).flat_map(move |row| {
            let whole = row == 0 || row + 1 == self.height;
            // In a row between the first and the last, jump from one end to the other.
            let skip = if whole { 1 } else { (self.width - 1).max(1) };
            (0..self.width).step_by(skip).map(move |column| self.node((row, column)))
        })
    }

    /// Whether at least three quarters of the border is wall.
    pub(crate) fn is_walled(self, floor: &Bits) -> bool {
        let (all, open) =
            self.border().fold((0, 0), |(all, open), tile| (all + 1, open + usize::from(floor.get(tile))));
        open * 4 <= all
    }

    /// Whether two floor tiles touch only at a corner. If none do, diagonals reach nothing new.
    pub(crate) fn has_squeeze(&self, floor: &Bits) -> bool {
        (self.node((0, 0))..self.node((self.height - 1, 0))).step_by(64).any(|tile| {
            let [a, b, c, d] =
                [0, 1, self.stride(), self.stride() + 1].map(|offset| floor.word_at(tile + offset));
            // For 64 blocks of four tiles at once, `a b` over `c d`: whether one is a chequerboard.
            (a ^ b) & (a ^ c) & (b ^ d) != 0
        })
    }
}

/// The part of a topology that does not depend on the moves.
macro_rules! tile_layout {
    ($($tiles:ident)?) => {
        fn rows(&self) -> usize {
            self$(.$tiles)?.height
        }

        fn row_len(&self, _row: usize) -> usize {
            self$(.$tiles)?.width
        }

        fn bit_len(&self) -> usize {
            // A clear row above and below, and a bit at each end for the corners' diagonals.
            (self.rows() + 2) * self$(.$tiles)?.stride() + 2
        }

        #[inline]
        fn spacing(&self) -> usize {
            0
        }

        #[inline]
        fn node(&self, (row, column): Position) -> Node {
            (row + 1) * self$(.$tiles)?.stride() + column + 1
        }

        #[inline]
        fn position(&self, node: Node) -> Position {
            let stride = self$(.$tiles)?.stride();
            ((node - 1) / stride - 1, (node - 1) % stride)
        }

        /// A tile is its own door.
        #[inline]
        fn door(&self, node: Node, port: Port) -> usize {
            self.step(node, port)
        }
    };
}

impl Topology for Tiles {
    tile_layout!();

    #[inline]
    fn port_count(&self) -> usize {
        4
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let stride = self.stride() as isize;
        node.wrapping_add_signed([-stride, 1, stride, -1][port % 4])
    }

    #[inline]
    fn clear_sides(&self, _open: &Bits, _node: Node) -> PortSet {
        PortSet::MAX
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        (rows + columns) as f64
    }
}

impl Rim for Tiles {}

/// A tile is drawn as a square cell is.
impl Geometry for Tiles {
    fn extent(&self) -> Point {
        point(self.width as f64, self.height as f64)
    }

    fn centre(&self, scale: &Scale, node: Node) -> Point {
        square::centre_at(scale, self.position(node))
    }

    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side {
        square::side_around(scale, self.centre(scale, node), port)
    }

    fn wall_passes(&self) -> &'static [&'static [Port]] {
        square::WALL_PASSES
    }
}

/// A grid of tiles with eight moves. Odd ports are the diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EightWay {
    pub(crate) tiles: Tiles,
    /// Whether a diagonal needs floor on both of its sides.
    pub(crate) strict: bool,
}

impl EightWay {
    pub(crate) fn new(tiles: Tiles, moves: Moves) -> Self {
        Self { tiles, strict: moves == Moves::EightStrict }
    }

    /// The moves that are allowed when these ports have floor behind them.
    #[inline]
    pub(crate) fn allowed(&self, floor: PortSet) -> PortSet {
        // A diagonal's two side tiles are behind the ports before and after it, which rotating lines up with
        // it.
        let between_floor = floor.rotate_left(1) & floor.rotate_right(1);
        if self.strict { floor & (STRAIGHT_PORTS | between_floor) } else { floor }
    }
}

impl Topology for EightWay {
    tile_layout!(tiles);

    #[inline]
    fn port_count(&self) -> usize {
        8
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let down = self.tiles.stride() as isize;
        node.wrapping_add_signed([-down, 1 - down, 1, down + 1, down, down - 1, -1, -down - 1][port % 8])
    }

    #[inline]
    fn open_doors(&self, open: &Bits, node: Node) -> PortSet {
        self.allowed(self.neighbours_in(open, node))
    }

    fn cost(&self, port: Port) -> f64 {
        if port % 2 == 1 { std::f64::consts::SQRT_2 } else { 1.0 }
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        rows.abs_diff(columns) as f64 + rows.min(columns) as f64 * std::f64::consts::SQRT_2
    }
}
