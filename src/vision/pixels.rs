//! Takes each pixel as a tile, for mazes that are round or drawn by hand.
//!
//! A path could simply walk round such a maze on the paper, so a line is drawn tight round its walls, and
//! the gaps that this line closes become the start and the ends.

use std::sync::Arc;

use super::picture::blobs::{Blob, find_marks};
use super::picture::guesses::inks;
use super::picture::profile::Profile;
use super::picture::shades::Shades;
use crate::bits::Bits;
use crate::error::{Notes, Result, error};
use crate::maze::{EightWay, Maze, Node, Position, Spot, Tiles, Topology, nodes_in};
use crate::search::{MazeSpace, flood};
use crate::text::hints::Hints;

/// The picture is at least this many times as long as a mark. A longer patch of colour is a route.
const SIDE_PER_MARK: f64 = 8.0;
/// A gap within this many insets of a mark is the gap that it marks.
const MARK_REACH: usize = 5;

pub(crate) fn read_pixels(bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Result<Maze> {
    let shades = Shades::decode(bytes)?;
    let ink = inks(&shades, hints.wall.as_deref())?
        .next()
        .ok_or_else(|| error!(Input, "this picture has no walls"))?;
    let tiles = Tiles { width: shades.width, height: shades.height };
    let mut maze = Maze::from_tiles(tiles.width, tiles.height, |(y, x)| !ink.is_wall(x, y))?;

    let largest_mark = (tiles.width.max(tiles.height) as f64 / SIDE_PER_MARK).max(1.0);
    let marks = find_marks(&ink, largest_mark, &ink.whole(), notes);
    let spot = |blob: &Blob| maze.spot_at((blob.centre[1] as usize, blob.centre[0] as usize), "mark").ok();
    let (start, ends) = (marks.start.as_ref().and_then(spot), marks.ends.iter().filter_map(spot).collect());
    maze.start = start;
    maze.set_ends(if hints.ends.is_empty() { ends } else { Vec::new() });

    let is_on_paper = tiles.border().all(|tile| maze.open.get(tile));
    if is_on_paper && (hints.start.is_none() || hints.ends.is_empty()) {
        // The line runs along the middle of the outer wall.
        let inset = Profile::of(&ink, &ink.whole()).thickness / 2 + 1;
        Enclosure::of(&maze, tiles, inset).close(&mut maze, notes);
    }
    Ok(maze)
}

struct Enclosure {
    tiles: Tiles,
    /// How far inside the walls' hull the line is drawn, which keeps it within a wavering outer wall.
    inset: usize,
    inside: Bits,
    /// The largest stretch of floor inside. Slivers along the wall are none of it.
    corridors: Vec<Node>,
    /// The floor just outside the corridors.
    line: Vec<Node>,
    /// The middle of each stretch of corridor that touches the line.
    gaps: Vec<Node>,
}

impl Enclosure {
    fn of(maze: &Maze, tiles: Tiles, inset: usize) -> Self {
        let inside = floor_inside_hull(maze, tiles, inset);
        let corridors = parts(&tiles, &inside).into_iter().max_by_key(Vec::len).unwrap_or_default();
        let around = EightWay { tiles, strict: false };
        let (mut line, mut rim) = (Vec::new(), Bits::new(tiles.bit_len()));
        for &tile in &corridors {
            for beyond in (0..8).map(|port| around.step(tile, port)) {
                if maze.open.get(beyond) && !inside.get(beyond) {
                    line.push(beyond);
                    rim.set(tile);
                }
            }
        }
        let middle = |mut gap: Vec<Node>| {
            gap.sort_unstable();
            gap[gap.len() / 2]
        };
        let gaps = parts(&around, &rim).into_iter().map(middle).collect();
        Self { tiles, inset, inside, corridors, line, gaps }
    }

    /// Draws the line, and takes the gaps for whatever is not marked.
    fn close(&self, maze: &mut Maze, notes: &mut Notes) {
        if self.corridors.is_empty() {
            return;
        }
        // A mark on the paper stands for the gap nearest to it.
        let moved_in = |spot: &Spot| match self.inside.get(spot.node) {
            true => Some(spot.node),
            false => self.nearest(&self.gaps, self.tiles.position(spot.node)),
        };
        let start = maze.start.as_ref().and_then(moved_in);
        let mut ends: Vec<Node> = maze.ends.iter().filter_map(moved_in).collect();
        let is_beside = |gap: Node, mark: Node| {
            self.squared_distance(gap, self.tiles.position(mark)) < (MARK_REACH * self.inset).pow(2)
        };
        let is_unmarked = |&gap: &Node| !start.iter().chain(&ends).any(|&mark| is_beside(gap, mark));
        let mut unmarked = self.gaps.iter().copied().filter(is_unmarked).collect::<Vec<_>>().into_iter();
        maze.start = start.or_else(|| unmarked.next()).map(Spot::on);
        if ends.is_empty() {
            ends.extend(unmarked);
        }
        if ends.is_empty() && maze.start.is_some() {
            ends.extend(self.nearest(&self.corridors, self.centre()));
            notes.note("this maze has one opening, so the end is its centre; `end` picks another");
        }
        maze.set_ends(ends.into_iter().map(Spot::on).collect());
        let open = Arc::make_mut(&mut maze.open);
        for &tile in &self.line {
            open.clear(tile);
        }
    }

    fn centre(&self) -> Position {
        let positions = self.corridors.iter().map(|&tile| self.tiles.position(tile));
        let (rows, columns) = positions.fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
        (rows / self.corridors.len(), columns / self.corridors.len())
    }

    fn nearest(&self, tiles: &[Node], to: Position) -> Option<Node> {
        tiles.iter().copied().min_by_key(|&tile| self.squared_distance(tile, to))
    }

    fn squared_distance(&self, tile: Node, (row, column): Position) -> usize {
        let at = self.tiles.position(tile);
        at.0.abs_diff(row).pow(2) + at.1.abs_diff(column).pow(2)
    }
}

/// The floor that is at least `inset` pixels inside the convex hull of the walls.
fn floor_inside_hull(maze: &Maze, tiles: Tiles, inset: usize) -> Bits {
    let walls = |row| (0..tiles.width).filter(move |&column| !maze.is_floor((row, column)));
    let rows = || 0..tiles.height;
    let left = hull_side(rows().filter_map(|row| Some((row, walls(row).next()? as f64))), tiles.height);
    // The right side is the left side of the mirror image.
    let right =
        hull_side(rows().filter_map(|row| Some((row, -(walls(row).next_back()? as f64)))), tiles.height);
    let mut inside = Bits::new(tiles.bit_len());
    for tile in nodes_in(&tiles, &maze.open) {
        let (row, column) = tiles.position(tile);
        let is_within = |row: usize, slack: f64| {
            row < tiles.height && (left[row] + slack..=-right[row] - slack).contains(&(column as f64))
        };
        let has_room_above_and_below = is_within(row.wrapping_sub(inset), 0.0) && is_within(row + inset, 0.0);
        inside.assign(tile, is_within(row, inset as f64) && has_room_above_and_below);
    }
    inside
}

/// For each row, the least x of the convex hull of points given by row.
fn hull_side(points: impl Iterator<Item = (usize, f64)>, height: usize) -> Vec<f64> {
    let mut hull: Vec<(usize, f64)> = Vec::new();
    let at = |(top, a): (usize, f64), (bottom, b): (usize, f64), row: usize| {
        a + (b - a) * (row - top) as f64 / (bottom - top) as f64
    };
    for point in points {
        // A corner that is not left of the line between its neighbours is no part of the hull.
        while matches!(hull[..], [.., before, last] if at(before, point, last.0) <= last.1) {
            hull.pop();
        }
        hull.push(point);
    }
    let mut side = vec![f64::INFINITY; height];
    for &[upper, lower] in hull.array_windows() {
        for (row, x) in (upper.0..).zip(&mut side[upper.0..=lower.0]) {
            *x = at(upper, lower, row);
        }
    }
    side
}

/// The connected parts of a set of tiles.
fn parts(topology: &impl Topology, open: &Bits) -> Vec<Vec<Node>> {
    let (mut parts, mut unreached) = (Vec::new(), open.clone());
    for first in open.iter() {
        if unreached.get(first) {
            let mut part = Vec::new();
            flood(&MazeSpace { topology, open }, &mut unreached, &[first], |tile, _| part.push(tile));
            parts.push(part);
        }
    }
    parts
}
