//! Joins a random cell of the frontier, the cells beside the maze, to a random neighbour in the maze. It
//! spreads like a stain, with many short dead ends and a direct solution.

use crate::error::Result;
use crate::generate::carving::{Carver, Method, any_shape};
use crate::maze::{Cells, Node, nodes_in};

pub(super) const METHOD: Method = any_shape!(carve);

/// A cell's state is one of these, or 0 on the frontier and outside.
const UNTOUCHED: u8 = 1;
const IN_MAZE: u8 = 2;

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let topology = carver.topology;
    let mut states = vec![0; topology.slot_count()];
    nodes_in(topology, &carver.plane).for_each(|cell| states[topology.slot(cell)] = UNTOUCHED);
    let (mut frontier, mut len) = (Vec::new(), 0);
    let mut cell = carver.enter_anywhere();
    loop {
        if frontier.len() < len + topology.port_count() {
            frontier.resize(2 * (len + topology.port_count()), 0);
        }
        // Every neighbour is written to the frontier, but only a new one is counted, which spares a branch.
        let (ports, mut beside) = (topology.ports(cell), 0);
        for port in (0..topology.port_count()).filter(|port| ports >> port & 1 == 1) {
            let neighbour = topology.step(cell, port);
            let state = &mut states[topology.slot(neighbour)];
            frontier[len] = neighbour as u32;
            // Masking turns an untouched cell into frontier, and dividing gives 1 for a cell in the maze.
            len += usize::from(*state & UNTOUCHED);
            *state &= IN_MAZE;
            beside |= (*state / IN_MAZE) << port;
        }
        states[topology.slot(cell)] = IN_MAZE;
        if beside != 0 {
            let port = carver.random.one_of(beside);
            carver.open(cell, port);
        }
        if len == 0 {
            return Ok(());
        }
        let chosen = carver.random.below(len);
        len -= 1;
        (cell, frontier[chosen]) = (frontier[chosen] as Node, frontier[len]);
    }
}
