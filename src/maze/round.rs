//! Rings around a centre cell. A ring has twice the cells of the one inside it whenever its cells would
//! otherwise be half again as wide as they are deep.
//!
//! A cell takes four bits: itself, a spare, its clockwise door and its inward door. The centre's six
//! ports all lead outward.

use std::sync::Arc;

use super::topology::{Cells, Node, Port, PortSet, Position, Topology};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// The cells in each ring, and in one more ring that is the outside.
    ring_lens: Arc<[usize]>,
    stride: usize,
}

impl Round {
    /// Ports 0 and 1 lead outward, the second only where the next ring doubles.
    pub(crate) const CLOCKWISE: Port = 2;
    pub(crate) const INWARD: Port = 3;
    pub(crate) const ANTICLOCKWISE: Port = 4;

    pub(crate) fn new(rings: usize) -> Self {
        let mut ring_lens = vec![1, 6];
        for ring in 2..=rings {
            let inner = ring_lens[ring - 1];
            // 2π·ring / inner ≥ 3/2, with 22/7 for π.
            let doubles = ring < rings && 88 * ring >= 21 * inner;
            ring_lens.push(if doubles { 2 * inner } else { inner });
        }
        Self { stride: ring_lens[rings], ring_lens: ring_lens.into() }
    }

    /// How many cells of the next ring touch one cell of this ring.
    #[inline]
    pub(crate) fn fan_out(&self, ring: usize) -> usize {
        if ring == 0 { 6 } else { 1 + usize::from(self.ring_lens[ring + 1] != self.ring_lens[ring]) }
    }
}

impl Topology for Round {
    fn rows(&self) -> usize {
        self.ring_lens.len() - 1
    }

    fn row_len(&self, ring: usize) -> usize {
        self.ring_lens[ring]
    }

    fn bit_len(&self) -> usize {
        4 * self.ring_lens.len() * self.stride
    }

    #[inline]
    fn spacing(&self) -> usize {
        2
    }

    #[inline]
    fn node(&self, (ring, cell): Position) -> Node {
        4 * (ring * self.stride + cell)
    }

    #[inline]
    fn position(&self, node: Node) -> Position {
        (self.slot(node) / self.stride, self.slot(node) % self.stride)
    }

    #[inline]
    fn port_count(&self) -> usize {
        6
    }

    #[inline]
    fn ports(&self, node: Node) -> PortSet {
        match self.fan_out(self.position(node).0) {
            1 => 0b01_1101,
            2 => 0b01_1111,
            _ => 0b11_1111,
        }
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let (ring, cell) = self.position(node);
        let last = self.ring_lens[ring] - 1;
        self.node(match port {
            _ if ring == 0 => (1, port),
            Self::CLOCKWISE => (ring, if cell == last { 0 } else { cell + 1 }),
            Self::ANTICLOCKWISE => (ring, if cell == 0 { last } else { cell - 1 }),
            Self::INWARD => (ring - 1, cell / self.fan_out(ring - 1)),
            _ => (ring + 1, cell * self.fan_out(ring) + port),
        })
    }

    #[inline]
    fn back(&self, node: Node, port: Port) -> Port {
        let (ring, cell) = self.position(node);
        match port {
            _ if ring == 0 => Self::INWARD,
            Self::CLOCKWISE => Self::ANTICLOCKWISE,
            Self::ANTICLOCKWISE => Self::CLOCKWISE,
            Self::INWARD => cell % self.fan_out(ring - 1),
            _ => Self::INWARD,
        }
    }

    #[inline]
    fn door(&self, node: Node, port: Port) -> usize {
        let owned = node != 0 && matches!(port, Self::CLOCKWISE | Self::INWARD);
        if owned { node + port } else { self.step(node, port) + self.back(node, port) }
    }

    fn least_cost(&self, rings: usize, _cells: usize) -> f64 {
        rings as f64
    }
}

impl Cells for Round {
    fn owner(&self, door: usize) -> (Node, Port) {
        (door & !3, door & 3)
    }
}
