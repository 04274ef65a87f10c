//! Triangles that point up and down in turn; the top-left one points up.
//!
//! A cell takes four bits: itself, its east door, its south door and a spare. Ports are those of a square,
//! less north for a triangle that points up and south for one that points down.

use crate::error::Result;
use crate::limits;
use crate::maze::geometry::ROOT_3;
use crate::maze::{
    Cells, EAST, Geometry, NORTH, Node, Point, Port, PortSet, Position, Rim, SOUTH, Scale, Side, Sizing,
    Topology, WEST, point,
};

/// A triangle's side in cell sizes, chosen so that its corridors look as wide as a square's.
const SIDE: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Triangle {
    width: usize,
    height: usize,
}

impl Triangle {
    /// An odd stride makes a cell's slot even exactly when it points up.
    #[inline]
    fn stride(&self) -> usize {
        (self.width + 1) | 1
    }

    #[inline]
    fn points_up(&self, node: Node) -> bool {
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
        // All four but the side that the tip points to.
        0b1111 ^ 1 << if self.points_up(node) { NORTH } else { SOUTH }
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        let down = 4 * self.stride() as isize;
        node.wrapping_add_signed([-down, 4, down, -4][port % 4])
    }

    #[inline]
    fn door(&self, node: Node, port: Port) -> usize {
        // A cell keeps these doors itself, and its neighbours keep the others.
        if matches!(port, EAST | SOUTH) { node + port } else { self.step(node, port) + self.back(node, port) }
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        (rows + columns) as f64
    }
}

impl Sizing for Triangle {
    fn of_size(width: usize, height: usize) -> Result<Self> {
        limits::check_cells(width, height)?;
        Ok(Self { width, height })
    }

    /// The first two share a base, but the third meets the second only at a point.
    fn size_fault(width: usize, height: usize) -> Option<&'static str> {
        (width == 1 && height > 2)
            .then_some("triangles in a single column do not touch; give `size` at least 2 columns")
    }
}

impl Cells for Triangle {
    /// A door lies among its owner's four bits, at the place of its port.
    fn owner(&self, door: usize) -> (Node, Port) {
        (door & !3, door & 3)
    }

    /// With `s = (width + 1) | 1`, a cell is `4 * ((row + 1) * s + column + 1)`. Its east door adds 1, and
    /// its south door 2. The plane is laid out so that this is the index of the door's bit.
    #[inline]
    fn door_number(&self, door: usize) -> u32 {
        door as u32
    }

    #[inline]
    fn numbered_door(&self, number: u32) -> usize {
        number as usize
    }
}

impl Rim for Triangle {}

/// Columns are half a side apart.
impl Geometry for Triangle {
    fn extent(&self) -> Point {
        point(self.width as f64 + 1.0, self.height as f64 * ROOT_3) * (SIDE / 2.0)
    }

    fn centre(&self, scale: &Scale, node: Node) -> Point {
        let (row, column) = self.position(node);
        // The centre is a third of the way from the base to the tip.
        let depth = if self.points_up(node) { 2.0 / 3.0 } else { 1.0 / 3.0 };
        scale.at((column as f64 + 1.0) * SIDE / 2.0, (row as f64 + depth) * ROOT_3 * SIDE / 2.0)
    }

    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side {
        let slant = if self.points_up(node) { 1.0 / 6.0 } else { 1.0 / 3.0 };
        let facing = match port {
            EAST => slant,
            WEST => -slant,
            _ => port as f64 / 4.0,
        };
        Side::of_polygon(self.centre(scale, node), SIDE / ROOT_3 * scale.cell, facing, 1.0 / 3.0)
    }

    fn wall_passes(&self) -> &'static [&'static [Port]] {
        &[&[NORTH], &[SOUTH], &[WEST, EAST]]
    }

    fn corridor_width(&self) -> f64 {
        SIDE / ROOT_3
    }

    fn row_height(&self) -> f64 {
        ROOT_3 * SIDE / 2.0
    }
}
