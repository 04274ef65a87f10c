//! `mazekit solve`

mod report;
mod scenarios;
mod trace;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::Found;
use super::input::ReadOptions;
use super::saving::Saver;
use crate::error::{Result, error};
use crate::format::Loaded;
use crate::job::{Console, choice, write_answer, write_path};
use crate::search::{Search, Solver};
use report::{no_path_line, write_json, write_summary};

const USUAL_LIST_LIMIT: u64 = 10_000;
const USUAL_COUNT_LIMIT: u64 = 100_000_000;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 with a path, 1 without one, 2 on bad input.

Examples:
  mazekit solve Maze1.txt --trace
  mazekit solve grid.txt --algorithm bfs --summary
  mazekit solve arena.map --scenarios arena.map.scen")]
pub(super) struct Args {
    /// A maze or a graph [default: standard input]
    input: Option<PathBuf>,
    /// How to find one path [default: dfs]
    #[arg(long, value_name = "NAME", value_parser = choice::<Search>(), help_heading = "Search")]
    algorithm: Option<Search>,
    /// List every simple path, by backtracking
    #[arg(long, group = "mode", help_heading = "Search")]
    all: bool,
    /// Find only the path that --all would list last
    #[arg(long, group = "mode", help_heading = "Search")]
    last: bool,
    /// Only count the simple paths
    #[arg(long, group = "mode", help_heading = "Search")]
    count: bool,
    /// Stop after N paths; 0 for no limit [default: 10000, or 100000000 with --count]
    #[arg(long, value_name = "N", help_heading = "Search")]
    limit: Option<u64>,
    /// Check each query of a Moving AI .scen file against its listed cost
    #[arg(long, value_name = "FILE", group = "mode", conflicts_with = "trace", help_heading = "Search")]
    scenarios: Option<PathBuf>,
    /// Print steps, cost and operations, without the path
    #[arg(long, help_heading = "Output")]
    summary: bool,
    /// Print JSON
    #[arg(long, conflicts_with = "trace", help_heading = "Output")]
    json: bool,
    /// Print each push and pop, with the stack after it
    #[arg(long, help_heading = "Output")]
    trace: bool,
    /// Write this file
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
}

pub(super) fn run(args: &Args, console: Console) -> Result<Found> {
    if (args.all || args.last || args.count)
        && args.algorithm.is_some_and(|search| search != Search::DepthFirst)
    {
        return Err(error!(Usage, "--all, --last and --count backtrack depth first; leave out --algorithm"));
    } else if args.limit.is_some() && !args.all && !args.count {
        return Err(error!(Usage, "--limit goes with --all or --count"));
    }
    let inputs: Vec<_> =
        [args.input.as_deref()].into_iter().chain(args.scenarios.as_deref().map(Some)).collect();
    let saver = Saver::open(args.output.as_deref(), &inputs)?;
    // Each scenario brings its own start and end, so notes on the map's are beside the point.
    let loaded = args.read.load(
        args.input.as_deref(),
        "solve",
        Console { quiet: console.quiet || args.scenarios.is_some() },
    )?;
    let is_terminal = saver.is_terminal();
    let coloured =
        is_terminal && anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    // Progress must not cut into lines that are printed as they are found.
    let console = Console { quiet: console.quiet || is_terminal && (args.trace || args.all) };
    saver.write(|out| match &args.scenarios {
        Some(file) => scenarios::check(args, file, &loaded.puzzle, console, out),
        None if args.all || args.count => list(args, &loaded, is_terminal, console, out),
        None => one_path(args, &loaded, coloured, console, out),
    })
}

fn one_path(
    args: &Args,
    loaded: &Loaded,
    coloured: bool,
    console: Console,
    out: &mut dyn Write,
) -> Result<Found> {
    let (puzzle, search) = (&loaded.puzzle, args.algorithm.unwrap_or(Search::DepthFirst));
    let solution = console.progress("solving", None, |_| {
        trace::traced(args.trace, search, puzzle, out, |observer| match args.last {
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

fn list(
    args: &Args,
    loaded: &Loaded,
    is_terminal: bool,
    console: Console,
    out: &mut dyn Write,
) -> Result<Found> {
    let puzzle = &loaded.puzzle;
    let limit = args.limit.unwrap_or(if args.all { USUAL_LIST_LIMIT } else { USUAL_COUNT_LIMIT });
    let (mut count, mut status) = (0, Ok(()));
    let out = std::cell::RefCell::new(out);
    let mut visit = |path: &dyn Fn() -> crate::search::Solution| {
        count += 1;
        if args.all {
            let out = &mut **out.borrow_mut();
            status = match (args.json, args.summary) {
                (true, _) => write_json(&path(), Search::DepthFirst, !args.summary, out),
                (false, true) => write_summary(&path(), "", out),
                (false, false) => write_path(&path(), out),
            }
            .and_then(|()| if is_terminal { out.flush() } else { Ok(()) });
        }
        if count == limit || status.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    console.progress("backtracking", None, |_| {
        trace::traced(args.trace, Search::DepthFirst, puzzle, &mut trace::Shared(&out), |observer| {
            Solver::backtrack(puzzle, observer, &mut visit)
        })
    })?;
    status?;
    let (out, is_cut_short) = (out.into_inner(), count == limit && limit > 0);
    if args.json {
        writeln!(out, r#"{{"paths":{count},"complete":{}}}"#, !is_cut_short)?;
        return Ok(count > 0);
    }
    if count == 0 && args.all {
        writeln!(out, "{}", no_path_line(puzzle, Search::DepthFirst))?;
    }
    writeln!(out, "Paths: {}{count}", if is_cut_short { "at least " } else { "" })?;
    Ok(count > 0)
}
