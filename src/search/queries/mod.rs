//! The cost between many pairs of places in one maze, on all cores.

mod jump_points;

use std::time::{Duration, Instant};

use jump_points::{JumpMap, Scratch};
use rayon::prelude::*;

use super::{Search, Solver};
use crate::error::Result;
use crate::maze::{Layout, Maze, Moves, Position};

/// What a search made of one pair.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answer {
    pub(crate) cost: Option<f64>,
    pub(crate) expanded: u64,
    /// Without the work that all pairs share. Nothing if there was no search, or there is no clock.
    pub(crate) time: Option<Duration>,
}

impl Answer {
    /// Times a search that gives the cost and the places expanded.
    fn timed(search: impl FnOnce() -> Result<(Option<f64>, u64)>) -> Result<Self> {
        // In a browser, asking for the time is a panic.
        let begun = (!cfg!(target_os = "unknown")).then(Instant::now);
        let (cost, expanded) = search()?;
        Ok(Self { cost, expanded, time: begun.map(|begun| begun.elapsed()) })
    }
}

impl Solver {
    /// The least cost of each `(start, end)` pair, or `None` where there is no path or either is not floor.
    /// A pair on the water of a Moving AI map is joined through water.
    ///
    /// On tiles with [`Moves::EightStrict`] this is jump point search, many times faster than solving each
    /// pair alone. The costs are the same.
    pub fn least_costs(maze: &Maze, pairs: &[(Position, Position)]) -> Vec<Option<f64>> {
        // The search that is picked here suits every maze, so it cannot fail.
        let answers = Self::for_least_costs(maze).answers(maze, pairs).unwrap_or_default();
        answers.into_iter().map(|answer| answer.cost).collect()
    }

    pub(crate) fn for_least_costs(maze: &Maze) -> Self {
        Self::new().algorithm(if jump_map_fits(maze) { Search::JumpPoints } else { Search::AStar })
    }

    pub(crate) fn answers(&self, maze: &Maze, pairs: &[(Position, Position)]) -> Result<Vec<Answer>> {
        let mut answers = self.answers_on_floor(maze, pairs)?;
        let is_afloat = |&(start, _): &(Position, Position)| maze.is_beyond_shore(start);
        if let Some(other) = pairs.iter().any(is_afloat).then(|| maze.across_shore()).flatten() {
            let afloat = self.answers_on_floor(&other, pairs)?.into_iter().enumerate();
            afloat
                .filter(|(index, _)| is_afloat(&pairs[*index]))
                .for_each(|(index, answer)| answers[index] = answer);
        }
        Ok(answers)
    }

    fn answers_on_floor(&self, maze: &Maze, pairs: &[(Position, Position)]) -> Result<Vec<Answer>> {
        let maze = &Maze { water: None, ..maze.clone() };
        if let Layout::Tiles(tiles) = maze.layout
            && self.search == Search::JumpPoints
            && jump_map_fits(maze)
        {
            let map = JumpMap::new(tiles, &maze.open);
            // Dealt out in turn, since files list their queries from short to long.
            let hands = rayon::current_num_threads().min(pairs.len());
            let solve_hand = |hand: usize| {
                let mut scratch = Scratch::default();
                let answer =
                    |&(start, end): &(Position, Position)| match maze.is_floor(start) && maze.is_floor(end) {
                        true => Answer::timed(|| Ok((map.cost(start, end, &mut scratch), scratch.expanded)))
                            .unwrap_or_default(),
                        false => Answer::default(),
                    };
                pairs[hand..].iter().step_by(hands).map(answer).collect()
            };
            let answers: Vec<Vec<Answer>> = (0..hands).into_par_iter().map(solve_hand).collect();
            return Ok((0..pairs.len()).map(|index| answers[index % hands][index / hands]).collect());
        }
        let answer = |&(start, end): &(Position, Position)| {
            let Ok(query) = maze.with_ends(start, [end]) else { return Ok(Answer::default()) };
            Answer::timed(|| self.solve(query).map(|found| (found.cost(), found.expanded())))
        };
        pairs.par_iter().map(answer).collect()
    }
}

fn jump_map_fits(maze: &Maze) -> bool {
    matches!((&maze.layout, maze.moves, &maze.terrain), (Layout::Tiles(_), Moves::EightStrict, None))
}
