//! A flat maze seen from above: the ground that its walls cover, and that of its base.

use std::f64::consts::{PI, TAU};

use super::region::{Corner, Outline, Region, corner};
use super::sizes::{LIP, Sizes};
use crate::error::Result;
use crate::maze::{Maze, Node, Point, Port, Scale, Shape, Side, each_port, nodes_in, point};

/// In millimetres: how far the chords of an arc may stray from it.
const SAG: f64 = 0.02;
/// In millimetres: how far each cell of the base reaches under its neighbours, to leave no crack.
const OVERLAP: f64 = LIP / 4.0;
/// The neck between two wall tiles that meet at a corner, as a share of a tile.
const TILE_NECK: f64 = 0.2;
/// In millimetres. Other outlines meet at a point only by chance.
const CHANCE_NECK: f64 = 0.02;
/// The cosine below which a flat of the pen counts as lying along a stroke.
const PARALLEL: f64 = 1e-6;

pub(super) struct Plan<'a> {
    maze: &'a Maze,
    scale: Scale,
    extent: Point,
}

impl<'a> Plan<'a> {
    pub(super) fn new(maze: &'a Maze, sizes: &Sizes) -> Self {
        let wall = sizes.thickness(&maze.layout);
        let scale = Scale { cell: sizes.cell(), wall, origin: point(1.0, 1.0) * (LIP + wall / 2.0) };
        Self { maze, scale, extent: sizes.extent(&maze.layout) }
    }

    /// The corner opposite the origin.
    pub(super) fn size(&self) -> Corner {
        corner(self.extent)
    }

    pub(super) fn walls(&self) -> Result<Region> {
        let (maze, topology) = (self.maze, self.maze.topology());
        if maze.is_tiles() {
            let places =
                (0..maze.height()).flat_map(|row| (0..maze.width()).map(move |column| (row, column)));
            let tiles = places.filter(|&place| !maze.is_floor(place)).map(|(row, column)| {
                let (x, y) = (column as f64, row as f64);
                rectangle(self.scale.at(x, y), self.scale.at(x + 1.0, y + 1.0))
            });
            return Region::union(tiles, TILE_NECK * self.scale.cell);
        }
        // A wall between two cells belongs to the later one.
        let is_wall = |node, port| {
            let next = topology.step(node, port);
            !maze.open.get(topology.door(node, port)) && (next < node || !maze.open.get(next))
        };
        Region::union(self.strokes(self.scale.wall, is_wall), CHANCE_NECK)
    }

    /// It follows the maze's outline, and its lip keeps its edge clear of every wall.
    pub(super) fn base(&self) -> Result<Region> {
        let (maze, topology) = (self.maze, self.maze.topology());
        if maze.is_tiles() {
            return Region::union([rectangle(Point::default(), self.extent)].into_iter(), CHANCE_NECK);
        }
        let cells = nodes_in(topology, &maze.open).map(|node| {
            let centre = maze.layout.geometry().centre(&self.scale, node);
            // Each side begins where the one before it ends.
            let sides = each_port(topology.ports(node)).map(|port| self.side(node, port));
            let points = sides.flat_map(|side| side.into_iter().skip(1));
            points.map(|at| corner(at + (at - centre).unit() * OVERLAP)).collect()
        });
        let is_outer = |node, port| !maze.open.get(topology.step(node, port));
        Region::union(cells.chain(self.strokes(self.scale.wall + 2.0 * LIP, is_outer)), CHANCE_NECK)
    }

    /// A patch for each straight stretch of the chosen sides.
    fn strokes(&self, width: f64, is_chosen: impl Fn(Node, Port) -> bool) -> impl Iterator<Item = Outline> {
        let (topology, pen) = (self.maze.topology(), Pen::new(self.maze.shape(), width));
        let sides = nodes_in(topology, &self.maze.open)
            .flat_map(move |node| each_port(topology.ports(node)).map(move |port| (node, port)));
        sides.filter(move |&(node, port)| is_chosen(node, port)).flat_map(move |(node, port)| {
            self.side(node, port).windows(2).map(|ends| pen.stroke(ends[0], ends[1])).collect::<Vec<_>>()
        })
    }

    /// A side as points from end to end.
    fn side(&self, node: Node, port: Port) -> Vec<Point> {
        match self.maze.layout.geometry().side(&self.scale, node, port) {
            Side::Straight(from, to) => vec![from, to],
            Side::Arc { centre, radius, turns } => {
                let (span, longest_chord) = (turns.end - turns.start, (8.0 * radius * SAG).sqrt());
                let chords = (span.abs() * TAU * radius / longest_chord).ceil();
                let at = |step| centre + Point::towards(turns.start + span * step as f64 / chords) * radius;
                (0..=chords as usize).map(at).collect()
            }
        }
    }
}

fn rectangle(near: Point, far: Point) -> Outline {
    [near, point(far.x, near.y), far, point(near.x, far.y)].map(corner).to_vec()
}

/// A regular polygon that is drawn along walls. Strokes that share an end share its corners exactly.
struct Pen {
    /// Each with the direction that it faces, and its two corners.
    flats: Vec<(Point, [Corner; 2])>,
}

impl Pen {
    /// A flat lies along every wall of squares, hexagons and triangles. Round walls gain at most 2%.
    fn new(shape: Shape, width: f64) -> Self {
        let count: u32 = match shape {
            Shape::Square => 4,
            Shape::Round => 16,
            _ => 12,
        };
        let towards = |flats: f64| Point::towards(flats / f64::from(count));
        let radius = width / 2.0 / (PI / f64::from(count)).cos();
        let flat = |at: f64| (towards(at), [at - 0.5, at + 0.5].map(|end| corner(towards(end) * radius)));
        Self { flats: (0..count).map(f64::from).map(flat).collect() }
    }

    /// The flats that face forward are at the stroke's end, and those that face back at its start.
    fn stroke(&self, from: Point, to: Point) -> Outline {
        let (along, mut outline) = ((to - from).unit(), Vec::new());
        for (facing, ends) in &self.flats {
            let forward = facing.x * along.x + facing.y * along.y;
            if forward.abs() > PARALLEL {
                let at = corner(if forward > 0.0 { to } else { from });
                outline.extend(ends.map(|end| Corner::new(at.x + end.x, at.y + end.y)));
            }
        }
        outline.dedup();
        outline
    }
}
