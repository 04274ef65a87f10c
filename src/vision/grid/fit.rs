//! Reads the walls and the marks of a picture through one grid.

use std::ops::Range;

use super::outline::{cell_and_opening, door_or_cell, outlined};
use super::reading::{Reading, is_enclosed};
use super::thin;
use crate::error::Notes;
use crate::limits;
use crate::maze::{Layout, Maze, Mesh, Node, Position, Spot, Square, Tiles, Topology, each_port, point};
use crate::vision::picture::blobs::{Blob, find_marks};
use crate::vision::picture::ink::{Area, Ink};
use crate::vision::picture::profile::{Profile, Ruling};

/// A grid with more than one unclear place in this many does not fit.
const PLACES_PER_DOUBT: usize = 200;
/// Wall, floor and wall: the fewest tiles across a maze.
const LEAST_TILES: usize = 3;
/// The outline of the wall tiles must be this share of the outline of the ink.
const LEAST_EDGE_SHARE: f64 = 0.6;
/// A tile is unclear if more than one of this many parts of it is wall, and more than one is floor.
const TILE_PARTS: usize = 5;
/// How far from its middle a cell is sampled, as a share of the room between its walls.
const CELL_REACH: f64 = 0.3;
/// How far a wall may stray from its line: the lesser of these shares of the pitch and of that room.
const STRAY_OF_PITCH: f64 = 0.2;
const STRAY_OF_ROOM: f64 = 0.25;
/// A patch of colour that is more than this many tiles or cells across is a route, not a mark.
const LARGEST_MARK: f64 = 1.5;

pub(super) struct Fit<'a> {
    pub(super) ink: &'a Ink<'a>,
    pub(super) area: Area,
    /// Across, then down.
    pub(super) rulings: [Ruling; 2],
}

impl<'a> Fit<'a> {
    pub(super) fn by_pixel(ink: &'a Ink<'a>, area: Area) -> Option<Reading> {
        let (xs, ys) = (&area.xs, &area.ys);
        let rulings = [xs.len(), ys.len()].map(|count| Ruling { first: 0.0, pitch: 1.0, count });
        let maze =
            Maze::from_tiles(xs.len(), ys.len(), |(y, x)| !ink.is_wall(xs.start + x, ys.start + y)).ok()?;
        Some(Self { ink, area, rulings }.marked(maze, 0))
    }

    /// The pixels of the picture within `reach` of a place on an axis, at least one if it is inside.
    fn span(&self, axis: usize, index: f64, reach: f64) -> Range<usize> {
        let bounds = [&self.area.xs, &self.area.ys][axis];
        let middle = self.rulings[axis].at(index);
        let pixel = |at: f64| bounds.start + (at.max(0.0) as usize).min(bounds.len());
        // The halves round to the nearest pixel, and the limits keep the middle one in.
        pixel((middle - reach + 0.5).min(middle))..pixel((middle + reach + 0.5).max(middle + 1.0))
    }

    /// Reads walls as thick as the corridors.
    pub(super) fn tiles(mut self, profile: &Profile) -> Option<Reading> {
        let (mut maze, unclear) = self.sample_tiles()?;
        let (width, height) = (maze.width(), maze.height());
        // Thin lines slip between the samples of a coarse grid.
        let explains_edges = self.edge_length(&maze) >= LEAST_EDGE_SHARE * profile.edge_length() as f64;
        if width.min(height) < LEAST_TILES || PLACES_PER_DOUBT * unclear > width * height || !explains_edges {
            return None;
        }
        if !is_enclosed(&maze) {
            self.extend_to_marks();
            maze = self.sample_tiles()?.0;
        }
        Some(self.marked(maze, unclear))
    }

    /// Reads tiles whose bounds and size are known.
    pub(super) fn bounded_tiles(&self) -> Option<Reading> {
        let (maze, unclear) = self.sample_tiles()?;
        (unclear == 0).then(|| Reading { is_bounded: true, ..self.marked(maze, 0) })
    }

    /// The tiles, each judged by its middle half, and how many of them are unclear.
    fn sample_tiles(&self) -> Option<(Maze, usize)> {
        let (mut unclear, [across, down]) = (0, self.rulings);
        let maze = Maze::from_tiles(across.count, down.count, |(row, column)| {
            let xs = self.span(0, column as f64 + 0.5, across.pitch / 4.0);
            let ys = self.span(1, row as f64 + 0.5, down.pitch / 4.0);
            let all = xs.len() * ys.len();
            let walls: usize = ys.map(|y| xs.clone().filter(|&x| self.ink.is_wall(x, y)).count()).sum();
            unclear += usize::from(TILE_PARTS * walls.min(all - walls) > all);
            2 * walls <= all
        });
        Some((maze.ok()?, unclear))
    }

    /// The length in pixels of the outline of a maze's wall tiles.
    fn edge_length(&self, maze: &Maze) -> f64 {
        let is_wall = |(row, column): Position| {
            row < maze.height() && column < maze.width() && !maze.is_floor((row, column))
        };
        let mut length = 0.0;
        for (row, column) in
            (0..=maze.height()).flat_map(|row| (0..=maze.width()).map(move |column| (row, column)))
        {
            // A step off the top or the left wraps round to a place that is no wall.
            let neighbours = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
            for (neighbour, ruling) in neighbours.into_iter().zip(self.rulings) {
                if is_wall(neighbour) != is_wall((row, column)) {
                    length += ruling.pitch;
                }
            }
        }
        length
    }

