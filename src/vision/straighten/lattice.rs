//! The posts of a maze of squares where they stand in its picture, and what lies between them.

use super::frame::Frame;
use super::probe::{crossings, is_wall, middle};
use crate::maze::{Maze, Point, Position, Topology, point};
use crate::vision::plane::Plane;

/// How many times the posts are drawn to the walls.
const ROUNDS: usize = 3;
/// A post follows the walls up to this many cells away, so that the lattice bends but stays even.
const FOLLOWED_CELLS: usize = 2;
/// How far to each side of its place a wall is looked for, beyond its own thickness, as shares of the room
/// between two walls: at first, and once the posts have settled.
const SEARCH: f64 = 0.4;
const STRAY: f64 = 0.18;
/// A wall's place is sampled this many times, over this share of the room between its posts.
const SAMPLES: usize = 7;
const SAMPLED_ROOM: f64 = 0.7;
/// A cell is clear this far from its middle, as a share of its room.
const CLEAR_ROOM: f64 = 0.22;
/// In pixels. Less room than this cannot be sampled.
const LEAST_ROOM: f64 = 2.0;

/// Places are given as the tiles that draw the cells.
pub(super) struct Lattice<'a> {
    walls: &'a Plane<bool>,
    pub(super) posts: Plane<Point>,
    /// The share of the pitch that a wall takes.
    wall_share: f64,
}

impl<'a> Lattice<'a> {
    pub(super) fn fitted(walls: &'a Plane<bool>, frame: &Frame, [xs, ys]: &[Vec<f64>; 2]) -> Option<Self> {
        let posts = Plane::from_fn(xs.len(), ys.len(), |x, y| frame.point(0, xs[x], ys[y]));
        let pitch = (frame.length(0, 0.5) + frame.length(1, 0.5)) / (xs.len() + ys.len() - 2) as f64;
        if pitch - frame.thickness < LEAST_ROOM {
            return None;
        }
        let mut lattice = Self { walls, posts, wall_share: frame.thickness / pitch };
        for _ in 0..ROUNDS {
            lattice.follow_walls(0);
            lattice.follow_walls(1);
        }
        Some(lattice)
    }

    /// The place that is `offset` cells from the middle of a tile.
    fn point(&self, (row, column): Position, offset: Point) -> Point {
        let split = |at: f64, posts: usize| {
            let before = (at as usize).min(posts - 2);
            (before, at - before as f64)
        };
        let (left, across) = split(column as f64 / 2.0 + offset.x, self.posts.width);
        let (top, down) = split(row as f64 / 2.0 + offset.y, self.posts.height);
        let [upper, lower] =
            [top, top + 1].map(|y| self.posts.at(left, y).between(self.posts.at(left + 1, y), across));
        upper.between(lower, down)
    }

    /// The ends of a line across a wall's place. Both `along` and `stray` are shares of the room.
    fn across(&self, tile: Position, along: f64, stray: f64) -> [Point; 2] {
        let room = 1.0 - self.wall_share;
        [-1.0, 1.0].map(|side| {
            let (along, aside) = (along * room, side * (self.wall_share / 2.0 + stray * room));
            self.point(tile, if tile.0.is_multiple_of(2) { point(along, aside) } else { point(aside, along) })
        })
    }

    /// How far the middle of a wall is from its place, if there is one.
    fn offset(&self, tile: Position) -> Option<Point> {
        let [from, to] = self.across(tile, 0.0, SEARCH);
        match &crossings(self.walls, (to - from).length(), |share| from.between(to, share))[..] {
            [wall] if wall.start > 0.0 && wall.end < 1.0 => Some((to - from) * (middle(wall) - 0.5)),
            _ => None,
        }
    }

