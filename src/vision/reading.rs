//! Chooses between the readings of a picture: an upright grid, a straightened one, or a graph.

use std::sync::Arc;

use image::DynamicImage;

use super::given::Given;
use super::grid::{self, Reading};
use super::huge;
use super::picture::shades::Shades;
use super::picture::slant::is_slanted;
use super::straighten;
use super::trace::Tracing;
use crate::bitmap;
use crate::error::{Notes, Result, error};
use crate::limits;
use crate::maze::{Fallback, Maze, Mesh, Photo, Placing, Point, Spot, Topology};
use crate::puzzle::{NO_ENDS_IN_PICTURE, Puzzle};
use crate::search::{Search, Solver, has_path};
use crate::text::hints::Hints;

/// Corridors of no more pixels than this are tiles as they stand, with nothing to trace.
const TILE_PIXELS: f64 = 2.0;
/// A photo or a scan of more pixels than this is traced first, as a search for a grid in it takes long.
const LARGE_PHOTO: u64 = 3_000_000;
/// In pixels. Narrower corridors than this may be lost when a large photo is traced.
const FINE_CORRIDOR: f64 = 12.0;
/// A grid agrees with a tracing if no more than one in this many of its wall tiles is floor there.
const WALLS_PER_CLASH: usize = 4;

/// More unmarked exits than this are a wall that is missing.
const MOST_EXITS: usize = 6;

/// What a grid sees as one corridor is a whole maze if it is so many of a tracing's corridors wide, and the
/// tracing has so many vertices.
const CORRIDORS_IN_A_MAZE: f64 = 4.0;
const VERTICES_IN_A_MAZE: usize = 8;

pub(crate) struct Seen {
    pub(crate) puzzle: Puzzle,
    /// Whether the ends that it lacks are still to be found by the rules for grids.
    pub(crate) is_upright_grid: bool,
}

