//! `stats`

use super::input::load;
use crate::choice::Choice;
use crate::error::Result;
use crate::stats::{Measure, Stats};
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let saver = Saver::open(task, task.input.file(), world)?;
    let puzzle = load(task, world)?.puzzle;
    let stats = world.stage("measuring", None, |_| Ok(Stats::of(&puzzle)))?;
    saver.write(None, |out| {
        if task.options.json {
            serde_json::to_writer(&mut *out, &stats.as_json()).map_err(std::io::Error::from)?;
            return Ok(writeln!(out)?);
        }
        for &(measure, name, meaning) in Measure::VALUES {
            let value = stats.get(measure).map_or("none".to_owned(), |value| value.to_string());
            writeln!(out, "{name:<16} {value:>9}  {meaning}")?;
        }
        Ok(())
    })?;
    Ok(Outcome::with(puzzle))
}
