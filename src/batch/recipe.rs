//! A recipe, read and checked as a whole.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::deck::Deck;
use super::keys::Keys;
use super::product::Product;
use crate::error::{Notes, Result, error, quoted};
use crate::job::{check_not_input, resolve};
use crate::limits;
use crate::text::{decode, yaml_guard};

pub(super) struct Recipe {
    pub(super) deck: Deck,
    pub(super) products: Vec<Product>,
}

impl Recipe {
    pub(super) fn read(path: &Path, allow_outside: bool, notes: &mut Notes) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(limits::RECIPE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limits::RECIPE_BYTES {
            return Err(error!(Limit, "a recipe is limited to 1 MiB; split it in two"));
        }
        let text = decode(&bytes).ok_or_else(|| error!(Input, "this is not text, so it is no recipe"))?;
        let (value, outline) = yaml_guard::parse(&text, limits::RECIPE_BYTES)?;
        let keys = Keys::new(Some(&value), String::new(), &outline)?;
        let deck = Deck::parse(&keys, path.parent().unwrap_or(Path::new("")), notes)?;

        let mut claims = Claims { deck: &deck, recipe: path, allow_outside, taken: HashSet::new() };
        let mut products = Vec::new();
        for output in keys.list("outputs")? {
            let product = Product::parse(&output, &deck)?;
            claims.add(&product).map_err(|error| output.locate("file", error))?;
            products.push(product);
        }
        if products.is_empty() {
            let error = error!(Usage, "a recipe needs outputs, such as: outputs: [{{file: all.jsonl}}]");
            return Err(keys.locate("outputs", error));
        }
        Ok(Self { deck, products })
    }
}

/// The files that the outputs so far would write.
struct Claims<'a> {
    deck: &'a Deck,
    recipe: &'a Path,
    allow_outside: bool,
    taken: HashSet<String>,
}

impl Claims<'_> {
    fn add(&mut self, product: &Product) -> Result<()> {
        let home = resolve(&self.deck.folder.join("."))?;
        for path in product.paths(self.deck)? {
            let (real, name) = (resolve(&path)?, quoted(path.display()));
            if !self.allow_outside && !real.starts_with(&home) {
                return Err(error!(
                    Usage,
                    "{name} is outside the recipe's folder; --allow-outside permits that"
                ));
            } else if real.is_dir() {
                return Err(error!(Usage, "{name} is a folder"));
            }
            let masks = self.deck.sections.iter().filter_map(|section| section.mask.as_deref());
            masks.chain([self.recipe]).try_for_each(|input| check_not_input(&path, Some(input)))?;
            // On Windows and macOS, names that differ only in case are one file.
            if !self.taken.insert(real.to_string_lossy().to_lowercase()) {
                return Err(error!(Usage, "two outputs would write {name}"));
            }
        }
        Ok(())
    }
}
