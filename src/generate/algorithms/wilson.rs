//! Walks at random from a cell outside the maze until it meets the maze, and carves that walk without its
//! loops (D. B. Wilson, 1996). Every perfect maze is equally likely.

use crate::error::Result;
use crate::generate::carving::{Carver, Change, Method, any_shape, walk_too_long};
use crate::maze::{Cells, Port, nodes_in, row_nodes};

pub(super) const METHOD: Method = any_shape!(carve);

/// A cell's state is one of these, or else the port by which the walk last left it.
const OUTSIDE: u8 = u8::MAX;
const IN_MAZE: u8 = u8::MAX - 1;

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let topology = carver.topology;
    let Some(mut budget) = carver.walk_budget() else { return Ok(()) };
    let mut states = vec![OUTSIDE; topology.slot_count()];
    nodes_in(topology, &carver.plane).for_each(|cell| states[topology.slot(cell)] = 0);
    // Any first cell gives the same odds. Walks find one in the middle soonest.
    let middle = topology.rows() / 2;
    states[topology.slot(carver.enter_near((middle, topology.row_len(middle) / 2)))] = IN_MAZE;

    // The walk takes a dozen steps for each cell, so each gets only the few random bits that it needs.
    let port_bits = topology.port_count().next_power_of_two().ilog2();
    let (mut bits, mut draws_left) = (0, 0);
    let states = &mut states[..];
    for first in (0..topology.rows()).flat_map(|row| row_nodes(topology, row)) {
        if states[topology.slot(first)] >= IN_MAZE {
            continue;
        }
        // Leaving a cell again overwrites its port, and that alone erases the loops.
        let mut cell = first;
        loop {
            if draws_left == 0 {
                budget = budget.checked_sub(u64::from(64 / port_bits)).ok_or_else(walk_too_long)?;
                (bits, draws_left) = (carver.random.word(), 64 / port_bits);
            }
            let port = (bits % (1 << port_bits)) as Port;
            (bits, draws_left) = (bits >> port_bits, draws_left - 1);
            // Standing still, here or at a border, does not change the odds.
            if topology.ports(cell) >> port & 1 == 0 {
                continue;
            }
            let next = topology.step(cell, port);
            states[topology.slot(cell)] = port as u8;
            match states[topology.slot(next)] {
                IN_MAZE => break,
                OUTSIDE => {}
                _ => cell = next,
            }
            carver.report(Change::Visit(cell));
        }
        cell = first;
        while states[topology.slot(cell)] != IN_MAZE {
            let port = Port::from(std::mem::replace(&mut states[topology.slot(cell)], IN_MAZE));
            carver.open(cell, port);
            cell = topology.step(cell, port);
        }
    }
    Ok(())
}
