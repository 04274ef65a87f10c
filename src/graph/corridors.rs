//! The edges of a maze's graph, found in the order in which they are listed, so that they need not be kept.

use super::adjacency::Edge;
use super::vertices::{Detail, Vertices};
use super::walks::{Walk, away_from_start};
use crate::bits::Bits;
use crate::maze::{Layout, Maze, Node, Port, Spot, Terrain, Topology, each_port, ports_where, with_topology};

/// About how many edges are handed over at a time.
const BATCH: usize = 1024;

type Visitor<'a, E> = &'a mut dyn FnMut(&[Edge]) -> Result<(), E>;

impl Vertices<'_> {
    /// Visits all edges, in order of their sources and then their targets, until that fails.
    pub(crate) fn visit_edges<E>(&self, visit: Visitor<'_, E>) -> Result<(), E> {
        // From cell to cell, a corridor is half as many steps.
        if let Some(cells) = self.drawn_cells()
            && let Layout::Square(square) = &cells.layout
        {
            return Vertices::of(&cells, self.detail).trace(square, true, visit);
        }
        with_topology!(self.maze, topology => self.trace(topology, false, visit))
    }

    /// The cells that these tiles draw, if they have the same vertices.
    fn drawn_cells(&self) -> Option<Maze> {
        let maze = self.maze;
        if !(self.detail == Detail::Landmarks && maze.is_tiles() && maze.is_plain()) {
            return None;
        }
        maze.to_cells().ok().filter(|cells| cells.to_tiles().is_ok_and(|again| again == *maze))
    }

    /// With `in_tiles`, a step between cells costs 2, and one between a cell and its opening 1.
    fn trace<E>(&self, topology: &impl Topology, in_tiles: bool, visit: Visitor<'_, E>) -> Result<(), E> {
        let (open, terrain) = (&*self.maze.open, self.maze.terrain.as_deref());
        let (is_vertex, vertex_at) = (self.plane(topology), self.numbering(topology));
        let corridors = Corridors { topology, open, terrain, is_vertex: &is_vertex };
        // An end on the start keeps its own name, one free step away.
        let twin = self.end_on_start(topology);
        let (mut edges, mut sorted) = (Vec::from_iter(twin.map(|end| Edge::new(0, end, 0.0))), 0);
        // With terrain, a corridor's cost depends on the direction, so it is walked in both.
        let mut walks = Vec::new();
        // Without, the door by which it was left is marked, which spares the walk back.
        let mut walked = Bits::new(topology.bit_len());
        for (vertex, spot) in self.spots().enumerate() {
            let Some(spot) = spot.filter(|_| twin != Some(vertex)) else { continue };
            let exits = match (spot.opening, self.detail) {
                (Some(port), _) => 1 << port,
                (None, Detail::Landmarks) => topology.open_doors(open, spot.node),
                (None, Detail::EveryCell) => topology.ways(open, spot.node),
            };
            let done = ports_where(topology, spot.node, |port| walked.get(topology.door(spot.node, port)));
            for port in each_port(exits & !done) {
                let (there, last_port, last_door, cost) = corridors.follow(spot, port);
                let openings = u8::from(spot.opening.is_some()) + u8::from(there == last_door);
                let cost = if in_tiles { 2.0 * cost + f64::from(openings) } else { cost };
                let (from, to) = ((vertex, port), (vertex_at(there), last_port));
                if terrain.is_some() {
                    walks.push(Walk { from, to, cost });
                } else if from < to {
                    edges.push(Edge::new(vertex, to.0, cost));
                    // A door that is a vertex may be the way in for other corridors too.
                    walked.set_if(last_door, !is_vertex.get(last_door));
                }
            }
            edges[sorted..].sort_by_key(|edge| edge.target);
            if edges.len() >= BATCH {
                visit(&edges)?;
                edges.clear();
            }
            sorted = edges.len();
        }
        for Walk { from: (from, _), to: (to, _), cost } in away_from_start(&walks, 0, self.count()) {
            edges.push(Edge::new(from.min(to), from.max(to), cost));
        }
        edges.sort_by_key(|edge| (edge.source, edge.target));
        visit(&edges)
    }
}

struct Corridors<'a, T> {
    topology: &'a T,
    open: &'a Bits,
    terrain: Option<&'a Terrain>,
    is_vertex: &'a Bits,
}

impl<T: Topology> Corridors<'_, T> {
    /// Walks from a vertex through `port` to the next vertex. Returns that vertex's bit, the port and the door by
    /// which the same walk would leave it, and the cost.
    #[inline]
    fn follow(&self, from: Spot, port: Port) -> (usize, Port, usize, f64) {
        let (topology, mut node, mut port, mut cost) = (self.topology, from.node, port, 0.0);
        let mut leaving = from.opening.is_none();
        loop {
            if leaving {
                let next: Node = topology.step(node, port);
                if !self.open.get(next) {
                    let opening = topology.door(node, port);
                    return (opening, port, opening, cost);
                }
                cost += topology.cost(port)
                    * self.terrain.map_or(1.0, |terrain| terrain.of_slot(topology.slot(next)));
                (node, port) = (next, topology.back(node, port));
            }
            if self.is_vertex.get(node) {
                return (node, port, topology.door(node, port), cost);
            }
            // A corridor has one door besides the one that led in.
            port = (topology.open_doors(self.open, node) & !(1 << port)).trailing_zeros() as Port;
            leaving = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::samples::{drawn_cells, with_any_ends};
    use crate::random::Random;

    #[test]
    fn cells_give_the_corridors_of_their_tiles() {
        let (mut random, mut by_cells) = (Random::new(1), 0);
        for _ in 0..200 {
            let maze = with_any_ends(&drawn_cells(&mut random, 50), &mut random);
            let (vertices, tiles) =
                (Vertices::of(&maze, Detail::Landmarks), maze.layout.tile_grid().unwrap());
            let (mut quick, mut plain) = (Vec::new(), Vec::new());
            let keep = |all: &mut Vec<Edge>, edges: &[Edge]| {
                all.extend_from_slice(edges);
                Ok::<(), ()>(())
            };
            vertices.visit_edges(&mut |edges| keep(&mut quick, edges)).unwrap();
            vertices.trace(&tiles, false, &mut |edges| keep(&mut plain, edges)).unwrap();
            assert_eq!(quick, plain);
            by_cells += usize::from(vertices.drawn_cells().is_some());
        }
        assert!(by_cells > 30, "{by_cells}");
    }
}
