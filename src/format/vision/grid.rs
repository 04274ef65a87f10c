//! Tries grids of thick tiles and of thin walls against a picture, and reads the one that fits.

use std::ops::Range;

use super::blobs::{Blob, find_marks};
use super::bounds;
use super::ink::{Area, Ink};
use super::profile::{Profile, Ruling};
use crate::bits::Bits;
use crate::error::Notes;
use crate::maze::{Cells, Layout, Maze, Moves, Spot, Square, Topology, each_port, nodes_in};
use crate::search::{MazeSpace, flood};

/// The share of edges that a grid must explain. A loose fit is tried first, so that noise cannot argue for
/// a finer grid than the true one.
const SHARES: [f64; 3] = [0.9, 0.97, 0.9999];

struct Fit<'a> {
    ink: &'a Ink<'a>,
    area: Area,
    /// Across, then down.
    rulings: [Ruling; 2],
}

pub(super) fn find(ink: &Ink<'_>, notes: &mut Notes) -> Option<Maze> {
    let whole = ink.whole();
    let is_bare = ink.is_two_tone() && !ink.is_inverted;
    let is_tiny = whole.xs.len().max(whole.ys.len()) <= 32;
    let areas = bounds::candidates(ink);
    for area in &areas {
        let profile = Profile::of(ink, area);
        let is_pixel_wide = profile.thickness == 1 && (profile.gap == 1 || is_tiny && *area == whole);
        if ink.is_sharp() && is_pixel_wide {
            return one_tile_a_pixel(
                ink,
                if ink.walled_share(area) >= 0.75 && !is_tiny { area } else { &whole },
                notes,
            );
        }
        let looks_thin = 2 * profile.gap >= 3 * profile.thickness;
        for is_thin in [looks_thin, !looks_thin] {
            if let Some(maze) = fit_any(ink, area, &profile, is_thin, notes) {
                return Some(maze);
            }
        }
    }
    // A map of open ground has no grid to find, but it fills the picture with black and white.
    let is_map = is_bare
        && (is_tiny
            || areas.last().is_some_and(|area| {
                10 * area.xs.len() * area.ys.len() >= 9 * whole.xs.len() * whole.ys.len()
                    && Profile::of(ink, area).thickness == 1
            }));
    is_map.then(|| one_tile_a_pixel(ink, &whole, notes))?
}

fn one_tile_a_pixel(ink: &Ink<'_>, area: &Area, notes: &mut Notes) -> Option<Maze> {
    let rulings = [area.xs.len(), area.ys.len()].map(|count| Ruling { first: 0.0, pitch: 1.0, count });
    let maze = Maze::from_tiles(area.xs.len(), area.ys.len(), |(y, x)| {
        !ink.is_wall(area.xs.start + x, area.ys.start + y)
    })
    .ok()?;
    Some(Fit { ink, area: area.clone(), rulings }.mark(maze, notes))
}

fn fit_any(ink: &Ink<'_>, area: &Area, profile: &Profile, is_thin: bool, notes: &mut Notes) -> Option<Maze> {
    let mut tried = Vec::new();
    for share in SHARES {
        let [across, down] = profile
            .axes
            .each_ref()
            .map(|axis| if is_thin { axis.cells(profile.thickness, share) } else { axis.tiles(share) });
        let (across, down) = across.zip(down)?;
        // A corridor says little about the pitch along it, so cells are then taken to be square.
        let pitch = across.pitch.min(down.pitch);
        let (plain, squared) = ([across, down], [across.refined(pitch), down.refined(pitch)]);
        let is_vague = plain.iter().any(|ruling| ruling.count <= 3 && ruling.pitch > 1.8 * pitch);
        for rulings in if is_vague { [squared, plain] } else { [plain, squared] } {
            if tried.contains(&rulings) {
                continue;
            }
            tried.push(rulings);
            let mut fit = Fit { ink, area: area.clone(), rulings };
            let maze = if is_thin { fit.cells(profile.thickness as f64, notes) } else { fit.tiles(notes) };
            if maze.is_some() {
                return maze;
            }
        }
    }
    None
}

