//! Measures of a maze or a graph.

mod path;
mod places;

use path::{AlongPath, central, turns};
use places::Places;
use serde::Serialize;

use crate::bits::Bits;
use crate::choice::{Choice, choices, name_of};
use crate::graph::Graph;
use crate::maze::Node;
use crate::puzzle::Puzzle;
use crate::search::{Search, Solver, Space, flood, with_space};

choices! {
    /// One of the measures in [`Stats`].
    Measure, "measure" {
        /// Cells, floor tiles or vertices
        Cells = "cells",
        /// Places with at most one way, other than the start and the ends
        DeadEnds = "dead_ends",
        /// Places with three or more ways, other than the start and the ends
        Junctions = "junctions",
        /// Vertices in the graph
        Vertices = "vertices",
        /// Passages that could be closed without cutting anything off
        Loops = "loops",
        /// Parts that are not connected to each other
        Components = "components",
        /// Moves along the shortest path
        SolutionSteps = "solution_steps",
        /// Junctions on the shortest path
        Decisions = "decisions",
        /// Moves from the shortest path to the furthest dead end
        LongestDeadEnd = "longest_dead_end",
        /// Wrong turns off the shortest path, each weighted by its depth
        Difficulty = "difficulty",
        /// Changes of direction along the shortest path
        Turns = "turns",
        /// Pushes plus pops of a depth-first search of the graph
        Operations = "operations",
        /// The percentage of the shortest path that lies in the middle two thirds of the maze
        Central = "central",
    }
}

/// The measures of a maze or a graph. Tiles that draw square cells are measured as those cells.
///
/// The difficulty adds up the wrong turns off the shortest path. Each counts the number of binary digits
/// in its depth: 1 for a turn one step deep, 2 for two or three steps, 3 for four to seven, and so on.
///
/// ```
/// use mazekit::{Generator, Measure, Stats};
///
/// let stats = Stats::of(Generator::new(8, 5).generate()?);
/// assert_eq!(stats.get(Measure::Cells), Some(40));
/// assert_eq!(stats.get(Measure::Loops), Some(0));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats([Option<usize>; Measure::VALUES.len()]);

impl Measure {
    pub(crate) fn needs_a_path(self) -> bool {
        OFF_PATH.contains(&self) || matches!(self, Self::SolutionSteps | Self::Turns | Self::Central)
    }

    /// Whether the text of `stats` and a data set's lines show it. Their bytes are fixed.
    pub(crate) fn is_in_text(self) -> bool {
        !matches!(self, Self::Turns | Self::Operations | Self::Central)
    }
}

/// The measures that come from one pass each.
const OF_SPACE: [Measure; 3] = [Measure::Cells, Measure::Loops, Measure::Components];
const OF_PLACES: [Measure; 3] = [Measure::DeadEnds, Measure::Junctions, Measure::Vertices];
const OFF_PATH: [Measure; 3] = [Measure::Decisions, Measure::LongestDeadEnd, Measure::Difficulty];

impl Stats {
    /// Measures a maze or a graph, in time linear in its size.
    pub fn of(puzzle: impl Into<Puzzle>) -> Self {
        Self::of_some(puzzle.into(), &Measure::all().collect::<Vec<_>>())
    }

