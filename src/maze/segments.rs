//! The geometry that a game needs to draw a maze of any shape itself.

use std::f64::consts::TAU;

use super::{Maze, Node, Point, Port, Position, Scale, Side, nodes_in};

const UNIT: Scale = Scale { cell: 1.0, wall: 0.0, origin: Point { x: 0.0, y: 0.0 } };
/// Points are rounded to this fraction of a cell, so that the corners of squares are whole numbers.
const GRAIN: f64 = 1.0 / (1_u64 << 32) as f64;

fn rounded(point: Point) -> [f64; 2] {
    // Adding 0 makes a plain 0 of -0.
    [point.x, point.y].map(|length| (length / GRAIN).round() * GRAIN + 0.0)
}

/// One side of a cell or a floor tile, running clockwise round it: a straight line, or an arc in a round maze.
///
/// Points are `[x, y]`, as for [`Maze::centre`].
///
/// ```
/// let maze = mazekit::Generator::new(4, 3).seed(1).generate()?;
/// let north = maze.segment((0, 2), 0).expect("a square has four sides");
/// assert_eq!(north.ends(), [[2.0, 0.0], [3.0, 0.0]]);
///
/// // The wall that is nearest to a click.
/// let click = [2.5, -0.1];
/// let hit = maze.wall_segments().min_by(|a, b| a.distance_to(click).total_cmp(&b.distance_to(click)));
/// assert_eq!(hit.map(|wall| (wall.position(), wall.side())), Some(((0, 2), 0)));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Segment {
    position: Position,
    side: usize,
    line: Side,
}

impl Segment {
    /// The cell or the tile that this is a side of.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Which side it is, as an index into [`Maze::walls`].
    pub fn side(&self) -> usize {
        self.side
    }

    /// Its first point and its last.
    pub fn ends(&self) -> [[f64; 2]; 2] {
        [0.0, 1.0].map(|share| self.point_at(share))
    }

    /// The point at this share of its length, from 0 to 1. A few of these draw an arc.
    pub fn point_at(&self, share: f64) -> [f64; 2] {
        rounded(match &self.line {
            Side::Straight(from, to) => from.between(*to, share),
            Side::Arc { centre, radius, turns } => {
                *centre + Point::towards(turns.start + (turns.end - turns.start) * share) * *radius
            }
        })
    }

    /// The centre of its circle, if it is an arc. No arc is longer than a sixth of its circle.
    pub fn arc_centre(&self) -> Option<[f64; 2]> {
        if let Side::Arc { centre, .. } = self.line { Some(rounded(centre)) } else { None }
    }

    /// How far a point is from the nearest one of the segment.
    pub fn distance_to(&self, [x, y]: [f64; 2]) -> f64 {
        let share = match &self.line {
            Side::Straight(from, to) => {
                let along = *to - *from;
                ((x - from.x) * along.x + (y - from.y) * along.y) / along.length().powi(2)
            }
            Side::Arc { centre, turns, .. } => {
                let from_middle = (x - centre.x).atan2(centre.y - y) / TAU - turns.start.midpoint(turns.end);
                // Less its whole turns, this is the shorter way round.
                0.5 + (from_middle - from_middle.round()) / (turns.end - turns.start)
            }
        };
        let nearest = self.point_at(share.clamp(0.0, 1.0));
        (x - nearest[0]).hypot(y - nearest[1])
    }
}

impl Maze {
    /// The width and the height of the plane that [`centre`](Self::centre) and [`Segment`] place things in.
    pub fn extent(&self) -> [f64; 2] {
        rounded(self.layout.geometry().extent())
    }

    /// The middle of a cell or a tile, floor or not, as `[x, y]` from the top left with y pointing down.
    ///
    /// The unit is the width of a square, a hexagon or a ring; a triangle's side is 1.5. Levels lie side by side,
    /// as they do in a picture.
    ///
    /// ```
    /// let maze = mazekit::Generator::new(4, 3).generate()?;
    /// assert_eq!((maze.centre((0, 2)), maze.extent()), (Some([2.5, 0.5]), [4.0, 3.0]));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn centre(&self, position: Position) -> Option<[f64; 2]> {
        Some(rounded(self.layout.geometry().centre(&UNIT, self.topology().checked_node(position)?)))
    }

    /// One side of a cell or a floor tile, wall or no wall. `side` is an index into [`walls`](Self::walls).
    pub fn segment(&self, position: Position, side: usize) -> Option<Segment> {
        self.side_at(position, side).map(|(node, port)| self.segment_of(node, port, side))
    }

    /// Every wall once, in the reading order of the cells. Among tiles these are the edges of the floor. A wall in
    /// a seam shows at both edges of the maze, and a crossing has none.
    pub fn wall_segments(&self) -> impl Iterator<Item = Segment> + '_ {
        let topology = self.topology();
        let is_given_by = move |node: Node, port: Port| {
            let next = topology.step(node, port);
            let is_seam = || self.layout.compound().is_some_and(|compound| compound.crosses_seam(node, port));
            !self.open.get(topology.door(node, port)) && (next > node || !self.open.get(next) || is_seam())
        };
        nodes_in(topology, &self.open).flat_map(move |node| {
            let walls = self.side_ports(node).enumerate().filter(move |&(_, port)| is_given_by(node, port));
            walls.map(move |(side, port)| self.segment_of(node, port, side))
        })
    }

    fn segment_of(&self, node: Node, port: Port, side: usize) -> Segment {
        let line = self.layout.geometry().side(&UNIT, node, port);
        Segment { position: self.topology().position(node), side, line }
    }
}