impl Fit<'_> {
    /// The pixels of the picture within `reach` of a place on an axis, at least one if it is inside.
    fn span(&self, axis: usize, index: f64, reach: f64) -> Range<usize> {
        let bounds = [&self.area.xs, &self.area.ys][axis];
        let middle = self.rulings[axis].at(index);
        let [from, to] = [(middle - reach + 0.5).min(middle), (middle + reach + 0.5).max(middle + 1.0)];
        let [from, to] = [from, to].map(|at| bounds.start + (at.max(0.0) as usize).min(bounds.len()));
        from..to
    }

    fn tiles(&mut self, notes: &mut Notes) -> Option<Maze> {
        let [width, height] = self.rulings.map(|ruling| ruling.count);
        let sample = |fit: &Self| {
            let (mut unclear, [across, down]) = (0, fit.rulings);
            let maze = Maze::from_tiles(across.count, down.count, |(row, column)| {
                let (xs, ys) = (
                    fit.span(0, column as f64 + 0.5, across.pitch / 4.0),
                    fit.span(1, row as f64 + 0.5, down.pitch / 4.0),
                );
                let (all, walls) = (
                    xs.len() * ys.len(),
                    ys.flat_map(|y| xs.clone().filter(move |&x| fit.ink.is_wall(x, y))).count(),
                );
                unclear += usize::from(5 * walls > all && 5 * walls < 4 * all);
                2 * walls <= all
            });
            maze.ok().map(|maze| (maze, unclear))
        };
        let (mut maze, unclear) = sample(self)?;
        if width.min(height) < 3 || !accept(unclear, width * height, notes) {
            return None;
        }
        // Without an outer wall, the rows that hold only a mark lie outside the walls' bounds.
        if !super::is_enclosed(&maze) {
            for blob in
                find_marks(self.ink, 1.5 * self.rulings[0].pitch, &self.ink.whole(), &mut Notes::default())
                    .into_iter()
                    .map(|(_, blob)| blob)
            {
                for (ruling, index) in self.index_of(&blob).into_iter().enumerate() {
                    let (ruling, index) = (&mut self.rulings[ruling], index.floor());
                    ruling.count = ruling.count.max(index as usize + 1) + (-index) as usize;
                    ruling.first = ruling.at(index.min(0.0));
                }
            }
            maze = sample(self)?.0;
        }
        Some(self.mark(maze, notes))
    }

    fn cells(&self, thickness: f64, notes: &mut Notes) -> Option<Maze> {
        let [across, down] = self.rulings;
        let square = Square::new(across.count, down.count);
        let inner = self.rulings.map(|ruling| 0.3 * (ruling.pitch - thickness));
        let on_line = self
            .rulings
            .map(|ruling| thickness / 2.0 + (0.2 * ruling.pitch).min(0.25 * (ruling.pitch - thickness)));
        let (mut unclear, ink) = (0, self.ink);
        let tiles = Maze::from_tiles(square.tiles.width, square.tiles.height, |(row, column)| {
            let span = |axis, tile: usize| {
                self.span(axis, tile as f64 / 2.0, if tile % 2 == 1 { inner[axis] } else { on_line[axis] })
            };
            let (xs, ys) = (span(0, column), span(1, row));
            let (covered, length) = match (row % 2, column % 2) {
                (0, 0) => return false,
                (0, _) => (xs.clone().filter(|&x| ys.clone().any(|y| ink.is_wall(x, y))).count(), xs.len()),
                (_, 0) => (ys.clone().filter(|&y| xs.clone().any(|x| ink.is_wall(x, y))).count(), ys.len()),
                _ => {
                    // A line right through a cell means that the grid is too coarse. Writing does not.
                    let is_crossed = xs.clone().any(|x| ys.clone().all(|y| ink.is_wall(x, y)))
                        || ys.clone().any(|y| xs.clone().all(|x| ink.is_wall(x, y)));
                    unclear += 4 * usize::from(is_crossed);
                    return true;
                }
            };
            unclear += usize::from(4 * covered > length && 8 * covered < 7 * length);
            8 * covered < 7 * length
        });
        let (tiles, mut own_notes) = (tiles.ok()?, Notes::default());
        if !accept(unclear, across.count * down.count, &mut own_notes) {
            return None;
        }
        let maze =
            self.mark(Maze { layout: Layout::Square(square), moves: Moves::Four, ..tiles }, &mut own_notes);
        let maze = outlined(&maze, square)?;
        notes.extend(own_notes);
        Some(maze)
    }

    /// Where a blob is, counted in tiles or cells across and down.
    fn index_of(&self, blob: &Blob) -> [f64; 2] {
        let starts = [self.area.xs.start, self.area.ys.start];
        [0, 1].map(|axis| {
            (blob.centre[axis] - starts[axis] as f64 - self.rulings[axis].first) / self.rulings[axis].pitch
        })
    }

    fn mark(&self, mut maze: Maze, notes: &mut Notes) -> Maze {
        let Some(tiles) = maze.layout.tile_grid() else { return maze };
        let pitch = self.rulings[0].pitch.max(self.rulings[1].pitch);
        let (scale, offset) = if maze.is_tiles() { (1.0, 0.5) } else { (2.0, 0.0) };
        let mut ends = Vec::new();
        for (is_start, blob) in find_marks(self.ink, 1.5 * pitch, &self.area, notes) {
            let [x, y] = self.index_of(&blob).map(|index| scale * index - offset);
            let distance =
                |tile: usize| (tiles.position(tile).0 as f64 - y).hypot(tiles.position(tile).1 as f64 - x);
            let under = (x > -0.5 && y > -0.5)
                .then(|| tiles.checked_node((y.round() as usize, x.round() as usize)))
                .flatten();
            let tile = match under {
                Some(tile) if maze.open.get(tile) => Some(tile),
                Some(tile) => each_port(tiles.ways(&maze.open, tile))
                    .map(|port| tiles.step(tile, port))
                    .min_by(|&a, &b| distance(a).total_cmp(&distance(b))),
                // A mark in the margin points at the opening beside it.
                None => {
                    let nearest = tiles
                        .border()
                        .filter(|&tile| maze.open.get(tile))
                        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
                    nearest.filter(|&tile| distance(tile) <= scale * (1.0 + 2.0 * blob.size / pitch))
                }
            };
            let spot = tile.map(|tile| match maze.layout {
                Layout::Square(square) => door_or_cell(&maze, square, tile),
                _ => Spot::on(tile),
            });
            if is_start { maze.start = spot } else { ends.extend(spot) }
        }
        maze.set_ends(ends);
        maze
    }
}

