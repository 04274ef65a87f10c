//! Which mazes a recipe makes: its seed, sections and splits.

use std::path::{Path, PathBuf};

use super::mapping::{Mapping, plain_number};
use super::samplers::Samplers;
use crate::error::{Notes, Result, error, quoted};
use crate::format::Needs;
use crate::random::{Share, fresh_seed};
use crate::stats::Measure;
use crate::task::options::{Options, RecipeOptions, Unique, keys};
use crate::task::world::World;

const VERSION: u64 = 1;
const MOST_MAZES: usize = 1_000_000_000;
/// A section is in memory whole while it is sorted.
const MOST_SORTED: usize = 1_000_000;
const MOST_SORTED_CELLS: usize = 400_000_000;
/// How far the shares of a split may be from adding up to 1.
const TOLERANCE: f64 = 1e-6;

pub(super) struct Section {
    pub(super) title: Option<String>,
    pub(super) count: usize,
    pub(super) samplers: Samplers,
    pub(super) sort: Option<Measure>,
    pub(super) needs: Needs,
    pub(super) mask: Option<PathBuf>,
}

pub(super) struct Split {
    /// Empty for the only split of a recipe that has none.
    pub(super) name: String,
    pub(super) count: usize,
}

pub(in crate::task) struct Series {
    /// Where the recipe is, and so where its paths start.
    pub(super) folder: PathBuf,
    pub(in crate::task) seed: u64,
    pub(in crate::task) seed_is_drawn: bool,
    pub(super) unique: Unique,
    pub(super) sections: Vec<Section>,
    pub(super) splits: Vec<Split>,
}

impl Series {
    pub(super) fn parse(
        top: &Mapping<'_>,
        folder: &Path,
        world: World<'_>,
        notes: &mut Notes,
    ) -> Result<Self> {
        let Options { seed, recipe: RecipeOptions { version, count, unique, sort, .. }, .. } =
            Mapping::options(&[top], &[keys::RECIPE], &["gen", "ramp", "sections", "split", "outputs"])?;
        let unique = unique.unwrap_or(Unique::Maze);
        if version.is_some_and(|version| version != VERSION) {
            let error = error!(
                Unsupported,
                "this mazekit reads recipes of version {VERSION}; a newer one may read this"
            );
            return Err(top.locate("version", error));
        }
        let sections = sections(top, count, sort, folder, world, notes)?;
        let count = sections.iter().map(|section| section.count).sum();
        Ok(Self {
            folder: folder.to_owned(),
            seed: seed.unwrap_or_else(fresh_seed),
            seed_is_drawn: seed.is_none(),
            unique,
            sections,
            splits: splits(top, count, unique).map_err(|error| top.locate("split", error))?,
        })
    }

    pub(in crate::task) fn count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// The split of each maze in turn. The one furthest behind its share goes next, so that every section is
    /// divided alike.
    pub(super) fn split_order(&self) -> impl Iterator<Item = usize> + '_ {
        let mut given = vec![0_u128; self.splits.len()];
        std::iter::repeat_with(move || {
            let progress =
                |split: usize, other: usize| (2 * given[split] + 1) * self.splits[other].count as u128;
            let next = (0..given.len()).min_by(|&a, &b| progress(a, b).cmp(&progress(b, a))).unwrap_or(0);
            given[next] += 1;
            next
        })
    }
}

fn sections(
    top: &Mapping<'_>,
    count: Option<usize>,
    shared_sort: Option<Measure>,
    folder: &Path,
    world: World<'_>,
    notes: &mut Notes,
) -> Result<Vec<Section>> {
    let listed = top.list("sections")?;
    let mut section = |own: &Mapping<'_>, RecipeOptions { heading: title, count, sort, .. }| {
        let (samplers, options) = Samplers::parse([top, own], folder, world, notes)?;
        let (count, sort) = (count.unwrap_or(1), sort.or(shared_sort));
        if !(1..=MOST_MAZES).contains(&count) {
            return Err(own.locate("count", error!(Usage, "count must be from 1 to a billion")));
        } else if sort.is_some() && count > MOST_SORTED.min(MOST_SORTED_CELLS / samplers.most_cells()) {
            let error = error!(Limit, "`sort` is limited to a million mazes and 400 million cells a section");
            return Err(own.locate("sort", error));
        } else if let Some(measure) = sort.filter(|measure| options.unsolvable && measure.needs_a_path()) {
            let error = error!(Usage, "`sort: {measure}` needs a path, and `unsolvable` leaves none");
            return Err(own.locate("sort", error));
        }
        Ok(Section { title, count, samplers, sort, needs: options.needs(), mask: options.mask_path(folder) })
    };
    if listed.is_empty() {
        Ok(vec![section(top, RecipeOptions { count, ..RecipeOptions::default() })?])
    } else if count.is_some() {
        Err(top.locate("count", error!(Usage, "with sections, each section gives its own count")))
    } else {
        listed
            .iter()
            .map(|own| {
                section(own, Mapping::options(&[own], &[keys::SECTION], &["gen", "ramp", "layout"])?.recipe)
            })
            .collect()
    }
}

fn splits(top: &Mapping<'_>, count: usize, unique: Unique) -> Result<Vec<Split>> {
    if !top.has("split") {
        return Ok(vec![Split { name: String::new(), count }]);
    } else if unique == Unique::None {
        return Err(error!(Usage, "with unique: none, one maze could land in two splits; use unique: maze"));
    }
    let (mut splits, mut total, mut given) = (Vec::new(), 0.0, 0);
    for (name, texts) in top.child("split")?.entries()? {
        let share = if let [text] = &texts[..] { plain_number(text).parse::<f64>().ok() } else { None };
        let Some(share) = share.filter(|share| *share > 0.0) else {
            return Err(error!(Usage, "the share of {} must be a number above 0, such as 0.2", quoted(name)));
        };
        total += share;
        let size = Share::new(total.min(1.0), "a share")?.of(count) - given;
        if size == 0 && total <= 1.0 + TOLERANCE {
            return Err(error!(
                Usage,
                "the split {} would get none of the {count} mazes; raise count",
                quoted(name)
            ));
        }
        given += size;
        splits.push(Split { name: name.to_owned(), count: size });
    }
    if (total - 1.0).abs() > TOLERANCE || given != count {
        return Err(error!(Usage, "the shares add up to {}, not to 1", total as f32));
    }
    Ok(splits)
}
