//! A file for each verb.

mod batch;
mod check;
mod convert;
mod generate;
mod input;
mod inspect;
mod render;
mod rows;
mod solve;
mod stats;
mod to_graph;

use super::options::PictureOptions;
use super::recipe::DataSet;
use super::request::{Outcome, Task, Verb};
use super::world::World;
use crate::error::{Result, error};
use crate::puzzle::Puzzle;
use crate::search::Solution;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    match task.verb {
        Verb::Generate => generate::run(task, world),
        Verb::ToGraph => to_graph::run(task, world),
        Verb::Solve => solve::run(task, world),
        Verb::Render => render::run(task, world),
        Verb::Convert => convert::run(task, world),
        Verb::Stats => stats::run(task, world),
        Verb::Batch => batch::run(task, world),
        Verb::Check => check::run(task, world),
        Verb::Inspect => inspect::run(task, world),
    }
}

pub(super) fn puzzle(task: &Task, world: World<'_>) -> Result<Puzzle> {
    let options = &task.options;
    if options.to.is_some() || options.picture != PictureOptions::default() {
        return Err(error!(Usage, "`to` and the picture options are for a file, and this writes none"));
    }
    match task.verb {
        Verb::Generate => generate::puzzle(task, world),
        Verb::Convert => convert::puzzle(task, world),
        Verb::ToGraph => to_graph::puzzle(task, world),
        verb => Err(error!(Usage, "gen, convert and to-graph give a puzzle, and {verb} does not")),
    }
}

pub(super) fn solution(task: &Task, world: World<'_>) -> Result<Solution> {
    match task.verb {
        Verb::Solve => solve::solution(task, world),
        verb => Err(error!(Usage, "solve gives a solution, and {verb} does not")),
    }
}

pub(super) fn data_set(task: &Task, world: World<'_>) -> Result<DataSet> {
    match task.verb {
        Verb::Batch => batch::data_set(task, world),
        verb => Err(error!(Usage, "batch gives a data set, and {verb} does not")),
    }
}
