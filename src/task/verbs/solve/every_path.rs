//! `all` and `count`

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;

use super::report::{no_path_line, write_json, write_summary};
use super::trace::traced;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::search::{Search, Solution, count};
use crate::task::answer::write_path;
use crate::task::options::Options;
use crate::task::spelling::as_flags;
use crate::task::world::World;

const USUAL_LIST_LIMIT: u64 = 10_000;
const USUAL_COUNT_LIMIT: u64 = 100_000_000;
const TOO_WIDE: &str = "an exact count would take more than 1 GiB or half a minute, since too many ways run side by \
    side; paths are walked for a few seconds instead, and `limit` walks further";
/// A path can be counted in less time than it takes to ask whether to go on.
const PATHS_PER_CHECK: u64 = 1024;

/// Returns whether there is a path. With `is_live`, each is shown the moment that it is found.
pub(super) fn list(
    options: &Options,
    puzzle: &Puzzle,
    is_live: bool,
    world: World<'_>,
    out: &mut dyn Write,
) -> Result<bool> {
    let solve = &options.solve;
    // A limit or a trace asks for the paths to be walked. No limit at all does so only if nothing else will do.
    if solve.count && !solve.trace && solve.limit.is_none_or(|limit| limit == 0) {
        let cancel = || world.check_not_cancelled().is_err();
        let mut counted = world.stage("counting", None, |_| Ok(count::exact(puzzle, &cancel)))?;
        world.check_not_cancelled()?;
        if counted.is_none() && solve.limit.is_none() {
            world.noting(|notes| notes.note(TOO_WIDE));
            counted = Some(world.stage("backtracking", None, |_| Ok(count::at_least(puzzle, &cancel)))?);
            world.check_not_cancelled()?;
        }
        if let Some(counted) = counted {
            write_count(options, &counted.number, counted.is_exact(), out)?;
            return Ok(counted.to_u128() != Some(0));
        }
    }
    let limit = solve.limit.unwrap_or(if solve.all { USUAL_LIST_LIMIT } else { USUAL_COUNT_LIMIT });
    let (out, mut count, mut status) = (RefCell::new(out), 0, Ok(()));
    let mut visit = |path: &dyn Fn() -> Solution| {
        count += 1;
        if solve.all {
            status = write_one(options, &path(), is_live, &mut Shared(&out)).map_err(Into::into);
        }
        if count % PATHS_PER_CHECK == 0 && status.is_ok() {
            status = world.check_not_cancelled();
        }
        if count == limit || status.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    world.stage("backtracking", None, |_| {
        traced(options, puzzle, &mut Shared(&out), |observer| {
            solve.solver().backtrack(puzzle, observer, &mut visit)
        })?
    })?;
    status?;

    let (out, is_cut_short) = (out.into_inner(), count == limit && limit > 0);
    if count == 0 && solve.all && !options.json {
        writeln!(out, "{}", as_flags(&no_path_line(puzzle, Search::DepthFirst)))?;
    }
    write_count(options, &count, !is_cut_short, out)?;
    Ok(count > 0)
}

fn write_count(
    options: &Options,
    count: &dyn Display,
    is_complete: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    if options.json {
        writeln!(out, r#"{{"paths":{count},"complete":{is_complete}}}"#)
    } else {
        writeln!(out, "Paths: {}{count}", if is_complete { "" } else { "at least " })
    }
}

fn write_one(
    Options { json, solve, .. }: &Options,
    path: &Solution,
    is_live: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    match (json, solve.summary) {
        (true, _) => write_json(path, Search::DepthFirst, !solve.summary, out)?,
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
