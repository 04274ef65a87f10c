//! `convert`

use super::input::load;
use crate::error::{Result, error};
use crate::format::{Format, Needs, Queries, Target};
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::search::Search;
use crate::task::encoder::{Encoder, format_for};
use crate::task::options::Options;
use crate::task::request::{Input, Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let options = &task.options;
    let saver = Saver::open(task, task.input_files(), world)?;
    let loaded = load(task, world)?;
    if let Some(warning) = &loaded.dropped {
        world.warn(warning);
    }
    let puzzle = loaded.puzzle;
    let needs = if let Puzzle::Maze(maze) = &puzzle { Some(Needs::of(maze)) } else { None };
    let format = format_for(options.to, task.output.as_deref(), needs)?;
    let mut encoder =
        Encoder::new(format, &options.picture, Search::DepthFirst)?.with_artwork(&options.picture, world)?;
    let mut options = options.clone();
    if format == Format::Scenarios {
        encoder.queries = queries(task, &puzzle, options.seed.take(), world)?;
    } else if options.count.is_some() {
        world.warn("`count` has no effect without `to: scenarios`");
    }
    let needs_maze = matches!(format.target(), Target::Maze | Target::Picture(_) | Target::Solid);
    let puzzle = converted(puzzle, needs_maze, &options, world)?;
    encoder.save(&puzzle, saver, world)?;
    Ok(Outcome::with(puzzle))
}

pub(super) fn puzzle(task: &Task, world: World<'_>) -> Result<Puzzle> {
    converted(load(task, world)?.puzzle, false, &task.options, world)
}

/// Lays out a graph, and walls up openings.
fn converted(puzzle: Puzzle, needs_maze: bool, options: &Options, world: World<'_>) -> Result<Puzzle> {
    let puzzle = match puzzle {
        Puzzle::Graph(graph) if needs_maze || options.lay_out => {
            let seed = options.seed.unwrap_or_else(fresh_seed);
            let maze =
                world.noting(|notes| world.stage("laying out", None, |_| graph.lay_out(seed, notes)))?;
            if options.seed.is_none() {
                world.say(&format!("seed: {seed}"));
            }
            maze.into()
        }
        puzzle => {
            let advice = if let Puzzle::Graph(_) = puzzle { "; `lay-out` does that" } else { "" };
            if options.seed.is_some() {
                world.warn(&format!("`seed` has no effect, since no graph is laid out as a maze{advice}"));
            }
            if options.lay_out {
                world.warn("`lay-out` has no effect, since this is a maze already");
            }
            puzzle
        }
    };
    Ok(match puzzle {
        Puzzle::Maze(maze) if options.maze.closed && maze.has_opening() => maze.closed()?.into(),
        puzzle if options.maze.closed => {
            world.warn("`closed` has no effect, since there is no outer wall with an opening in it");
            puzzle
        }
        puzzle => puzzle,
    })
}

/// The lengths are for the moves that the map is read with, so that `solve` finds the same.
fn queries(task: &Task, puzzle: &Puzzle, seed: Option<u64>, world: World<'_>) -> Result<Queries> {
    let Puzzle::Maze(maze) = puzzle else {
        return Err(error!(Usage, "scenarios need a map, not a graph"));
    };
    let map = match task.only_input()? {
        Input::File(path) => path.file_name().map(|name| name.to_string_lossy().into_owned()),
        _ => None,
    };
    let seed = seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        world.say(&format!("seed: {seed}"));
        seed
    });
    Ok(Queries {
        count: task.options.count,
        seed: Some(seed),
        map,
        moves: maze.is_tiles().then_some(maze.moves),
    })
}
