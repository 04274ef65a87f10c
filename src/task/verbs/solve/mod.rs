//! `solve`

mod every_path;
mod report;
mod scenarios;
mod trace;

use std::io::Write;

use report::{ignored_costs, no_path_line, tidy, write_json, write_summary};
use trace::traced;

use super::input::{load, open};
use super::rows::{Row, Table, or_none};
use crate::error::{Result, error};
use crate::format::{Contents, Loaded};
use crate::maze::Moves;
use crate::puzzle::Puzzle;
use crate::search::{Observer, Solution, has_diagonal_path};
use crate::task::answer::write_answer;
use crate::task::options::{Options, SolveOptions};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::spelling::as_flags;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let (options, SolveOptions { scenarios, trace, all, count, .. }) = (&task.options, &task.options.solve);
    world.noting(|notes| options.solve.check(notes))?;
    let row_of = |loaded: &Loaded, _: &[String], world: World<'_>| row(&options.solve, &loaded.puzzle, world);
    let table = || {
        if *all || *count || *trace || scenarios.is_some() {
            return Err(error!(
                Usage,
                "several inputs, or the mazes of a set, get one path each, so no `all`, `count`, `trace` or `scenarios`"
            ));
        }
        Ok(Table { headings: &["steps", "cost", "operations"], row_of: &row_of })
    };
    if task.inputs.len() > 1 && options.solve.summary {
        return table()?.of_inputs(task, Saver::open(task, task.input_files(), world)?, world);
    }
    if scenarios.is_some() && options.read.sets_ends() {
        world.warn("`start` and `end` have no effect, since each scenario has its own");
    }
    let saver = Saver::open(task, task.input_files().chain(scenarios.as_deref().map(Some)), world)?;
    let contents = world.noting(|notes| {
        let contents = open(task, task.only_input()?, world.quiet_if(scenarios.is_some()), notes);
        // Each scenario brings its own start and end, so notes on the map's are beside the point.
        if scenarios.is_some() {
            notes.keep_warnings();
        }
        contents
    })?;
    let loaded = match contents {
        Contents::One(loaded) => *loaded,
        Contents::Set(set) => return table()?.of_set(task, &set, saver, world),
    };
    if scenarios.is_none() {
        loaded.puzzle.check_ends()?;
    }
    if (*all || *count || options.solve.last) && options.read.moves.is_none() && diagonals_would_tell(&loaded)
    {
        world.noting(|notes| {
            notes.note("this is with 4 moves; `moves: 8` also goes diagonally, and gives another answer")
        });
    }
    let (is_terminal, coloured) = (saver.is_terminal(), saver.shows_colour());
    // Progress must not cut into lines that are printed as they are found.
    let world = world.quiet_if(is_terminal && (*trace || *all));
    let is_found = saver.write(None, |out| match scenarios {
        Some(file) => scenarios::check(options, file, &loaded.puzzle, world, out),
        None if *all || *count => every_path::list(options, &loaded.puzzle, is_terminal, world, out),
        None => one_path(options, &loaded, coloured, world, out),
    })?;
    Ok(Outcome { is_found, ..Outcome::with(loaded.puzzle) })
}

pub(super) fn solution(task: &Task, world: World<'_>) -> Result<Solution> {
    let solve = &task.options.solve;
    let reports = [
        ("all", solve.all),
        ("count", solve.count),
        ("scenarios", solve.scenarios.is_some()),
        ("summary", solve.summary),
        ("json", task.options.json),
        ("trace", solve.trace),
    ];
    if let Some((key, _)) = reports.into_iter().find(|&(_, is_set)| is_set) {
        return Err(error!(Usage, "`{key}` asks for a report, and this gives one path"));
    }
    world.noting(|notes| solve.check(notes))?;
    let puzzle = load(task, world)?.puzzle;
    puzzle.check_ends()?;
    world.stage("solving", None, |_| find_path(solve, &puzzle, None))
}

/// Whether this is a walled grid of 0s and 1s, as in the exercise with eight moves, in which a diagonal makes a
/// new path.
fn diagonals_would_tell(loaded: &Loaded) -> bool {
    let Puzzle::Maze(maze) = &loaded.puzzle else { return false };
    let is_walled =
        maze.layout.tile_grid().is_some_and(|tiles| maze.is_tiles() && tiles.is_walled(&maze.open));
    is_walled && maze.moves == Moves::Four && loaded.is_numeric && has_diagonal_path(maze)
}

fn find_path(solve: &SolveOptions, puzzle: &Puzzle, observer: Observer<'_>) -> Result<Solution> {
    match solve.last {
        true => solve.solver().last_path_observed(puzzle, observer),
        false => solve.solver().solve_observed(puzzle, observer),
    }
}

fn row(solve: &SolveOptions, puzzle: &Puzzle, world: World<'_>) -> Result<Row> {
    puzzle.check_ends()?;
    let (solution, mut json) =
        (world.stage("solving", None, |_| find_path(solve, puzzle, None))?, Vec::new());
    write_json(&solution, solve.search(), !solve.summary, &mut json)?;
    Ok(Row {
        cells: vec![
            or_none(solution.steps()),
            or_none(solution.cost().map(tidy)),
            solution.operations().to_string(),
        ],
        json: String::from_utf8_lossy(&json).into_owned(),
        is_found: solution.is_solved(),
    })
}

/// Returns whether there is a path.
fn one_path(
    options: &Options,
    loaded: &Loaded,
    coloured: bool,
    world: World<'_>,
    out: &mut dyn Write,
) -> Result<bool> {
    let Options { solve, json, .. } = options;
    let (puzzle, search) = (&loaded.puzzle, solve.search());
    let solution = world.stage("solving", None, |_| {
        traced(options, puzzle, out, |observer| find_path(solve, puzzle, observer))?
    })?;
    if let Some(note) = ignored_costs(&solution, search).filter(|_| !solve.last) {
        world.say(&format!("note: {note}"));
    }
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
