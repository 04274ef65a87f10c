//! Rings around a centre cell. A ring has twice the cells of the one inside it whenever its cells would
//! otherwise be half again as wide as they are deep.
//!
//! A cell takes four bits: itself, a spare, its clockwise door and its inward door. The centre's six
//! ports all lead outward.

use std::ops::Range;
use std::sync::Arc;

use crate::bits::Bits;
use crate::error::{Result, error};
use crate::limits;
use crate::maze::geometry::middle_of;
use crate::maze::{
    Cells, Doorway, Fraction, Geometry, Node, Point, Port, PortSet, Position, Rim, Scale, Side, Sizing, Spot,
    Topology, each_port, nodes_in, point, row_nodes,
};

const OUTWARD: Port = 0;
/// Only where the next ring doubles.
const SECOND_OUTWARD: Port = 1;
const CLOCKWISE: Port = 2;
const INWARD: Port = 3;
const ANTICLOCKWISE: Port = 4;
/// Only the centre has it.
const SIXTH: Port = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// The cells in each ring, and in one more ring that is the outside.
    ring_lens: Arc<[usize]>,
    stride: usize,
}

impl Round {
    fn new(rings: usize) -> Self {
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
    fn fan_out(&self, ring: usize) -> usize {
        if ring == 0 { 6 } else { 1 + usize::from(self.ring_lens[ring + 1] != self.ring_lens[ring]) }
    }

    /// The outer wall that lies so many quarters of the way round, clockwise from north.
    fn opening_at(&self, floor: &Bits, quarters: usize) -> Spot {
        let walls = self.outer_walls(floor);
        walls[walls.len() * quarters / 4]
    }

    /// The point that the rings lie around.
    fn hub(&self, scale: &Scale) -> Point {
        scale.at(self.rows() as f64, self.rows() as f64)
    }
}

impl Topology for Round {
    fn node_count(&self) -> usize {
        self.ring_lens[..self.rows()].iter().sum()
    }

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
        const ALWAYS: PortSet = 1 << OUTWARD | 1 << CLOCKWISE | 1 << INWARD | 1 << ANTICLOCKWISE;
        match self.fan_out(self.position(node).0) {
            1 => ALWAYS,
            2 => ALWAYS | 1 << SECOND_OUTWARD,
            _ => ALWAYS | 1 << SECOND_OUTWARD | 1 << SIXTH,
        }
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let (ring, cell) = self.position(node);
        let last = self.ring_lens[ring] - 1;
        self.node(match port {
            _ if ring == 0 => (1, port),
            CLOCKWISE => (ring, if cell == last { 0 } else { cell + 1 }),
            ANTICLOCKWISE => (ring, if cell == 0 { last } else { cell - 1 }),
            INWARD => (ring - 1, cell / self.fan_out(ring - 1)),
            _ => (ring + 1, cell * self.fan_out(ring) + port),
        })
    }

    #[inline]
    fn back(&self, node: Node, port: Port) -> Port {
        let (ring, cell) = self.position(node);
        match port {
            _ if ring == 0 => INWARD,
            CLOCKWISE => ANTICLOCKWISE,
            ANTICLOCKWISE => CLOCKWISE,
            INWARD => cell % self.fan_out(ring - 1),
            _ => INWARD,
        }
    }

    #[inline]
    fn door(&self, node: Node, port: Port) -> usize {
        // Node 0 is the centre, whose doors all belong to the first ring.
        let owned = node != 0 && matches!(port, CLOCKWISE | INWARD);
        if owned { node + port } else { self.step(node, port) + self.back(node, port) }
    }

    fn least_cost(&self, rings: usize, _cells: usize) -> f64 {
        rings as f64
    }
}

impl Sizing for Round {
    fn of_size(_width: usize, rings: usize) -> Result<Self> {
        // The cells fill a disc, so there are about π times the square of the rings.
        if rings > 0 && limits::check_cells(rings, rings.saturating_mul(3)).is_err() {
            return Err(error!(Limit, "{rings} rings are past the limit of 400 million cells; use fewer"));
        }
        limits::check_cells(rings, rings)?;
        Ok(Self::new(rings))
    }
}

impl Cells for Round {
    /// A door lies among its owner's four bits, at the place of its port.
    fn owner(&self, door: usize) -> (Node, Port) {
        (door & !3, door & 3)
    }

    /// With `s` cells in the outer ring, a cell is `4 * (ring * s + cell)`. Its clockwise door adds 2, and
    /// its inward door 3. The plane is laid out so that this is the index of the door's bit.
    #[inline]
    fn door_number(&self, door: usize) -> u32 {
        door as u32
    }

    #[inline]
    fn numbered_door(&self, number: u32) -> usize {
        number as usize
    }
}

