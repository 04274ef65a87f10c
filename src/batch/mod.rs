//! Recipes: many mazes and many files from one YAML document.
//!
//! The whole recipe is checked first. Mazes are then drawn and written in lots, on all cores but in a fixed
//! order, into temporary files that get their names only when everything has succeeded.

mod book;
mod dealer;
mod deck;
mod encode;
mod keys;
mod product;
mod recipe;
mod sink;

use std::path::Path;

use dealer::Dealer;
use indicatif::ProgressBar;
use recipe::Recipe;
use sink::Sink;

use crate::error::{Error, Notes, Result};
use crate::job::{Console, Folders, Staged};

pub(crate) fn run(path: &Path, allow_outside: bool, console: Console) -> Result<()> {
    let in_recipe = |error: Error| error.in_file(path.display());
    let recipe = console.noting(|notes| Recipe::read(path, allow_outside, notes)).map_err(in_recipe)?;
    if recipe.deck.seed_is_drawn {
        console.say(format_args!("seed: {}", recipe.deck.seed));
    }
    let (folders, count) = (Folders, recipe.deck.count());
    let files = console.noting(|notes| {
        console.progress("making mazes", Some(count as u64), |bar| stage_files(&recipe, &folders, bar, notes))
    });
    let files = files.map_err(in_recipe)?;
    let file_count = files.len();
    Staged::commit(files)?;
    console.say(format_args!("mazes: {count}, files: {file_count}"));
    Ok(())
}

fn stage_files(
    recipe: &Recipe,
    folders: &Folders,
    bar: &ProgressBar,
    notes: &mut Notes,
) -> Result<Vec<Staged>> {
    let mut sinks: Vec<Sink<'_>> =
        recipe.products.iter().map(|product| Sink::new(product, &recipe.deck, folders)).collect();
    let mut dealer = Dealer::new(&recipe.deck);
    while let Some(lot) = dealer.next_lot()? {
        for sink in &mut sinks {
            sink.take(&lot)?;
        }
        bar.inc(lot.len() as u64);
    }
    let mut files = Vec::new();
    for sink in sinks {
        files.extend(sink.finish(notes)?);
    }
    Ok(files)
}
