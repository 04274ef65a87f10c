//! Shares a maze out between its start and its ends.

use crate::bits::Bits;
use crate::maze::{Maze, Node, Port, Topology, each_port};

/// A half that is shut in breaks through walls until it has one in so many of the cells.
const FAIR_PART: usize = 3;

#[derive(Default)]
struct Half {
    /// In the order in which they were claimed.
    nodes: Vec<u32>,
    /// So many of them have been spread from, and so many have no wall left to break.
    spread: usize,
    walled: usize,
}

/// The start's half is 0, and that of the ends is 1.
pub(super) struct Halves {
    pub(super) members: [Bits; 2],
    /// The walls that were broken through.
    pub(super) broken: Vec<usize>,
    halves: [Half; 2],
    unclaimed: Bits,
}

impl Halves {
    /// Both spread from their `seeds`, and the smaller always goes next. A half that enters one of the `rooms`
    /// takes all of it.
    pub(super) fn grow(
        topology: &impl Topology,
        maze: &Maze,
        rooms: &Bits,
        seeds: [&[Node]; 2],
        cells: usize,
    ) -> Self {
        let members = [(); 2].map(|()| Bits::new(topology.bit_len()));
        let mut all =
            Self { members, broken: Vec::new(), halves: Default::default(), unclaimed: (*maze.open).clone() };
        maze.ends.iter().for_each(|end| all.claim(topology, rooms, 1, end.node));
        for (side, seeds) in seeds.into_iter().enumerate() {
            seeds.iter().for_each(|&seed| all.claim(topology, rooms, side, seed));
        }
        let sides = maze.layout.sheet().topology().port_count();
        loop {
            let smaller = usize::from(all.size(1) < all.size(0));
            let goes_on = all.spread(topology, maze, rooms, smaller)
                || !maze.is_tiles()
                    && all.size(smaller) * FAIR_PART < cells
                    && all.break_out(topology, rooms, smaller, sides)
                || all.spread(topology, maze, rooms, 1 - smaller);
            if !goes_on {
                return all;
            }
        }
    }

    pub(super) fn size(&self, side: usize) -> usize {
        self.halves[side].nodes.len()
    }

    /// The passages from the start's half into the other.
    pub(super) fn contacts(&self, topology: &impl Topology, maze: &Maze) -> Vec<(Node, Port)> {
        let ports = |node| {
            each_port(topology.ways_into(&maze.open, &self.members[1], node)).map(move |port| (node, port))
        };
        self.halves[0].nodes.iter().flat_map(|&node| ports(node as Node)).collect()
    }

    fn claim(&mut self, topology: &impl Topology, rooms: &Bits, side: usize, first: Node) {
        let (mut next, mut pending) = (Some(first), Vec::new());
        while let Some(node) = next {
            if self.unclaimed.take_if(node, true) {
                self.members[side].set(node);
                self.halves[side].nodes.push(node as u32);
                if rooms.get(node) {
                    pending.extend(
                        each_port(topology.neighbours_in(rooms, node)).map(|port| topology.step(node, port)),
                    );
                }
            }
            next = pending.pop();
        }
    }

    /// Returns false if there is no node left to spread from.
    fn spread(&mut self, topology: &impl Topology, maze: &Maze, rooms: &Bits, side: usize) -> bool {
        let half = &mut self.halves[side];
        let Some(node) = half.nodes.get(half.spread).map(|&node| node as Node) else { return false };
        half.spread += 1;
        for port in each_port(topology.ways_into(&maze.open, &self.unclaimed, node)) {
            self.claim(topology, rooms, side, topology.step(node, port));
        }
        true
    }

    /// Opens one wall to a cell that nobody has. The ports from `sides` on are stairs, which stay as they are.
    fn break_out(&mut self, topology: &impl Topology, rooms: &Bits, side: usize, sides: usize) -> bool {
        while let Some(node) = self.halves[side].nodes.get(self.halves[side].walled).map(|&node| node as Node)
        {
            if let Some(port) =
                each_port(topology.neighbours_in(&self.unclaimed, node)).find(|&port| port < sides)
            {
                self.broken.push(topology.door(node, port));
                self.claim(topology, rooms, side, topology.step(node, port));
                return true;
            }
            self.halves[side].walled += 1;
        }
        false
    }
}
