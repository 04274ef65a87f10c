//! The maze or graph that a task works on.

use std::path::Path;

use crate::error::{Notes, Result, error};
use crate::format::{Contents, Loaded, Location};
use crate::limits;
use crate::task::files::FileKind;
use crate::task::options::ReadOptions;
use crate::task::request::{Input, Task, Verb};
use crate::task::world::World;

pub(super) fn load(task: &Task, world: World<'_>) -> Result<Loaded> {
    world.noting(|notes| load_one(task, task.only_input()?, world, notes))
}

pub(super) fn load_one(task: &Task, input: &Input, world: World<'_>, notes: &mut Notes) -> Result<Loaded> {
    open_whole(task, input, world, notes)?.into_one(notes).map_err(|error| error.in_file(input.file_name()))
}

/// For a verb that takes a set of mazes too. A set of one is a maze like any other.
pub(super) fn open(task: &Task, input: &Input, world: World<'_>, notes: &mut Notes) -> Result<Contents> {
    match open_whole(task, input, world, notes)? {
        Contents::Set(set) if set.count() == 1 => {
            set.load(0, notes).map(Contents::from).map_err(|error| error.in_file(input.file_name()))
        }
        contents => Ok(contents),
    }
}

pub(super) fn open_whole(
    task: &Task,
    input: &Input,
    world: World<'_>,
    notes: &mut Notes,
) -> Result<Contents> {
    let options = &task.options.read;
    let path = match input {
        Input::Standard => None,
        Input::File(path) => Some(path.as_path()),
        Input::Given(puzzle) if *options == ReadOptions::default() => return Ok(Loaded::given(puzzle).into()),
        Input::Given(_) => {
            return Err(error!(Usage, "the options for reading need a file; a puzzle is taken as it is"));
        }
    };
    let read = &|path: &Path| side_file(path, world);
    let reader = options.reader().listing_rivals(task.verb == Verb::Inspect);
    world.read(path, |file| reader.open(file, path.map(|path| Location { path, read }), notes))
}

/// A map may name anything, so a pipe or a device, which may never end, is not opened.
fn side_file(path: &Path, world: World<'_>) -> Result<Vec<u8>> {
    match world.files.kind(path) {
        Some(FileKind::File(..=limits::SIDE_FILE_BYTES)) => world.quiet_if(true).read_whole(path),
        Some(FileKind::File(_)) => Err(error!(Limit, "it is past the limit of 64 MiB")),
        _ => Err(error!(Input, "there is no such file")),
    }
}
