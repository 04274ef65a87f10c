//! One maze in its place on a page, as a puzzle or as its solution.

use crate::error::Result;
use crate::maze::Maze;
use crate::render::backend::Frame;
use crate::render::look::{Look, Sign};
use crate::render::paint::{Part, blend};
use crate::render::renderer::Renderer;
use crate::render::stage::Scene;
use crate::search::Search;

/// A maze is turned only if that makes it so many times as large.
const LEAST_GAIN: f64 = 1.1;
/// How much of their colour a solution's walls keep.
const FADED_WALL: f64 = 0.42;

pub(super) struct Figure {
    pub(super) scene: Scene,
    pub(super) frame: Frame,
    pub(super) drawn: Drawn,
    pub(super) has_hairlines: bool,
}

/// What a solution must share with its puzzle.
#[derive(Clone, Copy)]
pub(super) struct Drawn {
    pub(super) is_turned: bool,
    /// In the scene's pixels, so that it shrinks with the maze.
    wall: Option<f64>,
}

impl Figure {
    pub(super) fn puzzle(renderer: &Renderer, maze: &Maze, frame: Frame, turn: Option<bool>) -> Result<Self> {
        // Thin walls always fit, so the choice does not fail on the smaller of the two.
        let trial = Renderer { line_width: None, ..renderer.clone() }.page_scene(maze, frame)?;
        let scale = |frame: Frame| frame.scale_for(trial.width as f64, trial.height as f64);
        let may_turn = turn.unwrap_or_else(|| !has_a_right_way_up(maze, &trial));
        Self::new(renderer, maze, frame, may_turn && scale(frame.turned()) >= LEAST_GAIN * scale(frame))
    }

    pub(super) fn solution(renderer: &Renderer, maze: &Maze, frame: Frame, puzzle: Drawn) -> Result<Self> {
        let colours = renderer.colours();
        let route =
            if colours.is_grey && !renderer.sets_colour(Part::Path) { colours.wall } else { colours.path };
        let exact_wall = renderer.line_width.and(puzzle.wall);
        // The pictures and words of the puzzle would take the room that the small maze needs.
        let look =
            Look { start: Sign::default(), end: Sign::default(), instruction: None, ..renderer.look.clone() };
        let solved = Renderer { exact_wall, look, has_bold_path: true, ..renderer.clone() }
            .last(false)
            .solve(if maze.terrain.is_some() { Search::Dijkstra } else { Search::BreadthFirst })
            .colour(Part::Wall, blend(colours.background, colours.wall, FADED_WALL))
            .colour(Part::Path, route);
        Self::new(&solved, maze, frame, puzzle.is_turned)
    }

    pub(super) fn new(renderer: &Renderer, maze: &Maze, frame: Frame, is_turned: bool) -> Result<Self> {
        let room = if is_turned { frame.turned() } else { frame };
        let scene = renderer.page_scene(maze, room)?;
        let drawn = Drawn { is_turned, wall: scene.maze_scale().map(|scale| scale.wall) };
        Ok(Self { has_hairlines: renderer.has_hairlines(&scene, room), scene, frame, drawn })
    }

    /// The room that is left over above the maze.
    pub(super) fn headroom(&self) -> f64 {
        let (width, height) = (self.scene.width as f64, self.scene.height as f64);
        let (width, height) = if self.drawn.is_turned { (height, width) } else { (width, height) };
        (self.frame.height - height * self.frame.scale_for(width, height)) / 2.0
    }
}

/// Words and pictures do, and so do masks and hidden pictures.
fn has_a_right_way_up(maze: &Maze, scene: &Scene) -> bool {
    scene.over.texts().next().is_some()
        || scene.look.stickers().next().is_some()
        || !maze.is_tiles() && maze.cells().count() < maze.layout.sheet().node_count()
        || maze.origin.as_ref().is_some_and(|origin| origin.solution_picture)
}
