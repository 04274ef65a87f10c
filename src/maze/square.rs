//! Square cells. They are stored as the tiles that draw them, so going between the two costs no memory.

use super::tiles::Tiles;
use super::topology::{Cells, EAST, Node, Port, Position, SOUTH, Topology};
use crate::bits::Bits;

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

impl Cells for Square {
    /// The stride is even, so cells have even indices, as have the doors above and below them.
    #[inline]
    fn owner(&self, door: usize) -> (Node, Port) {
        if door % 2 == 1 { (door - 1, EAST) } else { (door - self.tiles.stride(), SOUTH) }
    }
}
