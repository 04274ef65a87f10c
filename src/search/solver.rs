//! Picks the search that was asked for, and runs it on a puzzle's own kind of space.

use std::ops::ControlFlow;

use super::algorithms::bidirectional::meeting_route;
use super::algorithms::breadth_first::{shortest_route, shortest_route_in_order};
use super::algorithms::dead_end_fill::fill_and_walk;
use super::algorithms::depth_first::{DepthFirst, pushing_all};
use super::algorithms::greedy::{guess_in, likeliest_route};
use super::algorithms::jump_points::Grid;
use super::algorithms::least_cost::cheapest_route;
use super::algorithms::tremaux::walk_with_chalk;
use super::algorithms::wall_follower::follow_wall;
use super::order::{Order, PortOrder};
use super::run::{Observer, Route, Run};
use super::{MazeSpace, Push, Search, Solution, Space, begin, shortcuts, with_space};
use crate::error::{Result, error};
use crate::maze::{Shape, with_topology};
use crate::puzzle::Puzzle;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solver {
    pub(crate) search: Search,
    pub(crate) order: Order,
    pub(crate) push: Push,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A depth-first solver.
    pub fn new() -> Self {
        Self { search: Search::DepthFirst, order: Order::FORWARD, push: Push::One }
    }

    /// Picks how [`solve`](Self::solve) searches.
    #[must_use]
    pub fn algorithm(mut self, search: Search) -> Self {
        self.search = search;
        self
    }

    /// Picks the order of the neighbours for depth first, breadth first and Trémaux's rule.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Picks what depth first puts on its stack.
    #[must_use]
    pub fn push(self, push: Push) -> Self {
        Self { push, ..self }
    }

    /// Looks for one path from the start to an end. Finding none is no error. It is one if the search or the
    /// order does not suit the puzzle, as the wall follower does not suit a graph.
    pub fn solve(&self, puzzle: impl Into<Puzzle>) -> Result<Solution> {
        self.solve_observed(&puzzle.into(), None)
    }

    pub(crate) fn solve_observed(&self, puzzle: &Puzzle, observer: Observer<'_>) -> Result<Solution> {
        let order = self.order.of_ports(puzzle)?;
        let Some(mut run) = begin(puzzle, observer) else { return Ok(Solution::new(puzzle, None, None)) };
        let route = self.route(puzzle, order, &mut run)?;
        // These queue each node once, and expand it when it leaves the queue.
        if matches!(self.search, Search::BreadthFirst | Search::DeadEndFill | Search::Greedy) {
            run.expanded = run.pops;
        }
        Ok(Solution::new(puzzle, route, Some(&run)))
    }

    fn route(&self, puzzle: &Puzzle, order: PortOrder, run: &mut Run<'_>) -> Result<Option<Route>> {
        if let Puzzle::Maze(maze) = puzzle
            && (self.search, self.push) != (Search::DepthFirst, Push::All)
            && let Some(route) = shortcuts::route(self.search, maze, order, run)
        {
            return Ok(route);
        }
        let ends = run.ends.clone();
        let refusal = |lack: &str, other: Search| {
            Err(error!(Unsupported, "{lack} for {}; use `algorithm: {other}`", self.search))
        };
        Ok(match (self.search, puzzle) {
            (Search::DepthFirst, _) if self.push == Push::All => {
                with_space!(puzzle, space => pushing_all(space, order, run))
            }
            (Search::DepthFirst, _) => {
                with_space!(puzzle, space => DepthFirst::one_path(space, order, false, run))
            }
            (Search::BreadthFirst, _) if order == PortOrder::Forward => {
                with_space!(puzzle, space => shortest_route(space, space.unvisited(), run))
            }
            (Search::BreadthFirst, _) => {
                with_space!(puzzle, space => shortest_route_in_order(space, order, run))
            }
            (Search::Dijkstra, _) => with_space!(puzzle, space => cheapest_route(space, |_| None, run)),
            (Search::AStar, _) => with_space!(puzzle, space => {
                let to_come = space.estimator(&ends);
                cheapest_route(space, |node| Some(to_come(node)), run)
            }),
            (Search::DeadEndFill, _) => with_space!(puzzle, space => fill_and_walk(space, run)),
            (Search::Greedy, Puzzle::Graph(graph)) => {
                likeliest_route(graph.adjacency(), &guess_in(graph), run)
            }
            (Search::Greedy, _) => {
                with_space!(puzzle, space => likeliest_route(space, &space.estimator(&ends), run))
            }
            (Search::Bidirectional, Puzzle::Maze(maze)) if maze.is_vast() => {
                return Err(error!(
                    Limit,
                    "bidirectional keeps two costs for each place, and so is limited to 400 million cells; \
                     use `algorithm: bfs`"
                ));
            }
            (Search::Bidirectional, _) => with_space!(puzzle, space => meeting_route(space, run)),
            (Search::Tremaux, Puzzle::Graph(graph)) if graph.is_directed() => {
                return refusal("one-way edges leave no way back", Search::DepthFirst);
            }
            (Search::Tremaux, _) => with_space!(puzzle, space => walk_with_chalk(space, order, run)),
            (Search::WallFollower, Puzzle::Maze(maze)) => with_topology!(maze, topology => {
                follow_wall(&MazeSpace::of(topology, maze), maze.start.and_then(|spot| spot.opening), run)
            }),
            (Search::WallFollower, _) => return refusal("a graph has no walls", Search::DepthFirst),
            (Search::JumpPoints, Puzzle::Maze(maze)) if maze.is_plain() && maze.shape() == Shape::Square => {
                with_topology!(maze, topology => {
                    let space = MazeSpace::of(topology, maze);
                    Grid { topology, open: &maze.open, moves: maze.moves }.cheapest_route(&space.estimator(&ends), run)
                })
            }
            (Search::JumpPoints, _) => {
                return refusal(
                    "this is not a flat grid of squares with one cost, as is needed",
                    Search::AStar,
                );
            }
        })
    }

    /// Calls `visit` with every simple path, by backtracking, until it breaks. A path stops at its first
    /// end, though it may pass the cell behind one opening on its way to another. The time from one
    /// path to the next is at most linear in the size of the puzzle.
    pub fn each_path(puzzle: impl Into<Puzzle>, mut visit: impl FnMut(Solution) -> ControlFlow<()>) {
        Self::backtrack_in(&puzzle.into(), PortOrder::Forward, None, &mut |path| visit(path()));
    }

    /// Counts the simple paths, but no further than `limit`.
    pub fn count_paths(puzzle: impl Into<Puzzle>, limit: u64) -> u64 {
        let mut count = 0;
        Self::backtrack_in(&puzzle.into(), PortOrder::Forward, None, &mut |_| {
            count += 1;
            if count >= limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        count.min(limit)
    }

    /// The path that [`each_path`](Self::each_path) would give last, found directly by trying the
    /// neighbours in reverse.
    pub fn last_path(puzzle: impl Into<Puzzle>) -> Solution {
        Self::last_path_in(&puzzle.into(), PortOrder::Forward, None)
    }

    pub(crate) fn last_path_observed(&self, puzzle: &Puzzle, observer: Observer<'_>) -> Result<Solution> {
        Ok(Self::last_path_in(puzzle, self.order.of_ports(puzzle)?, observer))
    }

    fn last_path_in(puzzle: &Puzzle, order: PortOrder, observer: Observer<'_>) -> Solution {
        let Some(mut run) = begin(puzzle, observer) else { return Solution::new(puzzle, None, None) };
        let route = with_space!(puzzle, space => DepthFirst::one_path(space, order, true, &mut run));
        Solution::new(puzzle, route, Some(&run))
    }

    /// Hands `visit` a way to get each path, so that mere counting never builds one.
    pub(crate) fn backtrack(
        &self,
        puzzle: &Puzzle,
        observer: Observer<'_>,
        visit: &mut PathVisitor<'_>,
    ) -> Result<()> {
        Self::backtrack_in(puzzle, self.order.of_ports(puzzle)?, observer, visit);
        Ok(())
    }

    fn backtrack_in(puzzle: &Puzzle, order: PortOrder, observer: Observer<'_>, visit: &mut PathVisitor<'_>) {
        let Some(mut run) = begin(puzzle, observer) else { return };
        with_space!(puzzle, space => {
            let mut search = DepthFirst::listing(space, order, &mut run);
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
