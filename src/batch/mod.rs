//! Recipes: many mazes and many files from one YAML document.
//!
//! The whole recipe is checked first. Mazes are then drawn and written in lots, on all cores but in a fixed
//! order, into temporary files that get their names only when everything has succeeded.

mod book;
mod dealer;
mod keys;
mod product;
mod recipe;
mod sink;

use std::io::Read;
use std::path::Path;

use dealer::Dealer;
use recipe::Recipe;
use sink::{Folders, Sink};

use crate::error::{Error, Result, error};
use crate::format::decode;
use crate::job::{Console, Staged};
use crate::limits;

pub(crate) fn run(path: &Path, allow_outside: bool, console: Console) -> Result<()> {
    let read = || {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(limits::RECIPE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limits::RECIPE_BYTES {
            return Err(error!(Limit, "a recipe is limited to 1 MiB; split it in two"));
        }
        let text = decode(&bytes).ok_or_else(|| error!(Input, "this is not text, so it is no recipe"))?;
        console.noting(|notes| Recipe::parse(&text, path, allow_outside, notes))
    };
    let in_recipe = |error: Error| error.in_file(path.display());
    let recipe = read().map_err(in_recipe)?;
    if recipe.seed_is_drawn {
        console.say(format_args!("seed: {}", recipe.seed));
    }

    let mut folders = Folders::default();
    let files = console.noting(|notes| {
        console.progress("making mazes", Some(recipe.count() as u64), |bar| -> Result<Vec<Staged>> {
            let mut sinks: Vec<Sink<'_>> =
                recipe.products.iter().map(|product| Sink::new(product, &recipe)).collect();
            let mut dealer = Dealer::new(&recipe);
            while let Some(lot) = dealer.next_lot()? {
                sinks.iter_mut().try_for_each(|sink| sink.take(&lot, &mut folders))?;
                bar.inc(lot.len() as u64);
            }
            let files: Vec<Vec<Staged>> =
                sinks.into_iter().map(|sink| sink.finish(&mut folders, notes)).collect::<Result<_>>()?;
            Ok(files.into_iter().flatten().collect())
        })
    });
    let files = files.map_err(in_recipe)?;
    let file_count = files.len();
    Staged::commit(files)?;
    console.say(format_args!("mazes: {}, files: {file_count}", recipe.count()));
    Ok(())
}
