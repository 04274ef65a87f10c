//! The cost between many pairs of places in one maze, on all cores.

mod jump_points;
mod octile;
mod subgoals;

use std::time::{Duration, Instant};

use jump_points::{JumpMap, Scratch};
use rayon::prelude::*;
use subgoals::SubgoalMap;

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
    /// On tiles with [`Moves::EightStrict`] this is jump point search, or for many pairs a search of the map's
    /// contracted subgoal graph. Both are many times faster than solving each pair alone. The costs are the same.
    pub fn least_costs(maze: &Maze, pairs: &[(Position, Position)]) -> Vec<Option<f64>> {
        // The search that is picked here suits every maze, so it cannot fail.
        let answers = Self::quickest_answers(maze, pairs).unwrap_or_default();
        answers.into_iter().map(|answer| answer.cost).collect()
    }

    pub(crate) fn for_least_costs(maze: &Maze) -> Self {
        Self::new().algorithm(if jump_map_fits(maze) { Search::JumpPoints } else { Search::AStar })
    }

    pub(crate) fn answers(&self, maze: &Maze, pairs: &[(Position, Position)]) -> Result<Vec<Answer>> {
        on_both_shores(maze, pairs, |maze| self.answers_on_floor(maze, pairs))
    }

    /// The least costs by whatever is quickest, which need not count what it expands.
    pub(crate) fn quickest_answers(maze: &Maze, pairs: &[(Position, Position)]) -> Result<Vec<Answer>> {
        on_both_shores(maze, pairs, |maze| match maze.layout {
            Layout::Tiles(tiles)
                if jump_map_fits(maze) && SubgoalMap::is_worth_preparing(tiles, pairs.len()) =>
            {
                let map = SubgoalMap::new(tiles, &maze.open, pairs.len());
                let answer = |start, end, scratch: &mut _| Answer {
                    cost: map.cost(start, end, scratch),
                    ..Answer::default()
                };
                Ok(dealt_out(maze, pairs, || map.scratch(), answer))
            }
            _ => Self::for_least_costs(maze).answers_on_floor(maze, pairs),
        })
    }

    fn answers_on_floor(&self, maze: &Maze, pairs: &[(Position, Position)]) -> Result<Vec<Answer>> {
        if let Layout::Tiles(tiles) = maze.layout
            && self.search == Search::JumpPoints
            && jump_map_fits(maze)
        {
            let map = JumpMap::new(tiles, &maze.open);
            return Ok(dealt_out(maze, pairs, Scratch::default, |start, end, scratch| {
                Answer::timed(|| Ok((map.cost(start, end, scratch), scratch.expanded))).unwrap_or_default()
            }));
        }
        let answer = |&(start, end): &(Position, Position)| {
            let Ok(query) = maze.with_ends(start, [end]) else { return Ok(Answer::default()) };
            Answer::timed(|| self.solve(query).map(|found| (found.cost(), found.expanded())))
        };
        pairs.par_iter().map(answer).collect()
    }
}

/// Asks on the maze's floor, and on the other side of the shore for the pairs that start there.
fn on_both_shores(
    maze: &Maze,
    pairs: &[(Position, Position)],
    answers_on: impl Fn(&Maze) -> Result<Vec<Answer>>,
) -> Result<Vec<Answer>> {
    let mut answers = answers_on(&Maze { water: None, ..maze.clone() })?;
    let is_afloat = |&(start, _): &(Position, Position)| maze.is_beyond_shore(start);
    if let Some(other) = pairs.iter().any(is_afloat).then(|| maze.across_shore()).flatten() {
        let afloat = answers_on(&Maze { water: None, ..other })?.into_iter().enumerate();
        afloat
            .filter(|(index, _)| is_afloat(&pairs[*index]))
            .for_each(|(index, answer)| answers[index] = answer);
    }
    Ok(answers)
}

/// Answers the pairs that are on the floor. Each thread has one set of tables, and the pairs are dealt out in turn,
/// since files list their queries from short to long.
fn dealt_out<Tables>(
    maze: &Maze,
    pairs: &[(Position, Position)],
    new_tables: impl Fn() -> Tables + Sync,
    answer: impl Fn(Position, Position, &mut Tables) -> Answer + Sync,
) -> Vec<Answer> {
    let hands = rayon::current_num_threads().min(pairs.len());
    let solve_hand = |hand: usize| {
        let mut tables = new_tables();
        let answer = |&(start, end): &(Position, Position)| match maze.is_floor(start) && maze.is_floor(end) {
            true => answer(start, end, &mut tables),
            false => Answer::default(),
        };
        pairs[hand..].iter().step_by(hands).map(answer).collect()
    };
    let answers: Vec<Vec<Answer>> = (0..hands).into_par_iter().map(solve_hand).collect();
    (0..pairs.len()).map(|index| answers[index % hands][index / hands]).collect()
}

fn jump_map_fits(maze: &Maze) -> bool {
    matches!((&maze.layout, maze.moves, &maze.terrain), (Layout::Tiles(_), Moves::EightStrict, None))
}
