//! Takes the walls in random order and removes each one that separates two parts. The texture is even,
//! with many short dead ends and no grain.
//!
//! The order comes from a random weight for each wall, so the maze is the minimum spanning tree for those
//! weights. Unless someone is watching, Borůvka's rounds find that same tree several times faster, since they
//! sweep through memory where Kruskal jumps about.

mod blocks;
mod rounds;

use crate::error::Result;
use crate::generate::carving::{Carver, Method, Parts, any_shape};
use crate::maze::{Cells, Node, Port, Square, Topology, each_port, nodes_in};
use crate::random::scramble;

pub(super) const METHOD: Method = any_shape!(carve, squares: carve_squares);

/// The weights of one maze's walls.
#[derive(Clone, Copy)]
struct Weights {
    salt: u64,
}

impl Weights {
    /// The low half is the door's number, which breaks ties and tells which door a weight belongs to.
    #[inline]
    fn of_door(self, door: u32) -> u64 {
        scramble(self.salt.wrapping_add(door.into())) << 32 | u64::from(door)
    }

    #[inline]
    fn of_side(self, topology: &impl Cells, cell: Node, port: Port) -> u64 {
        self.of_door(topology.door_number(topology.door(cell, port)))
    }
}

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let weights = Weights { salt: carver.random.word() };
    if carver.watcher.is_some() {
        one_by_one(carver, weights)
    } else {
        rounds::carve(carver.topology, &mut carver.plane, weights)
    }
    Ok(())
}

fn carve_squares(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let square = carver.topology;
    if carver.watcher.is_some() || carver.is_masked || square.width().min(square.rows()) < blocks::SIDE {
        return carve(carver);
    }
    blocks::carve(square, &mut carver.plane, Weights { salt: carver.random.word() });
    Ok(())
}

fn one_by_one<T: Cells>(carver: &mut Carver<'_, '_, T>, weights: Weights) {
    let topology = carver.topology;
    let mut order = Vec::new();
    for cell in nodes_in(topology, &carver.plane) {
        let onward =
            each_port(carver.uncarved_neighbours(cell)).filter(|&port| topology.step(cell, port) > cell);
        order.extend(onward.map(|port| weights.of_side(topology, cell, port)));
    }
    order.sort_unstable();

    let mut parts = Parts::new(topology.slot_count());
    for key in order {
        let (cell, port) = topology.owner(topology.numbered_door(key as u32));
        if parts.join(topology.slot(cell), topology.slot(topology.step(cell, port))) {
            carver.open(cell, port);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::blocks::SIDE;
    use crate::error::Notes;
    use crate::generate::{Algorithm, Generator, Sampler};

    #[test]
    fn blocks_give_the_tree_that_taking_walls_one_by_one_does() {
        // The last block is whole, or is only its line, or has one cell more.
        for (width, height) in [(SIDE, SIDE), (SIDE + 1, 2 * SIDE + 2), (2 * SIDE + 45, SIDE + 1)] {
            let options = Generator::new(width, height).algorithm(Algorithm::Kruskal).exits(2);
            let sampler = Sampler::new(&options, &mut Notes::default()).unwrap();
            assert_eq!(sampler.draw(9, None).unwrap(), sampler.draw(9, Some(&mut |_| {})).unwrap());
        }
    }
}
