//! Passages as corridors, in any shape. Each centre line is stroked twice: wide in the colour of walls, which is
//! its casing, and then narrower in the colour of its floor. Bridges are stroked again over what runs under them.

use std::collections::HashSet;
use std::ops::Range;

use super::grid::Grid;
use super::route::bend;
use super::walls::LOT;
use crate::bits::Bits;
use crate::maze::{Doorway, EAST, Layout, NORTH, Node, Point, SOUTH, WEST, each_port, point};
use crate::render::look::Style;
use crate::render::paint::{Canvas, Colour, Path, Pen, Segment, blend};

/// In pixels. Casings reach this far into the next cell, and floors further, so that nothing shows through where
/// two smooth edges meet.
const OVERLAP: f64 = 0.5;
pub(super) const FLOOR_OVERLAP: f64 = 1.5;
/// How far a bridge's shadow falls along the corridor below, in cell sizes, and how dark it is.
const SHADOW_LENGTH: f64 = 0.13;
const SHADOW_DEPTH: f64 = 0.2;

/// In whole pixels, so that edges stay crisp. It always leaves a gap between two casings.
pub(super) fn inset_for(cell: f64, wall: f64, share: f64) -> f64 {
    (share * cell).round().max((wall / 2.0 + 0.5).ceil())
}

pub(super) struct Corridors<'a> {
    pub(super) grid: &'a Grid,
    pub(super) open: &'a Bits,
    pub(super) casing: Colour,
    /// The cells that hold a start or an end.
    pub(super) rooms: &'a HashSet<Node>,
    /// The colour of a node's floor.
    pub(super) floor: &'a dyn Fn(Node) -> Colour,
}

