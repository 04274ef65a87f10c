//! Where each shape's cells and sides lie. Everything else in a picture of a maze is built from this.

use std::ops::Range;

use super::path::{Path, Point, Segment, point};
use crate::maze::{EAST, Layout, Node, Port, Round, Topology, WEST, each_port};

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// A triangle's side in cell sizes, chosen so that its corridors look as wide as a square's.
const TRIANGLE_SIDE: f64 = 1.5;

#[derive(Clone, Debug)]
pub(super) struct Geometry {
    pub(super) layout: Layout,
    /// The distance from one corridor to the next.
    pub(super) cell: f64,
    pub(super) wall: f64,
    /// The top-left corner of the grid, in the middle of the outer wall.
    pub(super) origin: Point,
}

/// A side of a cell, running clockwise round it.
#[derive(Clone, Debug)]
pub(super) enum Side {
    Straight(Point, Point),
    /// A radius, and two directions in turns.
    Arc(f64, Range<f64>),
}

/// The middle of a side, and the direction out through it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Doorway {
    pub(super) at: Point,
    pub(super) out: Point,
}

impl Geometry {
    /// The size of the grid in cell sizes, without the thickness of the outer wall.
    pub(super) fn extent(layout: &Layout) -> Point {
        let (columns, rows) = (layout.topology().row_len(0) as f64, layout.topology().rows() as f64);
        match layout {
            Layout::Tiles(_) | Layout::Square(_) => point(columns, rows),
            Layout::Hex(_) => {
                point(columns + if rows > 1.0 { 0.5 } else { 0.0 }, (1.5 * rows + 0.5) / ROOT_3)
            }
            Layout::Triangle(_) => point(columns + 1.0, rows * ROOT_3) * (TRIANGLE_SIDE / 2.0),
            Layout::Round(_) => point(rows, rows) * 2.0,
        }
    }

    pub(super) fn topology(&self) -> &dyn Topology {
        self.layout.topology()
    }

    /// Half the width of a corridor.
    pub(super) fn clearance(&self) -> f64 {
        let narrowing = if let Layout::Triangle(_) = self.layout { TRIANGLE_SIDE / ROOT_3 } else { 1.0 };
        ((self.cell * narrowing - self.wall) / 2.0).max(0.5)
    }

    /// Whether a mark that fits into a cell would be hard to see.
    pub(super) fn has_small_cells(&self) -> bool {
        self.cell < 12.0
    }

    /// Tiles of a pixel or two come from a map or a scan, whose corridors are many tiles wide. A mark the
    /// size of one would be lost.
    pub(super) fn least_mark(&self) -> f64 {
        let is_scan = matches!(self.layout, Layout::Tiles(_)) && self.cell <= 2.0;
        if is_scan { (Self::extent(&self.layout).x * self.cell / 100.0).min(12.0) } else { 0.0 }
    }

    /// A point given in cell sizes from the origin.
    pub(super) fn at(&self, x: f64, y: f64) -> Point {
        self.origin + point(x, y) * self.cell
    }

    fn hub(&self) -> Point {
        self.at(self.topology().rows() as f64, self.topology().rows() as f64)
    }

    pub(super) fn centre(&self, node: Node) -> Point {
        let (row, column) = self.topology().position(node);
        let (y, x) = (row as f64, column as f64);
        match &self.layout {
            Layout::Tiles(_) | Layout::Square(_) => self.at(x + 0.5, y + 0.5),
            Layout::Hex(_) => self.at(x + 0.5 + 0.5 * (row % 2) as f64, (1.5 * y + 1.0) / ROOT_3),
            Layout::Triangle(triangle) => {
                let depth = if triangle.points_up(node) { 2.0 / 3.0 } else { 1.0 / 3.0 };
                self.at((x + 1.0) * TRIANGLE_SIDE / 2.0, (y + depth) * ROOT_3 * TRIANGLE_SIDE / 2.0)
            }
            Layout::Round(_) if row == 0 => self.hub(),
            Layout::Round(round) => {
                self.hub() + Point::towards((x + 0.5) / round.row_len(row) as f64) * ((y + 0.5) * self.cell)
            }
        }
    }

    pub(super) fn side(&self, node: Node, port: Port) -> Side {
        // A regular polygon's side faces a direction, spans a share of a turn, and has corners at a radius.
        let (facing, span, radius) = match &self.layout {
            Layout::Tiles(_) | Layout::Square(_) => {
                (port as f64 / 4.0, 0.25, std::f64::consts::FRAC_1_SQRT_2)
            }
            Layout::Hex(_) => ((port as f64 + 0.5) / 6.0, 1.0 / 6.0, 1.0 / ROOT_3),
            Layout::Triangle(triangle) => {
                let slant = if triangle.points_up(node) { 1.0 / 6.0 } else { 1.0 / 3.0 };
                let facing = match port {
                    EAST => slant,
                    WEST => -slant,
                    _ => port as f64 / 4.0,
                };
                (facing, 1.0 / 3.0, TRIANGLE_SIDE / ROOT_3)
            }
            Layout::Round(round) => return self.round_side(round, node, port),
        };
        let corner = |turns: f64| self.centre(node) + Point::towards(turns) * (radius * self.cell);
        Side::Straight(corner(facing - span / 2.0), corner(facing + span / 2.0))
    }

