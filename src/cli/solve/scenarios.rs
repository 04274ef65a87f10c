//! `--scenarios`: the least cost of each query, beside the listed one.

use std::io::Write;
use std::path::Path;

use super::report::tidy;
use super::{Args, Found};
use crate::error::{Error, Result, error};
use crate::format::read_scenarios;
use crate::job::Console;
use crate::puzzle::Puzzle;
use crate::search::{Search, Solver};

const TOLERANCE: f64 = 0.01;

pub(super) fn check(
    args: &Args,
    file: &Path,
    puzzle: &Puzzle,
    console: Console,
    out: &mut dyn Write,
) -> Result<Found> {
    let Puzzle::Maze(maze) = puzzle else {
        return Err(error!(Usage, "--scenarios needs a map, not a graph"));
    };
    if !matches!(args.algorithm, None | Some(Search::AStar | Search::Dijkstra)) {
        return Err(error!(
            Usage,
            "scenarios list least costs, so --algorithm can only be astar or dijkstra"
        ));
    }
    let scenarios = std::fs::read(file).map_err(Error::from).and_then(|bytes| read_scenarios(&bytes, maze));
    let scenarios = scenarios.map_err(|error| error.in_file(file.display()))?;
    let pairs: Vec<_> = scenarios.iter().map(|scenario| (scenario.start, scenario.end)).collect();
    let costs = console.progress("solving", None, |_| Solver::least_costs(maze, &pairs));

    let mut differing = 0;
    for (number, (scenario, cost)) in (1..).zip(scenarios.iter().zip(costs)) {
        let (start, end, listed) = (scenario.start, scenario.end, scenario.listed_cost);
        let matches = cost.is_some_and(|cost| (cost - listed).abs() <= TOLERANCE);
        differing += usize::from(!matches);
        if args.json {
            let [start, end, cost] =
                [serde_json::json!(start), serde_json::json!(end), serde_json::json!(cost.map(tidy))];
            writeln!(
                out,
                r#"{{"n":{number},"start":{start},"end":{end},"cost":{cost},"listed":{listed},"matches":{matches}}}"#
            )?;
        } else if !args.summary {
            let cost = cost.map_or("none".to_owned(), |cost| format!("{cost:.5}"));
            writeln!(
                out,
                "{number}: {start:?} to {end:?}  cost {cost}  listed {listed:.5}{}",
                if matches { "" } else { "  differs" }
            )?;
        }
    }
    if !args.json {
        writeln!(out, "Scenarios: {}, of which {differing} differ", scenarios.len())?;
    }
    Ok(differing == 0)
}
