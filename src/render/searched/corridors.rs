//! The cells of each corridor of a maze, by which a search of its graph is shown on the maze.

use std::collections::{HashMap, HashSet};

use crate::maze::{Maze, Node, Port, Spot, each_port};
use crate::render::paint::Tint;

pub(super) struct Corridors {
    maze: Maze,
    /// The bit at which each vertex stands.
    bits: Vec<Option<usize>>,
    /// Those that begin at each such bit.
    leaving: HashMap<usize, Vec<Corridor>>,
}

struct Corridor {
    /// The bit of the vertex at its far end.
    to: usize,
    /// With the cells of both vertices, unless they stand in doors.
    nodes: Vec<Node>,
    cost: f64,
}

impl Corridors {
    pub(super) fn new(maze: &Maze, spots: &[Option<Spot>]) -> Self {
        let topology = maze.topology();
        let bits: Vec<_> = spots.iter().map(|spot| spot.map(|spot| spot.bit(topology))).collect();
        let stops: HashSet<usize> = bits.iter().flatten().copied().collect();
        let walk = |node, way| follow(maze, &stops, node, way);
        let leaving = |&spot: &Spot| {
            let Spot { node, opening } = spot;
            let corridors = match opening {
                None => each_port(topology.open_doors(&maze.open, node))
                    .map(|port| walk(node, Way::Out(port)))
                    .collect(),
                Some(port) if maze.is_doorway(spot) => vec![
                    walk(node, Way::In(port)),
                    walk(topology.step(node, port), Way::In(topology.back(node, port))),
                ],
                Some(port) => vec![walk(node, Way::In(port))],
            };
            (spot.bit(topology), corridors)
        };
        Self { maze: maze.clone(), bits, leaving: spots.iter().flatten().map(leaving).collect() }
    }

    /// The cells along a path of the graph. Of parallel corridors it takes the cheapest, as the graph's figure does.
    pub(super) fn cells_along(&self, vertices: &[usize]) -> Vec<Node> {
        let between = |pair: &[usize]| {
            let (from, to) = (self.bits[pair[0]]?, self.bits[pair[1]]?);
            let parallel = self.leaving[&from].iter().filter(|corridor| corridor.to == to && from != to);
            parallel.min_by(|a, b| a.cost.total_cmp(&b.cost))
        };
        let start = self.maze.start.filter(|_| !vertices.is_empty()).map(|start| start.node);
        let onward = vertices.windows(2).filter_map(between).flat_map(|corridor| &corridor.nodes);
        let mut nodes: Vec<Node> = start.into_iter().chain(onward.copied()).collect();
        nodes.dedup();
        nodes
    }

    /// Carries a tint of the vertices over to the cells. A corridor is tinted if both its ends are, with the
    /// higher of their levels.
    pub(super) fn spread(&self, tint: &Tint) -> Tint {
        let topology = self.maze.topology();
        let mut at_bit: HashMap<usize, u8> = HashMap::new();
        for (bit, &level) in
            self.bits.iter().zip(&tint.levels).filter_map(|(bit, level)| bit.zip(Some(level)))
        {
            at_bit.entry(bit).and_modify(|most| *most = level.max(*most)).or_insert(level);
        }
        let mut levels = vec![0; topology.slot_count()];
        for (from, corridors) in &self.leaving {
            for corridor in corridors {
                let (near, far) = (at_bit[from], at_bit.get(&corridor.to).copied().unwrap_or(0));
                let level = if near.min(far) == 0 { 0 } else { near.max(far) };
                for node in &corridor.nodes {
                    levels[topology.slot(*node)] = at_bit.get(node).copied().unwrap_or(level);
                }
            }
        }
        Tint { levels, colours: tint.colours.clone() }
    }
}

/// By which of a cell's ports a walk has come in, or goes out.
enum Way {
    In(Port),
    Out(Port),
}

/// Walks on to the next bit of `stops`.
fn follow(maze: &Maze, stops: &HashSet<usize>, mut node: Node, mut way: Way) -> Corridor {
    let (topology, mut nodes, mut cost) = (maze.topology(), vec![node], 0.0);
    loop {
        let port = match way {
            Way::In(_) if stops.contains(&node) => return Corridor { to: node, nodes, cost },
            // A corridor has one door besides the one that led in.
            Way::In(back) => (topology.open_doors(&maze.open, node) & !(1 << back)).trailing_zeros() as Port,
            Way::Out(port) => port,
        };
        let (door, next) = (topology.door(node, port), topology.step(node, port));
        if !maze.open.get(next) || door != next && stops.contains(&door) {
            return Corridor { to: door, nodes, cost };
        }
        let entered = maze.terrain.as_ref().map_or(1.0, |terrain| terrain.of_slot(topology.slot(next)));
        cost += topology.cost(port) * entered;
        (node, way) = (next, Way::In(topology.back(node, port)));
        nodes.push(node);
    }
}