/// A mark in a doorway stays there for now, since it may turn out to be an opening of a masked maze.
fn door_or_cell(maze: &Maze, square: Square, tile: usize) -> Spot {
    match maze.spot_on_tile(square, tile) {
        spot if spot.bit(&square) == tile => spot,
        spot => Spot::beside(spot.node, square.owner(tile).1),
    }
}

/// Settles the marks that stand in doorways. If closing those doors shuts a part of the grid in, while the
/// border has other gaps, that part is a masked maze and the rest is the paper round it. Returns nothing
/// for a grid that is no enclosed maze.
fn outlined(maze: &Maze, square: Square) -> Option<Maze> {
    let spots = || maze.start.iter().chain(&maze.ends).copied();
    let mut sealed = (*maze.open).clone();
    spots().filter(|spot| spot.opening.is_some()).for_each(|spot| sealed.clear(spot.bit(&square)));
    let space = MazeSpace { topology: &square, open: &sealed };
    let leaks: Vec<usize> = square
        .tiles
        .border()
        .filter(|&tile| sealed.get(tile))
        .map(|tile| maze.spot_on_tile(square, tile).node)
        .collect();
    let mut inside = sealed.clone();
    flood(&space, &mut inside, &leaks, |_, _| {});
    let from_inside = |spot: Spot| match spot.opening.filter(|_| !inside.get(spot.node)) {
        Some(port) => Spot::beside(square.step(spot.node, port), square.back(spot.node, port)),
        None => spot,
    };
    let is_masked = !leaks.is_empty()
        && maze.start.is_some()
        && !maze.ends.is_empty()
        && spots().all(|spot| inside.get(from_inside(spot).node));
    let mut settled = maze.clone();
    if is_masked {
        let mut open = Bits::new(square.bit_len());
        for cell in nodes_in(&square, &inside) {
            open.set(cell);
            each_port(square.open_doors(&maze.open, cell)).for_each(|port| open.set(square.door(cell, port)));
        }
        settled.open = open.into();
    } else if 4 * leaks.len() > (2 * (maze.width() + maze.height())).max(8)
        || maze.layout.node_count() == 1 && maze.start.is_none()
    {
        // A path could run round the outside of the one, and the other is only a frame.
        return None;
    }
    let settle = |spot: Spot| settled.spot_on_tile(square, spot.bit(&square));
    let (start, ends) = (maze.start.map(settle), maze.ends.iter().copied().map(settle).collect());
    settled.start = start;
    settled.set_ends(ends);
    Some(settled)
}

/// A grid with more than one unclear place in two hundred does not fit.
fn accept(unclear: usize, places: usize, notes: &mut Notes) -> bool {
    if unclear > 0 && 200 * unclear <= places {
        notes.warn("a few places in the picture are neither plainly wall nor plainly floor; check the result with render");
    }
    200 * unclear <= places
}
