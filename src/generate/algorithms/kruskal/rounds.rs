//! Borůvka's rounds. In each, every part removes its lightest wall, which at least halves the number of parts.

use std::hint::select_unpredictable;

use super::Weights;
use crate::bits::Bits;
use crate::maze::{Cells, PortSet, nodes_in};

/// Marks an entry of a table of parts as the number of a merged part, not as a link to another entry.
pub(super) const NUMBERED: u32 = 1 << 31;
/// The list of walls grows by this many at a time.
const WALLS_PER_GROWTH: usize = 4096;

/// A wall between two parts.
#[derive(Clone, Copy, Default)]
pub(super) struct Wall {
    pub(super) parts: [u32; 2],
    /// The door's number.
    pub(super) door: u32,
}

pub(super) fn carve(topology: &impl Cells, plane: &mut Bits, weights: Weights) {
    let cells = plane.clone();
    let mut open = |door| plane.set(topology.numbered_door(door));
    // In the first round each cell is a part, so no list of walls is needed yet.
    let mut links = vec![0_u32; topology.slot_count()];
    nodes_in(topology, &cells).for_each(|cell| {
        let sides = topology.neighbours_in(&cells, cell);
        let mut lightest = (u64::MAX, cell);
        for port in (0..topology.port_count()).filter(|port| sides >> port & 1 == 1) {
            let candidate = (weights.of_side(topology, cell, port), topology.step(cell, port));
            lightest = select_unpredictable(candidate.0 < lightest.0, candidate, lightest);
        }
        links[topology.slot(cell)] = topology.slot(lightest.1) as u32;
        if sides != 0 {
            open(lightest.0 as u32);
        }
    });
    let part_count = merge(&mut links, 0, || nodes_in(topology, &cells).map(|cell| topology.slot(cell)));

    // Every wall is written, but only one between two parts is counted, which spares a branch.
    let (mut walls, mut kept) = (Vec::new(), 0);
    nodes_in(topology, &cells).for_each(|cell| {
        let sides = topology.neighbours_in(&cells, cell);
        if walls.len() < kept + PortSet::BITS as usize {
            walls.resize(kept + WALLS_PER_GROWTH, Wall::default());
        }
        for port in (0..topology.port_count())
            .filter(|&port| sides >> port & 1 == 1 && topology.step(cell, port) > cell)
        {
            let parts = [cell, topology.step(cell, port)].map(|cell| links[topology.slot(cell)] & !NUMBERED);
            walls[kept] = Wall { parts, door: topology.door_number(topology.door(cell, port)) };
            kept += usize::from(parts[0] != parts[1]);
        }
    });
    walls.truncate(kept);
    drop(links);
    join(&mut walls, 0, part_count, weights, open);
}

/// Plays rounds until no part has a wall left to remove. The first parts are `pinned`: they have other walls
/// than these, so they remove none, though others may join them. Returns the walls between those.
pub(super) fn join(
    walls: &mut Vec<Wall>,
    pinned: usize,
    mut part_count: usize,
    weights: Weights,
    mut open: impl FnMut(u32),
) -> Vec<Wall> {
    let mut undecided = Vec::new();
    while !walls.is_empty() {
        // A weight, and the part beyond.
        let mut lightest = vec![(u64::MAX, 0); part_count];
        for &Wall { parts: [a, b], door } in walls.iter() {
            let weight = weights.of_door(door);
            for (near, far) in [(a, b), (b, a)] {
                let best = &mut lightest[near as usize];
                *best = select_unpredictable(weight < best.0, (weight, far), *best);
            }
        }
        lightest[pinned..].iter().for_each(|&(weight, _)| open(weight as u32));
        let mut links: Vec<u32> = lightest.into_iter().map(|(_, far)| far).collect();
        links[..pinned].iter_mut().zip(NUMBERED..).for_each(|(link, number)| *link = number);
        part_count = merge(&mut links, pinned, || pinned..part_count);
        let mut kept = 0;
        for index in 0..walls.len() {
            let parts @ [a, b] = walls[index].parts.map(|part| links[part as usize] & !NUMBERED);
            let wall = Wall { parts, ..walls[index] };
            // One test, which seldom holds. A wall inside a part must not reach it as a branch of its own.
            if select_unpredictable(a == b, NUMBERED, a.max(b)) < pinned as u32 {
                undecided.push(wall);
                continue;
            }
            walls[kept] = wall;
            kept += usize::from(a != b);
        }
        walls.truncate(kept);
    }
    undecided
}

/// Replaces each part's link with the number of the merged part that it falls into, and counts those. Links
/// lead to ever lighter walls, so each chain ends in two parts that chose each other, or in one of the `pinned`
/// parts, which have the first numbers already.
pub(super) fn merge<I: Iterator<Item = usize>>(
    links: &mut [u32],
    pinned: usize,
    parts: impl Fn() -> I,
) -> usize {
    let mut count = pinned as u32;
    parts().for_each(|part| {
        let is_head = links[links[part] as usize] as usize == part;
        links[part] = select_unpredictable(is_head, NUMBERED | count, links[part]);
        count += u32::from(is_head);
    });
    parts().for_each(|part| {
        let follow =
            |link: u32| select_unpredictable(link < NUMBERED, links[(link & !NUMBERED) as usize], link);
        // Most chains are this short, and fixed steps cost less than a branch that cannot be foreseen.
        let mut link = follow(follow(follow(links[part])));
        while link < NUMBERED {
            link = links[link as usize];
        }
        links[part] = link;
    });
    count as usize
}
