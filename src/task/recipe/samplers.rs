//! A section's `gen` and `ramp`: the values that each maze gets, and a sampler for each set of them.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;

use super::mapping::{Mapping, plain_number};
use super::range::{Range, ranged_keys};
use crate::error::{Error, Notes, Result, error};
use crate::generate::{Generator, Sampler};
use crate::random::{Random, derived_seed};
use crate::task::options::{Key, MazeOptions, Options, keys};
use crate::task::world::World;

/// The cache is emptied at so many samplers, or once their masks could hold so many cells.
const MOST_CACHED: usize = 4096;
const MOST_CACHED_CELLS: usize = 100_000_000;
/// Picks the seed of a maze's values from its own. Its candidates count up from 0, and never get here.
const SEED_OF_VALUES: u64 = u64::MAX;

/// The step that each range is at.
pub(super) type Steps = Vec<u64>;
pub(super) type Cache = HashMap<Steps, Arc<Sampler>>;

pub(super) struct Samplers {
    generator: Generator,
    ranges: Vec<Range>,
    /// With every range at its smaller end, and at its larger.
    pub(super) extremes: [Arc<Sampler>; 2],
}

impl Samplers {
    /// Reads the `gen` and `ramp` of the recipe and then those of the section, and checks both ends of each range.
    /// The options come back at the larger end.
    pub(super) fn parse(
        [top, own]: [&Mapping<'_>; 2],
        folder: &Path,
        world: World<'_>,
        notes: &mut Notes,
    ) -> Result<(Self, MazeOptions)> {
        let layers = [top.child("gen")?, top.child("ramp")?, own.child("gen")?, own.child("ramp")?];
        let ranges = ranges(&layers)?;
        let ranged: Vec<&str> = ranges.iter().map(|range| range.key).collect();
        let mut options = Mapping::options(&[&layers[0], &layers[2]], &[keys::MAZE], &ranged)?;

        let mut warnings = Vec::new();
        let mut at_end = |end: usize| {
            let steps: Steps = ranges.iter().map(|range| range.extremes()[end]).collect();
            let mut notes = Notes::default();
            let made = set_all(&ranges, &steps, &mut options).and_then(|()| {
                let generator = options.maze.generator(folder, world)?;
                Ok((Arc::new(Sampler::new(&generator, &mut notes)?), generator))
            });
            let new: Vec<String> =
                notes.into_lines().into_iter().filter(|line| !warnings.contains(line)).collect();
            warnings.extend(new);
            let key = if own.has("gen") || !own.has("ramp") { "gen" } else { "ramp" };
            made.map_err(|error| own.locate(key, at_values(error.quoted_whole(), &ranges, &steps)))
        };
        let (least, generator) = at_end(0)?;
        let most = if ranges.is_empty() { least.clone() } else { at_end(1)?.0 };
        notes.extend_lines(warnings);
        Ok((Self { generator, ranges, extremes: [least, most] }, options.maze))
    }

    pub(super) fn has_ramp(&self) -> bool {
        self.ranges.iter().any(|range| range.is_ramp)
    }

    pub(super) fn most_cells(&self) -> usize {
        self.extremes[1].cell_count()
    }

    /// The values of the maze with this seed, at `place` among the `count` of its section.
    pub(super) fn steps(&self, seed: u64, place: usize, count: usize) -> Steps {
        let mut random = Random::new(derived_seed(seed, SEED_OF_VALUES));
        let step = |range: &Range| match range.is_ramp {
            true => range.step_at(place, count),
            false => random.below((range.last_step as usize).saturating_add(1)) as u64,
        };
        self.ranges.iter().map(step).collect()
    }

    /// Each key that has a range, with its value as the flag takes it.
    pub(super) fn values(&self, steps: &[u64]) -> BTreeMap<&'static str, String> {
        self.ranges.iter().zip(steps).map(|(range, &step)| (range.key, range.text(step))).collect()
    }

    pub(super) fn sampler(&self, steps: &Steps, cache: &mut Cache) -> Result<Arc<Sampler>> {
        if self.ranges.is_empty() {
            return Ok(self.extremes[0].clone());
        } else if let Some(sampler) = cache.get(steps) {
            return Ok(sampler.clone());
        } else if cache.len() >= MOST_CACHED.min(MOST_CACHED_CELLS / self.most_cells()) {
            cache.clear();
        }
        let apply = |generator, (range, &step): (&Range, &u64)| range.apply(generator, step);
        let generator = self.ranges.iter().zip(steps).fold(self.generator.clone(), apply);
        // The ends have given their warnings already.
        let sampler = Arc::new(Sampler::new(&generator, &mut Notes::default())?);
        cache.insert(steps.clone(), sampler.clone());
        Ok(sampler)
    }

    /// Says at which values an error came.
    pub(super) fn explain(&self, error: Error, steps: &[u64]) -> Error {
        at_values(error, &self.ranges, steps)
    }
}

fn at_values(error: Error, ranges: &[Range], steps: &[u64]) -> Error {
    let values: Vec<String> = ranges
        .iter()
        .zip(steps)
        .map(|(range, &step)| format!("{} {}", range.key, range.text(step)))
        .collect();
    if values.is_empty() { error } else { error.after(format!("with {}", values.join(" and "))) }
}

fn set_all(ranges: &[Range], steps: &[u64], options: &mut Options) -> Result<()> {
    ranges.iter().zip(steps).try_for_each(|(range, &step)| {
        Key::find(keys::MAZE.iter().copied(), range.key, &[])?.set(options, OsStr::new(&range.text(step)))
    })
}

/// The last word on each key that has a range in any of the layers, which are a `gen` and a `ramp` by turns.
fn ranges(layers: &[Mapping<'_>]) -> Result<Vec<Range>> {
    let mut entries = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        entries.extend(layer.entries()?.into_iter().map(|(key, texts)| (layer, index % 2 == 1, key, texts)));
    }
    let is_range =
        |key, texts: &[String]| ranged_keys().any(|known| known == key) && texts.concat().contains("..");
    let ranged: Vec<&str> = entries
        .iter()
        .filter(|(_, is_ramp, key, texts)| *is_ramp || is_range(*key, texts))
        .map(|entry| entry.2)
        .collect();
    // In the order of their names, so that the order of a recipe's lines does not change its mazes.
    let mut ranges = BTreeMap::new();
    for (layer, is_ramp, key, texts) in entries.iter().filter(|entry| ranged.contains(&entry.2)) {
        let range = match &texts[..] {
            [text] => Range::parse(key, &plain_number(text), *is_ramp),
            _ => Err(error!(Usage, "a range is one plain value, such as 5..9")),
        };
        ranges.insert(*key, range.map_err(|error| layer.locate(key, error))?);
    }
    Ok(ranges.into_values().collect())
}
