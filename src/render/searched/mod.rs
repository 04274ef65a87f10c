//! The search that a picture shows. Where a maze's vertices are named, that is the search of its graph.

mod corridors;
mod explored;

use corridors::Corridors;

use super::graph_figure::check_drawable;
use super::paint::Tint;
use super::renderer::Renderer;
use super::stage::{Overlay, Vertices};
use crate::error::{Notes, Result};
use crate::graph::{Detail, Landmarks, extract};
use crate::limits;
use crate::maze::Node;
use crate::puzzle::Puzzle;
use crate::search::{Method, Solution};

/// What is searched, and how.
pub(super) struct Subject<'a> {
    pub(super) method: &'a Method,
    pub(super) puzzle: Puzzle,
    /// If the puzzle is the graph of the maze that is drawn.
    corridors: Option<Corridors>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(options: &'a Renderer, drawn: &Puzzle, notes: &mut Notes) -> Result<Self> {
        let method = &options.method;
        if let (Puzzle::Maze(maze), true) = (drawn, options.names_vertices()) {
            if let Some(option) = method.needs_cells() {
                notes.note(format!("{option} needs cells, so the maze is searched and not its graph"));
            } else {
                check_drawable(Landmarks::find(maze, limits::DRAWN_VERTICES).vertex_count(maze))?;
                let (graph, spots) = extract(maze, Detail::Landmarks);
                let corridors = Some(Corridors::new(maze, &spots));
                return Ok(Self { method, puzzle: method.view_of(&graph), corridors });
            }
        }
        Ok(Self { method, puzzle: drawn.clone(), corridors: None })
    }

    /// Shows a path and a tint of what is searched on what is drawn.
    pub(super) fn overlay(&self, path: Vec<Node>, tint: Option<Tint>, caption: Vec<String>) -> Overlay {
        let Some(corridors) = &self.corridors else {
            return Overlay { path, tint, caption, ..Overlay::default() };
        };
        Overlay {
            path: corridors.cells_along(&path),
            tint: tint.as_ref().map(|tint| corridors.spread(tint)),
            caption,
            vertices: Some(Vertices { path, tint }),
            walls: None,
        }
    }
}

/// What a still shows of its search, if it has one.
pub(super) fn outcome(options: &Renderer, drawn: &Puzzle, notes: &mut Notes) -> Result<Overlay> {
    if !options.draws_a_path() {
        return Ok(Overlay::default());
    }
    drawn.check_ends()?;
    let subject = Subject::new(options, drawn, notes)?;
    let solution = subject.method.run(&subject.puzzle, None)?;
    if !solution.is_solved() {
        notes.warn(format!("{} finds no path, so none is drawn", subject.method.search()));
    }
    let path = solution.nodes().collect();
    if !options.explored {
        return Ok(subject.overlay(path, None, Vec::new()));
    }
    let tint = explored::tint(&subject, &solution, &options.colours())?;
    Ok(subject.overlay(path, Some(tint), explored::caption(&subject, &solution)))
}

pub(super) fn verdict(solution: &Solution) -> String {
    solution.steps().map_or("No path".to_owned(), |steps| format!("Steps: {steps}"))
}
