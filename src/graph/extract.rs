//! From a maze to its graph, in time linear in the cells.

use super::named::extract_named;
use super::walks::{Walk, away_from_start};
use super::{Graph, Parts};
use crate::bits::Bits;
use crate::maze::{Maze, Node, Port, Spot, Terrain, Topology, each_port, nodes_in, with_topology};

/// Which places become vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The start, dead ends, junctions and ends, with corridors as edges.
    Landmarks,
    EveryCell,
}

impl Graph {
    /// The graph of a maze: the start `S`, the dead ends `D1`…, the junctions `G1`… and the end `E` (or
    /// `E1`…), each kind in reading order. Edges are corridors, weighted by their cost. With terrain that
    /// is the cost in the direction away from the start, so each vertex is as far from it as in the maze.
    ///
    /// A maze from [`to_maze`](Self::to_maze) has the vertices of its graph instead, with their names and order.
    pub fn from_maze(maze: &Maze) -> Self {
        extract(maze, Detail::Landmarks).0
    }

    /// The graph with a vertex for every cell or floor tile, named like `r3c4` apart from `S` and the ends,
    /// or `l1r3c4` where there are levels. A crossing is no vertex.
    pub fn from_every_cell(maze: &Maze) -> Self {
        extract(maze, Detail::EveryCell).0
    }
}

/// The places of a maze that are neither corridor nor its start or an end, as bits of its plane.
#[derive(Default)]
pub(crate) struct Landmarks {
    pub(crate) dead_ends: Vec<u32>,
    pub(crate) junctions: Vec<u32>,
    /// Every opening, with its bit, in the order of those bits. One that is no start or end is a dead end.
    pub(crate) openings: Vec<(usize, Spot)>,
}

impl Landmarks {
    /// Stops early, with some left out, once more than `limit` are found.
    pub(crate) fn find(maze: &Maze, limit: usize) -> Self {
        with_topology!(maze, topology => Self::find_in(topology, maze, limit))
    }

    fn find_in(topology: &impl Topology, maze: &Maze, limit: usize) -> Self {
        let mut taken: Vec<usize> =
            maze.start.iter().chain(&maze.ends).map(|spot| spot.bit(topology)).collect();
        taken.sort_unstable();
        let is_free = |bit: usize| taken.binary_search(&bit).is_err();
        let mut found = Self::default();
        for node in nodes_in(topology, &maze.open) {
            match topology.open_doors(&maze.open, node).count_ones() {
                0 | 1 if is_free(node) => found.dead_ends.push(node as u32),
                3.. if is_free(node) => found.junctions.push(node as u32),
                _ => {}
            }
            for port in each_port(maze.openings_of(topology, node)) {
                let door = topology.door(node, port);
                found.openings.push((door, Spot::beside(node, port)));
                if is_free(door) {
                    found.dead_ends.push(door as u32);
                }
            }
            if found.dead_ends.len() + found.junctions.len() > limit {
                break;
            }
        }
        found.openings.sort_unstable();
        found.dead_ends.sort();
        found
    }

    /// How many vertices the maze's graph has. It has an `S` even if the maze has no start.
    pub(crate) fn vertex_count(&self, maze: &Maze) -> usize {
        (1 + self.dead_ends.len() + self.junctions.len() + maze.ends.len()).max(maze.given_names().len())
    }

    /// With the start and the ends, and the letter that each is named by.
    fn lettered<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = (char, Spot)> + 'a {
        let inner = [('D', &self.dead_ends), ('G', &self.junctions)]
            .into_iter()
            .flat_map(move |(letter, bits)| bits.iter().map(move |&bit| (letter, self.spot(bit as usize))));
        maze.start
            .map(|start| ('S', start))
            .into_iter()
            .chain(inner)
            .chain(maze.ends.iter().map(|&end| ('E', end)))
    }

    pub(crate) fn spot(&self, bit: usize) -> Spot {
        let found = self.openings.binary_search_by_key(&bit, |&(door, _)| door);
        found.map_or(Spot::on(bit), |index| self.openings[index].1)
    }
}

/// The graph, and the spot of each vertex. A maze without a start gets an `S` that has no spot and no edge.
pub(crate) fn extract(maze: &Maze, detail: Detail) -> (Graph, Vec<Option<Spot>>) {
    if detail == Detail::Landmarks && maze.names.is_some() {
        let landmarks = Landmarks::find(maze, usize::MAX);
        return with_topology!(maze, topology => extract_named(topology, maze, landmarks.lettered(maze)));
    }
    with_topology!(maze, topology => {
        let mut extraction = Extraction { topology, maze, parts: Parts::default(), spots: Vec::new() };
        let ends = extraction.name_vertices(detail);
        extraction.join_vertices(detail);
        (Graph { start: Some(0), ends, ..Graph::new(extraction.parts) }, extraction.spots)
    })
}

struct Extraction<'a, T> {
    topology: &'a T,
    maze: &'a Maze,
    parts: Parts,
    spots: Vec<Option<Spot>>,
}

