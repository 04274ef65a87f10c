//! The maze or graph that a task works on.

use crate::error::{Result, error};
use crate::format::Loaded;
use crate::task::options::ReadOptions;
use crate::task::request::{Input, Task};
use crate::task::world::World;

pub(super) fn load(task: &Task, world: World<'_>) -> Result<Loaded> {
    let options = &task.options.read;
    let path = match &task.input {
        Input::Standard => None,
        Input::File(path) => Some(path.as_path()),
        Input::Given(puzzle) if *options == ReadOptions::default() => return Ok(Loaded::given(puzzle)),
        Input::Given(_) => {
            return Err(error!(Usage, "the options for reading need a file; a puzzle is taken as it is"));
        }
    };
    world.noting(|notes| world.read(path, |file| options.reader().load(file, notes)))
}
