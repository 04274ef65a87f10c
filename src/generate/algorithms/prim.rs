//! Joins a random cell of the frontier, the cells beside the maze, to a random neighbour in the maze. It
//! spreads like a stain, with many short dead ends and a direct solution.

use crate::bits::Bits;
use crate::error::Result;
use crate::generate::carver::{Carver, Method};
use crate::maze::{Cells, Node, each_port};

pub(super) const METHOD: Method = any_shape!(carve);

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let topology = carver.topology;
    let (mut in_maze, mut frontier) = (Bits::new(topology.bit_len()), Vec::new());
    let mut cell = carver.enter_anywhere();
    loop {
        in_maze.set(cell);
        for port in each_port(carver.uncarved_neighbours(cell)) {
            let neighbour = topology.step(cell, port);
            carver.plane.clear(neighbour);
            frontier.push(neighbour as u32);
        }
        if frontier.is_empty() {
            return Ok(());
        }
        cell = frontier.swap_remove(carver.random.below(frontier.len())) as Node;
        let port = carver.random.one_of(topology.neighbours_in(&in_maze, cell));
        carver.open(cell, port);
    }
}
