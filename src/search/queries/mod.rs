//! The least cost between many pairs of places in one maze, on all cores.

mod jump_points;

use jump_points::{JumpMap, Scratch};
use rayon::prelude::*;

use super::{Search, Solver};
use crate::maze::{Layout, Maze, Moves, Position};

impl Solver {
    /// The least cost of each `(start, end)` pair, or `None` where there is no path or either is not floor.
    /// A pair on the water of a Moving AI map is joined through water.
    ///
    /// On tiles with [`Moves::EightStrict`] this is jump point search, many times faster than solving each
    /// pair alone. The costs are the same.
    pub fn least_costs(maze: &Maze, pairs: &[(Position, Position)]) -> Vec<Option<f64>> {
        let costs = Self::least_costs_on_floor(maze, pairs);
        let has_other_start = pairs.iter().any(|&(start, _)| maze.is_beyond_shore(start));
        let Some(other) = has_other_start.then(|| maze.across_shore()).flatten() else { return costs };
        costs
            .into_iter()
            .zip(Self::least_costs_on_floor(&other, pairs))
            .map(|(own, other)| own.or(other))
            .collect()
    }

    fn least_costs_on_floor(maze: &Maze, pairs: &[(Position, Position)]) -> Vec<Option<f64>> {
        let maze = &Maze { water: None, ..maze.clone() };
        if let (Layout::Tiles(tiles), Moves::EightStrict, None) = (&maze.layout, maze.moves, &maze.terrain) {
            let map = JumpMap::new(*tiles, &maze.open);
            // Dealt out in turn, since files list their queries from short to long.
            let hands = rayon::current_num_threads().min(pairs.len());
            let solve_hand = |hand: usize| {
                let mut scratch = Scratch::default();
                let cost = |&(start, end): &(Position, Position)| {
                    if maze.is_floor(start) && maze.is_floor(end) {
                        map.cost(start, end, &mut scratch)
                    } else {
                        None
                    }
                };
                pairs[hand..].iter().step_by(hands).map(cost).collect()
            };
            let costs: Vec<Vec<Option<f64>>> = (0..hands).into_par_iter().map(solve_hand).collect();
            return (0..pairs.len()).map(|index| costs[index % hands][index / hands]).collect();
        }
        let solver = Solver::new().algorithm(Search::AStar);
        pairs
            .par_iter()
            .map(|&(start, end)| solver.solve(maze.with_ends(start, [end]).ok()?).ok()?.cost())
            .collect()
    }
}
