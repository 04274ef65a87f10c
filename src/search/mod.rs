//! The searches. Each is written once, over a space of nodes, and knows no format.

mod algorithms;
pub(crate) mod count;
mod course;
mod distances;
mod method;
mod order;
mod queries;
mod run;
mod shortcuts;
mod solution;
mod solver;
mod space;
mod steps;
mod wave;

pub(crate) use algorithms::breadth_first::{flood, flood_forward};
pub use count::PathCount;
pub use distances::{DistanceMap, GraphDistanceMap};
pub(crate) use method::Method;
pub use order::Order;
pub(crate) use queries::Answer;
use run::Run;
pub(crate) use run::{Observer, Operation};
pub use solution::Solution;
pub use solver::Solver;
pub(crate) use space::{MazeSpace, Space, with_space};
pub use steps::SearchStep;
pub(crate) use wave::{Entry, Wave};

use crate::choice::choices;
use crate::maze::{Layout, Maze, Moves};
use crate::puzzle::Puzzle;

choices! {
    /// A way to find one path.
    Search, "algorithm" {
        /// Depth first: the first path in the order of the neighbours
        DepthFirst = "dfs",
        /// Breadth first: the fewest steps
        BreadthFirst = "bfs",
        /// The least cost
        Dijkstra = "dijkstra",
        /// The least cost, guided by the distance to the end
        AStar = "astar",
        /// The left hand on the wall; mazes only, and may miss an end on an island
        WallFollower = "wall-follower",
        /// Fill every dead end, then walk what is left
        DeadEndFill = "dead-end-fill",
        /// Always on from the place that seems nearest to the end
        Greedy = "greedy",
        /// The least cost, from the start and from the end at once
        Bidirectional = "bidirectional",
        /// Jump point search: the least cost on a flat grid of squares, queueing only where a path may turn
        JumpPoints = "jps",
        /// Depth first on foot, marking each passage; a loop costs a step there and back
        Tremaux = "tremaux",
    }
}

choices! {
    /// What depth first puts on its stack.
    Push, "way to push" {
        /// The next unvisited neighbour, so that the stack is the path
        One = "one",
        /// Every unvisited neighbour, when a place is popped and visited
        All = "all",
    }
}

impl Search {
    /// Whether the nodes that were pushed and not yet popped are the path so far.
    pub(crate) fn keeps_a_stack(self) -> bool {
        matches!(self, Self::DepthFirst | Self::WallFollower | Self::Tremaux)
    }

    /// Whether the order of the neighbours is the user's to choose.
    pub(crate) fn takes_an_order(self) -> bool {
        matches!(self, Self::DepthFirst | Self::BreadthFirst | Self::Tremaux)
    }
}

fn begin<'a>(puzzle: &Puzzle, observer: Observer<'a>) -> Option<Run<'a>> {
    let exits = if let Puzzle::Maze(maze) = puzzle { maze.exit_cells() } else { Vec::new() };
    Some(Run::new(puzzle.start_node()?, puzzle.end_nodes(), exits, observer))
}

pub(crate) fn has_path(puzzle: impl Into<Puzzle>) -> bool {
    Solver::new().solve(puzzle).is_ok_and(|solution| solution.is_solved())
}

/// Whether a maze of tiles has a path with free diagonals and none without them.
pub(crate) fn needs_diagonals(maze: &Maze) -> bool {
    let Layout::Tiles(tiles) = maze.layout else { return false };
    tiles.has_squeeze(&maze.open)
        && !has_path(maze.with_moves(Moves::Four))
        && has_path(maze.with_moves(Moves::Eight))
}

/// Whether free diagonals surely give a maze of tiles a path that it lacks without them: the shortest has one,
/// or else the first or the last.
pub(crate) fn has_diagonal_path(maze: &Maze) -> bool {
    let maze = maze.with_moves(Moves::Eight);
    let is_diagonal = |solution: Solution| solution.ports().any(|port| port % 2 == 1);
    [Search::BreadthFirst, Search::DepthFirst]
        .into_iter()
        .any(|search| Solver::new().algorithm(search).solve(&maze).is_ok_and(is_diagonal))
        || is_diagonal(Solver::last_path(&maze))
}
