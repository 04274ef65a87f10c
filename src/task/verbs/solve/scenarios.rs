//! `scenarios`: the least cost of each query, beside the listed one.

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

const TOLERANCE: f64 = 0.01;

#[derive(Serialize)]
struct Line {
    n: usize,
    start: Position,
    end: Position,
    cost: Option<f64>,
    listed: f64,
    matches: bool,
    expanded: u64,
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
    let answers = world.stage("solving", None, |_| match options.solve.algorithm {
        Some(_) => options.solve.solver().answers(&maze, &pairs),
        // Only JSON shows the work of each query, which a prepared map would hide.
        None if options.json => Solver::for_least_costs(&maze).answers(&maze, &pairs),
        None => Solver::quickest_answers(&maze, &pairs),
    })?;

    let mut differing = 0;
    for (number, (scenario, Answer { cost, expanded })) in (1..).zip(scenarios.iter().zip(answers)) {
        let (start, end, listed) = (scenario.start, scenario.end, scenario.listed_cost);
        let matches = cost.map_or(!scenario.has_path(), |cost| (cost - listed).abs() <= TOLERANCE);
        differing += usize::from(!matches);
        if options.json {
            let line = Line { n: number, start, end, cost: cost.map(tidy), listed, matches, expanded };
            serde_json::to_writer(&mut *out, &line).map_err(std::io::Error::from)?;
            writeln!(out)?;
        } else if !options.solve.summary {
            let cost = cost.map_or("none".to_owned(), |cost| format!("{cost:.5}"));
            let verdict = if matches { "" } else { "  differs" };
            writeln!(out, "{number}: {start:?} to {end:?}  cost {cost}  listed {listed:.5}{verdict}")?;
        }
    }
    if !options.json {
        writeln!(out, "Scenarios: {}, of which {differing} differ", scenarios.len())?;
    }
    Ok(differing == 0)
}
