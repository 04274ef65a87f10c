//! Draws a recipe's mazes in lots: in parallel, but accepted in the order of their seeds, so that the
//! result does not depend on the number of threads.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::deck::{Deck, Section, Unique};
use crate::error::{Result, error};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::random::derived_seed;

/// About this many cells are in memory at a time.
const CELLS_PER_LOT: usize = 400_000;
const MOST_PER_LOT: usize = 4096;

#[derive(Clone)]
pub(super) struct Item {
    /// Counted from 1, through all sections.
    pub(super) number: usize,
    pub(super) section: usize,
    pub(super) split: usize,
    pub(super) maze: Maze,
}

/// How far the dealer is through one section.
#[derive(Default)]
struct Progress {
    section: usize,
    draws: u64,
    dealt: usize,
    /// The candidates since the last maze that was new.
    fruitless: usize,
}

pub(super) struct Dealer<'a> {
    deck: &'a Deck,
    splits: Box<dyn Iterator<Item = usize> + 'a>,
    /// A collision costs no more than one maze passed over.
    seen: HashSet<u64>,
    dealt: usize,
    progress: Progress,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(deck: &'a Deck) -> Self {
        let splits = Box::new(deck.split_order());
        Self { deck, splits, seen: HashSet::new(), dealt: 0, progress: Progress::default() }
    }

    /// A lot may be empty, if all of its draws were repeats.
    pub(super) fn next_lot(&mut self) -> Result<Option<Vec<Item>>> {
        let (deck, index) = (self.deck, self.progress.section);
        let Some(section) = deck.sections.get(index) else { return Ok(None) };
        let draw = |draw: u64| {
            let seed = derived_seed(derived_seed(deck.seed, index as u64), draw);
            let (maze, tries) = section.sieve.draw_counting(seed, None)?;
            Ok((fingerprint(&maze, deck.unique), maze, tries))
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
            self.dealt += 1;
            (self.progress.dealt, self.progress.fruitless) = (self.progress.dealt + 1, 0);
            lot.push(Item {
                number: self.dealt,
                section: index,
                split: self.splits.next().unwrap_or(0),
                maze,
            });
            if self.progress.dealt == section.count {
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
        let wanted = (section.count - self.progress.dealt).max(self.progress.fruitless);
        let affordable = (CELLS_PER_LOT / section.sieve.cell_count()).min(MOST_PER_LOT);
        wanted.min(affordable.max(rayon::current_num_threads()))
    }

    fn count_repeat(&mut self, section: &Section, tries: usize) -> Result<()> {
        let (found, count, unique) = (self.progress.dealt, section.count, self.deck.unique);
        self.progress.fruitless += tries;
        // The last of n equally likely mazes takes about n draws to find.
        if self.progress.fruitless > section.sieve.affordable_draws().max(20 * found) {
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