impl Corridors<'_> {
    /// Draws the ground: every corridor, with the tunnel in place of the bridge at each crossing.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        let ground =
            || self.grid.nodes_in(self.open, band).map(|cell| self.tunnel_under(cell).unwrap_or(cell));
        self.stroke(canvas, ground().map(|node| (node, self.casing)), self.outer_width(), OVERLAP);
        self.stroke(canvas, ground().map(|node| (node, (self.floor)(node))), self.width(), FLOOR_OVERLAP);
        let reach = self.outer_width() / 2.0 + (SHADOW_LENGTH * self.grid.scale.cell).round();
        for tunnel in self.grid.nodes_in(self.open, band).filter_map(|cell| self.tunnel_under(cell)) {
            let shadow = blend((self.floor)(tunnel), [0; 3], SHADOW_DEPTH);
            canvas.stroke(&self.middle_of(tunnel, reach), Pen::butt(shadow, self.width()));
        }
    }

    /// Draws the bridges, which hide whatever has been drawn in the tunnels.
    pub(super) fn draw_bridges(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        let bridges =
            || self.grid.nodes_in(self.open, band).filter(|&cell| self.grid.layout.is_crossing(cell));
        self.stroke(canvas, bridges().map(|cell| (cell, self.casing)), self.outer_width(), OVERLAP);
        self.stroke(canvas, bridges().map(|cell| (cell, (self.floor)(cell))), self.width(), FLOOR_OVERLAP);
    }

    fn width(&self) -> f64 {
        2.0 * self.grid.clearance()
    }

    fn outer_width(&self) -> f64 {
        self.width() + 2.0 * self.grid.scale.wall
    }

    fn tunnel_under(&self, cell: Node) -> Option<Node> {
        self.grid.layout.compound()?.tunnel_under(cell)
    }

    /// The open sides of a node. Stairs are none.
    fn doorways(&self, node: Node) -> impl Iterator<Item = Doorway> {
        let sides = self.grid.layout.sheet().topology().port_count();
        let ports = each_port(self.grid.topology().open_doors(self.open, node));
        ports.filter(move |&port| port < sides).map(move |port| self.grid.doorway(node, port))
    }

    /// The part of a straight passage that is within `reach` of its cell's centre.
    fn middle_of(&self, node: Node, reach: f64) -> Path {
        let along = self.doorways(node).next().map_or(Point::default(), |doorway| doorway.out * reach);
        let centre = self.grid.centre(node);
        Path(vec![Segment::Move(centre + along), Segment::Line(centre - along)])
    }

    /// Adds a node's centre lines, from its first doorway to each other one and `overlap` beyond both. Returns
    /// the point at which they stop short, if this is a dead end.
    fn trace(&self, lines: &mut Path, node: Node, overlap: f64) -> Option<Point> {
        let centre = self.grid.centre(node);
        let mut ends = self.doorways(node).map(|Doorway { at, out }| at + out * overlap).peekable();
        let Some(first) = ends.next() else { return Some(centre) };
        if ends.peek().is_none() {
            lines.0.extend([Segment::Move(first), Segment::Line(centre)]);
            return Some(centre);
        }
        for end in ends {
            lines.0.extend([Segment::Move(first), Segment::Line(centre)]);
            lines.line_to(end);
        }
        None
    }

    /// Adds a curve between each two doorways of a node, the very one that a path would take, and the areas
    /// that those leave out.
    fn trace_curves(&self, lines: &mut Path, areas: &mut Path, node: Node, width: f64, overlap: f64) {
        let (grid, centre) = (self.grid, self.grid.centre(node));
        let doorways: Vec<Doorway> = self.doorways(node).collect();
        let has_stairs = grid.topology().open_doors(self.open, node).count_ones() as usize > doorways.len();
        let is_room =
            !grid.layout.is_crossing(node) && (has_stairs || grid.is_hub(node) || self.rooms.contains(&node));
        for (index, &from) in doorways.iter().enumerate() {
            let way_in = [Segment::Move(from.at + from.out * overlap), Segment::Line(from.at)];
            for &to in &doorways[..index] {
                lines.0.extend(way_in);
                bend(lines, Doorway { out: from.out * -1.0, ..from }, to);
                lines.line_to(to.at + to.out * overlap);
                if self.is_open_corner(node, from, to) {
                    let corner = centre + (from.out + to.out) * (grid.scale.cell / 2.0 + overlap);
                    let near = point(centre.x.min(corner.x), centre.y.min(corner.y));
                    areas.0.extend(Path::boxes(&[[near, centre + corner - near]]).0);
                }
            }
            if is_room || doorways.len() == 1 {
                let control = from.at - from.out * ((centre - from.at).length() / 2.0);
                lines.0.extend(way_in.into_iter().chain([Segment::bend(from.at, control, centre)]));
            }
        }
        if is_room || doorways.len() <= 1 {
            let swell = if is_room { grid.room_in(node) - grid.clearance() } else { 0.0 };
            areas.0.extend(Path::pill(centre, width / 2.0 + swell, 0.0).0);
        }
    }

    /// Whether all four tiles round the corner between two doorways are floor, as in a hall or a cave.
    fn is_open_corner(&self, node: Node, first: Doorway, second: Doorway) -> bool {
        let (topology, across) = (self.grid.topology(), first.out + second.out);
        if !matches!(self.grid.layout.sheet(), Layout::Tiles(_)) || across.length() < 1.0 {
            return false;
        }
        let upright = if across.y < 0.0 { NORTH } else { SOUTH };
        let level = if across.x < 0.0 { WEST } else { EAST };
        topology.open_doors(self.open, topology.step(node, upright)) >> level & 1 == 1
    }

    /// Strokes centre lines and rounds off dead ends. Nodes of one colour that follow each other share a path.
    fn stroke(
        &self,
        canvas: &mut dyn Canvas,
        nodes: impl Iterator<Item = (Node, Colour)>,
        width: f64,
        overlap: f64,
    ) {
        let (mut nodes, mut lines, mut discs) = (nodes.peekable(), Path::default(), Path::default());
        while let Some((node, colour)) = nodes.next() {
            if self.grid.style != Style::Lines {
                self.trace_curves(&mut lines, &mut discs, node, width, overlap);
            } else if let Some(dead_end) = self.trace(&mut lines, node, overlap) {
                discs.0.extend(Path::pill(dead_end, width / 2.0, 0.0).0);
            }
            if lines.0.len() + discs.0.len() > LOT || nodes.peek().is_none_or(|&(_, next)| next != colour) {
                canvas.stroke(&std::mem::take(&mut lines), Pen::butt(colour, width));
                canvas.fill(&std::mem::take(&mut discs), colour);
            }
        }
    }
}