    fn round_side(&self, round: &Round, node: Node, port: Port) -> Side {
        let (ring, cell) = round.position(node);
        let span = 1.0 / round.row_len(ring) as f64;
        let (first, last) = (cell as f64 * span, (cell + 1) as f64 * span);
        let (inner, outer) = (ring as f64 * self.cell, (ring + 1) as f64 * self.cell);
        let at = |turns: f64, radius: f64| self.hub() + Point::towards(turns) * radius;
        match port {
            Round::CLOCKWISE if ring > 0 => Side::Straight(at(last, outer), at(last, inner)),
            Round::INWARD if ring > 0 => Side::Arc(inner, last..first),
            Round::ANTICLOCKWISE if ring > 0 => Side::Straight(at(first, inner), at(first, outer)),
            _ => {
                let part = span / round.fan_out(ring) as f64;
                Side::Arc(outer, first + part * port as f64..first + part * (port + 1) as f64)
            }
        }
    }

    /// Adds a side to a path. Arcs that run anticlockwise can be turned round, so that neighbours join up.
    pub(super) fn trace(&self, path: &mut Path, side: Side, keep_direction: bool) {
        match side {
            Side::Straight(from, to) => {
                path.go_to(from);
                path.line_to(to);
            }
            Side::Arc(radius, turns) => {
                let turns =
                    if keep_direction || turns.start < turns.end { turns } else { turns.end..turns.start };
                path.go_to(self.hub() + Point::towards(turns.start) * radius);
                path.arc(self.hub(), radius, turns);
            }
        }
    }

    pub(super) fn outline(&self, node: Node) -> Path {
        let mut path = Path::default();
        for port in each_port(self.topology().ports(node)) {
            self.trace(&mut path, self.side(node, port), true);
        }
        path.0.push(Segment::Close);
        path
    }

    pub(super) fn doorway(&self, node: Node, port: Port) -> Doorway {
        match self.side(node, port) {
            Side::Straight(from, to) => Doorway { at: (from + to) * 0.5, out: (from - to).unit().right() },
            Side::Arc(radius, turns) => {
                let outward = Point::towards(turns.start.midpoint(turns.end));
                Doorway {
                    at: self.hub() + outward * radius,
                    out: outward * (turns.end - turns.start).signum(),
                }
            }
        }
    }

    /// Whether a side faces the margin of the picture rather than a masked cell.
    pub(super) fn is_at_edge(&self, node: Node, port: Port) -> bool {
        let Doorway { at, out } = self.doorway(node, port);
        let (beyond, extent) = ((at - self.origin) * (1.0 / self.cell) + out, Self::extent(&self.layout));
        match self.layout {
            Layout::Round(_) => (beyond - extent * 0.5).length() > extent.x / 2.0,
            _ => !(0.0..extent.x).contains(&beyond.x) || !(0.0..extent.y).contains(&beyond.y),
        }
    }

    /// The doorway from one node into its neighbour.
    pub(super) fn crossing(&self, from: Node, to: Node) -> Doorway {
        let topology = self.topology();
        let is_regular = !matches!(self.layout, Layout::Round(_));
        match each_port(topology.ports(from)).find(|&port| !is_regular && topology.step(from, port) == to) {
            Some(port) => self.doorway(from, port),
            None => {
                let (from, to) = (self.centre(from), self.centre(to));
                Doorway { at: (from + to) * 0.5, out: (to - from).unit() }
            }
        }
    }

    /// The rows that may reach into a band of the picture. Not for round mazes.
    pub(super) fn rows_in(&self, band: &Range<f64>) -> Range<usize> {
        let row_height = match self.layout {
            Layout::Hex(_) => ROOT_3 / 2.0,
            Layout::Triangle(_) => ROOT_3 * TRIANGLE_SIDE / 2.0,
            _ => 1.0,
        } * self.cell;
        let row_at =
            |y: f64| (((y - self.origin.y) / row_height).max(0.0) as usize).min(self.topology().rows());
        row_at(band.start - self.wall - self.cell / 2.0)..row_at(band.end + self.wall + row_height + 1.0)
    }

    /// The runs of cells that may reach into a band of the picture, as rows and columns.
    pub(super) fn runs_in(&self, band: &Range<f64>) -> Vec<(usize, Range<usize>)> {
        let topology = self.topology();
        if !matches!(self.layout, Layout::Round(_)) {
            return self.rows_in(band).map(|row| (row, 0..topology.row_len(row))).collect();
        }
        let slack = 2.0 * self.cell + self.wall;
        let runs_of_ring = |ring: usize| {
            let (cells, radius) = (topology.row_len(ring), (ring as f64 + 0.5) * self.cell);
            let cell_at = |y: f64| {
                ((self.hub().y - y) / radius).clamp(-1.0, 1.0).acos() / std::f64::consts::TAU * cells as f64
            };
            let (first, last) =
                (cell_at(band.start - slack).floor() as usize, cell_at(band.end + slack).ceil() as usize);
            [(ring, first..last), (ring, (cells - last).max(last)..cells - first)]
        };
        (0..topology.rows()).flat_map(runs_of_ring).collect()
    }
}
