//! `--all` and `--count`

use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::ControlFlow;

use super::args::Args;
use super::report::{no_path_line, write_json, write_summary};
use super::trace::traced;
use crate::error::Result;
use crate::job::{Console, write_path};
use crate::puzzle::Puzzle;
use crate::search::{Search, Solution, Solver};

const USUAL_LIST_LIMIT: u64 = 10_000;
const USUAL_COUNT_LIMIT: u64 = 100_000_000;

/// Returns whether there is a path. With `is_live`, each is shown the moment that it is found.
pub(super) fn list(
    args: &Args,
    puzzle: &Puzzle,
    is_live: bool,
    console: Console,
    out: &mut dyn Write,
) -> Result<bool> {
    let limit = args.limit.unwrap_or(if args.all { USUAL_LIST_LIMIT } else { USUAL_COUNT_LIMIT });
    let (out, mut count, mut status) = (RefCell::new(out), 0, Ok(()));
    let mut visit = |path: &dyn Fn() -> Solution| {
        count += 1;
        if args.all {
            status = write_one(args, &path(), is_live, &mut Shared(&out));
        }
        if count == limit || status.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    console.progress("backtracking", None, |_| {
        traced(args.trace, Search::DepthFirst, puzzle, &mut Shared(&out), |observer| {
            Solver::backtrack(puzzle, observer, &mut visit)
        })
    })?;
    status?;

    let (out, is_cut_short) = (out.into_inner(), count == limit && limit > 0);
    if args.json {
        writeln!(out, r#"{{"paths":{count},"complete":{}}}"#, !is_cut_short)?;
    } else {
        if count == 0 && args.all {
            writeln!(out, "{}", no_path_line(puzzle, Search::DepthFirst))?;
        }
        writeln!(out, "Paths: {}{count}", if is_cut_short { "at least " } else { "" })?;
    }
    Ok(count > 0)
}

fn write_one(args: &Args, path: &Solution, is_live: bool, out: &mut dyn Write) -> io::Result<()> {
    match (args.json, args.summary) {
        (true, _) => write_json(path, Search::DepthFirst, !args.summary, out)?,
        (false, true) => write_summary(path, "", out)?,
        (false, false) => write_path(path, out)?,
    }
    if is_live { out.flush() } else { Ok(()) }
}

/// Lets the trace and the list take turns at one output.
struct Shared<'a, 'b>(&'a RefCell<&'b mut dyn Write>);

impl Write for Shared<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}
