//! Draws candidates from a seed until one meets the demands.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::carving::Watcher;
use super::generator::{Difficulty, Generator};
use super::plan::Plan;
use crate::error::{Error, Notes, Result, error};
use crate::maze::{Layout, Maze, Tiles};
use crate::random::{derived_seed, fresh_seed};
use crate::stats::{Measure, Stats};

/// Work is bounded by a count of cells, not by a clock, so that the outcome is the same on every machine.
const CELL_BUDGET: usize = 20_000_000;
/// What one candidate costs besides its cells.
const OVERHEAD_CELLS: usize = 100;
/// However large the maze, so many candidates are tried: fewer if one alone takes much of the budget.
const LEAST_ATTEMPTS: usize = 12;
const LEAST_ATTEMPTS_IF_HUGE: usize = 4;
const HUGE_CELLS: usize = CELL_BUDGET / 4;
/// The sample that sets the levels of difficulty takes a quarter of the budget, within these sizes.
const LEAST_SAMPLE: usize = 3;
const MOST_SAMPLE: usize = 150;

type Demand = (Measure, RangeInclusive<usize>);

impl Generator {
    /// Makes a maze. It is an error if the options contradict each other, the size is past the limit, or no
    /// maze meets the demands within the [`attempts`](Self::attempts).
    pub fn generate(&self) -> Result<Maze> {
        Ok(self.generate_with_notes()?.0)
    }

    /// Also returns a line for each doubt (`warning: …`), such as a part of the mask that is left out.
    pub fn generate_with_notes(&self) -> Result<(Maze, Vec<String>)> {
        let mut notes = Notes::default();
        let maze = Sampler::new(self, &mut notes)?.draw(self.seed.unwrap_or_else(fresh_seed), None)?;
        Ok((maze, notes.into_lines()))
    }
}

pub(crate) struct Sampler {
    pub(super) plan: Plan,
    demands: Vec<Demand>,
    attempts: Option<usize>,
}

impl Sampler {
    pub(crate) fn new(options: &Generator, notes: &mut Notes) -> Result<Self> {
        if let Some((measure, range)) = options.demands.iter().find(|(_, range)| range.is_empty()) {
            return Err(error!(
                Usage,
                "`require: {measure}={}` has its minimum above its maximum",
                describe(range)
            ));
        }
        if options.attempts == Some(0) {
            return Err(error!(Usage, "`attempts` must be at least 1"));
        } else if options.attempts.is_some() && options.demands.is_empty() && options.difficulty.is_none() {
            notes.warn("`attempts` has no effect without `require` or `difficulty`");
        }
        let (demands, attempts) = (options.demands.clone(), options.attempts);
        let mut sampler = Self { plan: Plan::new(options, notes)?, demands, attempts };
        if let Some(level) = options.difficulty {
            sampler.demands.push((Measure::Difficulty, sampler.third_of_difficulties(level)?));
        }
        Ok(sampler)
    }

    /// How many mazes can be made and measured in a few seconds.
    fn affordable_draws(&self) -> usize {
        CELL_BUDGET / (self.plan.cell_count() + OVERHEAD_CELLS)
    }

    /// How many draws may go into looking for a maze that is no repeat.
    pub(crate) fn patience(&self) -> usize {
        self.affordable_draws().max(self.attempts.unwrap_or(0))
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.plan.cell_count()
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.plan.layout
    }

    /// The size of the mazes as tiles, if they are square.
    pub(crate) fn tile_size(&self) -> Option<Tiles> {
        self.plan.layout.sheet().tile_grid()
    }

    /// The first candidate that fits. The very first is made from `seed` itself, so the seed that the
    /// winner records makes it again, with or without the demands.
    pub(crate) fn draw(&self, seed: u64, watcher: Watcher<'_>) -> Result<Maze> {
        Ok(self.draw_counting(seed, watcher, &|| Ok(()))?.0)
    }

    /// Also tells how many candidates it took. It stops before any of them at which `may_go_on` fails.
    pub(crate) fn draw_counting(
        &self,
        seed: u64,
        watcher: Watcher<'_>,
        may_go_on: &dyn Fn() -> Result<()>,
    ) -> Result<(Maze, usize)> {
        if self.demands.is_empty() {
            return Ok((self.plan.make(seed, watcher)?, 1));
        }
        let mut seen: Vec<Option<RangeInclusive<usize>>> = vec![None; self.demands.len()];
        let least = if self.cell_count() <= HUGE_CELLS { LEAST_ATTEMPTS } else { LEAST_ATTEMPTS_IF_HUGE };
        let attempts = self.attempts.unwrap_or(self.affordable_draws().max(least));
        let measures: Vec<Measure> = self.demands.iter().map(|&(measure, _)| measure).collect();
        for attempt in 0..attempts as u64 {
            may_go_on()?;
            let maze = self.plan.make(if attempt == 0 { seed } else { derived_seed(seed, attempt) }, None)?;
            let stats = Stats::of_some(maze.clone().into(), &measures);
            let is_met =
                |(measure, range): &Demand| stats.get(*measure).is_some_and(|value| range.contains(&value));
            if self.demands.iter().all(is_met) {
                return Ok((maze, attempt as usize + 1));
            }
            for ((measure, _), seen) in self.demands.iter().zip(&mut seen) {
                if let Some(value) = stats.get(*measure) {
                    let (least, most) = seen.take().map_or((value, value), RangeInclusive::into_inner);
                    *seen = Some(least.min(value)..=most.max(value));
                }
            }
        }
        Err(self.unmet(attempts, &seen))
    }

    fn unmet(&self, attempts: usize, seen: &[Option<RangeInclusive<usize>>]) -> Error {
        let reports = self.demands.iter().zip(seen).map(|((measure, wanted), seen)| {
            let seen = seen.as_ref().map_or("no path".to_owned(), describe);
            format!("{measure} wanted {}, seen {seen}", describe(wanted))
        });
        let reports = reports.collect::<Vec<_>>().join("; ");
        error!(
            Exhausted,
            "none of {attempts} mazes met the demands: {reports}; raise `attempts`, or change `require`, \
             `size` or `algorithm`"
        )
    }

    /// Cuts the difficulties of a fixed sample into thirds, so that a level does not depend on the seed.
    fn third_of_difficulties(&self, level: Difficulty) -> Result<RangeInclusive<usize>> {
        let difficulty = |seed| {
            Ok(Stats::of_some(self.plan.make(seed, None)?.into(), &[Measure::Difficulty])
                .get(Measure::Difficulty))
        };
        let seeds = 0..(self.affordable_draws() / 4).clamp(LEAST_SAMPLE, MOST_SAMPLE) as u64;
        let sample: Vec<Option<usize>> = seeds.into_par_iter().map(difficulty).collect::<Result<_>>()?;
        let mut sample: Vec<usize> = sample.into_iter().flatten().collect();
        sample.sort_unstable();
        let Some(last) = sample.len().checked_sub(1) else {
            return Err(error!(Exhausted, "these mazes have no path, and so no difficulty; add `solvable`"));
        };
        let (low, high) = (sample[last / 3], sample[last - last / 3]);
        Ok(match level {
            Difficulty::Easy => 0..=low,
            Difficulty::Medium if high - low >= 2 => low + 1..=high - 1,
            Difficulty::Medium => low..=high,
            Difficulty::Hard => high..=usize::MAX,
        })
    }
}

fn describe(range: &RangeInclusive<usize>) -> String {
    match *range.end() {
        usize::MAX => format!("{}..", range.start()),
        end => format!("{}..{end}", range.start()),
    }
}
