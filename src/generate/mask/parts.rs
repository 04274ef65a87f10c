//! The separate parts of a set of cells.

use std::collections::VecDeque;

use crate::bits::Bits;
use crate::error::{Error, Result, error};
use crate::maze::{Node, Topology, each_port, nodes_in};

/// Cells that hang together.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) first: Node,
    pub(super) size: usize,
}

/// In reading order.
pub(super) fn parts_of(topology: &dyn Topology, cells: &Bits) -> Vec<Part> {
    let mut unreached = cells.clone();
    let part = |first| Part { first, size: take_part(topology, &mut unreached, first, |_| {}) };
    nodes_in(topology, cells).map(part).filter(|part| part.size > 0).collect()
}

/// The first of two equal parts wins.
pub(super) fn largest(parts: &[Part]) -> Result<Part> {
    parts.iter().rev().max_by_key(|part| part.size).copied().ok_or_else(no_cell)
}

fn no_cell() -> Error {
    error!(Usage, "the mask leaves no cell at this size; dark is inside, and a larger `size` may help")
}

/// The cells of some parts.
pub(super) fn only(topology: &dyn Topology, mut cells: Bits, parts: &[Part]) -> Bits {
    let mut kept = Bits::new(topology.bit_len());
    for part in parts {
        take_part(topology, &mut cells, part.first, |cell| kept.set(cell));
    }
    kept
}

pub(crate) fn largest_part(topology: &dyn Topology, cells: Bits) -> Result<Bits> {
    let part = largest(&parts_of(topology, &cells))?;
    Ok(only(topology, cells, &[part]))
}

/// Takes the cells connected to `first` out of `cells`, and counts them.
pub(super) fn take_part(
    topology: &dyn Topology,
    cells: &mut Bits,
    first: Node,
    mut visit: impl FnMut(Node),
) -> usize {
    let (mut pending, mut count) = (VecDeque::from_iter(cells.get(first).then_some(first)), 0);
    cells.clear(first);
    while let Some(cell) = pending.pop_front() {
        visit(cell);
        count += 1;
        for port in each_port(topology.neighbours_in(cells, cell)) {
            let neighbour = topology.step(cell, port);
            cells.clear(neighbour);
            pending.push_back(neighbour);
        }
    }
    count
}
