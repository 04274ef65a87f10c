//! `to-graph`

use super::input::load;
use crate::error::{Result, error};
use crate::format::{Format, Target};
use crate::graph::{Detail, Landmarks, try_extract};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::search::Search;
use crate::task::encoder::{Encoder, format_for};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let options = &task.options;
    let format = format_for(options.to, task.output.as_deref(), None)?;
    if matches!(format.target(), Target::Maze | Target::Solid) {
        let holds_graphs = |format: &Format| matches!(format.target(), Target::Graph | Target::Either);
        let names: Vec<String> = Format::all().filter(holds_graphs).map(|other| other.to_string()).collect();
        return Err(error!(
            Usage,
            "{format} holds mazes, not graphs; `to` can be one of {}",
            names.join(", ")
        ));
    }
    let encoder = Encoder::new(format, &options.picture, Search::DepthFirst)?;
    let saver = Saver::open(task, task.input_files(), world)?;
    let puzzle = match load(task, world)?.puzzle {
        Puzzle::Maze(maze) if format == Format::Edges && !options.every_cell => {
            encoder.save(&Puzzle::from(&maze), saver, world)?;
            return Ok(Outcome::with_graph_of(maze));
        }
        Puzzle::Maze(maze) => {
            format.check_vertices(|| match options.every_cell {
                true => maze.cells().take(limits::MATRIX_VERTICES + 1).count(),
                false => Landmarks::find(&maze, limits::MATRIX_VERTICES).vertex_count(&maze),
            })?;
            graph_of(maze.into(), task, world)?
        }
        graph => graph_of(graph, task, world)?,
    };
    encoder.save(&puzzle, saver, world)?;
    Ok(Outcome::with(puzzle))
}

pub(super) fn puzzle(task: &Task, world: World<'_>) -> Result<Puzzle> {
    graph_of(load(task, world)?.puzzle, task, world)
}

fn graph_of(puzzle: Puzzle, task: &Task, world: World<'_>) -> Result<Puzzle> {
    let Puzzle::Maze(maze) = &puzzle else {
        if task.options.every_cell {
            world.warn("`every-cell` has no effect on a graph, which has no cells");
        }
        return Ok(puzzle);
    };
    let detail = if task.options.every_cell { Detail::EveryCell } else { Detail::Landmarks };
    world.stage("tracing corridors", None, |_| Ok(try_extract(maze, detail)?.0.into()))
}
