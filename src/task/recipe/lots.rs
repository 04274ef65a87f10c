//! Draws a recipe's mazes in lots: in parallel, but accepted in the order of their seeds, so that the
//! result does not depend on the number of threads.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use rayon::prelude::*;

use super::samplers::{Cache, Steps};
use super::series::{Section, Series};
use crate::error::{Result, error};
use crate::generate::Sampler;
use crate::graph::Graph;
use crate::maze::Maze;
use crate::random::derived_seed;
use crate::stats::Stats;
use crate::task::options::Unique;
use crate::task::world::World;

/// About this many cells are in memory at a time.
const CELLS_PER_LOT: usize = 400_000;
const MOST_PER_LOT: usize = 4096;
/// The last of n equally likely mazes takes about n draws to find, so this many times n is ample.
const PATIENCE: usize = 20;

#[derive(Clone)]
pub(in crate::task) struct Item {
    /// Counted from 1, through all sections.
    pub(super) number: usize,
    pub(super) section: usize,
    pub(super) split: usize,
    pub(super) steps: Steps,
    pub(super) maze: Maze,
}

/// A maze that has no number yet.
struct Candidate {
    maze: Maze,
    steps: Steps,
    fingerprint: Option<u64>,
    /// How many mazes were made to meet its demands.
    tries: usize,
    /// What it is sorted by. A maze that lacks the measure comes last.
    rank: usize,
}

/// How far one section has come.
#[derive(Default)]
struct Progress {
    section: usize,
    draws: u64,
    accepted: usize,
    /// The candidates since the last maze that was new.
    fruitless: usize,
    /// The mazes accepted since the last repeat.
    streak: usize,
    /// Accepted, and not yet handed on.
    waiting: VecDeque<Candidate>,
    cache: Cache,
}

pub(in crate::task) struct Lots<'a> {
    series: &'a Series,
    world: World<'a>,
    splits: Box<dyn Iterator<Item = usize> + 'a>,
    /// A collision costs no more than one maze passed over.
    seen: HashSet<u64>,
    numbered: usize,
    progress: Progress,
}

impl<'a> Lots<'a> {
    pub(in crate::task) fn new(series: &'a Series, world: World<'a>) -> Self {
        let splits = Box::new(series.split_order());
        Self { series, world, splits, seen: HashSet::new(), numbered: 0, progress: Progress::default() }
    }

    /// A lot may be empty, if all of its draws were repeats or must wait to be sorted.
    pub(in crate::task) fn next_lot(&mut self) -> Result<Option<Vec<Item>>> {
        let (series, index) = (self.series, self.progress.section);
        let Some(section) = series.sections.get(index) else { return Ok(None) };
        if self.progress.accepted < section.count {
            let candidates = self.draw(section);
            self.accept(section, candidates)?;
            if section.sort.is_some() && self.progress.accepted < section.count {
                return Ok(Some(Vec::new()));
            }
            self.progress.waiting.make_contiguous().sort_by_key(|candidate| candidate.rank);
        }
        let ready = self.progress.waiting.len().min(affordable(section));
        let item = |Candidate { maze, steps, .. }| {
            self.numbered += 1;
            Item {
                number: self.numbered,
                section: index,
                split: self.splits.next().unwrap_or(0),
                steps,
                maze,
            }
        };
        let lot = self.progress.waiting.drain(..ready).map(item).collect();
        if self.progress.accepted == section.count && self.progress.waiting.is_empty() {
            self.progress = Progress { section: index + 1, ..Progress::default() };
        }
        Ok(Some(lot))
    }

    /// Each draw gets the place on the ramp that it has if all before it are accepted.
    fn draw(&mut self, section: &Section) -> Vec<Result<Candidate>> {
        let (series, samplers, size) = (self.series, &section.samplers, self.lot_size(section));
        let Progress { section: index, draws, accepted, ref mut cache, .. } = self.progress;
        let plan = |ahead: usize| {
            let seed = derived_seed(derived_seed(series.seed, index as u64), draws + ahead as u64);
            let steps = samplers.steps(seed, accepted + ahead, section.count);
            (seed, samplers.sampler(&steps, cache), steps)
        };
        let plans: Vec<_> = (0..size).map(plan).collect();
        let world = self.world;
        let make = |(seed, sampler, steps): (u64, Result<Arc<Sampler>>, Steps)| {
            let made = sampler
                .and_then(|sampler| sampler.draw_counting(seed, None, &|| world.check_not_cancelled()));
            let (maze, tries) = made.map_err(|error| samplers.explain(error, &steps))?;
            let measured =
                |measure| Stats::of_some((&maze).into(), &[measure]).get(measure).unwrap_or(usize::MAX);
            let rank = section.sort.map_or(0, measured);
            Ok(Candidate { fingerprint: fingerprint(&maze, series.unique)?, maze, steps, tries, rank })
        };
        plans.into_par_iter().map(make).collect()
    }

    fn accept(&mut self, section: &Section, candidates: Vec<Result<Candidate>>) -> Result<()> {
        for candidate in candidates {
            let candidate = candidate?;
            self.progress.draws += 1;
            if candidate.fingerprint.is_some_and(|fingerprint| !self.seen.insert(fingerprint)) {
                self.count_repeat(section, &candidate)?;
                // On a ramp, the rest of the lot was drawn for places that it no longer has.
                if section.samplers.has_ramp() {
                    break;
                }
                continue;
            }
            let progress = &mut self.progress;
            (progress.accepted, progress.streak, progress.fruitless) =
                (progress.accepted + 1, progress.streak + 1, 0);
            progress.waiting.push_back(candidate);
            if progress.accepted == section.count {
                break;
            }
        }
        Ok(())
    }

    fn lot_size(&self, section: &Section) -> usize {
        let Progress { draws, accepted, fruitless, streak, .. } = self.progress;
        let missing = section.count - accepted;
        let wanted = match section.samplers.has_ramp() {
            // A demand that cannot be met takes seconds to fail, so the first draw goes alone.
            _ if draws == 0 => 1,
            // Where repeats are common, little is drawn only to be dropped.
            true => missing.min(2 * streak + 1),
            false => missing.max(fruitless),
        };
        wanted.min(affordable(section))
    }

    fn count_repeat(&mut self, section: &Section, repeat: &Candidate) -> Result<()> {
        let (found, count, unique) = (self.progress.accepted, section.count, self.series.unique);
        (self.progress.fruitless, self.progress.streak) = (self.progress.fruitless + repeat.tries, 0);
        if self.progress.fruitless > section.samplers.extremes[1].patience().max(PATIENCE * found) {
            let error = error!(
                Exhausted,
                "the mazes ran out: {found} of {count} differ as unique: {unique} asks; \
                 lower count or raise size"
            );
            return Err(section.samplers.explain(error, &repeat.steps));
        }
        Ok(())
    }
}

/// The most mazes in one lot.
fn affordable(section: &Section) -> usize {
    (CELLS_PER_LOT / section.samplers.most_cells()).min(MOST_PER_LOT).max(rayon::current_num_threads())
}

fn fingerprint(maze: &Maze, unique: Unique) -> Result<Option<u64>> {
    Ok(match unique {
        Unique::None => None,
        Unique::Graph => Some(Graph::try_from_maze(maze)?.fingerprint()),
        Unique::Maze => {
            let mut hasher = DefaultHasher::new();
            (maze.shape(), maze.width(), &maze.open).hash(&mut hasher);
            Some(hasher.finish())
        }
    })
}
