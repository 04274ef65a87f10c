//! `solve`

mod every_path;
mod report;
mod scenarios;
mod trace;

use std::io::Write;

use report::{no_path_line, write_json, write_summary};
use trace::traced;

use super::input::load;
use crate::error::Result;
use crate::format::Loaded;
use crate::search::{Search, Solver};
use crate::task::answer::write_answer;
use crate::task::options::{Options, SolveOptions};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::spelling::as_flags;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let (options, SolveOptions { scenarios, trace, all, count, .. }) = (&task.options, &task.options.solve);
    options.solve.check(options.json)?;
    let saver =
        Saver::open(task, task.input.file().into_iter().chain(scenarios.as_deref().map(Some)), world)?;
    // Each scenario brings its own start and end, so notes on the map's are beside the point.
    let loaded = load(task, world.quiet_if(scenarios.is_some()))?;
    let (is_terminal, coloured) = (saver.is_terminal(), saver.shows_colour());
    // Progress must not cut into lines that are printed as they are found.
    let world = world.quiet_if(is_terminal && (*trace || *all));
    let is_found = saver.write(None, |out| match scenarios {
        Some(file) => scenarios::check(options, file, &loaded.puzzle, world, out),
        None if *all || *count => every_path::list(options, &loaded.puzzle, is_terminal, world, out),
        None => one_path(options, &loaded, coloured, world, out),
    })?;
    Ok(Outcome { is_found, puzzle: Some(loaded.puzzle) })
}

/// Returns whether there is a path.
fn one_path(
    Options { solve, json, .. }: &Options,
    loaded: &Loaded,
    coloured: bool,
    world: World<'_>,
    out: &mut dyn Write,
) -> Result<bool> {
    let (puzzle, search) = (&loaded.puzzle, solve.algorithm.unwrap_or(Search::DepthFirst));
    let solution = world.stage("solving", None, |_| {
        traced(solve.trace, search, puzzle, out, |observer| match solve.last {
            true => Ok(Solver::last_path_observed(puzzle, observer)),
            false => Solver::new().algorithm(search).solve_observed(puzzle, observer),
        })?
    })?;
    let no_path = if solution.is_solved() { String::new() } else { no_path_line(puzzle, search) };
    if *json {
        write_json(&solution, search, !solve.summary, out)?;
        if !solution.is_solved() {
            world.say(&no_path);
        }
    } else if solve.summary {
        write_summary(&solution, &as_flags(&no_path), out)?;
    } else {
        write_answer(&solution, &as_flags(&no_path), out)?;
        if solution.is_solved() && loaded.is_printable() {
            writeln!(out)?;
            loaded.write_solved(&solution, coloured, out)?;
        }
    }
    Ok(solution.is_solved())
}
