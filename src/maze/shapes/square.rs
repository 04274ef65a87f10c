//! Square cells. They are stored as the tiles that draw them, so going between the two costs no memory.

use super::tiles::Tiles;
use crate::bits::Bits;
use crate::error::Result;
use crate::limits;
use crate::maze::{
    Cells, EAST, Geometry, NORTH, Node, Point, Port, Position, Rim, SOUTH, Scale, Side, Sizing, Topology,
    WEST, point,
};

pub(super) const WALL_PASSES: &[&[Port]] = &[&[NORTH], &[SOUTH], &[WEST, EAST]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) tiles: Tiles,
}

impl Square {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self { tiles: Tiles { width: 2 * width + 1, height: 2 * height + 1 } }
    }

    pub(crate) fn width(&self) -> usize {
        self.tiles.width / 2
    }

    /// The cells that `floor` draws, if it follows the pattern: a post at every corner, and no floor in a
    /// wall's place unless a cell is beside it.
    pub(crate) fn drawn_by(tiles: Tiles, floor: &Bits) -> Option<Self> {
        const EVEN_COLUMNS: u64 = u64::MAX / 3;
        if [tiles.width, tiles.height].iter().any(|&side| side < 3 || side % 2 == 0) {
            return None;
        }
        let fits = (0..tiles.height).all(|row| {
            tiles.row_words(floor, row).enumerate().all(|(index, (word, _))| {
                let first = tiles.node((row, index * 64));
                let beside = |gap: usize| floor.word_at(first - gap) | floor.word_at(first + gap);
                // An even row holds posts, and doors between the cells above and below. An odd row holds
                // cells, and doors between those to the left and right.
                let allowed = match row % 2 {
                    0 => !EVEN_COLUMNS & beside(tiles.stride()),
                    _ => !EVEN_COLUMNS | beside(1),
                };
                word & !allowed == 0
            })
        });
        fits.then_some(Self { tiles })
    }
}

impl Topology for Square {
    fn rows(&self) -> usize {
        self.tiles.height / 2
    }

    fn row_len(&self, _row: usize) -> usize {
        self.width()
    }

    fn bit_len(&self) -> usize {
        self.tiles.bit_len()
    }

    #[inline]
    fn spacing(&self) -> usize {
        1
    }

    #[inline]
    fn node(&self, (row, column): Position) -> Node {
        self.tiles.node((2 * row + 1, 2 * column + 1))
    }

    #[inline]
    fn position(&self, node: Node) -> Position {
        let (row, column) = self.tiles.position(node);
        (row / 2, column / 2)
    }

    #[inline]
    fn port_count(&self) -> usize {
        4
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        // The door is halfway to the neighbour.
        2 * self.door(node, port) - node
    }

    #[inline]
    fn door(&self, node: Node, port: Port) -> usize {
        self.tiles.step(node, port)
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        self.tiles.least_cost(rows, columns)
    }
}

impl Sizing for Square {
    fn of_size(width: usize, height: usize) -> Result<Self> {
        limits::check_squares(width, height)?;
        Ok(Self::new(width, height))
    }
}

impl Cells for Square {
    /// The stride is even, so cells have even indices, as have the doors above and below them.
    #[inline]
    fn owner(&self, door: usize) -> (Node, Port) {
        if door % 2 == 1 { (door - 1, EAST) } else { (door - self.tiles.stride(), SOUTH) }
    }

    /// With `s = 2 * width + 2`, a cell is `(2 * row + 2) * s + 2 * column + 2`. Its east door adds 1, and
    /// its south door `s`. The plane is laid out so that this is the index of the door's bit.
    #[inline]
    fn door_number(&self, door: usize) -> u32 {
        door as u32
    }

    #[inline]
    fn numbered_door(&self, number: u32) -> usize {
        number as usize
    }
}

impl Rim for Square {}

impl Geometry for Square {
    fn extent(&self) -> Point {
        point(self.width() as f64, self.rows() as f64)
    }

    fn centre(&self, scale: &Scale, node: Node) -> Point {
        centre_at(scale, self.position(node))
    }

    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side {
        side_around(scale, self.centre(scale, node), port)
    }

    fn wall_passes(&self) -> &'static [&'static [Port]] {
        WALL_PASSES
    }
}

pub(super) fn centre_at(scale: &Scale, (row, column): Position) -> Point {
    scale.at(column as f64 + 0.5, row as f64 + 0.5)
}

pub(super) fn side_around(scale: &Scale, centre: Point, port: Port) -> Side {
    Side::of_polygon(centre, std::f64::consts::FRAC_1_SQRT_2 * scale.cell, port as f64 / 4.0, 0.25)
}
