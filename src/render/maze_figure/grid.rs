//! A maze's shape at its size and place in a picture. Everything drawn on a maze is built from this.

use std::ops::Range;

use crate::bits::Bits;
use crate::maze::{
    Doorway, Geometry, Layout, Node, Point, Port, Scale, Shape, Side, Topology, each_port, level_rows_in,
    row_nodes,
};
use crate::render::look::Style;
use crate::render::paint::{Path, Segment};

/// In cells under this many pixels, a mark that fits is hard to see.
const SMALL_CELL: f64 = 12.0;
/// Tiles of up to this many pixels come from a map or a scan, whose corridors are many tiles wide.
const SCAN_TILE: f64 = 2.0;
/// A tube swells into a room by this share of its inset.
const ROOM_BULGE: f64 = 0.6;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(super) layout: Layout,
    pub(crate) scale: Scale,
    /// How far the walls stand in from a cell's sides. Above 0, they are the casings of corridors.
    pub(super) inset: f64,
    pub(super) style: Style,
}

impl Grid {
    /// One level, as a flat grid in its place.
    pub(super) fn sheet(&self, level: usize) -> Self {
        let scale =
            self.layout.compound().map_or(self.scale, |levels| levels.level_scale(&self.scale, level));
        Self { layout: self.layout.sheet().clone(), scale, ..*self }
    }

    /// The nodes of `open` that may reach into a band of the picture, but for tunnels.
    pub(super) fn nodes_in<'a>(
        &'a self,
        open: &'a Bits,
        band: &Range<f64>,
    ) -> impl Iterator<Item = Node> + 'a {
        let of_run = |(row, columns): (usize, Range<usize>)| {
            row_nodes(self.topology(), row).take(columns.end).skip(columns.start)
        };
        self.runs_in(band).into_iter().flat_map(of_run).filter(|&node| open.get(node))
    }

    pub(super) fn topology(&self) -> &dyn Topology {
        self.layout.topology()
    }

    pub(super) fn geometry(&self) -> &dyn Geometry {
        self.layout.geometry()
    }

    /// Half the width of a corridor, which is at least a pixel wide.
    pub(super) fn clearance(&self) -> f64 {
        ((self.scale.cell * self.geometry().corridor_width() - self.scale.wall) / 2.0 - self.inset).max(0.5)
    }

    /// The radius of the largest circle that is clear of walls, in a cell that holds the start or an end.
    pub(super) fn room_in(&self, node: Node) -> f64 {
        let hub = if self.is_hub(node) { self.scale.cell / 2.0 } else { 0.0 };
        let bulge = if self.style == Style::Lines { 0.0 } else { ROOM_BULGE * self.inset };
        self.clearance() + hub + bulge
    }

    /// Whether this is the middle of a round maze, which is two cells wide.
    pub(super) fn is_hub(&self, node: Node) -> bool {
        self.layout.shape() == Shape::Round && self.topology().place(node)[1] == 0
    }

    pub(super) fn has_corridors(&self) -> bool {
        self.inset > 0.0
    }

    pub(super) fn has_small_cells(&self) -> bool {
        self.scale.cell < SMALL_CELL
    }

    /// On a scan, a mark the size of a tile would be lost, so it takes a hundredth of the picture's width.
    pub(super) fn least_mark(&self) -> f64 {
        let is_scan = matches!(self.layout.sheet(), Layout::Tiles(_)) && self.scale.cell <= SCAN_TILE;
        if is_scan { (self.geometry().extent().x * self.scale.cell / 100.0).min(SMALL_CELL) } else { 0.0 }
    }

    pub(super) fn centre(&self, node: Node) -> Point {
        self.geometry().centre(&self.scale, node)
    }

    /// Adds a side to a path. Arcs that run anticlockwise can be turned round, so that neighbours join up.
    pub(super) fn trace(&self, path: &mut Path, node: Node, port: Port, keep_direction: bool) {
        match self.geometry().side(&self.scale, node, port) {
            Side::Straight(from, to) => {
                path.go_to(from);
                path.line_to(to);
            }
            Side::Arc { centre, radius, turns } => {
                let turns =
                    if keep_direction || turns.start < turns.end { turns } else { turns.end..turns.start };
                path.go_to(centre + Point::towards(turns.start) * radius);
                path.arc(centre, radius, turns);
            }
        }
    }

    pub(super) fn outline(&self, node: Node) -> Path {
        let mut path = Path::default();
        let sides = self.layout.sheet().topology().port_count();
        for port in each_port(self.topology().ports(node)).filter(|&port| port < sides) {
            self.trace(&mut path, node, port, true);
        }
        path.0.push(Segment::Close);
        path
    }

    pub(super) fn doorway(&self, node: Node, port: Port) -> Doorway {
        self.geometry().side(&self.scale, node, port).doorway()
    }

    /// Whether a side faces the margin of the picture rather than a masked cell.
    pub(super) fn is_at_edge(&self, node: Node, port: Port) -> bool {
        let Doorway { at, out } = self.doorway(node, port);
        self.geometry().is_outside((at - self.scale.origin) * (1.0 / self.scale.cell) + out)
    }

    /// The doorway from one node into its neighbour.
    pub(super) fn crossing(&self, from: Node, to: Node) -> Doorway {
        self.geometry().crossing(&self.scale, from, to)
    }

    /// The rows of tiles or squares that may reach into a band of the picture.
    pub(super) fn rows_in(&self, band: &Range<f64>) -> Range<usize> {
        level_rows_in(self.geometry(), &self.scale, band)
    }

    /// The runs of cells that may reach into a band of the picture, each as a row and its columns.
    pub(super) fn runs_in(&self, band: &Range<f64>) -> Vec<(usize, Range<usize>)> {
        self.geometry().runs_in(&self.scale, band)
    }
}
