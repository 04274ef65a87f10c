//! A data set in JSON Lines, against answers that are matched to its lines by `n`.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use super::report::Report;
use super::text_of;
use crate::check::{Fault, Judge, Sheet, Verdict};
use crate::error::{Result, error, quoted};
use crate::format::{Format, Reader};
use crate::maze::{Fallback, Maze, Position};
use crate::task::options::ReadOptions;
use crate::task::request::{Input, Outcome, Task};
use crate::task::world::World;

/// So many answers are judged between two looks at whether to stop.
const ANSWERS_PER_LOT: usize = 1024;

/// What matters here of a line that a recipe wrote.
#[derive(Deserialize)]
struct Entry {
    n: Value,
    grid: Option<Vec<String>>,
    maze: Option<Value>,
    start: Option<Vec<usize>>,
    end: Option<Vec<usize>>,
}

pub(super) fn is_named(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["jsonl", "ndjson"].iter().any(|own| extension.eq_ignore_ascii_case(own)))
}

pub(super) fn check(
    task: &Task,
    set: &Input,
    answers: &[Input],
    world: World<'_>,
    out: &mut dyn Write,
) -> Result<Outcome> {
    if task.options.read != ReadOptions::default() {
        world.warn("the options for reading have no effect, since a data set holds its own ends");
    }
    let (mut entries, mut places) = (Vec::new(), HashMap::new());
    for (number, line) in lines(&text_of(set, world)?) {
        let placed = |why: String| error!(Input, "{why}").on_line(number).in_file(set.name());
        let entry: Entry = serde_json::from_str(line)
            .map_err(|cause| placed(format!("this is no maze of a data set: {cause}")))?;
        if places.insert(key(&entry.n), entries.len()).is_some() {
            return Err(placed(format!("n is {} here and on an earlier line", entry.n)));
        }
        entries.push((number, entry));
    }
    let mut report =
        Report::begin(task.options.json, entries.iter().map(|(_, entry)| entry.n.to_string()), out)?;
    let judge = |(number, line): (usize, &str)| -> Result<(Value, Verdict)> {
        let answer: Value = serde_json::from_str(line).unwrap_or_default();
        let Some(&place) = places.get(&key(&answer["n"])) else {
            let why = if answer.is_object() { "has no n of this set" } else { "is no JSON object" };
            return Ok((
                answer["n"].clone(),
                Verdict::invalid(Fault::of_whole(format!("line {number} {why}"))),
            ));
        };
        let (number, entry) = &entries[place];
        let maze = entry.maze().map_err(|error| error.unplaced().on_line(*number).in_file(set.name()))?;
        // A row has room for one convention only, which is not worth a dozen searches of every maze.
        Ok((entry.n.clone(), Judge::new(maze.into(), task.options.json).judge(&Sheet::of_json(&answer))))
    };
    for answer in answers {
        let (text, mut is_answered) = (text_of(answer, world)?, vec![false; entries.len()]);
        for lot in lines(&text).collect::<Vec<_>>().chunks(ANSWERS_PER_LOT) {
            for (n, verdict) in lot.par_iter().copied().map(judge).collect::<Result<Vec<_>>>()? {
                let is_repeat = places
                    .get(&key(&n))
                    .is_some_and(|&place| std::mem::replace(&mut is_answered[place], true));
                let verdict = if is_repeat {
                    Verdict::invalid(Fault::of_whole("this maze has an earlier answer"))
                } else {
                    verdict
                };
                report.row(&answer.name(), Some(&n), &verdict)?;
            }
            world.check_not_cancelled()?;
        }
        if let count @ 1.. = is_answered.iter().filter(|&&is_answered| !is_answered).count() {
            let (name, all) = (quoted(answer.name()), entries.len());
            world.warn(&format!(
                "{name} has no answer to {count} of the set's {all} mazes, which the totals leave out"
            ));
        }
    }
    report.totals()?;
    Ok(report.outcome())
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}

/// 7 and "7" are the same maze.
fn key(n: &Value) -> String {
    n.as_str().map_or_else(|| n.to_string(), str::to_owned)
}

impl Entry {
    fn maze(&self) -> Result<Maze> {
        if let Some(document) = &self.maze {
            return Reader::new().format(Format::Json).read_maze(document.to_string().as_bytes());
        }
        let rows = self.grid.as_deref().unwrap_or_default();
        let width = rows.first().map(String::len).filter(|&width| rows.iter().all(|row| row.len() == width));
        let width = width.ok_or_else(|| error!(Input, "this line has no maze, and no grid of even rows"))?;
        let mut maze = Maze::from_tiles(width, rows.len(), |(row, column): Position| {
            rows[row].as_bytes()[column] == b'0'
        })?;
        let spot = |place: &Option<Vec<usize>>, role: &str| {
            place.as_ref().map(|place| maze.spot_at_numbers(place, role)).transpose()
        };
        let (start, end) = (spot(&self.start, "start")?, spot(&self.end, "end")?);
        maze.start = start;
        // A line names only the nearest end, but the other openings are ends as well.
        maze.settle_ends(Fallback::FirstToLast);
        if let Some(end) = end.filter(|end| !maze.ends.contains(end)) {
            maze.ends = vec![end];
        }
        Ok(maze)
    }
}
