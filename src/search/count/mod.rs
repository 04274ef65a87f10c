//! The exact number of simple paths.
//!
//! Few paths are simply walked. For more, `network` cuts the graph into the blocks that every path passes in
//! turn, and shrinks each. `order` finds a sequence of its vertices that keeps the frontier narrow, and `sweep`
//! counts the ways in which pieces of path can cross that frontier.

mod layer;
mod network;
mod order;
mod pieces;
mod sweep;

use std::fmt;

use network::Network;
use num_bigint::BigUint;

use super::algorithms::depth_first::DepthFirst;
use super::order::PortOrder;
use super::{Solver, Space, begin, with_space};
use crate::graph::{Graph, Landmarks};
use crate::puzzle::Puzzle;

/// Walking is tried first, for this many pushes and so many more for each place. That finishes a perfect maze.
const FIRST_PUSHES: u64 = 20_000;
const FIRST_PUSHES_PER_PLACE: u64 = 2;
/// Where no exact count can be had, walking stops after so many paths or pushes, which take a few seconds.
const LAST_PATHS: u64 = 100_000_000;
const LAST_PUSHES: u64 = 200_000_000;
/// A larger graph would take gigabytes to cut into blocks.
const MOST_VERTICES: usize = 2_000_000;
/// Whether to stop is asked after every so many pushes.
const PUSHES_PER_CHECK: u64 = 1 << 20;

/// Says whether to stop.
type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

/// A number of paths, of any size. It is shown as its digits, after `at least` if it is not exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathCount {
    pub(crate) number: BigUint,
    is_exact: bool,
}

impl PathCount {
    /// Whether these are all the paths. If not, there are at least so many.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.number).ok()
    }
}

impl fmt::Display for PathCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_exact { "" } else { "at least " }, self.number)
    }
}

impl Solver {
    /// Counts all the simple paths without walking them.
    ///
    /// Time and memory grow about threefold with each corridor that a cut across the maze must pass, and hardly
    /// with the number of paths. Past 1 GiB, or about half a minute, this gives the paths that backtracking
    /// finds in a few seconds, as a lower bound.
    ///
    /// ```
    /// let room = mazekit::Maze::from_tiles(7, 7, |_| true)?.with_ends((0, 0), [(6, 6)])?;
    /// assert_eq!(mazekit::Solver::count_all_paths(&room).to_string(), "575780564");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn count_all_paths(puzzle: impl Into<Puzzle>) -> PathCount {
        let puzzle = puzzle.into();
        exact(&puzzle, &|| false).unwrap_or_else(|| at_least(&puzzle, &|| false))
    }
}

/// Nothing if the count is past the budget, or was cancelled.
pub(crate) fn exact(puzzle: &Puzzle, cancel: Cancel<'_>) -> Option<PathCount> {
    let places = with_space!(puzzle, space => space.slot_count()) as u64;
    let walked = walk(puzzle, FIRST_PUSHES + FIRST_PUSHES_PER_PLACE * places, cancel);
    if walked.is_exact {
        return Some(walked);
    }
    let graph = match puzzle {
        Puzzle::Maze(maze) if Landmarks::find(maze, MOST_VERTICES).vertex_count(maze) > MOST_VERTICES => {
            return None;
        }
        Puzzle::Maze(maze) => Graph::from_maze(maze),
        Puzzle::Graph(graph) => Some(graph.clone()).filter(|graph| graph.vertex_count() <= MOST_VERTICES)?,
    };
    swept(&graph, cancel).map(|number| PathCount { number, is_exact: true })
}

fn swept(graph: &Graph, cancel: Cancel<'_>) -> Option<BigUint> {
    let Some(start) = graph.start else { return Some(BigUint::ZERO) };
    if graph.ends.contains(&start) {
        return Some(1_u8.into());
    }
    let Some(blocks) = Network::of(graph, start).blocks() else { return Some(BigUint::ZERO) };
    // All are ordered first, so that one that is too wide is found before any long work.
    let plans = blocks.into_iter().map(|block| {
        let block = block.shrunk();
        sweep::Plan::of(&block, &order::narrowest(&block)?)
    });
    let mut budget = sweep::Budget::new(cancel);
    plans.collect::<Option<Vec<_>>>()?.iter().map(|plan| plan.count(&mut budget)).product()
}

/// The paths that a few seconds of backtracking find.
pub(crate) fn at_least(puzzle: &Puzzle, cancel: Cancel<'_>) -> PathCount {
    walk(puzzle, LAST_PUSHES, cancel)
}

fn walk(puzzle: &Puzzle, most_pushes: u64, cancel: Cancel<'_>) -> PathCount {
    let (mut paths, mut is_exact, mut next_check) = (0, true, PUSHES_PER_CHECK);
    if let Some(mut run) = begin(puzzle, None) {
        with_space!(puzzle, space => {
            let mut search = DepthFirst::listing(space, PortOrder::Forward, &mut run);
            while is_exact && search.advance(&mut run) {
                paths += run.finishes_at(search.top()) as u64;
                is_exact = paths < LAST_PATHS && run.pushes < most_pushes;
                if run.pushes > next_check {
                    (next_check, is_exact) = (run.pushes + PUSHES_PER_CHECK, is_exact && !cancel());
                }
            }
        });
    }
    PathCount { number: paths.into(), is_exact }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Parts;
    use crate::random::Random;

    /// Small graphs are walked when they are counted, so only a test from inside can make them be swept.
    #[test]
    fn sweeping_agrees_with_backtracking() {
        let mut random = Random::new(1);
        for case in 0..1500 {
            let (count, mut parts) = (2 + random.below(10), Parts::default());
            (0..count).for_each(|vertex| _ = parts.push_vertex(vertex, None));
            parts.directed = case % 2 == 1;
            for _ in 0..random.below(if parts.directed { 4 * count } else { 3 * count }) {
                parts.add_edge(random.below(count), random.below(count), 1.0);
            }
            let mut graph = Graph::new(parts);
            graph.start = Some(random.below(count));
            graph.set_ends((0..=random.below(3)).map(|_| random.below(count)).collect());
            let walked = Solver::count_paths(&graph, u64::MAX);
            assert_eq!(swept(&graph, &|| false), Some(walked.into()), "case {case}");
        }
    }
}