    /// Takes only the passes that the `wanted` measures need. The others may be missing.
    pub(crate) fn of_some(puzzle: Puzzle, wanted: &[Measure]) -> Self {
        let (puzzle, mut stats) = (Self::as_measured(puzzle), Self(Default::default()));
        let wants = |measures: &[Measure]| measures.iter().any(|measure| wanted.contains(measure));
        let mut other_parts = None;
        let places = (wants(&OF_PLACES) || wants(&OFF_PATH)).then(|| Places::of(&puzzle));
        if let Some(places) = &places {
            stats.set(OF_PLACES, places.counts);
        }
        if wanted.iter().any(|measure| measure.needs_a_path())
            && let Ok(solution) = Solver::new().algorithm(Search::BreadthFirst).solve(&puzzle)
            && let Some(steps) = solution.steps()
        {
            stats.set([Measure::SolutionSteps], [steps]);
            let path: Vec<Node> = solution.nodes().collect();
            if let Some(places) = places.filter(|_| wants(&OFF_PATH)) {
                let along = with_space!(&puzzle, space => AlongPath::measure(space, &places, &path));
                stats.set(OFF_PATH, [along.decisions, along.longest_dead_end, along.difficulty]);
                // One-way edges may hide some of the path's own part.
                other_parts = matches!(puzzle, Puzzle::Maze(_)).then_some(along.unreached);
            }
            if let (true, Puzzle::Maze(maze)) = (wants(&[Measure::Central]), &puzzle) {
                stats.set([Measure::Central], [central(maze, &path)]);
            }
            if wants(&[Measure::Turns]) && matches!(puzzle, Puzzle::Maze(_)) {
                stats.set(
                    [Measure::Turns],
                    [with_space!(&puzzle, space => turns(space, &path, solution.ports()))],
                );
            }
        }
        if wants(&OF_SPACE) {
            stats.set(OF_SPACE, with_space!(&puzzle, space => count_parts(space, &puzzle, other_parts)));
        }
        if wants(&[Measure::Operations]) {
            stats.0[Measure::Operations as usize] = operations(puzzle);
        }
        stats
    }

    /// One measure. Those that describe the shortest path are `None` where there is no path, and a graph has
    /// no [`Measure::Turns`] or [`Measure::Central`]. A maze whose graph would not fit into memory has no
    /// [`Measure::Operations`].
    pub fn get(&self, measure: Measure) -> Option<usize> {
        self.0[measure as usize]
    }

    fn set<const N: usize>(&mut self, measures: [Measure; N], values: [usize; N]) {
        measures.into_iter().zip(values).for_each(|(measure, value)| self.0[measure as usize] = Some(value));
    }

    pub(crate) fn as_measured(puzzle: Puzzle) -> Puzzle {
        match puzzle {
            Puzzle::Maze(maze) => Puzzle::Maze(maze.cells_if_possible()),
            graph => graph,
        }
    }

    /// These measures as a JSON object, in their order.
    pub(crate) fn as_json<'a>(&'a self, measures: &'a [Measure]) -> impl Serialize + 'a {
        struct Object<'a>(&'a Stats, &'a [Measure]);
        impl Serialize for Object<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.1.iter().map(|&measure| (name_of(measure), self.0.get(measure))))
            }
        }
        Object(self, measures)
    }
}

/// The cells, the loops and the components. `other_parts` is all but one component, if that is known already.
fn count_parts(space: &impl Space, puzzle: &Puzzle, other_parts: Option<Bits>) -> [usize; 3] {
    let (mut nodes, mut link_ends, mut components) = (0, 0, usize::from(other_parts.is_some()));
    let mut unreached = other_parts.unwrap_or_else(|| space.unvisited());
    space.nodes().for_each(|node| {
        nodes += 1;
        link_ends += space.link_count(node);
        if unreached.get(node) {
            components += 1;
            flood(space, &mut unreached, &[node], |_, _| {});
        }
    });
    // A search sees two places in a crossing, and no edge from a vertex to itself.
    let (tunnels, self_loops) = match puzzle {
        Puzzle::Maze(maze) => (maze.topology().tunnels().len(), 0),
        Puzzle::Graph(graph) => (0, graph.edges().filter(|(source, target, _)| source == target).count()),
    };
    // A forest has one link for each node but the first of each part. Every other closes a loop.
    [nodes - tunnels, link_ends / 2 + components + self_loops - nodes, components]
}

fn operations(puzzle: Puzzle) -> Option<usize> {
    let graph = match puzzle {
        Puzzle::Maze(maze) => Graph::try_from_maze(&maze).ok()?.into(),
        graph => graph,
    };
    Solver::new().solve(graph).ok().map(|solution| solution.operations() as usize)
}
