//! A recipe, read and checked as a whole.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::keys::Keys;
use super::product::Product;
use crate::choice::choices;
use crate::error::{Notes, Result, error, quoted};
use crate::format::yaml_guard;
use crate::generate::Sieve;
use crate::job::{MazeOptions, check_not_input, resolve, terse_choice};
use crate::limits;
use crate::maze::Shape;
use crate::random::{Share, fresh_seed};

const VERSION: u64 = 1;
const MOST_MAZES: usize = 1_000_000_000;
const MOST_FILES: usize = 1_000_000;

choices! {
    /// What no two mazes of a recipe may share.
    Unique, "kind of uniqueness" {
        /// Their walls
        Maze = "maze",
        /// Their graph, even after renaming its vertices
        Graph = "graph",
        /// Repeats are allowed
        None = "none",
    }
}

#[derive(clap::Args)]
struct TopKeys {
    #[arg(long, default_value_t = VERSION)]
    version: u64,
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long)]
    count: Option<usize>,
    #[arg(long, default_value = "maze", value_parser = terse_choice::<Unique>())]
    unique: Unique,
}

#[derive(clap::Args)]
struct SectionKeys {
    #[arg(long)]
    title: Option<String>,
    #[arg(long)]
    count: Option<usize>,
}

pub(super) struct Section {
    pub(super) title: Option<String>,
    pub(super) count: usize,
    pub(super) sieve: Sieve,
    pub(super) shape: Shape,
    mask: Option<PathBuf>,
}

pub(super) struct Recipe {
    pub(super) folder: PathBuf,
    pub(super) seed: u64,
    pub(super) seed_is_drawn: bool,
    pub(super) unique: Unique,
    pub(super) sections: Vec<Section>,
    /// Each split's name and number of mazes. Without `split` there is one, with no name.
    pub(super) splits: Vec<(String, usize)>,
    pub(super) products: Vec<Product>,
}

impl Recipe {
    pub(super) fn count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    pub(super) fn parse(text: &str, path: &Path, allow_outside: bool, notes: &mut Notes) -> Result<Self> {
        let (value, outline) = yaml_guard::parse(text, limits::RECIPE_BYTES)?;
        let keys = Keys::new(Some(&value), String::new(), &outline)?;
        let top: TopKeys = Keys::parse(&[&keys], &["gen", "sections", "split", "outputs"])?;
        if top.version != VERSION {
            return Err(keys.locate(
                "version",
                error!(
                    Unsupported,
                    "this mazekit reads recipes of version {VERSION}; a newer one may read this"
                ),
            ));
        }
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let mut recipe = Self {
            sections: sections(&keys, top.count, &folder, notes)?,
            folder,
            seed: top.seed.unwrap_or_else(fresh_seed),
            seed_is_drawn: top.seed.is_none(),
            unique: top.unique,
            splits: Vec::new(),
            products: Vec::new(),
        };
        recipe.splits =
            splits(&keys, recipe.count(), recipe.unique).map_err(|error| keys.locate("split", error))?;

        let mut taken = HashSet::new();
        for output in keys.list("outputs")? {
            let product = Product::parse(&output, &recipe)?;
            recipe
                .claim_files(&product, path, allow_outside, &mut taken)
                .map_err(|error| output.locate("file", error))?;
            recipe.products.push(product);
        }
        if recipe.products.is_empty() {
            return Err(keys.locate(
                "outputs",
                error!(Usage, "a recipe needs outputs, such as: outputs: [{{file: all.jsonl}}]"),
            ));
        }
        Ok(recipe)
    }

