//! Draws a recipe's mazes in lots: in parallel, but accepted in the order of their seeds, so that the
//! result does not depend on the number of threads.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::series::{Section, Series};
use crate::error::{Result, error};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::random::derived_seed;
use crate::task::options::Unique;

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
    pub(super) maze: Maze,
}

/// How far one section has come.
#[derive(Default)]
struct Progress {
    section: usize,
    draws: u64,
    accepted: usize,
    /// The candidates since the last maze that was new.
    fruitless: usize,
}

pub(in crate::task) struct Lots<'a> {
    series: &'a Series,
    splits: Box<dyn Iterator<Item = usize> + 'a>,
    /// A collision costs no more than one maze passed over.
    seen: HashSet<u64>,
    accepted: usize,
    progress: Progress,
}

impl<'a> Lots<'a> {
    pub(in crate::task) fn new(series: &'a Series) -> Self {
        let splits = Box::new(series.split_order());
        Self { series, splits, seen: HashSet::new(), accepted: 0, progress: Progress::default() }
    }

    /// A lot may be empty, if all of its draws were repeats.
    pub(in crate::task) fn next_lot(&mut self) -> Result<Option<Vec<Item>>> {
        let (series, index) = (self.series, self.progress.section);
        let Some(section) = series.sections.get(index) else { return Ok(None) };
        let draw = |draw: u64| {
            let seed = derived_seed(derived_seed(series.seed, index as u64), draw);
            let (maze, tries) = section.sampler.draw_counting(seed, None)?;
            Ok((fingerprint(&maze, series.unique), maze, tries))
        };
        let draws = self.progress.draws..self.progress.draws + self.lot_size(section) as u64;
        self.progress.draws = draws.end;
        let candidates: Vec<Result<_>> = draws.into_par_iter().map(draw).collect();

        let mut lot = Vec::new();
        for candidate in candidates {
            let (fingerprint, maze, tries) = candidate?;
            if fingerprint.is_some_and(|fingerprint| !self.seen.insert(fingerprint)) {
                self.count_repeat(section, tries)?;
                continue;
            }
            self.accepted += 1;
            (self.progress.accepted, self.progress.fruitless) = (self.progress.accepted + 1, 0);
            lot.push(Item {
                number: self.accepted,
                section: index,
                split: self.splits.next().unwrap_or(0),
                maze,
            });
            if self.progress.accepted == section.count {
                self.progress = Progress { section: index + 1, ..Progress::default() };
                break;
            }
        }
        Ok(Some(lot))
    }

    fn lot_size(&self, section: &Section) -> usize {
        // A demand that cannot be met takes seconds to fail, so the first draw goes alone.
        if self.progress.draws == 0 {
            return 1;
        }
        let wanted = (section.count - self.progress.accepted).max(self.progress.fruitless);
        let affordable = (CELLS_PER_LOT / section.sampler.cell_count()).min(MOST_PER_LOT);
        wanted.min(affordable.max(rayon::current_num_threads()))
    }

    fn count_repeat(&mut self, section: &Section, tries: usize) -> Result<()> {
        let (found, count, unique) = (self.progress.accepted, section.count, self.series.unique);
        self.progress.fruitless += tries;
        if self.progress.fruitless > section.sampler.patience().max(PATIENCE * found) {
            return Err(error!(
                Exhausted,
                "the mazes ran out: {found} of {count} differ as unique: {unique} asks; \
                 lower count or raise size"
            ));
        }
        Ok(())
    }
}

fn fingerprint(maze: &Maze, unique: Unique) -> Option<u64> {
    match unique {
        Unique::None => None,
        Unique::Graph => Some(Graph::from_maze(maze).fingerprint()),
        Unique::Maze => {
            let mut hasher = DefaultHasher::new();
            (maze.shape(), maze.width(), &maze.open).hash(&mut hasher);
            Some(hasher.finish())
        }
    }
}
