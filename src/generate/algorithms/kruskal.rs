//! Takes the walls in random order and removes each one that separates two parts. The texture is even,
//! with many short dead ends and no grain.
//!
//! The order comes from a random weight for each wall, so the maze is the minimum spanning tree for those
//! weights. Unless someone is watching, Borůvka's rounds find that same tree several times faster, since they
//! sweep through memory where Kruskal jumps about.

use crate::error::Result;
use crate::generate::carving::{Carver, Method, Parts, any_shape};
use crate::maze::{Cells, Node, Port, PortSet, each_port, nodes_in};
use crate::random::scramble;

pub(super) const METHOD: Method = any_shape!(carve);

/// Marks an entry of a table of parts as the number of a merged part, not as a link to another entry.
const NUMBERED: u32 = 1 << 31;
/// The list of walls grows by this many at a time.
const WALLS_PER_GROWTH: usize = 4096;

/// A wall between two parts.
#[derive(Clone, Copy)]
struct Wall {
    parts: [u32; 2],
    /// The door's number.
    door: u32,
}

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let salt = carver.random.word();
    // The low half is the door's number, which breaks ties and tells which door a weight belongs to.
    let weight = |door: u32| scramble(salt.wrapping_add(door.into())) << 32 | u64::from(door);
    if carver.watcher.is_some() {
        one_by_one(carver, weight)
    } else {
        in_rounds(carver, weight)
    }
    Ok(())
}

#[inline]
fn door_number(topology: &impl Cells, cell: Node, port: Port) -> u32 {
    topology.door_number(topology.door(cell, port))
}

/// The bit of the door that has this weight.
#[inline]
fn door_of(topology: &impl Cells, weight: u64) -> usize {
    topology.numbered_door(weight as u32)
}

fn one_by_one<T: Cells>(carver: &mut Carver<'_, '_, T>, weight: impl Fn(u32) -> u64) {
    let topology = carver.topology;
    let mut order = Vec::new();
    for cell in nodes_in(topology, &carver.plane) {
        let onward =
            each_port(carver.uncarved_neighbours(cell)).filter(|&port| topology.step(cell, port) > cell);
        order.extend(onward.map(|port| weight(door_number(topology, cell, port))));
    }
    order.sort_unstable();

    let mut parts = Parts::new(topology.slot_count());
    for key in order {
        let (cell, port) = topology.owner(door_of(topology, key));
        if parts.join(topology.slot(cell), topology.slot(topology.step(cell, port))) {
            carver.open(cell, port);
        }
    }
}

/// In each round every part removes its lightest wall, which at least halves the number of parts.
fn in_rounds<T: Cells>(carver: &mut Carver<'_, '_, T>, weight: impl Fn(u32) -> u64) {
    let (topology, cells) = (carver.topology, carver.plane.clone());
    // In the first round each cell is a part, so no list of walls is needed yet.
    let mut links = vec![0_u32; topology.slot_count()];
    nodes_in(topology, &cells).for_each(|cell| {
        let sides = topology.neighbours_in(&cells, cell);
        let mut lightest = (u64::MAX, cell);
        for port in (0..topology.port_count()).filter(|port| sides >> port & 1 == 1) {
            let candidate = (weight(door_number(topology, cell, port)), topology.step(cell, port));
            lightest = std::hint::select_unpredictable(candidate.0 < lightest.0, candidate, lightest);
        }
        links[topology.slot(cell)] = topology.slot(lightest.1) as u32;
        if sides != 0 {
            carver.plane.set(door_of(topology, lightest.0));
        }
    });
    let mut part_count = merge(&mut links, || nodes_in(topology, &cells).map(|cell| topology.slot(cell)));

    // Every wall is written, but only one between two parts is counted, which spares a branch.
    let (mut walls, mut kept) = (Vec::new(), 0);
    nodes_in(topology, &cells).for_each(|cell| {
        let sides = topology.neighbours_in(&cells, cell);
        if walls.len() < kept + PortSet::BITS as usize {
            walls.resize(kept + WALLS_PER_GROWTH, Wall { parts: [0; 2], door: 0 });
        }
        for port in (0..topology.port_count())
            .filter(|&port| sides >> port & 1 == 1 && topology.step(cell, port) > cell)
        {
            let parts = [cell, topology.step(cell, port)].map(|cell| links[topology.slot(cell)] & !NUMBERED);
            walls[kept] = Wall { parts, door: door_number(topology, cell, port) };
            kept += usize::from(parts[0] != parts[1]);
        }
    });
    walls.truncate(kept);

    while !walls.is_empty() {
        // A weight, and the part beyond.
        let mut lightest = vec![(u64::MAX, 0); part_count];
        for &Wall { parts: [a, b], door } in &walls {
            let key = weight(door);
            for (near, far) in [(a, b), (b, a)] {
                let best = &mut lightest[near as usize];
                *best = std::hint::select_unpredictable(key < best.0, (key, far), *best);
            }
        }
        lightest.iter().for_each(|&(key, _)| carver.plane.set(door_of(topology, key)));
        links = lightest.into_iter().map(|(_, far)| far).collect();
        part_count = merge(&mut links, || 0..part_count);
        kept = 0;
        for index in 0..walls.len() {
            let wall = Wall {
                parts: walls[index].parts.map(|part| links[part as usize] & !NUMBERED),
                ..walls[index]
            };
            walls[kept] = wall;
            kept += usize::from(wall.parts[0] != wall.parts[1]);
        }
        walls.truncate(kept);
    }
}

/// Replaces each part's link with the number of the merged part that it falls into, and counts those. Links
/// lead to ever lighter walls, so each chain ends in two parts that chose each other.
fn merge<I: Iterator<Item = usize>>(links: &mut [u32], parts: impl Fn() -> I) -> usize {
    let mut count = 0;
    parts().for_each(|part| {
        let is_head = links[links[part] as usize] as usize == part;
        links[part] = std::hint::select_unpredictable(is_head, NUMBERED | count, links[part]);
        count += u32::from(is_head);
    });
    parts().for_each(|part| {
        let follow = |link: u32| {
            std::hint::select_unpredictable(link < NUMBERED, links[(link & !NUMBERED) as usize], link)
        };
        // Most chains are this short, and fixed steps cost less than a branch that cannot be foreseen.
        let mut link = follow(follow(follow(links[part])));
        while link < NUMBERED {
            link = links[link as usize];
        }
        links[part] = link;
    });
    count as usize
}
