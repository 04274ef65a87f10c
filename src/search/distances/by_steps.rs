//! Distances where every move costs 1, by a flood that takes no branch on what it finds.

use crate::bits::Bits;
use crate::maze::{Maze, Node, Topology, each_port, with_topology};
use crate::search::{MazeSpace, Space};

/// The way on is worked out when it is asked for, which costs less than to note it for every node.
#[derive(Clone)]
pub(super) struct Steps {
    /// By slot, the nodes on the way to a goal with both ends counted. That leaves 0 for where there is no way,
    /// and a table of zeros need not be written first.
    nodes_to_goal: Vec<u32>,
    open: Bits,
}

impl Steps {
    pub(super) fn to(maze: &Maze, goals: &[Node]) -> Self {
        let nodes_to_goal = with_topology!(maze, topology => flood(topology, &maze.open, goals));
        Self { nodes_to_goal, open: (*maze.open).clone() }
    }

    pub(super) fn at(&self, slot: usize) -> Option<u32> {
        self.nodes_to_goal[slot].checked_sub(1)
    }

    /// The first neighbour that is a step nearer.
    pub(super) fn after(&self, topology: &dyn Topology, node: Node) -> Option<Node> {
        let nearer = self.at(topology.slot(node))?.checked_sub(1)?;
        let mut neighbours = each_port(topology.ways(&self.open, node)).map(|port| topology.step(node, port));
        neighbours.find(|&next| self.at(topology.slot(next)) == Some(nearer))
    }
}

fn flood(topology: &impl Topology, open: &Bits, goals: &[Node]) -> Vec<u32> {
    let space = MazeSpace::plain(topology, open);
    let (mut free, mut table) = (space.unvisited(), vec![0; space.slot_count()]);
    let mut level: Vec<u32> =
        goals.iter().filter(|&&goal| free.take_if(goal, true)).map(|&goal| goal as u32).collect();
    let (mut level_len, mut next_level, mut count) = (level.len(), Vec::new(), 1);
    while level_len > 0 {
        let room = level_len * topology.port_count();
        if next_level.len() < room {
            next_level.resize(room, 0);
        }
        level_len = advance(&space, &level[..level_len], count, &mut table, &mut free, &mut next_level);
        std::mem::swap(&mut level, &mut next_level);
        count += 1;
    }
    table
}

/// Enters `count` for each node of a level, and returns the length of the next. Every neighbour is written there,
/// but only a new one is counted.
#[inline(never)] // Apart from its caller, the loop's values fit in registers.
fn advance(
    space: &impl Space,
    level: &[u32],
    count: u32,
    table: &mut [u32],
    free: &mut Bits,
    next_level: &mut [u32],
) -> usize {
    let mut queued = 0;
    for &node in level {
        let node = node as Node;
        table[space.slot(node)] = count;
        space.each_side(node, |port, is_clear| {
            let neighbour = space.step(node, port);
            next_level[queued] = neighbour as u32;
            queued += usize::from(free.take_if(neighbour, is_clear));
        });
    }
    queued
}