pub(crate) fn read_picture(bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Result<Seen> {
    if let Some((reading, given)) = huge::tiles(bytes, hints)? {
        let maze = Grid::of(reading, bytes, &given).settled(None, hints, notes);
        return Ok(Seen { puzzle: maze.into(), is_upright_grid: true });
    }
    let (shades, picture) = Shades::decode_keeping(bytes)?;
    let given = Given::of(hints, shades.width, shades.height)?;
    let pixels = (shades.width * shades.height) as u64;
    let is_traceable = pixels <= limits::WHOLE_PICTURE_PIXELS;
    let read_grid = || grid::read(&shades, given.has_light_walls).map(|grid| Grid::of(grid, bytes, &given));
    let is_large_photo = pixels > LARGE_PHOTO && (shades.is_photograph() || is_slanted(&shades));
    let (grid, tracing) = if is_traceable && is_large_photo {
        // Few photos are upright enough for a grid, and only a fine one has anything to add to a tracing.
        let tracing = trace(bytes, picture, &given)?;
        let is_coarse = tracing.as_ref().is_some_and(|tracing| tracing.corridor() > FINE_CORRIDOR);
        (if is_coarse { None } else { read_grid() }, tracing)
    } else {
        let grid = read_grid();
        drop(shades);
        let is_sure = grid.as_ref().is_some_and(Grid::is_sure);
        (grid, if is_traceable && !is_sure { trace(bytes, picture, &given)? } else { None })
    };
    match (grid, tracing) {
        (Some(grid), tracing) if tracing.as_ref().is_none_or(|tracing| grid.holds_against(tracing)) => {
            Ok(Seen { puzzle: grid.settled(tracing, hints, notes).into(), is_upright_grid: true })
        }
        (_, Some(tracing)) => {
            Ok(Seen { puzzle: traced(&tracing, bytes, hints, notes), is_upright_grid: false })
        }
        (_, None) => Err(error!(
            Input,
            "no maze was found in this picture; if there is one, crop to it, or say which is wall with \
             `wall: dark` or `wall: light`"
        )),
    }
}

/// The file is decoded unless its `picture` is at hand.
pub(super) fn trace(bytes: &[u8], picture: Option<DynamicImage>, given: &Given) -> Result<Option<Tracing>> {
    let picture = picture.map_or_else(|| bitmap::decode_opaque(bytes), bitmap::opaque)?;
    Ok(Tracing::of(&DynamicImage::from(picture), given))
}

fn traced(tracing: &Tracing, bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Puzzle {
    tracing.report_ends(notes);
    tracing.report_walls(notes);
    let graph = tracing.graph(bytes);
    let cells = straighten::cells(tracing).map(|(maze, mesh)| {
        let maze = placed(maze, mesh, tracing.corridor(), bytes);
        at_openings(with_ends(maze, tracing.start(), tracing.ends()), hints)
    });
    let puzzle: Puzzle = match cells {
        Some(cells) if has_path(cells.clone()) || !has_path(graph.clone()) => cells.into(),
        _ => graph.into(),
    };
    if puzzle.end_nodes().is_empty() && hints.ends.is_empty() {
        notes.warn(NO_ENDS_IN_PICTURE);
    }
    puzzle
}

/// A tracing moves a mark from an opening to the middle of the corridor behind it. This moves it back.
fn at_openings(mut maze: Maze, hints: &Hints) -> Maze {
    let outward = |spot: Spot| match grid::cell_and_opening(&maze, spot.node) {
        Some([cell, opening]) if spot == cell => opening,
        _ => spot,
    };
    let (start, ends) = (maze.start.map(outward), maze.ends.iter().copied().map(outward).collect());
    if hints.start.is_none() {
        maze.start = start;
    }
    if hints.ends.is_empty() {
        maze.set_ends(ends);
    }
    maze
}

pub(super) fn placed(mut maze: Maze, mesh: Mesh, corridor: f64, bytes: &[u8]) -> Maze {
    maze.photo = Some(Arc::new(Photo { file: bytes.to_vec(), corridor, placing: Placing::Mesh(mesh) }));
    maze
}

/// Takes the floor nearest to these points of its photo in place of the maze's own start and ends.
pub(super) fn with_ends(mut maze: Maze, start: Option<Point>, ends: impl Iterator<Item = Point>) -> Maze {
    maze.start = start.and_then(|start| maze.spot_in_photo(start)).or(maze.start);
    let ends: Vec<_> = ends.filter_map(|end| maze.spot_in_photo(end)).collect();
    if !ends.is_empty() {
        maze.set_ends(ends);
    }
    maze
}

struct Grid {
    maze: Maze,
    is_clear: bool,
    is_bounded: bool,
    is_negative: bool,
    notes: Notes,
}

impl Grid {
    fn of(reading: Reading, bytes: &[u8], given: &Given) -> Self {
        let Reading { maze, mesh, corridor, is_clear, is_bounded, is_negative, notes } = reading;
        let maze = with_ends(placed(maze, mesh, corridor, bytes), given.start, given.ends.iter().copied());
        Self { maze, is_clear, is_bounded, is_negative, notes }
    }

    /// The maze with the ends that the rules find, unless they only guess.
    fn with_evident_ends(&self) -> Option<Maze> {
        let mut maze = self.maze.clone();
        let settled = maze.settle_ends(Fallback::FirstToLast);
        let is_guessed = settled.guessed_start || settled.guessed_end;
        (!is_guessed && maze.start.is_some() && !maze.ends.is_empty()).then_some(maze)
    }

    fn is_sure(&self) -> bool {
        let is_exact = self.maze.photo.as_ref().is_some_and(|photo| photo.corridor <= TILE_PIXELS);
        let is_plain = self.is_clear && !self.is_negative && self.is_walled();
        is_exact
            || self.is_bounded
            || is_plain
                && self.lone_corridor().is_none()
                && !self.is_leaky()
                && self.with_evident_ends().is_some_and(has_path)
    }

    /// A single row or column of cells is all that a grid sees of walls in a colour that it takes for marks.
    /// Several ends give that away. This is its breadth in pixels.
    fn lone_corridor(&self) -> Option<f64> {
        self.with_evident_ends().filter(|maze| maze.ends.len() > 1)?;
        let (maze, tiles) = (&self.maze, self.maze.layout.tile_grid().filter(|_| !self.maze.is_tiles())?);
        let across =
            [(maze.width(), (0, 2)), (maze.height(), (2, 0))].into_iter().find(|(cells, _)| *cells == 1)?.1;
        Some((maze.point_in_photo(tiles.node(across))? - maze.point_in_photo(tiles.node((0, 0)))?).length())
    }

    /// Where a grid takes the paper beside a maze for floor, a row of exits lies right beside the entrance.
    fn is_leaky(&self) -> bool {
        let is_trivial = |maze: Maze| {
            Solver::new()
                .algorithm(Search::BreadthFirst)
                .solve(maze)
                .is_ok_and(|route| route.steps().is_some_and(|steps| steps <= 2))
        };
        let unmarked = self.with_evident_ends().filter(|maze| !maze.is_tiles() && self.maze.ends.is_empty());
        unmarked.filter(|maze| maze.ends.len() > MOST_EXITS).is_some_and(is_trivial)
    }

    fn is_walled(&self) -> bool {
        self.maze.layout.tile_grid().is_some_and(|tiles| tiles.is_walled(&self.maze.open))
    }

    /// A grid that fits poorly gives way to a tracing that finds a route.
    fn holds_against(&self, tracing: &Tracing) -> bool {
        let is_blocked = self.with_evident_ends().is_some_and(|maze| !has_path(maze));
        let fits = || self.is_clear && !is_blocked && !(self.is_negative && self.clashes_with(tracing));
        let is_too_coarse =
            self.lone_corridor().is_some_and(|breadth| breadth > CORRIDORS_IN_A_MAZE * tracing.corridor())
                && tracing.graph(&[]).vertex_count() >= VERTICES_IN_A_MAZE;
        !is_too_coarse && !self.is_leaky() && (!tracing.is_sure() || fits())
    }

    /// Whether its walls stand where the tracing has floor.
    fn clashes_with(&self, tracing: &Tracing) -> bool {
        let Some(tiles) = self.maze.layout.tile_grid() else { return false };
        let all =
            (0..tiles.height).flat_map(|row| (0..tiles.width).map(move |column| tiles.node((row, column))));
        let walls =
            all.filter(|&tile| !self.maze.open.get(tile)).filter_map(|tile| self.maze.point_in_photo(tile));
        WALLS_PER_CLASH * walls.clone().filter(|&wall| tracing.is_floor(wall)).count() > walls.count()
    }

    /// A tracing may have seen ends that a grid has no eye for, such as letters or the centre.
    fn settled(mut self, tracing: Option<Tracing>, hints: &Hints, notes: &mut Notes) -> Maze {
        if !self.is_clear {
            notes.warn(
                "a few places in the picture are neither plainly wall nor plainly floor; \
                 check the result with render",
            );
        }
        if self.is_leaky() {
            notes.warn("what is read has many ends and hardly a route, so walls may be missing; check it with render");
        }
        notes.extend(std::mem::take(&mut self.notes));
        if self.with_evident_ends().is_some() || hints.start.is_some() && !hints.ends.is_empty() {
            return self.maze;
        }
        match tracing.filter(|tracing| tracing.is_sure() && tracing.ends().next().is_some()) {
            Some(tracing) => {
                tracing.report_ends(notes);
                with_ends(self.maze, tracing.start(), tracing.ends())
            }
            None => {
                notes.warn(NO_ENDS_IN_PICTURE);
                self.maze
            }
        }
    }
}
