//! Chooses between the readings of a picture: an upright grid, a straightened one, or a graph.

use std::sync::Arc;

use image::DynamicImage;

use super::given::Given;
use super::grid::{self, Reading};
use super::picture::shades::Shades;
use super::straighten;
use super::trace::Tracing;
use crate::bitmap;
use crate::error::{Notes, Result, error};
use crate::limits;
use crate::maze::{Fallback, Maze, Mesh, Photo, Placing, Point};
use crate::puzzle::{NO_ENDS_IN_PICTURE, Puzzle};
use crate::search::has_path;
use crate::text::hints::Hints;

/// Corridors of no more pixels than this are tiles as they stand, with nothing to trace.
const TILE_PIXELS: f64 = 2.0;

pub(crate) struct Seen {
    pub(crate) puzzle: Puzzle,
    /// Whether the ends that it lacks are still to be found by the rules for grids.
    pub(crate) is_upright_grid: bool,
}

pub(crate) fn read_picture(bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Result<Seen> {
    let shades = Shades::decode(bytes)?;
    let given = Given::of(hints, shades.width, shades.height)?;
    let is_traceable = (shades.width * shades.height) as u64 <= limits::WHOLE_PICTURE_PIXELS;
    let grid = grid::read(&shades, given.has_light_walls).map(|grid| Grid::of(grid, bytes, &given));
    drop(shades);
    let is_sure = grid.as_ref().is_some_and(Grid::is_sure);
    let tracing = if is_traceable && !is_sure { trace(bytes, &given)? } else { None };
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

pub(super) fn trace(bytes: &[u8], given: &Given) -> Result<Option<Tracing>> {
    Ok(Tracing::of(&DynamicImage::from(bitmap::decode_opaque(bytes)?), given))
}

fn traced(tracing: &Tracing, bytes: &[u8], hints: &Hints, notes: &mut Notes) -> Puzzle {
    tracing.report_ends(notes);
    let puzzle: Puzzle = match straighten::cells(tracing) {
        Some((maze, mesh)) => {
            with_ends(placed(maze, mesh, tracing.corridor(), bytes), tracing.start(), tracing.ends()).into()
        }
        None => {
            tracing.report_walls(notes);
            tracing.graph(bytes).into()
        }
    };
    if puzzle.end_nodes().is_empty() && hints.ends.is_empty() {
        notes.warn(NO_ENDS_IN_PICTURE);
    }
    puzzle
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
    notes: Notes,
}

impl Grid {
    fn of(Reading { maze, mesh, corridor, is_clear, notes }: Reading, bytes: &[u8], given: &Given) -> Self {
        let maze = with_ends(placed(maze, mesh, corridor, bytes), given.start, given.ends.iter().copied());
        Self { maze, is_clear, notes }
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
        is_exact || self.is_clear && self.is_walled() && self.with_evident_ends().is_some_and(has_path)
    }

    fn is_walled(&self) -> bool {
        self.maze.layout.tile_grid().is_some_and(|tiles| tiles.is_walled(&self.maze.open))
    }

    /// A grid that fits poorly gives way to a tracing that finds a route.
    fn holds_against(&self, tracing: &Tracing) -> bool {
        let is_blocked = self.with_evident_ends().is_some_and(|maze| !has_path(maze));
        !tracing.is_sure() || self.is_clear && !is_blocked
    }

    /// A tracing may have seen ends that a grid has no eye for, such as letters or the centre.
    fn settled(mut self, tracing: Option<Tracing>, hints: &Hints, notes: &mut Notes) -> Maze {
        if !self.is_clear {
            notes.warn(
                "a few places in the picture are neither plainly wall nor plainly floor; \
                 check the result with render",
            );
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
