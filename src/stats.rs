//! Measures of a maze or a graph.

use serde::Serialize;

use crate::bits::Bits;
use crate::choice::{choices, name_of};
use crate::graph::{Landmarks, VertexKind};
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
pub struct Stats {
    cells: usize,
    dead_ends: usize,
    junctions: usize,
    vertices: usize,
    loops: usize,
    components: usize,
    along_path: Option<AlongPath>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct AlongPath {
    steps: usize,
    decisions: usize,
    longest_dead_end: usize,
    difficulty: usize,
}

/// The dead ends and junctions, as nodes, and the size of the graph that they belong to.
struct Places {
    dead_ends: Vec<Node>,
    junctions: Vec<Node>,
    vertices: usize,
    /// A graph's edges from a vertex to itself, which a search does not see.
    self_loops: usize,
}

impl Places {
    fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Maze(maze) => {
                let found = Landmarks::find(maze, usize::MAX);
                let nodes = |bits: &[u32]| bits.iter().map(|&bit| found.spot(bit as usize).node).collect();
                let vertices = found.vertex_count(maze);
                Self {
                    dead_ends: nodes(&found.dead_ends),
                    junctions: nodes(&found.junctions),
                    vertices,
                    self_loops: 0,
                }
            }
            Puzzle::Graph(graph) => {
                let of_kind = |kind| {
                    (0..graph.vertex_count()).filter(|&vertex| graph.kind_of(vertex) == kind).collect()
                };
                Self {
                    dead_ends: of_kind(VertexKind::DeadEnd),
                    junctions: of_kind(VertexKind::Junction),
                    vertices: graph.vertex_count(),
                    self_loops: graph.edges().filter(|(source, target, _)| source == target).count(),
                }
            }
        }
    }
}

impl Stats {
    /// Measures a maze or a graph, in time linear in its size.
    pub fn of(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = Self::as_measured(puzzle.into());
        let solution = Solver::new().algorithm(Search::BreadthFirst).solve(&puzzle);
        let path: Vec<Node> = solution.map(|solution| solution.nodes().collect()).unwrap_or_default();
        let places = Places::of(&puzzle);
        let stats = with_space!(&puzzle, space => Self::measure(space, &places, &path));
        // A crossing is one cell, though a search sees two places in it.
        let tunnels = if let Puzzle::Maze(maze) = &puzzle { maze.topology().tunnels().len() } else { 0 };
        Self { cells: stats.cells - tunnels, ..stats }
    }

    /// One measure. Those that describe the shortest path are `None` where there is no path.
    pub fn get(&self, measure: Measure) -> Option<usize> {
        Some(match measure {
            Measure::Cells => self.cells,
            Measure::DeadEnds => self.dead_ends,
            Measure::Junctions => self.junctions,
            Measure::Vertices => self.vertices,
            Measure::Loops => self.loops,
            Measure::Components => self.components,
            Measure::SolutionSteps => self.along_path?.steps,
            Measure::Decisions => self.along_path?.decisions,
            Measure::LongestDeadEnd => self.along_path?.longest_dead_end,
            Measure::Difficulty => self.along_path?.difficulty,
        })
    }

    pub(crate) fn as_measured(puzzle: Puzzle) -> Puzzle {
        match puzzle {
            Puzzle::Maze(maze) => Puzzle::Maze(maze.cells_if_possible()),
            graph => graph,
        }
    }

    /// The measures as a JSON object, in their usual order.
    pub(crate) fn as_json(&self) -> impl Serialize + '_ {
        struct Object<'a>(&'a Stats);
        impl Serialize for Object<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(Measure::all().map(|measure| (name_of(measure), self.0.get(measure))))
            }
        }
        Object(self)
    }

    fn measure(space: &impl Space, places: &Places, path: &[Node]) -> Self {
        let (mut cells, mut link_ends, mut components) = (0, 0, 0);
        let mut unreached = space.unvisited();
        for node in space.nodes() {
            cells += 1;
            link_ends += space.links(node).count();
            if unreached.get(node) {
                components += 1;
                flood(space, &mut unreached, &[node], |_, _| {});
            }
        }
        Self {
            cells,
            dead_ends: places.dead_ends.len(),
            junctions: places.junctions.len(),
            vertices: places.vertices,
            // A forest has one link for each cell but the first of each part. Every other closes a loop.
            loops: link_ends / 2 + components + places.self_loops - cells,
            components,
            along_path: (!path.is_empty()).then(|| AlongPath::measure(space, places, path)),
        }
    }
}

impl AlongPath {
    /// Spreads out from all the wrong turns at once, so that each node belongs to the nearest.
    fn measure(space: &impl Space, places: &Places, path: &[Node]) -> Self {
        let mut is_dead_end = Bits::new(space.slot_count());
        places.dead_ends.iter().for_each(|&node| is_dead_end.set(space.slot(node)));
        let mut free = space.unvisited();
        path.iter().for_each(|&node| free.clear(node));

        let mut turn_depths = Vec::new();
        let mut level: Vec<(Node, Option<usize>)> = path.iter().map(|&node| (node, None)).collect();
        let (mut next_level, mut depth, mut longest_dead_end) = (Vec::new(), 0, 0);
        while !level.is_empty() {
            depth += 1;
            for (node, turn) in level.drain(..) {
                space.each_exit(node, &mut free, |port, free| {
                    let neighbour = space.step(node, port);
                    let turn = turn.unwrap_or(turn_depths.len());
                    turn_depths.resize(turn_depths.len().max(turn + 1), 0);
                    turn_depths[turn] = depth;
                    if is_dead_end.get(space.slot(neighbour)) {
                        longest_dead_end = depth;
                    }
                    free.clear(neighbour);
                    next_level.push((neighbour, Some(turn)));
                });
            }
            std::mem::swap(&mut level, &mut next_level);
        }
        Self {
            steps: path.len() - 1,
            decisions: path.iter().filter(|node| places.junctions.binary_search(node).is_ok()).count(),
            longest_dead_end,
            difficulty: turn_depths.iter().map(|&depth: &usize| depth.ilog2() as usize + 1).sum(),
        }
    }
}
