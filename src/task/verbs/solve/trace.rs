//! `trace`: a numbered line for each operation, with the stack after it, bottom first. As JSON it is an
//! object a line.

use std::io::{self, Write};

use super::report::tidy;
use crate::puzzle::Puzzle;
use crate::search::{Observer, Operation};
use crate::task::options::Options;

const NARROWEST_LABEL: usize = 4;
const WIDEST_LABEL: usize = 40;

/// Runs a search, and prints its operations if the options ask for that.
pub(super) fn traced<T>(
    options: &Options,
    puzzle: &Puzzle,
    out: &mut dyn Write,
    run: impl FnOnce(Observer<'_>) -> T,
) -> io::Result<T> {
    if !options.solve.trace {
        return Ok(run(None));
    } else if options.json {
        let mut status = Ok(());
        let outcome = run(Some(&mut |operation| {
            if status.is_ok() {
                status = write_object(operation, puzzle, out);
            }
        }));
        return status.map(|()| outcome);
    }
    let search = options.solve.search();
    let width = match puzzle {
        Puzzle::Maze(maze) => format!("({}, {})", maze.height() - 1, maze.width() - 1).len(),
        Puzzle::Graph(graph) => graph.names().map(|name| name.chars().count()).max().unwrap_or(0),
    }
    .clamp(NARROWEST_LABEL, WIDEST_LABEL);
    let holder = if search.keeps_a_stack() { "Stack, bottom first" } else { "Queue, oldest first" };
    let mut status = writeln!(out, "{:>4}  {:<2$}  {holder}", "#", "Operation", "push ".len() + width);
    let (mut held, mut count) = (Vec::new(), 0_u64);
    let outcome = run(Some(&mut |operation: Operation| {
        // After a failed write the search runs on, but at full speed.
        if status.is_ok() {
            operation.apply_to(&mut held);
            count += 1;
            let (verb, label) = (operation.verb(), puzzle.label(operation.node()).to_string());
            let list: Vec<String> = held.iter().map(|&node| puzzle.label(node).to_string()).collect();
            let list = if list.is_empty() { "(empty)".to_owned() } else { list.join(", ") };
            status = writeln!(out, "{count:>4}  {verb:<4} {label:<width$}  {list}");
        }
    }));
    status.and_then(|()| writeln!(out)).map(|()| outcome)
}

fn write_object(operation: Operation, puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"{{"op":"{}","node":{}"#, operation.verb(), puzzle.json_of(operation.node()))?;
    let scores = operation.scores();
    for (key, score) in [("g", scores.g), ("h", scores.h)] {
        score.map_or(Ok(()), |score| write!(out, r#","{key}":{}"#, tidy(score)))?;
    }
    writeln!(out, "}}")
}
