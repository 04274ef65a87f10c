//! `convert`

use super::input::load;
use crate::error::Result;
use crate::format::Target;
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::search::Search;
use crate::task::encoder::{Encoder, format_for};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let options = &task.options;
    let saver = Saver::open(task, task.input.file(), world)?;
    let puzzle = load(task, world)?.puzzle;
    let shape = if let Puzzle::Maze(maze) = &puzzle { Some(maze.shape()) } else { None };
    let format = format_for(options.to, task.output.as_deref(), shape)?;
    let encoder = Encoder::new(format, &options.picture, Search::DepthFirst)?;
    let puzzle = match (puzzle, format.target()) {
        (Puzzle::Graph(graph), Target::Maze | Target::Picture(_)) => {
            let seed = options.seed.unwrap_or_else(fresh_seed);
            let maze =
                world.noting(|notes| world.stage("laying out", None, |_| graph.lay_out(seed, notes)))?;
            if options.seed.is_none() {
                world.say(&format!("seed: {seed}"));
            }
            maze.into()
        }
        (puzzle, _) => puzzle,
    };
    encoder.save(&puzzle, saver, world)?;
    Ok(Outcome::with(puzzle))
}
