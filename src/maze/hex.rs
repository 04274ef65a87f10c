//! Hexagons that stand on a point, with odd rows shifted right by half a cell.
//!
//! A cell takes four bits: itself, then its east, south-east and south-west doors. Rows are an odd number
//! of half cells long, which makes the offset to each neighbour the same in every row.

use super::topology::{Cells, Node, Port, Position, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hex {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Hex {
    /// The west port; ports run north-east, east, south-east, south-west, west, north-west.
    pub(crate) const WEST: Port = 4;

    #[inline]
    fn stride(&self) -> usize {
        4 * self.width + 6
    }
}

impl Topology for Hex {
    fn rows(&self) -> usize {
        self.height
    }

    fn row_len(&self, _row: usize) -> usize {
        self.width
    }

    fn bit_len(&self) -> usize {
        (self.height + 2) * self.stride() + 8
    }

    #[inline]
    fn spacing(&self) -> usize {
        2
    }

    fn node(&self, (row, column): Position) -> Node {
        (row + 1) * self.stride() + 2 + 4 * column + 2 * (row % 2)
    }

    fn position(&self, node: Node) -> Position {
        ((node - 2) / self.stride() - 1, (node - 2) % self.stride() / 4)
    }

    #[inline]
    fn port_count(&self) -> usize {
        6
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let down = self.stride() as isize;
        node.wrapping_add_signed([2 - down, 4, down + 2, down - 2, -4, -down - 2][port])
    }

    #[inline]
    fn door(&self, node: Node, port: Port) -> usize {
        if (1..=3).contains(&port) { node + port } else { self.step(node, port) + self.back(node, port) }
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        rows.max(columns) as f64
    }
}

impl Cells for Hex {
    fn owner(&self, door: usize) -> (Node, Port) {
        (door & !3, door & 3)
    }
}
