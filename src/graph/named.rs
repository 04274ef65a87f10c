//! The graph of a maze whose places were given names.

use std::collections::{BTreeMap, HashSet};

use super::walks::{Walk, away_from_start};
use super::{Graph, Parts};
use crate::maze::{Maze, Node, Port, PortSet, Spot, Topology, each_port};

/// Stand for the ports between two vertices that share a spot.
const ONWARD: Port = PortSet::BITS as Port;
const BACKWARD: Port = ONWARD + 1;

/// The given names come first, in their order. Each of the `landmarks` that has none follows, with a free name
/// that begins with its letter. That happens only if the walls, the moves or the ends have changed since.
pub(super) fn extract_named(
    topology: &impl Topology,
    maze: &Maze,
    landmarks: impl Iterator<Item = (char, Spot)>,
) -> (Graph, Vec<Option<Spot>>) {
    let (names, mut parts, mut spots) = (maze.given_names(), Parts::default(), Vec::new());
    let mut rows: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for name in names {
        let vertex = parts.push_vertex(&name.text, Some(topology.position(name.spot.node)));
        rows.entry(name.spot.bit(topology)).or_default().push(vertex);
        spots.push(name.spot);
    }
    rows.values_mut().for_each(|row| row.sort_by_key(|&vertex| names[vertex].rank));
    let taken: HashSet<&str> = names.iter().map(|name| &*name.text).collect();
    let mut counts = BTreeMap::from([('D', 1), ('G', 1)]);
    for (letter, spot) in landmarks {
        rows.entry(spot.bit(topology)).or_insert_with(|| {
            let count = counts.entry(letter).or_insert(0_usize);
            let mut candidates = std::iter::repeat_with(|| {
                *count += 1;
                if *count == 1 { letter.to_string() } else { format!("{letter}{}", *count - 1) }
            });
            let name = candidates.find(|name| !taken.contains(&**name)).unwrap_or_default();
            spots.push(spot);
            vec![parts.push_vertex(name, Some(topology.position(spot.node)))]
        });
    }

    let first_at = |spot: &Spot| rows[&spot.bit(topology)][0];
    let (start, ends) = (maze.start.as_ref().map(first_at), maze.ends.iter().map(first_at).collect());
    let walks = Corridors { topology, maze, rows: &rows, spots: &spots }.walks();
    for Walk { from: (from, _), to: (to, _), cost } in
        away_from_start(&walks, start.unwrap_or(0), spots.len())
    {
        parts.add_edge(from.min(to), from.max(to), cost);
    }
    parts.edges.sort_by_key(|edge| (edge.source, edge.target));
    let mut graph = Graph { start, ..Graph::new(parts) };
    graph.set_ends(ends);
    (graph, spots.into_iter().map(Some).collect())
}

struct Corridors<'a, T> {
    topology: &'a T,
    maze: &'a Maze,
    /// The vertices at each bit that has any, by rank.
    rows: &'a BTreeMap<usize, Vec<usize>>,
    spots: &'a [Spot],
}

impl<T: Topology> Corridors<'_, T> {
    /// Every corridor in both directions, in order of where it begins.
    fn walks(&self) -> Vec<Walk> {
        let (topology, mut walks) = (self.topology, Vec::new());
        for (&bit, row) in self.rows {
            for pair in row.windows(2) {
                let (one, other) = ((pair[0], ONWARD), (pair[1], BACKWARD));
                walks.extend([(one, other), (other, one)].map(|(from, to)| Walk { from, to, cost: 0.0 }));
            }
            let spot @ Spot { node, opening } = self.spots[row[0]];
            for port in each_port(self.exits(spot)) {
                let (to, cost) = match opening {
                    None => {
                        self.leave(node, port).unwrap_or_else(|next| self.enter(next, self.cost(node, port)))
                    }
                    Some(_) if !self.maze.is_doorway(spot) => self.enter((node, port), 0.0),
                    Some(side) => {
                        let behind = if side == port { node } else { topology.step(node, side) };
                        let next = (topology.step(behind, port), topology.back(behind, port));
                        self.enter(next, self.cost(behind, port) / 2.0)
                    }
                };
                walks.push(Walk { from: self.end_at(bit, port), to, cost });
            }
        }
        walks.sort_by_key(|walk| walk.from);
        walks
    }

    /// The ports by which a spot is left. An opening has its own, though the way leads in.
    fn exits(&self, spot: Spot) -> PortSet {
        match spot.opening {
            None => self.topology.open_doors(&self.maze.open, spot.node),
            Some(port) if self.maze.is_doorway(spot) => 1 << port | 1 << self.topology.back(spot.node, port),
            Some(port) => 1 << port,
        }
    }

    /// The first vertex of a row has the lowest port, and the last has any other.
    fn end_at(&self, bit: usize, port: Port) -> (usize, Port) {
        let row = &self.rows[&bit];
        let is_lowest = each_port(self.exits(self.spots[row[0]])).next() == Some(port);
        (row[if is_lowest { 0 } else { row.len() - 1 }], port)
    }

    fn cost(&self, node: Node, port: Port) -> f64 {
        let entered = self.topology.slot(self.topology.step(node, port));
        self.topology.cost(port) * self.maze.terrain.as_ref().map_or(1.0, |terrain| terrain.of_slot(entered))
    }

    /// The vertex in a door, with the cost of reaching it. If there is none, the next node and its port back.
    fn leave(&self, node: Node, port: Port) -> Result<((usize, Port), f64), (Node, Port)> {
        let (door, next) = (self.topology.door(node, port), self.topology.step(node, port));
        if !self.maze.open.get(next) {
            Ok((self.end_at(door, port), 0.0))
        } else if door != next && self.rows.contains_key(&door) {
            Ok((self.end_at(door, self.topology.back(node, port)), self.cost(node, port) / 2.0))
        } else {
            Err((next, self.topology.back(node, port)))
        }
    }

    /// Walks from a node that was entered by this port to the next vertex, and adds up the cost.
    fn enter(&self, (mut node, mut back): (Node, Port), mut cost: f64) -> ((usize, Port), f64) {
        while !self.rows.contains_key(&node) {
            // A corridor has one door besides the one that led in.
            let port =
                (self.topology.open_doors(&self.maze.open, node) & !(1 << back)).trailing_zeros() as Port;
            match self.leave(node, port) {
                Ok((end, rest)) => return (end, cost + rest),
                Err(next) => (cost, (node, back)) = (cost + self.cost(node, port), next),
            }
        }
        (self.end_at(node, back), cost)
    }
}
