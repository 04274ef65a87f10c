//! Walks to a random uncarved neighbour for as long as there is one, and backs up when there is none.
//! The result is a few long, winding corridors with short side branches, and a long solution.

use crate::bits::Packed;
use crate::error::Result;
use crate::generate::carver::{Carver, Change, Method};
use crate::maze::Cells;

pub(super) const METHOD: Method = any_shape!(carve);

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let topology = carver.topology;
    let mut way_back = Packed::zeros(0, if topology.port_count() <= 4 { 2 } else { 4 });
    let mut cell = carver.enter_anywhere();
    loop {
        let exits = carver.uncarved_neighbours(cell);
        if exits != 0 {
            let port = carver.random.one_of(exits);
            way_back.push(topology.back(cell, port));
            cell = carver.carve(cell, port);
        } else {
            let Some(port) = way_back.pop() else { return Ok(()) };
            cell = topology.step(cell, port);
            carver.report(Change::Visit(cell));
        }
    }
}
