//! `stats`

use serde::Serialize;

use super::input::open;
use super::rows::{Row, Table, or_none};
use crate::choice::{Choice, name_of};
use crate::error::Result;
use crate::format::Contents;
use crate::puzzle::Puzzle;
use crate::stats::{Measure, Stats};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let headings: Vec<&str> = in_text().map(name_of).chain(["unit"]).collect();
    let table =
        Table { headings: &headings, row_of: &|loaded, _, world| measure(&loaded.puzzle, task, world) };
    let saver = Saver::open(task, task.input_files(), world)?;
    if task.inputs.len() > 1 {
        return table.of_inputs(task, saver, world);
    }
    let puzzle = match world.noting(|notes| open(task, task.only_input()?, world, notes))? {
        Contents::One(loaded) => loaded.puzzle,
        Contents::Set(set) => return table.of_set(task, &set, saver, world),
    };
    let Row { cells, json, .. } = measure(&puzzle, task, world)?;
    saver.write(None, |out| {
        if task.options.json {
            return Ok(writeln!(out, "{json}")?);
        }
        for ((_, name, meaning), value) in
            Measure::VALUES.iter().filter(|(measure, ..)| measure.is_in_text()).zip(cells)
        {
            writeln!(out, "{name:<16} {value:>9}  {meaning}")?;
        }
        Ok(())
    })?;
    Ok(Outcome::with(puzzle))
}

#[derive(Serialize)]
struct WithUnit<Measures> {
    #[serde(flatten)]
    measures: Measures,
    unit: &'static str,
}

fn in_text() -> impl Iterator<Item = Measure> {
    Measure::all().filter(|measure| measure.is_in_text())
}

fn measure(puzzle: &Puzzle, task: &Task, world: World<'_>) -> Result<Row> {
    let puzzle = Stats::as_measured(puzzle.clone());
    let wanted: Vec<Measure> =
        Measure::all().filter(|measure| task.options.json || measure.is_in_text()).collect();
    let (stats, unit) =
        (world.stage("measuring", None, |_| Ok(Stats::of_some(puzzle.clone(), &wanted)))?, puzzle.unit());
    let cells = in_text().map(|measure| or_none(stats.get(measure))).chain([unit.to_owned()]).collect();
    let json = serde_json::to_string(&WithUnit { measures: stats.as_json(&wanted), unit });
    Ok(Row { cells, json: json.map_err(std::io::Error::from)?, is_found: true })
}
