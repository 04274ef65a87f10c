//! Walks at random, over carved cells too, and opens the door by which it first enters each cell. Every
//! perfect maze is equally likely, but the last cells take a long time to find.

use crate::error::Result;
use crate::generate::carving::{Carver, Change, Method, any_shape, walk_too_long};
use crate::maze::{Cells, nodes_in};

pub(super) const METHOD: Method = any_shape!(carve);

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let (topology, cells) = (carver.topology, carver.plane.clone());
    let Some(mut budget) = carver.walk_budget() else { return Ok(()) };
    let mut uncarved = nodes_in(topology, &cells).count() - 1;
    let mut cell = carver.enter_anywhere();
    while uncarved > 0 {
        budget = budget.checked_sub(1).ok_or_else(walk_too_long)?;
        let port = carver.random.one_of(topology.ports(cell));
        let next = topology.step(cell, port);
        if carver.is_uncarved(next) {
            cell = carver.carve(cell, port);
            uncarved -= 1;
        } else if cells.get(next) {
            cell = next;
            carver.report(Change::Visit(cell));
        }
    }
    Ok(())
}
