//! The searches. Each is written once, over a space of nodes, and knows no format.

mod algorithms;
pub(crate) mod count;
mod course;
mod queries;
mod run;
mod solution;
mod space;

use std::ops::ControlFlow;

pub(crate) use algorithms::breadth_first::{flood, flood_forward};
use algorithms::depth_first::DepthFirst;
use algorithms::{breadth_first, dead_end_fill, least_cost, wall_follower};
pub use count::PathCount;
use run::Run;
pub(crate) use run::{Observer, Operation};
pub use solution::Solution;
use space::Order;
pub(crate) use space::{MazeSpace, Space, with_space};

use crate::choice::choices;
use crate::error::{Result, error};
use crate::maze::{Layout, Maze, Moves, with_topology};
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
    }
}

impl Search {
    /// Whether the nodes that were pushed and not yet popped are the path so far.
    pub(crate) fn keeps_a_stack(self) -> bool {
        matches!(self, Self::DepthFirst | Self::WallFollower)
    }
}

/// Finds paths through mazes and graphs.
///
/// Neighbours are tried clockwise from north, and in a graph in the order of its vertices.
///
/// ```
/// use mazekit::{Reader, Solver};
///
/// let graph = Reader::new().read("3\n1 1 0\n1 1 1\n0 1 1\nSG1E".as_bytes())?;
/// let solution = Solver::new().solve(&graph)?;
/// assert_eq!(solution.names().collect::<Vec<_>>(), ["S", "G1", "E"]);
/// assert_eq!(solution.operations(), 3);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    search: Search,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A depth-first solver.
    pub fn new() -> Self {
        Self { search: Search::DepthFirst }
    }

    /// Picks how [`solve`](Self::solve) searches.
    #[must_use]
    pub fn algorithm(mut self, search: Search) -> Self {
        self.search = search;
        self
    }

    /// Looks for one path from the start to an end. Finding none is no error; asking the wall follower to
    /// solve a graph is.
    pub fn solve(&self, puzzle: impl Into<Puzzle>) -> Result<Solution> {
        self.solve_observed(&puzzle.into(), None)
    }

    pub(crate) fn solve_observed(&self, puzzle: &Puzzle, observer: Observer<'_>) -> Result<Solution> {
        let Some(mut run) = begin(puzzle, observer) else { return Ok(Solution::new(puzzle, None, None)) };
        let run = &mut run;
        let route = match (self.search, puzzle) {
            (Search::DepthFirst, _) => {
                with_space!(puzzle, space => DepthFirst::first_path(space, Order::Forward, run))
            }
            (Search::BreadthFirst, _) => {
                with_space!(puzzle, space => breadth_first::shortest_route(space, space.unvisited(), run))
            }
            (Search::Dijkstra, _) => {
                with_space!(puzzle, space => least_cost::cheapest_route(space, |_| 0.0, run))
            }
            (Search::AStar, _) => {
                let ends = run.ends.clone();
                with_space!(puzzle, space => least_cost::cheapest_route(space, space.estimator(&ends), run))
            }
            (Search::DeadEndFill, _) => {
                with_space!(puzzle, space => dead_end_fill::fill_and_walk(space, run))
            }
            (Search::WallFollower, Puzzle::Maze(maze)) => with_topology!(maze, topology => {
                let entrance = maze.start.and_then(|spot| spot.opening);
                wall_follower::follow_wall(&MazeSpace::of(topology, maze), entrance, run)
            }),
            (Search::WallFollower, Puzzle::Graph(_)) => {
                return Err(error!(
                    Unsupported,
                    "a graph has no walls for wall-follower; use `algorithm: dfs`"
                ));
            }
        };
        Ok(Solution::new(puzzle, route, Some(run)))
    }

    /// Calls `visit` with every simple path, by backtracking, until it breaks. A path stops at its first
    /// end, though it may pass the cell behind one opening on its way to another. The time from one path to the next is at most linear in the size of the puzzle.
    pub fn each_path(puzzle: impl Into<Puzzle>, mut visit: impl FnMut(Solution) -> ControlFlow<()>) {
        Self::backtrack(&puzzle.into(), None, &mut |path| visit(path()));
    }

    /// Counts the simple paths, but no further than `limit`.
    pub fn count_paths(puzzle: impl Into<Puzzle>, limit: u64) -> u64 {
        let mut count = 0;
        Self::backtrack(&puzzle.into(), None, &mut |_| {
            count += 1;
            if count >= limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        count.min(limit)
    }

    /// The path that [`each_path`](Self::each_path) would give last, found directly by trying the
    /// neighbours in reverse.
    pub fn last_path(puzzle: impl Into<Puzzle>) -> Solution {
        Self::last_path_observed(&puzzle.into(), None)
    }

    pub(crate) fn last_path_observed(puzzle: &Puzzle, observer: Observer<'_>) -> Solution {
        let Some(mut run) = begin(puzzle, observer) else { return Solution::new(puzzle, None, None) };
        let route = with_space!(puzzle, space => DepthFirst::first_path(space, Order::Backward, &mut run));
        Solution::new(puzzle, route, Some(&run))
    }

    /// Hands `visit` a way to get each path, so that mere counting never builds one.
    pub(crate) fn backtrack(puzzle: &Puzzle, observer: Observer<'_>, visit: &mut PathVisitor<'_>) {
        let Some(mut run) = begin(puzzle, observer) else { return };
        with_space!(puzzle, space => {
            let mut search = DepthFirst::listing(space, &mut run);
            while search.advance(&mut run) {
                let path = || Solution::new(puzzle, Some(search.route()), Some(&run));
                if (0..run.finishes_at(search.top())).any(|_| visit(&path).is_break()) {
                    break;
                }
            }
        });
    }
}

type PathVisitor<'a> = dyn FnMut(&dyn Fn() -> Solution) -> ControlFlow<()> + 'a;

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
