//! Takes the walls in random order and removes each one that separates two parts. The texture is even,
//! with many short dead ends and no grain.

use crate::error::Result;
use crate::generate::carver::{Carver, Method};
use crate::maze::{Cells, each_port, nodes_in};

pub(super) const METHOD: Method = any_shape!(carve);

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let topology = carver.topology;
    let mut doors = Vec::new();
    for cell in nodes_in(topology, &carver.plane) {
        let onward =
            each_port(carver.uncarved_neighbours(cell)).filter(|&port| topology.step(cell, port) > cell);
        doors.extend(onward.map(|port| topology.door(cell, port) as u32));
    }
    carver.random.shuffle(&mut doors);

    let mut parts = Parts(vec![-1; topology.slot(topology.bit_len()) + 1]);
    for door in doors {
        let (cell, port) = topology.owner(door as usize);
        if parts.join(topology.slot(cell), topology.slot(topology.step(cell, port))) {
            carver.open(cell, port);
        }
    }
    Ok(())
}

/// Disjoint sets: each entry is its parent, or minus the size of the set that it heads.
struct Parts(Vec<i32>);

impl Parts {
    fn head(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[member]) {
            let Ok(grandparent) = usize::try_from(self.0[parent]) else { return parent };
            self.0[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// Returns false if the two were in one set already.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.head(a), self.head(b));
        if a != b {
            let (larger, smaller) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        a != b
    }
}
