//! Draws a recipe's mazes in lots: in parallel, but accepted in the order of their seeds, so that the
//! result does not depend on the number of threads.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::recipe::{Recipe, Unique};
use crate::error::{Result, error};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::random::derived_seed;

/// About this many cells are in memory at a time.
const CELLS_PER_LOT: usize = 400_000;

#[derive(Clone)]
pub(super) struct Item {
    /// Counted from 1, through all sections.
    pub(super) number: usize,
    pub(super) section: usize,
    pub(super) split: usize,
    pub(super) maze: Maze,
}

pub(super) struct Dealer<'a> {
    recipe: &'a Recipe,
    splits: Box<dyn Iterator<Item = usize> + 'a>,
    /// A collision costs no more than one maze passed over.
    seen: HashSet<u64>,
    dealt: usize,
    section: usize,
    dealt_in_section: usize,
    draws: u64,
    repeats_in_a_row: usize,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(recipe: &'a Recipe) -> Self {
        let splits = Box::new(recipe.split_order());
        Self {
            recipe,
            splits,
            seen: HashSet::new(),
            dealt: 0,
            section: 0,
            dealt_in_section: 0,
            draws: 0,
            repeats_in_a_row: 0,
        }
    }

    /// A lot may be empty, if all of its draws were repeats.
    pub(super) fn next_lot(&mut self) -> Result<Option<Vec<Item>>> {
        let (recipe, index) = (self.recipe, self.section);
        let Some(section) = recipe.sections.get(index) else { return Ok(None) };
        let wanted = (section.count - self.dealt_in_section).max(self.repeats_in_a_row);
        let size = wanted
            .min(CELLS_PER_LOT / section.sieve.cell_count())
            .clamp(1, 4096)
            .max(wanted.min(rayon::current_num_threads()));
        let draw = |draw: u64| {
            let (maze, tries) = section
                .sieve
                .draw_counting(derived_seed(derived_seed(recipe.seed, index as u64), draw), None)?;
            Ok((fingerprint(&maze, recipe.unique), maze, tries))
        };
        // Demands that cannot be met take seconds to fail, so they are tried once before they are tried often.
        let draws = self.draws..self.draws + if self.draws == 0 { 1 } else { size as u64 };
        let candidates: Vec<Result<_>> = draws.clone().into_par_iter().map(draw).collect();
        self.draws = draws.end;

        let mut lot = Vec::new();
        for candidate in candidates {
            let (fingerprint, maze, tries) = candidate?;
            if fingerprint.is_some_and(|fingerprint| !self.seen.insert(fingerprint)) {
                self.repeats_in_a_row += tries;
                // The last of n equally likely mazes takes about n draws to find.
                if self.repeats_in_a_row > section.sieve.affordable_draws().max(20 * self.dealt_in_section) {
                    let (found, count, unique) = (self.dealt_in_section, section.count, recipe.unique);
                    return Err(error!(
                        Exhausted,
                        "the mazes ran out: {found} of {count} differ as unique: {unique} asks; lower count or raise size"
                    ));
                }
                continue;
            }
            (self.dealt, self.dealt_in_section, self.repeats_in_a_row) =
                (self.dealt + 1, self.dealt_in_section + 1, 0);
            lot.push(Item {
                number: self.dealt,
                section: index,
                split: self.splits.next().unwrap_or(0),
                maze,
            });
            if self.dealt_in_section == section.count {
                (self.section, self.dealt_in_section, self.draws) = (index + 1, 0, 0);
                break;
            }
        }
        Ok(Some(lot))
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
