//! Removes dead ends by opening one more door of each, which makes loops.

use super::carver::Carver;
use crate::maze::{Cells, Node, each_port, nodes_in};
use crate::random::Share;

/// Expects a finished maze, with its cells' bits set. A dead end with no other neighbour stays.
pub(crate) fn braid<T: Cells>(carver: &mut Carver<'_, '_, T>, share: Share) {
    let topology = carver.topology;
    let is_dead_end = |plane: &_, cell: Node| topology.open_doors(plane, cell).count_ones() == 1;
    let dead_ends = nodes_in(topology, &carver.plane).filter(|&cell| is_dead_end(&carver.plane, cell));
    let mut dead_ends: Vec<u32> = dead_ends.map(|cell| cell as u32).collect();
    carver.random.shuffle(&mut dead_ends);

    let mut to_remove = share.of(dead_ends.len());
    for cell in dead_ends.into_iter().map(|cell| cell as Node) {
        let walls = topology.neighbours_in(&carver.plane, cell) & !topology.open_doors(&carver.plane, cell);
        if to_remove == 0 || walls == 0 || !is_dead_end(&carver.plane, cell) {
            continue;
        }
        // A door between two dead ends removes both for the price of one loop.
        let twins = each_port(walls).filter(|&port| is_dead_end(&carver.plane, topology.step(cell, port)));
        let twins = twins.fold(0, |set, port| set | 1 << port);
        let port = carver.random.one_of(if twins == 0 { walls } else { twins });
        carver.open(cell, port);
        to_remove = to_remove.saturating_sub(if twins == 0 { 1 } else { 2 });
    }
}
