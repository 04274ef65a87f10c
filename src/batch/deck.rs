//! Which mazes a recipe makes: its seed, sections and splits.

use std::path::{Path, PathBuf};

use super::keys::Keys;
use crate::choice::choices;
use crate::error::{Notes, Result, error, quoted};
use crate::generate::Sampler;
use crate::job::{MazeOptions, choice};
use crate::maze::Shape;
use crate::random::{Share, fresh_seed};

const VERSION: u64 = 1;
const MOST_MAZES: usize = 1_000_000_000;
/// How far the shares of a split may be from adding up to 1.
const TOLERANCE: f64 = 1e-6;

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
    #[arg(long, default_value = "maze", value_parser = choice::<Unique>())]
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
    pub(super) sieve: Sampler,
    pub(super) shape: Shape,
    pub(super) mask: Option<PathBuf>,
}

pub(super) struct Split {
    /// Empty for the only split of a recipe that has none.
    pub(super) name: String,
    pub(super) count: usize,
}

pub(super) struct Deck {
    /// Where the recipe is, and so where its paths start.
    pub(super) folder: PathBuf,
    pub(super) seed: u64,
    pub(super) seed_is_drawn: bool,
    pub(super) unique: Unique,
    pub(super) sections: Vec<Section>,
    pub(super) splits: Vec<Split>,
}

impl Deck {
    pub(super) fn parse(keys: &Keys<'_>, folder: &Path, notes: &mut Notes) -> Result<Self> {
        let TopKeys { version, seed, count, unique } =
            Keys::parse(&[keys], &["gen", "sections", "split", "outputs"])?;
        if version != VERSION {
            let error = error!(
                Unsupported,
                "this mazekit reads recipes of version {VERSION}; a newer one may read this"
            );
            return Err(keys.locate("version", error));
        }
        let sections = sections(keys, count, folder, notes)?;
        let count = sections.iter().map(|section| section.count).sum();
        Ok(Self {
            folder: folder.to_owned(),
            seed: seed.unwrap_or_else(fresh_seed),
            seed_is_drawn: seed.is_none(),
            unique,
            sections,
            splits: splits(keys, count, unique).map_err(|error| keys.locate("split", error))?,
        })
    }

    pub(super) fn count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// The split of each maze in turn. The one furthest behind its share goes next, so that every section is
    /// divided alike.
    pub(super) fn split_order(&self) -> impl Iterator<Item = usize> + '_ {
        let mut dealt = vec![0_u128; self.splits.len()];
        std::iter::repeat_with(move || {
            let progress =
                |split: usize, other: usize| (2 * dealt[split] + 1) * self.splits[other].count as u128;
            let next = (0..dealt.len()).min_by(|&a, &b| progress(a, b).cmp(&progress(b, a))).unwrap_or(0);
            dealt[next] += 1;
            next
        })
    }
}

fn sections(top: &Keys<'_>, count: Option<usize>, folder: &Path, notes: &mut Notes) -> Result<Vec<Section>> {
    let (shared, listed) = (top.child("gen")?, top.list("sections")?);
    let mut section = |keys: &Keys<'_>, SectionKeys { title, count }| {
        let options: MazeOptions = Keys::parse(&[&shared, &keys.child("gen")?], &[])?;
        let count = count.unwrap_or(1);
        if !(1..=MOST_MAZES).contains(&count) {
            return Err(keys.locate("count", error!(Usage, "count must be from 1 to a billion")));
        }
        let sieve = options.generator(folder).and_then(|generator| Sampler::new(&generator, notes));
        let sieve = sieve.map_err(|error| keys.locate("gen", error))?;
        Ok(Section { title, count, sieve, shape: options.shape, mask: options.mask_path(folder) })
    };
    if listed.is_empty() {
        Ok(vec![section(top, SectionKeys { title: None, count })?])
    } else if count.is_some() {
        Err(top.locate("count", error!(Usage, "with sections, each section gives its own count")))
    } else {
        listed.iter().map(|keys| section(keys, Keys::parse(&[keys], &["gen"])?)).collect()
    }
}

fn splits(top: &Keys<'_>, count: usize, unique: Unique) -> Result<Vec<Split>> {
    if !top.has("split") {
        return Ok(vec![Split { name: String::new(), count }]);
    } else if unique == Unique::None {
        return Err(error!(Usage, "with unique: none, one maze could land in two splits; use unique: maze"));
    }
    let (mut splits, mut total, mut dealt) = (Vec::new(), 0.0, 0);
    for (name, texts) in top.child("split")?.entries()? {
        let share = if let [text] = &texts[..] { text.parse::<f64>().ok() } else { None };
        let Some(share) = share.filter(|share| *share > 0.0) else {
            return Err(error!(
                Usage,
                "the share of {} must be a number above 0, such as 0.2",
                quoted(&name)
            ));
        };
        total += share;
        let size = Share::new(total.min(1.0), "a share")?.of(count) - dealt;
        if size == 0 && total <= 1.0 + TOLERANCE {
            return Err(error!(
                Usage,
                "the split {} would get none of the {count} mazes; raise count",
                quoted(&name)
            ));
        }
        dealt += size;
        splits.push(Split { name, count: size });
    }
    if (total - 1.0).abs() > TOLERANCE || dealt != count {
        return Err(error!(Usage, "the shares add up to {}, not to 1", total as f32));
    }
    Ok(splits)
}