    /// Without an outer wall, the rows that hold only a mark lie outside the walls' bounds.
    fn extend_to_marks(&mut self) {
        let marks = find_marks(
            self.ink,
            LARGEST_MARK * self.rulings[0].pitch,
            &self.ink.whole(),
            &mut Notes::default(),
        );
        for blob in marks.start.iter().chain(&marks.ends) {
            let [x, y] = self.index_of(blob);
            self.rulings = [self.rulings[0].reaching(x), self.rulings[1].reaching(y)];
        }
    }

    /// Reads thin walls.
    pub(super) fn cells(&self, profile: &Profile) -> Option<Reading> {
        let [width, height] = self.rulings.map(|ruling| ruling.count);
        limits::check_squares(width, height).ok()?;
        let square = Square::new(width, height);
        let spans = [0, 1].map(|axis| self.thin_spans(axis, profile.thickness as f64));
        let (open, unclear) = thin::sample(self.ink, square.tiles, &spans);
        if PLACES_PER_DOUBT * unclear > width * height {
            return None;
        }
        let reading = self.marked(Maze::new(Layout::Square(square), open), unclear);
        Some(Reading { maze: outlined(&reading.maze, square)?, ..reading })
    }

    /// The pixels along an axis by which each tile of thin walls is judged.
    fn thin_spans(&self, axis: usize, thickness: f64) -> Vec<Range<usize>> {
        let Ruling { pitch, count, .. } = self.rulings[axis];
        let room = pitch - thickness;
        let stray = (STRAY_OF_PITCH * pitch).min(STRAY_OF_ROOM * room);
        // Even tiles lie on the lines, and odd ones between them.
        let reaches = [thickness / 2.0 + stray, CELL_REACH * room];
        (0..=2 * count).map(|tile| self.span(axis, tile as f64 / 2.0, reaches[tile % 2])).collect()
    }

    /// Where a blob is, counted in tiles or cells across and down.
    fn index_of(&self, blob: &Blob) -> [f64; 2] {
        let starts = [self.area.xs.start, self.area.ys.start];
        [0, 1].map(|axis| {
            (blob.centre[axis] - starts[axis] as f64 - self.rulings[axis].first) / self.rulings[axis].pitch
        })
    }

    fn pitch(&self) -> f64 {
        self.rulings[0].pitch.max(self.rulings[1].pitch)
    }

    fn marked(&self, mut maze: Maze, unclear: usize) -> Reading {
        let mut notes = Notes::default();
        let marks = find_marks(self.ink, LARGEST_MARK * self.pitch(), &self.area, &mut notes);
        let spot = |blob: &Blob| match maze.layout {
            Layout::Square(square) => {
                Some(door_or_cell(&maze, square, self.floor_near(&maze, square.tiles, blob)?))
            }
            _ => self.floor_near(&maze, maze.layout.tile_grid()?, blob).map(Spot::on),
        };
        let start = marks.start.as_ref().and_then(spot);
        let mut ends = Vec::new();
        for (blob, end) in marks.ends.iter().filter_map(|blob| Some((blob, spot(blob)?))) {
            let [x, y] = blob.centre.map(|at| at as usize);
            let is_inside = self.area.xs.contains(&x) && self.area.ys.contains(&y);
            ends.push(end);
            // A mark on a cell and one in its opening run together into one long patch.
            if is_inside && blob.size > self.pitch() {
                ends.extend(cell_and_opening(&maze, end.node).into_iter().flatten());
            }
        }
        maze.start = start;
        maze.set_ends(ends);
        // As in `floor_near`.
        let (offset, share) = if maze.is_tiles() { (0.5, 1.0) } else { (0.0, 0.5) };
        let ([across, down], Area { xs, ys }) = (self.rulings, &self.area);
        let first = point(xs.start as f64 + across.at(offset), ys.start as f64 + down.at(offset));
        let mesh = Mesh::upright(first, point(across.pitch, down.pitch) * share);
        let (corridor, is_clear) = (across.pitch.min(down.pitch), unclear == 0);
        Reading { maze, mesh, corridor, is_clear, is_bounded: false, is_negative: false, notes }
    }

    /// The floor tile that a mark stands for.
    fn floor_near(&self, maze: &Maze, tiles: Tiles, blob: &Blob) -> Option<Node> {
        // A tile has its middle half a pitch in. A cell is two tiles, with the first on its line.
        let (scale, offset) = if maze.is_tiles() { (1.0, 0.5) } else { (2.0, 0.0) };
        let [x, y] = self.index_of(blob).map(|index| scale * index - offset);
        let distance = |tile: Node| {
            let (row, column) = tiles.position(tile);
            (row as f64 - y).hypot(column as f64 - x)
        };
        let is_nearer = |a: &Node, b: &Node| distance(*a).total_cmp(&distance(*b));
        match tiles.checked_node((y.round() as usize, x.round() as usize)).filter(|_| x.min(y) > -0.5) {
            Some(tile) if maze.open.get(tile) => Some(tile),
            // A mark whose middle is on a wall stands for the floor beside it.
            Some(wall) => {
                each_port(tiles.ways(&maze.open, wall)).map(|port| tiles.step(wall, port)).min_by(is_nearer)
            }
            // A mark in the margin points at the opening beside it.
            None => {
                let nearest = tiles.border().filter(|&tile| maze.open.get(tile)).min_by(is_nearer)?;
                // It may stand a cell away, and a large one twice its size further.
                (distance(nearest) <= scale * (1.0 + 2.0 * blob.size / self.pitch())).then_some(nearest)
            }
        }
    }
}
