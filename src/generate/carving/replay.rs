//! Follows an algorithm's changes on a plane of one's own.

use super::Change;
use crate::bits::Bits;
use crate::maze::{Maze, Topology, each_port, fill_nodes, nodes_in};

/// A maze's plane before it was carved: each of its cells with all its walls, or every tile as floor.
pub(crate) fn uncarved(maze: &Maze) -> Bits {
    let (topology, mut open) = (maze.topology(), Bits::new(maze.topology().bit_len()));
    if maze.is_tiles() {
        fill_nodes(topology, &mut open);
    } else {
        nodes_in(topology, &maze.open).for_each(|cell| open.set(cell));
    }
    open
}

impl Change {
    pub(crate) fn apply(self, topology: &dyn Topology, open: &mut Bits) {
        match self {
            Self::Visit(_) | Self::Enter(_) => {}
            Self::Open(cell, port) => open.set(topology.door(cell, port)),
            Self::Close(door) => open.clear(door),
            Self::Dig(tile) => open.set(tile),
            Self::CloseAll => *open = Bits::new(topology.bit_len()),
            Self::OpenAll => {
                let cells = open.clone();
                for cell in nodes_in(topology, &cells) {
                    for port in each_port(topology.neighbours_in(&cells, cell)) {
                        open.set(topology.door(cell, port));
                    }
                }
            }
        }
    }
}
