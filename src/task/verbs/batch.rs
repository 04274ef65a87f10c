//! `batch`
//!
//! The whole recipe is checked first. Mazes are then drawn and written in lots, on all cores but in a fixed
//! order, into files that get their names only when everything has succeeded.

use crate::error::{Error, Notes, Result, error};
use crate::task::recipe::{DataSet, Folders, Lots, OutputWriter, Recipe};
use crate::task::request::{Input, Outcome, Task};
use crate::task::saving::Closed;
use crate::task::world::World;

pub(super) fn run(task: &Task, world: World<'_>) -> Result<Outcome> {
    let ([Input::File(path)], None) = (&task.inputs[..], &task.output) else {
        return Err(error!(
            Usage,
            "batch takes a recipe's file as its input, and the recipe names the outputs"
        ));
    };
    let in_recipe = |error: Error| error.in_file(path.display());
    let recipe = world
        .noting(|notes| Recipe::read(path, task.options.allow_outside, world, notes))
        .map_err(in_recipe)?;
    if recipe.series.seed_is_drawn {
        world.say(&format!("seed: {}", recipe.series.seed));
    }
    let folders = Folders::new(world);
    let files = world.noting(|notes| write_files(&recipe, &folders, world, notes)).map_err(in_recipe)?;
    let file_count = files.len();
    world.files.keep(files)?;
    world.say(&format!("mazes: {}, files: {file_count}", recipe.series.count()));
    Ok(Outcome::DONE)
}

pub(super) fn data_set(task: &Task, world: World<'_>) -> Result<DataSet> {
    let path = match &task.inputs[..] {
        [Input::File(path)] => Some(path.as_path()),
        [] | [Input::Standard] => None,
        _ => return Err(error!(Usage, "a data set takes one recipe as its input")),
    };
    let made = world.noting(|notes| DataSet::make(&Recipe::series(path, world, notes)?, world, notes));
    made.map_err(|error| if let Some(path) = path { error.in_file(path.display()) } else { error })
}

fn write_files<'a>(
    Recipe { series, outputs }: &'a Recipe,
    folders: &'a Folders<'a>,
    world: World<'a>,
    notes: &mut Notes,
) -> Result<Vec<Closed<'a>>> {
    world.stage("making mazes", Some(series.count() as u64), |meter| {
        let mut writers: Vec<_> =
            outputs.iter().map(|output| OutputWriter::new(output, series, folders)).collect();
        let mut lots = Lots::new(series, world);
        while let Some(lot) = lots.next_lot()? {
            world.check_not_cancelled()?;
            writers.iter_mut().try_for_each(|writer| writer.take(&lot))?;
            meter.inspect(|advance| advance(lot.len() as u64));
        }
        let mut files = Vec::new();
        for writer in writers {
            files.extend(writer.finish(world, notes)?);
        }
        Ok(files)
    })
}
