//! `scenarios`: the least cost of each query, beside the listed one if there is one.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::report::tidy;
use crate::error::{Result, error};
use crate::format::read_scenarios;
use crate::maze::Position;
use crate::puzzle::Puzzle;
use crate::search::{Answer, Solver};
use crate::task::options::Options;
use crate::task::world::World;

#[derive(Serialize)]
struct Line {
    n: usize,
    start: Position,
    end: Position,
    cost: Option<f64>,
    listed: Option<f64>,
    matches: Option<bool>,
    expanded: u64,
    seconds: Option<f64>,
}

/// Returns whether every cost matches.
pub(super) fn check(
    options: &Options,
    file: &Path,
    puzzle: &Puzzle,
    world: World<'_>,
    out: &mut dyn Write,
) -> Result<bool> {
    let Puzzle::Maze(maze) = puzzle else {
        return Err(error!(Usage, "`scenarios` needs a map, not a graph"));
    };
    let bytes = world.read_whole(file)?;
    let (scenarios, maze) = world
        .noting(|notes| read_scenarios(&bytes, maze, notes))
        .map_err(|error| error.in_file(file.display()))?;
    let pairs: Vec<_> = scenarios.iter().map(|scenario| (scenario.start, scenario.end)).collect();
    let has_unlisted = scenarios.iter().any(|scenario| scenario.listed_cost.is_none());
    let shows_work = options.json || (has_unlisted && !options.solve.summary);
    let answers = world.stage("solving", None, |_| match options.solve.algorithm {
        Some(_) => options.solve.solver().answers(&maze, &pairs),
        // A prepared map would hide the work of each query.
        None if shows_work => Solver::for_least_costs(&maze).answers(&maze, &pairs),
        None => Solver::quickest_answers(&maze, &pairs),
    })?;

    let mut differing = 0;
    for (number, (scenario, Answer { cost, expanded, time })) in (1..).zip(scenarios.iter().zip(answers)) {
        let (start, end, listed) = (scenario.start, scenario.end, scenario.listed_cost);
        let (matches, seconds) = (scenario.matches(cost), time.map(|time| time.as_secs_f64()));
        differing += usize::from(matches == Some(false));
        if options.json {
            let line =
                Line { n: number, start, end, cost: cost.map(tidy), listed, matches, expanded, seconds };
            serde_json::to_writer(&mut *out, &line).map_err(std::io::Error::from)?;
            writeln!(out)?;
        } else if !options.solve.summary {
            let cost = cost.map_or("none".to_owned(), |cost| format!("{cost:.5}"));
            write!(out, "{number}: {start:?} to {end:?}  cost {cost}")?;
            match (listed, seconds) {
                (Some(listed), _) if matches == Some(true) => writeln!(out, "  listed {listed:.5}"),
                (Some(listed), _) => writeln!(out, "  listed {listed:.5}  differs"),
                (None, Some(seconds)) => writeln!(out, "  expanded {expanded}  seconds {seconds:.6}"),
                (None, None) => writeln!(out, "  expanded {expanded}"),
            }?;
        }
    }
    if !options.json {
        let unlisted = match scenarios.iter().filter(|scenario| scenario.listed_cost.is_none()).count() {
            0 => String::new(),
            count => format!(" and {count} list no cost"),
        };
        writeln!(out, "Scenarios: {}, of which {differing} differ{unlisted}", scenarios.len())?;
    }
    Ok(differing == 0)
}
