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

use super::request::{Outcome, Task, Verb};
use super::world::World;
use crate::error::Result;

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
