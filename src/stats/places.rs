//! Where a maze or a graph ends and forks.

use crate::graph::{Landmarks, VertexKind};
use crate::maze::Node;
use crate::puzzle::Puzzle;

/// The dead ends and junctions, as nodes, and the size of the graph that they belong to.
pub(super) struct Places {
    pub(super) dead_ends: Vec<Node>,
    pub(super) junctions: Vec<Node>,
    pub(super) vertices: usize,
}

impl Places {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Maze(maze) => {
                let found = Landmarks::find(maze, usize::MAX);
                let nodes = |bits: &[u32]| bits.iter().map(|&bit| found.spot(bit as usize).node).collect();
                let vertices = found.vertex_count(maze);
                Self { dead_ends: nodes(&found.dead_ends), junctions: nodes(&found.junctions), vertices }
            }
            Puzzle::Graph(graph) => {
                let of_kind = |kind| {
                    (0..graph.vertex_count()).filter(|&vertex| graph.kind_of(vertex) == kind).collect()
                };
                Self {
                    dead_ends: of_kind(VertexKind::DeadEnd),
                    junctions: of_kind(VertexKind::Junction),
                    vertices: graph.vertex_count(),
                }
            }
        }
    }
}
