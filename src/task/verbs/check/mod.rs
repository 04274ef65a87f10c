//! `check`

mod report;
mod set;

use std::path::Path;

use report::Report;

use super::input::load_one;
use crate::check::{Judge, Sheet};
use crate::error::{Result, error};
use crate::task::request::{Input, Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;
use crate::text::plain::decode;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let [maze, answers @ ..] = &task.inputs[..] else {
        return Err(error!(Usage, "check needs a maze or a graph, and then answers"));
    };
    let piped = [Input::Standard];
    let answers = if answers.is_empty() { &piped } else { answers };
    if answers.iter().chain([maze]).filter(|input| matches!(input, Input::Standard)).count() > 1 {
        return Err(error!(
            Usage,
            "standard input can be read only once; name a file for the maze or the answer"
        ));
    }
    let saver = Saver::open(task, task.input_files(), world)?;
    let puzzle = match maze {
        Input::File(path) if set::is_named(path) => {
            return saver.write(None, |out| set::check(task, maze, answers, world, out));
        }
        _ => world.noting(|notes| load_one(task, maze, world, notes))?.puzzle,
    };
    puzzle.check_ends()?;
    let judge = Judge::new(puzzle, true);
    saver.write(None, |out| {
        let mut report = Report::begin(task.options.json, answers.iter().map(Input::name), out)?;
        for answer in answers {
            match text_of(answer, world) {
                Ok(text) => report.row(&answer.name(), None, &judge.judge(&Sheet::of_text(&text)))?,
                Err(error) => report.unreadable(&answer.name(), error, world)?,
            }
            world.check_not_cancelled()?;
        }
        Ok(report.outcome())
    })
}

fn text_of(input: &Input, world: World<'_>) -> Result<String> {
    let path: Option<&Path> = match input {
        Input::File(path) => Some(path),
        Input::Standard => None,
        Input::Given(_) => return Err(error!(Usage, "an answer is a file")),
    };
    world.read(path, |file| {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        decode(&bytes)
            .map(Into::into)
            .ok_or_else(|| error!(Input, "this is not text; save the answer as plain text"))
    })
}
