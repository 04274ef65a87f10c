//! Several inputs at once: a row for each, or with `json` an object a line. A bad one does not stop the rest.

use std::io::Write;

use serde_json::json;

use super::input::load_one;
use crate::error::{Notes, Result, printable};
use crate::format::Loaded;
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::spelling::as_flags;
use crate::task::world::World;

/// Each row is written as soon as it is known, so a column cannot wait to be fitted to its values.
const LEAST_COLUMN: usize = 10;

pub(super) struct Row {
    /// One for each heading.
    pub(super) cells: Vec<String>,
    /// The object that this input alone would give.
    pub(super) json: String,
    pub(super) is_found: bool,
}

/// `row_of` is also given the notes that reading gave.
pub(super) fn tabulate(
    task: &Task,
    headings: &[&str],
    world: World<'_>,
    row_of: impl Fn(&Loaded, &[String]) -> Result<Row>,
) -> Result<Outcome> {
    let saver = Saver::open(task, task.input_files(), world)?;
    let names: Vec<String> = task.inputs.iter().map(|input| input.name()).collect();
    let width = names.iter().map(|name| printable(name).chars().count()).fold("file".len(), usize::max);
    let line = |name: &str, cells: &mut dyn Iterator<Item = &str>| {
        let padded = cells
            .zip(headings)
            .map(|(cell, heading)| format!("  {cell:>0$}", heading.len().max(LEAST_COLUMN)));
        format!("{:width$}{}", printable(name), padded.collect::<String>())
    };
    saver.write(None, |out: &mut dyn Write| {
        let mut outcome = Outcome::DONE;
        if !task.options.json {
            writeln!(out, "{}", line("file", &mut headings.iter().copied()))?;
        }
        for (input, name) in task.inputs.iter().zip(&names) {
            let mut notes = Notes::default();
            let (loaded, notes) = (load_one(task, input, world, &mut notes), notes.into_lines());
            notes
                .iter()
                .for_each(|note| world.say(&note.replacen(": ", &format!(": {}: ", printable(name)), 1)));
            let row = loaded.and_then(|loaded| row_of(&loaded, &notes)).unwrap_or_else(|error| {
                let error = error.in_file(name);
                world.say(&format!("error: {error}"));
                outcome.bad_inputs += 1;
                let json = json!({"error": error.reworded(as_flags).to_string()}).to_string();
                Row { cells: vec!["error".to_owned()], json, is_found: true }
            });
            world.check_not_cancelled()?;
            outcome.is_found &= row.is_found;
            match task.options.json {
                true => writeln!(out, r#"{{"file":{},{}"#, json!(name), &row.json.trim_end()[1..])?,
                false => writeln!(out, "{}", line(name, &mut row.cells.iter().map(String::as_str)))?,
            }
            out.flush()?;
        }
        Ok(outcome)
    })
}

/// A value that may be missing, as a cell shows it.
pub(super) fn or_none(value: Option<impl ToString>) -> String {
    value.map_or("none".to_owned(), |value| value.to_string())
}
