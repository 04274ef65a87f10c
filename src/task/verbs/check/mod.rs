//! `check`

mod answers;
mod report;
mod set;

use answers::Answers;
use report::Report;

use super::input::open_whole;
use crate::check::Judge;
use crate::error::{Result, error};
use crate::format::Contents;
use crate::task::request::{Input, Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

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
    let puzzle = match world.noting(|notes| open_whole(task, maze, world, notes))? {
        Contents::One(loaded) => loaded.puzzle,
        Contents::Set(set) => {
            return saver.write(None, |out| set::check(&set, maze, answers, task.options.json, world, out));
        }
    };
    puzzle.check_ends()?;
    let judge = Judge::new(puzzle, true);
    saver.write(None, |out| {
        let mut report = Report::begin(task.options.json, answers.iter().map(Input::name), out)?;
        for answer in answers {
            match Answers::read(answer, world).and_then(|answers| answers.judge_one(&judge)) {
                Ok(verdict) => report.row(&answer.name(), None, &verdict)?,
                Err(error) => report.unreadable(&answer.name(), error.in_file(answer.file_name()), world)?,
            }
            world.check_not_cancelled()?;
        }
        Ok(report.outcome())
    })
}