impl Rim for Round {
    fn side_names(&self) -> &'static [(&'static str, Port)] {
        &[("OUT", OUTWARD), ("OUT", SECOND_OUTWARD), ("IN", INWARD)]
    }

    fn ends_at_centre(&self) -> bool {
        true
    }

    /// The outward sides of the last ring that has any floor.
    fn outer_walls(&self, floor: &Bits) -> Vec<Spot> {
        let cells = |ring: usize| row_nodes(self, ring).filter(|&cell| floor.get(cell));
        let Some(ring) = (0..self.rows()).rfind(|&ring| cells(ring).next().is_some()) else {
            return Vec::new();
        };
        cells(ring)
            .flat_map(|cell| (0..self.fan_out(ring)).map(move |port| Spot::beside(cell, port)))
            .collect()
    }

    fn west_opening(&self, floor: &Bits) -> Spot {
        self.opening_at(floor, 3)
    }

    fn east_opening(&self, floor: &Bits) -> Spot {
        self.opening_at(floor, 1)
    }

    fn opening_to_centre(&self, floor: &Bits) -> Spot {
        self.opening_at(floor, 0)
    }

    /// Reading order runs outward from the centre.
    fn centre_cell(&self, floor: &Bits) -> Node {
        nodes_in(self, floor).next().unwrap_or_default()
    }
}

/// Each ring is one cell size deep, and so is the centre's radius.
impl Geometry for Round {
    fn extent(&self) -> Point {
        point(self.rows() as f64, self.rows() as f64) * 2.0
    }

    fn centre(&self, scale: &Scale, node: Node) -> Point {
        let (ring, cell) = self.position(node);
        if ring == 0 {
            return self.hub(scale);
        }
        let direction = Point::towards((cell as f64 + 0.5) / self.row_len(ring) as f64);
        self.hub(scale) + direction * ((ring as f64 + 0.5) * scale.cell)
    }

    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side {
        let ((ring, cell), centre) = (self.position(node), self.hub(scale));
        let span = 1.0 / self.row_len(ring) as f64;
        let (first, last) = (cell as f64 * span, (cell + 1) as f64 * span);
        let (inner, outer) = (ring as f64 * scale.cell, (ring + 1) as f64 * scale.cell);
        let at = |turns: f64, radius: f64| centre + Point::towards(turns) * radius;
        match port {
            CLOCKWISE if ring > 0 => Side::Straight(at(last, outer), at(last, inner)),
            INWARD if ring > 0 => Side::Arc { centre, radius: inner, turns: last..first },
            ANTICLOCKWISE if ring > 0 => Side::Straight(at(first, inner), at(first, outer)),
            _ => {
                let part = span / self.fan_out(ring) as f64;
                let turns = first + part * port as f64..first + part * (port + 1) as f64;
                Side::Arc { centre, radius: outer, turns }
            }
        }
    }

    fn wall_passes(&self) -> &'static [&'static [Port]] {
        &[&[INWARD], &[OUTWARD, SECOND_OUTWARD, SIXTH], &[CLOCKWISE, ANTICLOCKWISE]]
    }

    fn is_outside(&self, at: Point) -> bool {
        let extent = self.extent();
        (at - extent * 0.5).length() > extent.x / 2.0
    }

    /// The line between two centres does not meet their wall in its middle, nor at a right angle.
    fn crossing(&self, scale: &Scale, from: Node, to: Node) -> Doorway {
        match each_port(self.ports(from)).find(|&port| self.step(from, port) == to) {
            Some(port) => self.side(scale, from, port).doorway(),
            None => Doorway::between(self.centre(scale, from), self.centre(scale, to)),
        }
    }

    /// A band cuts each ring twice: on its way down in the east, and on its way back up in the west.
    fn runs_in(&self, scale: &Scale, band: &Range<f64>) -> Vec<(usize, Range<usize>)> {
        // No part of a cell is further than this from the middle of its ring.
        let slack = 2.0 * scale.cell + scale.wall;
        let hub = self.hub(scale);
        let runs_of_ring = |ring: usize| {
            let (cells, radius) = (self.row_len(ring), (ring as f64 + 0.5) * scale.cell);
            let cell_at = |y: f64| {
                ((hub.y - y) / radius).clamp(-1.0, 1.0).acos() / std::f64::consts::TAU * cells as f64
            };
            let (first, last) =
                (cell_at(band.start - slack).floor() as usize, cell_at(band.end + slack).ceil() as usize);
            [(ring, first..last), (ring, (cells - last).max(last)..cells - first)]
        };
        (0..self.rows()).flat_map(runs_of_ring).collect()
    }

    fn sample_point(&self, (ring, cell): Position) -> [Fraction; 2] {
        let (part, whole) = middle_of(cell, self.row_len(ring));
        let angle = part * TURN / whole;
        // Lengths count half rings, and are multiplied by `TURN` as the sine is.
        let (radius, rim) = middle_of(ring, self.rows());
        let radius = if ring == 0 { 0 } else { radius };
        [-sine(angle + TURN / 4), sine(angle)].map(|offset| (rim * TURN + radius * offset, 2 * rim * TURN))
    }
}

const TURN: i64 = 1 << 16;

/// Bhaskara's approximation. `TURN` is both a full turn and the largest result.
fn sine(angle: i64) -> i64 {
    let half = TURN / 2;
    let product = angle % half * (half - angle % half);
    let size = TURN * 16 * product / (5 * half * half - 4 * product);
    if angle % TURN < half { size } else { -size }
}
