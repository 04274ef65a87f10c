//! Distance maps: one search outward from the goals, after which any number of walkers know their way.

mod by_cost;
mod by_steps;
mod frontier;

use std::fmt;

use by_cost::Costs;
use by_steps::Steps;
use frontier::Frontier;

use super::MazeSpace;
use crate::error::{Result, error};
use crate::graph::Graph;
use crate::maze::{Layout, Maze, Moves, Node, Position, with_topology};

/// How far each place of a maze is from the nearest goal, and which way to go.
///
/// It shows the maze as it was when the map was made, and shares no walls with it, so it makes no edit slower.
///
/// ```
/// let maze = mazekit::Reader::new().read_maze("S.#\n#..\n#.E".as_bytes())?;
/// let map = maze.distances_to([(2, 2)])?;
/// assert_eq!((map.distance((0, 0)), map.next_step((0, 0))), (Some(4.0), Some((0, 1))));
/// assert_eq!((map.distance((2, 2)), map.next_step((2, 2))), (Some(0.0), None));
/// assert_eq!(map.distance((0, 2)), None);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone)]
pub struct DistanceMap {
    layout: Layout,
    table: Table,
}

#[derive(Clone)]
enum Table {
    Steps(Steps),
    Costs(Costs),
}

impl Maze {
    /// Maps the way from everywhere to the nearest of these goals, which must all be floor. At a crossing, a
    /// position means the upper passage.
    ///
    /// # Complexity
    ///
    /// Linear in the size of the maze. There is a factor of log n if some floor is free, or if the dearest costs
    /// hundreds of times as much as the cheapest.
    pub fn distances_to(&self, goals: impl IntoIterator<Item = Position>) -> Result<DistanceMap> {
        let goals = goals.into_iter().map(|goal| self.required_floor(goal));
        let goals = goals.collect::<Result<Vec<_>>>().map_err(|cause| cause.after("a goal must be floor"))?;
        Ok(DistanceMap { layout: self.layout.clone(), table: Table::of(self, &goals) })
    }
}

impl Table {
    fn of(maze: &Maze, goals: &[Node]) -> Self {
        if maze.moves == Moves::Four && maze.terrain.is_none() {
            return Self::Steps(Steps::to(maze, goals));
        }
        let (least, most) = maze.terrain.as_ref().map_or((1.0, 1.0), |terrain| (terrain.least, terrain.most));
        let frontier = Frontier::for_moves(least, most * std::f64::consts::SQRT_2);
        Self::Costs(
            with_topology!(maze, topology => Costs::to(&MazeSpace::of(topology, maze), goals, frontier)),
        )
    }
}

impl DistanceMap {
    /// The least cost of walking from here to a goal, counted as [`Solution::cost`](crate::Solution::cost) does.
    /// There is none for a wall, for the outside, or where no path leads to a goal.
    pub fn distance(&self, from: Position) -> Option<f64> {
        let topology = self.layout.topology();
        let slot = topology.slot(topology.checked_node(from)?);
        match &self.table {
            Table::Steps(steps) => steps.at(slot).map(f64::from),
            Table::Costs(costs) => costs.at(slot),
        }
    }

    /// The first move of a cheapest path from here. There is none on a goal, or where there is no
    /// [`distance`](Self::distance). A move into the tunnel of a weave comes out at its far end.
    pub fn next_step(&self, from: Position) -> Option<Position> {
        let topology = self.layout.topology();
        let after = |node: Node| match &self.table {
            Table::Steps(steps) => steps.after(topology, node),
            Table::Costs(costs) => costs.after(topology.slot(node)),
        };
        let mut next = after(topology.checked_node(from)?)?;
        while self.layout.is_tunnel(next) {
            next = after(next)?;
        }
        Some(topology.position(next))
    }
}

/// A [`DistanceMap`] for the vertices of a graph.
///
/// ```
/// let graph = mazekit::Graph::builder().edge("a", "b", 1.0).edge("b", "c", 2.0).edge("a", "c", 5.0).build()?;
/// let map = graph.distances_to([2])?;
/// assert_eq!((map.distance(0), map.next_step(0)), (Some(3.0), Some(1)));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone)]
pub struct GraphDistanceMap(Costs);

impl Graph {
    /// Maps the way from every vertex to the nearest of these, along the direction of any one-way edges.
    ///
    /// # Complexity
    ///
    /// O(e log e) for e edges.
    pub fn distances_to(&self, goals: impl IntoIterator<Item = usize>) -> Result<GraphDistanceMap> {
        let (goals, count) = (goals.into_iter().collect::<Vec<_>>(), self.vertex_count());
        match goals.iter().find(|&&goal| goal >= count) {
            Some(goal) => {
                Err(error!(Usage, "the goal {goal} is no vertex; there are {count}, counted from 0"))
            }
            None => Ok(GraphDistanceMap(Costs::to(self.adjacency(), &goals, Frontier::for_any_moves()))),
        }
    }
}

impl GraphDistanceMap {
    /// The least weight of a path from this vertex to a goal, if there is one.
    pub fn distance(&self, from: usize) -> Option<f64> {
        self.0.at(from)
    }

    /// The next vertex of such a path. There is none on a goal.
    pub fn next_step(&self, from: usize) -> Option<usize> {
        self.0.after(from)
    }
}

impl fmt::Debug for DistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceMap").finish_non_exhaustive()
    }
}

impl fmt::Debug for GraphDistanceMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphDistanceMap").finish_non_exhaustive()
    }
}
