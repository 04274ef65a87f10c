//! Triangles that point up and down in turn; the top-left one points up.
//!
//! A cell takes four bits: itself, its east door, its south door and a spare. Ports are those of a square,
//! less north for a triangle that points up and south for one that points down.

use super::topology::{Cells, EAST, NORTH, Node, Port, PortSet, Position, SOUTH, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Triangle {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Triangle {
    /// An odd stride makes a cell's slot even exactly when it points up.
    #[inline]
    fn stride(&self) -> usize {
        (self.width + 1) | 1
    }

    #[inline]
    pub(crate) fn points_up(&self, node: Node) -> bool {
        self.slot(node).is_multiple_of(2)
    }
}

impl Topology for Triangle {
    fn rows(&self) -> usize {
        self.height
    }

    fn row_len(&self, _row: usize) -> usize {
        self.width
    }

    fn bit_len(&self) -> usize {
        4 * ((self.height + 2) * self.stride() + 1)
    }

    #[inline]
    fn spacing(&self) -> usize {
        2
    }

    fn node(&self, (row, column): Position) -> Node {
        4 * ((row + 1) * self.stride() + column + 1)
    }

    fn position(&self, node: Node) -> Position {
        let slot = self.slot(node) - 1;
        (slot / self.stride() - 1, slot % self.stride())
    }

    #[inline]
    fn port_count(&self) -> usize {
        4
    }

    #[inline]
    fn ports(&self, node: Node) -> PortSet {
        0b1111 ^ 1 << if self.points_up(node) { NORTH } else { SOUTH }
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let down = 4 * self.stride() as isize;
        node.wrapping_add_signed([-down, 4, down, -4][port % 4])
    }

    #[inline]
    fn door(&self, node: Node, port: Port) -> usize {
        if matches!(port, EAST | SOUTH) { node + port } else { self.step(node, port) + self.back(node, port) }
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        (rows + columns) as f64
    }
}

impl Cells for Triangle {
    fn owner(&self, door: usize) -> (Node, Port) {
        (door & !3, door & 3)
    }
}
