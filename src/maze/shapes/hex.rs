//! Hexagons that stand on a point, with odd rows shifted right by half a cell.
//!
//! A cell takes four bits: itself, then its east, south-east and south-west doors. Rows are an odd number
//! of half cells long, which makes the offset to each neighbour the same in every row.

use crate::error::Result;
use crate::limits;
use crate::maze::geometry::{ROOT_3, middle_of};
use crate::maze::{
    Cells, Fraction, Geometry, Node, Point, Port, Position, Rim, Scale, Side, Sizing, Topology, point,
};

const NORTH_EAST: Port = 0;
const EAST: Port = 1;
const SOUTH_EAST: Port = 2;
const SOUTH_WEST: Port = 3;
const WEST: Port = 4;
const NORTH_WEST: Port = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hex {
    width: usize,
    height: usize,
}

impl Hex {
    /// A row of cells and a cell and a half of border.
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
        // A cell keeps these doors itself, and its neighbours keep the others.
        if (EAST..=SOUTH_WEST).contains(&port) {
            node + port
        } else {
            self.step(node, port) + self.back(node, port)
        }
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        rows.max(columns) as f64
    }
}

impl Sizing for Hex {
    fn of_size(width: usize, height: usize) -> Result<Self> {
        limits::check_cells(width, height)?;
        Ok(Self { width, height })
    }
}

impl Cells for Hex {
    /// A door lies among its owner's four bits, at the place of its port.
    fn owner(&self, door: usize) -> (Node, Port) {
        (door & !3, door & 3)
    }

    /// A cell is `(row + 1) * (4 * width + 6) + 4 * column + 2 * (row % 2) + 2`. Its east door adds 1, its
    /// south-east door 2 and its south-west door 3.
    /// The plane is laid out so that this is the index of the door's bit.
    #[inline]
    fn door_number(&self, door: usize) -> u32 {
        door as u32
    }

    #[inline]
    fn numbered_door(&self, number: u32) -> usize {
        number as usize
    }
}

impl Rim for Hex {
    fn side_names(&self) -> &'static [(&'static str, Port)] {
        &[
            ("N", NORTH_EAST),
            ("N", NORTH_WEST),
            ("NE", NORTH_EAST),
            ("E", EAST),
            ("SE", SOUTH_EAST),
            ("S", SOUTH_WEST),
            ("S", SOUTH_EAST),
            ("SW", SOUTH_WEST),
            ("W", WEST),
            ("NW", NORTH_WEST),
        ]
    }

    fn side_ports(&self) -> [Port; 2] {
        [WEST, EAST]
    }
}

/// A hexagon is one cell size wide, so its corners are 1/√3 from its centre, and rows are 1.5 times that
/// apart.
impl Geometry for Hex {
    fn extent(&self) -> Point {
        let shift = if self.height > 1 { 0.5 } else { 0.0 };
        point(self.width as f64 + shift, (1.5 * self.height as f64 + 0.5) / ROOT_3)
    }

    fn centre(&self, scale: &Scale, node: Node) -> Point {
        let (row, column) = self.position(node);
        scale.at(column as f64 + 0.5 + 0.5 * (row % 2) as f64, (1.5 * row as f64 + 1.0) / ROOT_3)
    }

    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side {
        let facing = (port as f64 + 0.5) / 6.0;
        Side::of_polygon(self.centre(scale, node), 1.0 / ROOT_3 * scale.cell, facing, 1.0 / 6.0)
    }

    fn wall_passes(&self) -> &'static [&'static [Port]] {
        &[&[WEST, NORTH_WEST, NORTH_EAST], &[EAST, SOUTH_EAST, SOUTH_WEST]]
    }

    fn row_height(&self) -> f64 {
        ROOT_3 / 2.0
    }

    fn sample_point(&self, (row, column): Position) -> [Fraction; 2] {
        // Both count half cells: odd rows are shifted by one, which makes the whole one longer.
        let (across, whole) = middle_of(column, self.width);
        [middle_of(row, self.height), (across + row as i64 % 2, whole + 1)]
    }
}
