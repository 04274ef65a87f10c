//! Joins the parts of a mask by bridges, one cell wide.

use std::collections::VecDeque;

use super::parts::{Part, take_part};
use crate::bits::Bits;
use crate::generate::carving::Parts;
use crate::maze::{Node, Topology, each_port, fill_nodes, nodes_in};

/// In a table of owners, for a cell that no part has.
const NOBODY: u32 = u32::MAX;

/// For each slot, the index of the part that it is in.
fn owners(topology: &dyn Topology, cells: &Bits, parts: &[Part]) -> Vec<u32> {
    let (mut owners, mut unseen) = (vec![NOBODY; topology.slot_count()], cells.clone());
    for (index, part) in parts.iter().enumerate() {
        take_part(topology, &mut unseen, part.first, |cell| owners[topology.slot(cell)] = index as u32);
    }
    owners
}

fn whole_grid(topology: &dyn Topology) -> Bits {
    let mut grid = Bits::new(topology.bit_len());
    fill_nodes(topology, &mut grid);
    grid
}

fn neighbours<'a>(
    topology: &'a dyn Topology,
    set: &Bits,
    cell: Node,
) -> impl Iterator<Item = Node> + use<'a> {
    each_port(topology.neighbours_in(set, cell)).map(move |port| topology.step(cell, port))
}

/// Adds the shortest bridges that make one part of all. The parts spread at one pace, and where two meet for
/// the first time, the ways back to both are a bridge.
pub(super) fn join_all(topology: &dyn Topology, cells: &mut Bits, parts: &[Part]) {
    if parts.len() < 2 {
        return;
    }
    let (grid, mut owners) = (whole_grid(topology), owners(topology, cells, parts));
    let mut came_from = vec![0_u32; topology.slot_count()];
    let mut pending: VecDeque<u32> = nodes_in(topology, cells).map(|cell| cell as u32).collect();
    let (mut joined, mut apart) = (Parts::new(parts.len()), parts.len());
    while let Some(cell) = pending.pop_front().filter(|_| apart > 1) {
        let owner = owners[topology.slot(cell as Node)];
        for next in neighbours(topology, &grid, cell as Node) {
            let slot = topology.slot(next);
            if owners[slot] == NOBODY {
                (owners[slot], came_from[slot]) = (owner, cell);
                pending.push_back(next as u32);
            } else if joined.join(owner as usize, owners[slot] as usize) {
                apart -= 1;
                for mut at in [cell as Node, next] {
                    while !cells.get(at) {
                        cells.set(at);
                        at = came_from[topology.slot(at)] as Node;
                    }
                }
            }
        }
    }
}

/// Adds a bridge from each part to the next that touches nothing else, so that the only way from the first
/// to the last is through all. Where there is no room for one, it is left out.
pub(super) fn chain(topology: &dyn Topology, cells: &mut Bits, parts: &[Part]) {
    let (mut unseen, owners) = (cells.clone(), owners(topology, cells, parts));
    let (mut unreached, mut came_from) = (whole_grid(topology), vec![0_u32; topology.slot_count()]);
    let owner = |cell: Node| owners[topology.slot(cell)] as usize;
    for (index, part) in parts.iter().enumerate().take(parts.len().saturating_sub(1)) {
        let mut reached = Vec::new();
        take_part(topology, &mut unseen, part.first, |cell| reached.push(cell));
        // Of equal bridges, a low one and a high one are taken in turn, so that the way crosses each letter.
        reached.sort_unstable();
        if index % 2 == 0 {
            reached.reverse();
        }
        reached.iter().for_each(|&cell| unreached.clear(cell));
        let (mut done, mut landing) = (0, None);
        while let Some(&cell) = reached.get(done).filter(|_| landing.is_none()) {
            done += 1;
            for next in neighbours(topology, &unreached, cell) {
                let is_foreign = |cell: Node| ![index, index + 1].contains(&owner(cell));
                if owner(next) == index + 1 {
                    landing = Some(cell);
                } else if !cells.get(next) && !neighbours(topology, cells, next).any(is_foreign) {
                    unreached.clear(next);
                    came_from[topology.slot(next)] = cell as u32;
                    reached.push(next);
                }
            }
        }
        while let Some(cell) = landing.filter(|&cell| !cells.get(cell)) {
            cells.set(cell);
            landing = Some(came_from[topology.slot(cell)] as Node);
        }
        reached.iter().for_each(|&cell| unreached.set(cell));
    }
}
