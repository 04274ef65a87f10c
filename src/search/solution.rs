//! The result of a search.

use super::run::{Route, Run};
use super::space::{Space, with_space};
use crate::maze::{Moves, Node, Port, Position};
use crate::puzzle::Puzzle;

/// A path, or the lack of one, and the work that it took to find out.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) puzzle: Puzzle,
    route: Option<Route>,
    pushes: u64,
    pops: u64,
    expanded: u64,
}

impl Solution {
    pub(super) fn new(puzzle: &Puzzle, route: Option<Route>, run: Option<&Run<'_>>) -> Self {
        let (pushes, pops, expanded) = run.map_or((0, 0, 0), |run| (run.pushes, run.pops, run.expanded));
        Self { puzzle: puzzle.clone(), route, pushes, pops, expanded }
    }

    /// The path that passes these neighbouring nodes from the start by the cheapest ways, with no count of work.
    pub(crate) fn passing(puzzle: &Puzzle, nodes: &[Node]) -> Self {
        let route = with_space!(puzzle, space => {
            let mut route = space.port_stack();
            let port_of = |pair: &[Node]| {
                let ways = Space::links(space, pair[0]).filter(|&port| space.step(pair[0], port) == pair[1]);
                ways.min_by(|&a, &b| space.cost(pair[0], a).total_cmp(&space.cost(pair[0], b)))
            };
            nodes.windows(2).filter_map(port_of).for_each(|port| route.push(port));
            route
        });
        Self::new(puzzle, (!nodes.is_empty()).then_some(route), None)
    }

    /// Whether a path was found.
    pub fn is_solved(&self) -> bool {
        self.route.is_some()
    }

    /// The number of moves along the path.
    pub fn steps(&self) -> Option<usize> {
        self.route.as_ref().map(Route::len)
    }

    /// The path's cost: 1 for a move, √2 for a diagonal, and its weight for an edge. With terrain, a move
    /// costs that many times the [cost](crate::Maze::cost) of the place that it enters.
    pub fn cost(&self) -> Option<f64> {
        let route = self.route.as_ref()?;
        if matches!(&self.puzzle, Puzzle::Maze(maze) if maze.moves == Moves::Four && maze.terrain.is_none()) {
            return Some(route.len() as f64);
        }
        let cost = |(node, port)| with_space!(&self.puzzle, space => space.cost(node, port));
        Some(self.nodes().zip(route.iter()).map(cost).fold(0.0, |sum, cost| sum + cost))
    }

    /// The path through a maze, from the start to an end. It is empty for a graph or without a path.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        self.nodes().map_while(|node| match &self.puzzle {
            Puzzle::Maze(maze) => Some(maze.topology().position(node)),
            Puzzle::Graph(_) => None,
        })
    }

    /// The path through a graph, from the start to an end. It is empty for a maze or without a path.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.nodes().map_while(|node| match &self.puzzle {
            Puzzle::Maze(_) => None,
            Puzzle::Graph(graph) => Some(graph.name_of(node)),
        })
    }

    /// How often a node went onto the search's stack or queue, the start included.
    pub fn pushes(&self) -> u64 {
        self.pushes
    }

    /// How often a node came off it.
    pub fn pops(&self) -> u64 {
        self.pops
    }

    /// Pushes plus pops.
    pub fn operations(&self) -> u64 {
        self.pushes + self.pops
    }

    /// How many different places the search expanded, the end included. Unlike operations, this compares
    /// searches fairly, since it does not count a place again for each time that it is queued.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    pub(crate) fn ports(&self) -> impl Iterator<Item = Port> + '_ {
        self.route.iter().flat_map(Route::iter)
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node> + '_ {
        let mut ports = self.ports();
        let start = self.puzzle.start_node().filter(|_| self.is_solved());
        std::iter::successors(start, move |&node| {
            ports.next().map(|port| with_space!(&self.puzzle, space => space.step(node, port)))
        })
    }
}
