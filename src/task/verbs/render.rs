//! `render`

use std::path::Path;

use super::input::load;
use crate::error::{Result, error};
use crate::format::{Format, Target};
use crate::search::Search;
use crate::task::encoder::Encoder;
use crate::task::request::{Outcome, Task};
use crate::task::saving::Saver;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let (options, file) = (&task.options, task.output.as_deref());
    let format = options.to.or_else(|| Format::for_path(file?, false));
    let format = format.filter(|format| matches!(format.target(), Target::Picture(_))).ok_or_else(|| {
        error!(Usage, "the output must end in .png, .svg, .pdf, .gif or .jpg, or `to` must name one of those")
            .in_file(file.unwrap_or(Path::new("standard output")).display())
    })?;
    let mut encoder = Encoder::new(format, &options.picture, Search::DepthFirst)?;
    let saver = Saver::open(task, task.input_files(), world)?;
    let loaded = load(task, world)?;
    // Depth first would scribble over every corridor that is many pixels wide.
    if loaded.format == Format::Pixels {
        encoder = Encoder::new(format, &options.picture, Search::BreadthFirst)?;
    }
    encoder.save(&loaded.puzzle, saver, world)?;
    Ok(Outcome::with(loaded.puzzle))
}
