//! Keeps a list of cells that may still grow, and extends either the newest or a random one. Always the
//! newest gives the backtracker's long corridors; always a random one gives short, straight spokes.

use crate::error::Result;
use crate::generate::carving::{Carver, Method, any_shape};
use crate::maze::{Cells, Node};

pub(super) const METHOD: Method = any_shape!(carve);

/// Holds a finished cell's place, so that the others keep their order.
const FINISHED: u32 = u32::MAX;
/// The list is swept once more than one entry in so many is finished. Seeds depend on this.
const SWEEP_RATIO: usize = 4;

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let mut growing = vec![carver.enter_anywhere() as u32];
    let mut finished = 0;
    while let Some(newest) = growing.len().checked_sub(1) {
        let index = if carver.random.chance(carver.tuning.newest) {
            newest
        } else {
            carver.random.below(growing.len())
        };
        if growing[index] == FINISHED {
            continue;
        }
        let cell = growing[index] as Node;
        let exits = carver.uncarved_neighbours(cell);
        if exits != 0 {
            let port = carver.random.one_of(exits);
            growing.push(carver.carve(cell, port) as u32);
            continue;
        }
        growing[index] = FINISHED;
        finished += 1;
        while growing.pop_if(|last| *last == FINISHED).is_some() {
            finished -= 1;
        }
        if SWEEP_RATIO * finished > growing.len() {
            growing.retain(|&cell| cell != FINISHED);
            finished = 0;
        }
    }
    Ok(())
}
