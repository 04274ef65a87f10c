//! Where a maze or a graph ends and forks.

use crate::bits::Bits;
use crate::graph::{Landmarks, VertexKind};
use crate::puzzle::Puzzle;

/// The dead ends and junctions, as sets of nodes.
pub(super) struct Places {
    /// A cell stands in for its opening.
    pub(super) dead_ends: Bits,
    pub(super) junctions: Bits,
    /// The dead ends, the junctions, and the vertices of the graph that they belong to.
    pub(super) counts: [usize; 3],
}

impl Places {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Maze(maze) => {
                let found = Landmarks::find(maze, usize::MAX);
                let counts = [found.dead_ends.count(), found.junctions.count(), found.vertex_count(maze)];
                let Landmarks { mut dead_ends, junctions, openings } = found;
                for (door, spot) in openings {
                    dead_ends.set_if(spot.node, dead_ends.get(door));
                }
                Self { dead_ends, junctions, counts }
            }
            Puzzle::Graph(graph) => {
                let vertices = graph.vertex_count();
                let [dead_ends, junctions] = [VertexKind::DeadEnd, VertexKind::Junction].map(|kind| {
                    let mut set = Bits::new(vertices);
                    (0..vertices).for_each(|vertex| set.set_if(vertex, graph.kind_of(vertex) == kind));
                    set
                });
                Self { counts: [dead_ends.count(), junctions.count(), vertices], dead_ends, junctions }
            }
        }
    }
}
