//! Several inputs at once, or a set of mazes: a row for each, or with `json` an object a line. A bad one does not
//! stop the rest.

use std::collections::HashSet;
use std::io::Write;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::input::open;
use crate::error::{Notes, Result, printable};
use crate::format::{Contents, Loaded, Set};
use crate::task::request::{Input, Outcome, Task};
use crate::task::saving::Saver;
use crate::task::spelling::as_flags;
use crate::task::world::World;

/// Each row is written as soon as it is known, so a column cannot wait to be fitted to its values.
const LEAST_COLUMN: usize = 10;
/// So many mazes of a set are worked on between two looks at whether to stop.
pub(super) const MAZES_PER_LOT: usize = 1024;
/// The mazes of a set may each draw a note of their own, and a few of those are enough.
const MOST_REMARKS: usize = 8;

pub(super) struct Row {
    /// One for each heading.
    pub(super) cells: Vec<String>,
    /// The object that this input alone would give.
    pub(super) json: String,
    pub(super) is_found: bool,
}

/// Is also given the notes that reading gave.
type RowOf<'a> = &'a (dyn Fn(&Loaded, &[String], World<'_>) -> Result<Row> + Sync);

pub(super) struct Table<'a> {
    pub(super) headings: &'a [&'a str],
    pub(super) row_of: RowOf<'a>,
}

impl Table<'_> {
    pub(super) fn of_inputs(&self, task: &Task, saver: Saver<'_>, world: World<'_>) -> Result<Outcome> {
        saver.write(None, |out| {
            let mut printer = Printer::new(self, task, world, out);
            for input in &task.inputs {
                let mut notes = Notes::default();
                let (contents, notes) = (open(task, input, world, &mut notes), notes.into_lines());
                notes.iter().for_each(|note| world.say(&about(&input.name(), note)));
                match contents {
                    Ok(Contents::Set(set)) => printer.set(input, &set)?,
                    Ok(Contents::One(loaded)) => {
                        printer.row(input, None, (self.row_of)(&loaded, &notes, world))?
                    }
                    Err(error) => printer.row(input, None, Err(error))?,
                }
                printer.out.flush()?;
            }
            Ok(printer.outcome)
        })
    }

    /// The set is the task's only input.
    pub(super) fn of_set(
        &self,
        task: &Task,
        set: &Set,
        saver: Saver<'_>,
        world: World<'_>,
    ) -> Result<Outcome> {
        saver.write(None, |out| {
            let mut printer = Printer::new(self, task, world, out);
            printer.set(task.only_input()?, set)?;
            Ok(printer.outcome)
        })
    }
}

struct Printer<'a> {
    table: &'a Table<'a>,
    world: World<'a>,
    out: &'a mut dyn Write,
    is_json: bool,
    /// Of the first column.
    width: usize,
    has_headings: bool,
    outcome: Outcome,
}

impl<'a> Printer<'a> {
    fn new(table: &'a Table<'a>, task: &Task, world: World<'a>, out: &'a mut dyn Write) -> Self {
        let width = task.inputs.iter().map(|input| width_of(&input.name())).fold("file".len(), usize::max);
        Self {
            table,
            world,
            out,
            is_json: task.options.json,
            width,
            has_headings: false,
            outcome: Outcome::DONE,
        }
    }

    fn set(&mut self, input: &Input, set: &Set) -> Result<()> {
        self.width = self.width.max(width_of(&name_of(input, Some(&set.number(set.count() - 1)))));
        let (row_of, quiet, mut remarks) = (self.table.row_of, self.world.quiet_if(true), Remarks::default());
        let work = |index: usize| {
            let mut notes = Notes::default();
            let (loaded, notes) = (set.load(index, &mut notes), notes.into_lines());
            let row = loaded
                .and_then(|loaded| row_of(&loaded, &notes, quiet).map_err(|error| set.locate(index, error)));
            (set.number(index), row, notes)
        };
        for first in (0..set.count()).step_by(MAZES_PER_LOT) {
            let lot = first..set.count().min(first + MAZES_PER_LOT);
            for (number, row, notes) in lot.into_par_iter().map(work).collect::<Vec<_>>() {
                remarks.say(input, &number, notes, self.world);
                self.row(input, Some(&number), row)?;
            }
        }
        Ok(())
    }

    /// `number` is that of a maze in a set.
    fn row(&mut self, input: &Input, number: Option<&Value>, row: Result<Row>) -> Result<()> {
        self.world.check_not_cancelled()?;
        let row = row.unwrap_or_else(|error| {
            let error = error.in_file(input.name());
            self.world.say(&format!("error: {error}"));
            self.outcome.bad_inputs += 1;
            let json = json!({"error": error.reworded(as_flags).to_string()}).to_string();
            Row { cells: vec!["error".to_owned()], json, is_found: true }
        });
        self.outcome.is_found &= row.is_found;
        if self.is_json {
            let number = number.map_or(String::new(), |number| format!(r#""n":{number},"#));
            return Ok(writeln!(
                self.out,
                r#"{{"file":{},{number}{}"#,
                json!(input.name()),
                &row.json.trim_end()[1..]
            )?);
        }
        if !std::mem::replace(&mut self.has_headings, true) {
            self.line("file", self.table.headings)?;
        }
        self.line(&name_of(input, number), &row.cells)
    }

    fn line(&mut self, name: &str, cells: &[impl AsRef<str>]) -> Result<()> {
        write!(self.out, "{:1$}", printable(name), self.width)?;
        for (cell, heading) in cells.iter().zip(self.table.headings) {
            write!(self.out, "  {:>1$}", cell.as_ref(), heading.len().max(LEAST_COLUMN))?;
        }
        Ok(writeln!(self.out)?)
    }
}

/// The notes on the mazes of a set that have been passed on.
#[derive(Default)]
pub(super) struct Remarks(HashSet<String>);

impl Remarks {
    /// Says a note only of the first maze that has it.
    pub(super) fn say(&mut self, set: &Input, number: &Value, notes: Vec<String>, world: World<'_>) {
        for note in notes {
            if self.0.len() < MOST_REMARKS && !self.0.contains(&note) {
                world.say(&about(&name_of(set, Some(number)), &note));
                self.0.insert(note);
            }
        }
    }
}

fn name_of(input: &Input, number: Option<&Value>) -> String {
    number.map_or_else(|| input.name(), |number| format!("{}#{number}", input.name()))
}

fn width_of(name: &str) -> usize {
    printable(name).chars().count()
}

/// Puts a name after a note's prefix.
fn about(name: &str, note: &str) -> String {
    note.replacen(": ", &format!(": {}: ", printable(name)), 1)
}

/// A value that may be missing, as a cell shows it.
pub(super) fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".to_owned(), |value| value.to_string())
}