impl<T: Topology> Extraction<'_, T> {
    fn add(&mut self, name: std::fmt::Arguments<'_>, spot: Option<Spot>) -> usize {
        self.spots.push(spot);
        self.parts.push_vertex(name, spot.map(|spot| self.topology.position(spot.node)))
    }

    /// Returns the ends.
    fn name_vertices(&mut self, detail: Detail) -> Vec<usize> {
        let (maze, topology) = (self.maze, self.topology);
        let mut ends = maze.ends.clone();
        if detail == Detail::EveryCell {
            let start = maze.start.map(|spot| Spot::on(spot.node));
            ends.iter_mut().for_each(|end| end.opening = None);
            ends.sort_unstable();
            ends.dedup();
            self.add(format_args!("S"), start);
            let others =
                nodes_in(topology, &maze.open).filter(|&node| !maze.layout.is_crossing(node)).map(Spot::on);
            for spot in others.filter(|spot| start != Some(*spot) && ends.binary_search(spot).is_err()) {
                match topology.place(spot.node) {
                    [level, row, column] if maze.levels() > 1 => {
                        self.add(format_args!("l{level}r{row}c{column}"), Some(spot))
                    }
                    [_, row, column] => self.add(format_args!("r{row}c{column}"), Some(spot)),
                };
            }
        } else {
            let landmarks = Landmarks::find(maze, usize::MAX);
            self.add(format_args!("S"), maze.start);
            for (letter, bits) in [('D', &landmarks.dead_ends), ('G', &landmarks.junctions)] {
                for (number, &bit) in (1..).zip(bits) {
                    self.add(format_args!("{letter}{number}"), Some(landmarks.spot(bit as usize)));
                }
            }
        }
        match ends[..] {
            [only] => vec![self.add(format_args!("E"), Some(only))],
            _ => {
                (1..).zip(ends).map(|(number, end)| self.add(format_args!("E{number}"), Some(end))).collect()
            }
        }
    }

    fn join_vertices(&mut self, detail: Detail) {
        let (maze, topology) = (self.maze, self.topology);
        let placed = || self.spots.iter().enumerate().filter_map(|(vertex, spot)| Some((vertex, (*spot)?)));
        let mut is_vertex = Bits::new(topology.bit_len());
        placed().for_each(|(_, spot)| is_vertex.set(spot.bit(topology)));
        let rank = is_vertex.ranks();
        let mut vertex_by_rank = vec![0_u32; self.spots.len()];
        placed().rev().for_each(|(vertex, spot)| vertex_by_rank[rank(spot.bit(topology))] = vertex as u32);
        let vertex_at = |bit: usize| vertex_by_rank[rank(bit)] as usize;

        let corridors =
            Corridors { topology, open: &maze.open, terrain: maze.terrain.as_deref(), is_vertex: &is_vertex };
        // With terrain, a corridor's cost depends on the direction.
        let mut walks = Vec::new();
        for (vertex, spot) in placed() {
            let here = spot.bit(topology);
            if vertex_at(here) != vertex {
                // An end on the start keeps its own name, one free step away.
                self.parts.add_edge(vertex_at(here), vertex, 0.0);
                continue;
            }
            let exits = match (spot.opening, detail) {
                (Some(port), _) => 1 << port,
                (None, Detail::Landmarks) => topology.open_doors(&maze.open, spot.node),
                (None, Detail::EveryCell) => topology.ways(&maze.open, spot.node),
            };
            for port in each_port(exits) {
                let (there, last_port, cost) = corridors.follow(spot, port);
                // Each corridor is walked from both of its ends, and kept once.
                if maze.terrain.is_some() {
                    walks.push(Walk { from: (vertex, port), to: (vertex_at(there), last_port), cost });
                } else if (vertex, port) < (vertex_at(there), last_port) {
                    self.parts.add_edge(vertex, vertex_at(there), cost);
                }
            }
        }
        for Walk { from: (from, _), to: (to, _), cost } in away_from_start(&walks, 0, self.spots.len()) {
            self.parts.add_edge(from.min(to), from.max(to), cost);
        }
        self.parts.edges.sort_by_key(|edge| (edge.source, edge.target));
    }
}

struct Corridors<'a, T> {
    topology: &'a T,
    open: &'a Bits,
    terrain: Option<&'a Terrain>,
    is_vertex: &'a Bits,
}

impl<T: Topology> Corridors<'_, T> {
    /// Walks from a vertex through `port` to the next vertex. Returns that vertex's bit, the port by which
    /// the same walk would leave it, and the cost.
    fn follow(&self, from: Spot, port: Port) -> (usize, Port, f64) {
        let (topology, mut node, mut port, mut cost) = (self.topology, from.node, port, 0.0);
        let mut leaving = from.opening.is_none();
        loop {
            if leaving {
                let next: Node = topology.step(node, port);
                if !self.open.get(next) {
                    return (topology.door(node, port), port, cost);
                }
                cost += topology.cost(port)
                    * self.terrain.map_or(1.0, |terrain| terrain.of_slot(topology.slot(next)));
                (node, port) = (next, topology.back(node, port));
            }
            if self.is_vertex.get(node) {
                return (node, port, cost);
            }
            // A corridor has one door besides the one that led in.
            port = (topology.open_doors(self.open, node) & !(1 << port)).trailing_zeros() as Port;
            leaving = true;
        }
    }
}