    /// Moves each post by the mean offset of the upright (0) or the level (1) walls near it.
    fn follow_walls(&mut self, axis: usize) {
        let (width, height) = (self.posts.width, self.posts.height);
        let offsets = Plane::from_fn(width - axis, height - (1 - axis), |x, y| {
            self.offset((2 * y + 1 - axis, 2 * x + axis))
        });
        self.posts = Plane::from_fn(width, height, |x, y| {
            let near =
                |at: usize, len: usize| at.saturating_sub(FOLLOWED_CELLS)..(at + FOLLOWED_CELLS + 1).min(len);
            let found =
                near(y, offsets.height).flat_map(|y| offsets.row(y)[near(x, offsets.width)].iter().flatten());
            let (sum, count) =
                found.fold((Point::default(), 1.0), |(sum, count), &offset| (sum + offset, count + 1.0));
            self.posts.at(x, y) + sum * (1.0 / count)
        });
    }

    /// The share of a wall's place that has ink across it.
    pub(super) fn cover(&self, tile: Position) -> f64 {
        let is_covered = |sample: &usize| {
            let along = SAMPLED_ROOM * (*sample as f64 / (SAMPLES - 1) as f64 - 0.5);
            let [from, to] = self.across(tile, along, STRAY);
            !crossings(self.walls, (to - from).length(), |share| from.between(to, share)).is_empty()
        };
        (0..SAMPLES).filter(is_covered).count() as f64 / SAMPLES as f64
    }

    pub(super) fn is_blocked(&self, cell: Position) -> bool {
        is_wall(self.walls, self.point(cell, Point::default()))
    }

    /// Whether no ink crosses the diagonals of a cell's middle part.
    pub(super) fn is_clear(&self, cell: Position) -> bool {
        let reach = CLEAR_ROOM * (1.0 - self.wall_share);
        [point(reach, reach), point(reach, -reach)].into_iter().all(|corner| {
            let [from, to] = [corner, corner * -1.0].map(|offset| self.point(cell, offset));
            crossings(self.walls, (to - from).length(), |share| from.between(to, share)).is_empty()
        })
    }

    /// The share of the ink that lies on none of a maze's walls and posts.
    pub(super) fn stray_share(&self, maze: &Maze) -> f64 {
        let (Some(tiles), mut strays) = (maze.layout.tile_grid(), self.walls.clone()) else { return 1.0 };
        let on_line = self.wall_share / 2.0 + STRAY * (1.0 - self.wall_share);
        for tile in (0..tiles.height).flat_map(|row| (0..tiles.width).map(move |column| (row, column))) {
            if maze.open.get(tiles.node(tile)) {
                continue;
            }
            let reach = |at: usize, len: usize| match at {
                _ if at % 2 == 1 => (-0.5, 0.5),
                // The outer wall may be thicker on its outside.
                _ => (if at == 0 { -0.5 } else { -on_line }, if at + 1 == len { 0.5 } else { on_line }),
            };
            let ((top, bottom), (left, right)) = (reach(tile.0, tiles.height), reach(tile.1, tiles.width));
            let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
            rub_out(&mut strays, corners.map(|(x, y)| self.point(tile, point(x, y))));
        }
        let ink = |plane: &Plane<bool>| plane.values.iter().filter(|&&is_wall| is_wall).count() as f64;
        ink(&strays) / ink(self.walls)
    }
}

/// Clears a convex figure whose corners run clockwise.
fn rub_out(plane: &mut Plane<bool>, corners: [Point; 4]) {
    let span = |along: [f64; 4], len: usize| {
        along.into_iter().fold(f64::MAX, f64::min) as usize
            ..(along.into_iter().fold(0.0, f64::max) as usize + 1).min(len)
    };
    for y in span(corners.map(|corner| corner.y), plane.height) {
        for x in span(corners.map(|corner| corner.x), plane.width) {
            let is_behind = |side: usize| {
                let inward = (corners[(side + 1) % 4] - corners[side]).right();
                let offset = point(x as f64 + 0.5, y as f64 + 0.5) - corners[side];
                inward.x * offset.x + inward.y * offset.y >= 0.0
            };
            let pixel = y * plane.width + x;
            plane[pixel] = plane[pixel] && !(0..4).all(is_behind);
        }
    }
}
