//! `mazekit solve`

mod args;
mod every_path;
mod report;
mod scenarios;
mod trace;

use std::io::Write;

use anstream::{AutoStream, ColorChoice};
pub(super) use args::Args;
use report::{no_path_line, write_json, write_summary};
use trace::traced;

use super::saving::Saver;
use crate::error::Result;
use crate::format::Loaded;
use crate::job::{Console, write_answer};
use crate::search::{Search, Solver};

/// Returns whether there is a path, or whether all scenarios match.
pub(super) fn run(args: &Args, console: Console) -> Result<bool> {
    args.check()?;
    let mut inputs = vec![args.input.as_deref()];
    inputs.extend(args.scenarios.as_deref().map(Some));
    let saver = Saver::open(args.output.as_deref(), &inputs)?;
    // Each scenario brings its own start and end, so notes on the map's are beside the point.
    let loaded =
        args.read.load(args.input.as_deref(), "solve", console.quiet_if(args.scenarios.is_some()))?;
    let is_terminal = saver.is_terminal();
    let coloured = is_terminal && AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
    // Progress must not cut into lines that are printed as they are found.
    let console = console.quiet_if(is_terminal && (args.trace || args.all));
    saver.write(|out| match &args.scenarios {
        Some(file) => scenarios::check(args, file, &loaded.puzzle, console, out),
        None if args.all || args.count => every_path::list(args, &loaded.puzzle, is_terminal, console, out),
        None => one_path(args, &loaded, coloured, console, out),
    })
}

fn one_path(
    args: &Args,
    loaded: &Loaded,
    coloured: bool,
    console: Console,
    out: &mut dyn Write,
) -> Result<bool> {
    let (puzzle, search) = (&loaded.puzzle, args.algorithm.unwrap_or(Search::DepthFirst));
    let solution = console.progress("solving", None, |_| {
        traced(args.trace, search, puzzle, out, |observer| match args.last {
            true => Ok(Solver::last_path_observed(puzzle, observer)),
            false => Solver::new().algorithm(search).solve_observed(puzzle, observer),
        })
    })??;
    let no_path = if solution.is_solved() { String::new() } else { no_path_line(puzzle, search) };
    if args.json {
        write_json(&solution, search, !args.summary, out)?;
        if !solution.is_solved() {
            console.say(no_path);
        }
    } else if args.summary {
        write_summary(&solution, &no_path, out)?;
    } else {
        write_answer(&solution, &no_path, out)?;
        if solution.is_solved() && loaded.is_printable() {
            writeln!(out)?;
            loaded.write_solved(&solution, coloured, out)?;
        }
    }
    Ok(solution.is_solved())
}
