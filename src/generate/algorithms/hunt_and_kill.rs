//! Walks at random until it is shut in, then hunts in reading order for an uncarved cell beside the maze
//! and walks on from there. Corridors wind as the backtracker's do, but branch earlier.

use crate::error::Result;
use crate::generate::carving::{Carver, Method, any_shape};
use crate::maze::{Cells, each_port, nodes_in};

pub(super) const METHOD: Method = any_shape!(carve);

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let (topology, cells) = (carver.topology, carver.plane.clone());
    // The hunt never starts over. Cells that it has passed are queued here once the maze reaches them.
    let (mut hunt, mut hunted_to, mut passed) = (nodes_in(topology, &cells), 0, Vec::new());
    let mut cell = carver.enter_near((0, 0));
    loop {
        let exits = carver.uncarved_neighbours(cell);
        passed.extend(
            each_port(exits).map(|port| topology.step(cell, port)).filter(|&other| other < hunted_to),
        );
        if exits != 0 {
            let port = carver.random.one_of(exits);
            cell = carver.carve(cell, port);
            continue;
        }
        let carved_neighbours =
            |cell| topology.neighbours_in(&cells, cell) & !carver.uncarved_neighbours(cell);
        let mut candidates = std::iter::from_fn(|| passed.pop()).chain(&mut hunt);
        let Some(found) = candidates.find(|&cell| carver.is_uncarved(cell) && carved_neighbours(cell) != 0)
        else {
            return Ok(());
        };
        let beside = carved_neighbours(found);
        let port = carver.random.one_of(beside);
        carver.enter(found);
        carver.open(found, port);
        (cell, hunted_to) = (found, hunted_to.max(found));
    }
}