    /// The split of each maze in turn. The one furthest behind its share goes next, so that every section is
    /// divided alike.
    pub(super) fn split_order(&self) -> impl Iterator<Item = usize> + '_ {
        let mut dealt = vec![0_u64; self.splits.len()];
        std::iter::repeat_with(move || {
            let progress = |split: usize, other: usize| (2 * dealt[split] + 1) * self.splits[other].1 as u64;
            let next = (0..dealt.len()).min_by(|&a, &b| progress(a, b).cmp(&progress(b, a))).unwrap_or(0);
            dealt[next] += 1;
            next
        })
    }

    fn claim_files(
        &self,
        product: &Product,
        recipe: &Path,
        allow_outside: bool,
        taken: &mut HashSet<String>,
    ) -> Result<()> {
        let files: Vec<(usize, usize)> = match (product.is_per_maze(), product.is_per_split()) {
            (true, _) if self.count() > MOST_FILES => {
                return Err(error!(Limit, "an output is limited to a million files; use one .jsonl or .npy"));
            }
            (true, _) => (1..=self.count()).zip(self.split_order()).collect(),
            (false, true) => (0..self.splits.len()).map(|split| (1, split)).collect(),
            (false, false) => vec![(1, 0)],
        };
        let home = resolve(&self.folder.join("."))?;
        for path in files.into_iter().map(|(number, split)| product.path(self, number, split)) {
            let (real, name) = (resolve(&path)?, quoted(path.display()));
            if !allow_outside && !real.starts_with(&home) {
                return Err(error!(
                    Usage,
                    "{name} is outside the recipe's folder; --allow-outside permits that"
                ));
            } else if real.is_dir() {
                return Err(error!(Usage, "{name} is a folder"));
            }
            let masks = self.sections.iter().filter_map(|section| section.mask.as_deref());
            masks.chain([recipe]).try_for_each(|input| check_not_input(&path, Some(input)))?;
            // On Windows and macOS, names that differ only in case are one file.
            if !taken.insert(real.to_string_lossy().to_lowercase()) {
                return Err(error!(Usage, "two outputs would write {name}"));
            }
        }
        Ok(())
    }
}

fn sections(top: &Keys<'_>, count: Option<usize>, folder: &Path, notes: &mut Notes) -> Result<Vec<Section>> {
    let (shared, listed) = (top.child("gen")?, top.list("sections")?);
    let mut section = |keys: &Keys<'_>, SectionKeys { title, count }, own: &Keys<'_>| {
        let options: MazeOptions = Keys::parse(&[&shared, own], &[])?;
        let count = count.unwrap_or(1);
        if !(1..=MOST_MAZES).contains(&count) {
            return Err(keys.locate("count", error!(Usage, "count must be from 1 to a billion")));
        }
        let sieve = options
            .generator(folder)
            .and_then(|generator| Sieve::new(&generator, notes))
            .map_err(|error| keys.locate("gen", error))?;
        Ok(Section { title, count, sieve, shape: options.shape, mask: options.mask_path(folder) })
    };
    if listed.is_empty() {
        return Ok(vec![section(top, SectionKeys { title: None, count }, &shared)?]);
    } else if count.is_some() {
        return Err(top.locate("count", error!(Usage, "with sections, each section gives its own count")));
    }
    listed.iter().map(|keys| section(keys, Keys::parse(&[keys], &["gen"])?, &keys.child("gen")?)).collect()
}

fn splits(top: &Keys<'_>, count: usize, unique: Unique) -> Result<Vec<(String, usize)>> {
    if !top.has("split") {
        return Ok(vec![(String::new(), count)]);
    } else if unique == Unique::None {
        return Err(error!(Usage, "with unique: none, one maze could land in two splits; use unique: maze"));
    }
    let (mut splits, mut total, mut dealt) = (Vec::new(), 0.0, 0);
    for (name, texts) in top.child("split")?.entries()? {
        let share = texts
            .first()
            .and_then(|text| text.parse::<f64>().ok())
            .filter(|share| *share > 0.0 && texts.len() == 1);
        total += share.ok_or_else(|| {
            error!(Usage, "the share of {} must be a number above 0, such as 0.2", quoted(&name))
        })?;
        let size = Share::new(total.min(1.0), "a share")?.of(count) - dealt;
        if size == 0 && total <= 1.0 + 1e-6 {
            return Err(error!(
                Usage,
                "the split {} would get none of the {count} mazes; raise count",
                quoted(&name)
            ));
        }
        dealt += size;
        splits.push((name, size));
    }
    if (total - 1.0).abs() > 1e-6 || dealt != count {
        return Err(error!(Usage, "the shares add up to {}, not to 1", total as f32));
    }
    Ok(splits)
}
