//! From a maze to its graph, in time linear in the cells.

use std::convert::Infallible;

use super::landmarks::Landmarks;
use super::named::extract_named;
use super::vertices::{Detail, Vertices};
use super::{Graph, Parts};
use crate::error::Result;
use crate::maze::{Maze, Spot, with_topology};
use crate::memory;

impl Graph {
    /// The graph of a maze: the start `S`, the dead ends `D1`…, the junctions `G1`… and the end `E` (or
    /// `E1`…), each kind in reading order. Edges are corridors, weighted by their cost. With terrain that
    /// is the cost in the direction away from the start, so each vertex is as far from it as in the maze.
    ///
    /// A maze from [`to_maze`](Self::to_maze) has the vertices of its graph instead, with their names and order.
    pub fn from_maze(maze: &Maze) -> Self {
        extract(maze, Detail::Landmarks).0
    }

    /// [`Graph::from_maze`], refused if there is no memory for it.
    pub(crate) fn try_from_maze(maze: &Maze) -> Result<Self> {
        Ok(try_extract(maze, Detail::Landmarks)?.0)
    }

    /// The graph with a vertex for every cell or floor tile, named like `r3c4` apart from `S` and the ends,
    /// or `l1r3c4` where there are levels. A crossing is no vertex.
    pub fn from_every_cell(maze: &Maze) -> Self {
        extract(maze, Detail::EveryCell).0
    }
}

/// With its name, its place, and a search's tables.
const BYTES_PER_VERTEX: u64 = 96;
/// For half of an edge, in the list of edges and among the vertex's neighbours.
const BYTES_PER_PORT: u64 = 24;

/// [`extract`], refused beforehand if there is no memory for the graph.
pub(crate) fn try_extract(maze: &Maze, detail: Detail) -> Result<(Graph, Vec<Option<Spot>>)> {
    check_room(maze, detail)?;
    Ok(extract(maze, detail))
}

fn check_room(maze: &Maze, detail: Detail) -> Result<()> {
    let each = BYTES_PER_VERTEX + maze.topology().port_count() as u64 * BYTES_PER_PORT;
    if memory::is_trifle(maze.topology().node_count() as u64 * each) {
        return Ok(());
    }
    let count = Vertices::of(maze, detail).count() as u64;
    memory::check(format_args!("a graph of {count} vertices"), count * each)
}

/// The graph, and the spot of each vertex. A maze without a start gets an `S` that has no spot and no edge.
pub(crate) fn extract(maze: &Maze, detail: Detail) -> (Graph, Vec<Option<Spot>>) {
    if detail == Detail::Landmarks && maze.names.is_some() {
        let landmarks = Landmarks::find(maze, usize::MAX);
        return with_topology!(maze, topology => extract_named(topology, maze, landmarks.lettered(maze)));
    }
    let (vertices, topology, mut parts) = (Vertices::of(maze, detail), maze.topology(), Parts::default());
    let spots: Vec<Option<Spot>> = vertices.spots().collect();
    for (vertex, spot) in spots.iter().enumerate() {
        let cell = spot.filter(|_| detail == Detail::EveryCell && (1..vertices.first_end).contains(&vertex));
        let position = spot.map(|spot| topology.position(spot.node));
        match (cell.map(|cell| topology.place(cell.node)), vertices.name(vertex)) {
            (Some([level, row, column]), _) if maze.levels() > 1 => {
                parts.push_vertex(format_args!("l{level}r{row}c{column}"), position)
            }
            (Some([_, row, column]), _) => parts.push_vertex(format_args!("r{row}c{column}"), position),
            (None, (letter, Some(number))) => parts.push_vertex(format_args!("{letter}{number}"), position),
            (None, (letter, None)) => parts.push_vertex(letter, position),
        };
    }
    let Ok(()) = vertices.visit_edges::<Infallible>(&mut |edges| {
        parts.edges.extend_from_slice(edges);
        Ok(())
    });
    let ends = (vertices.first_end..vertices.count()).collect();
    (Graph { start: Some(0), ends, ..Graph::new(parts) }, spots)
}
