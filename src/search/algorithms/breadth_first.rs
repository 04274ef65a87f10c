//! Breadth-first search: the fewest steps, in time linear in the size of the space.

use std::collections::VecDeque;

use crate::bits::{Bits, Packed};
use crate::maze::{Node, Port};
use crate::search::order::PortOrder;
use crate::search::run::{Route, Run, retrace};
use crate::search::space::Space;

/// How many nodes leave the queue at a time. An observer sees them go one by one.
const BATCH: usize = 1024;

/// A queued node and its port towards the start, in one word so that one store queues both.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(node: Node, port_home: Port) -> Self {
        Self(node as u64 | (port_home as u64) << 32)
    }

    fn node(self) -> Node {
        self.0 as u32 as Node
    }

    fn port_home(self) -> Port {
        (self.0 >> 32) as Port
    }
}

/// Searches among the nodes of `free`, and stops when an end leaves the queue.
pub(in crate::search) fn shortest_route(
    space: &impl Space,
    mut free: Bits,
    run: &mut Run<'_>,
) -> Option<Route> {
    let mut ports_home = Packed::zeros(space.slot_count(), space.port_bits());
    let (mut level, mut next_level, mut level_len) = (vec![Entry::new(run.start, 0)], Vec::new(), 1);
    let batch_len = if run.is_observed() { 1 } else { BATCH };
    free.clear(run.start);
    run.push(run.start);
    while level_len > 0 {
        let end_index = level[..level_len].iter().position(|entry| run.is_end(entry.node()));
        let mut next_len = 0;
        for batch in level[..end_index.unwrap_or(level_len)].chunks(batch_len) {
            let room = next_len + batch.iter().map(|entry| space.side_count(entry.node())).sum::<usize>();
            if next_level.len() < room {
                next_level.resize(room, Entry(0));
            }
            let queue = &mut next_level[next_len..];
            let queued = queue_neighbours(space, batch, &mut free, &mut ports_home, queue);
            run.pop_all(batch.iter().map(|entry| entry.node()));
            run.push_all(queue[..queued].iter().map(|entry| entry.node()));
            next_len += queued;
        }
        if let Some(end) = end_index.map(|index| level[index]) {
            run.pop(end.node());
            ports_home.set(space.slot(end.node()), end.port_home());
            drop(free);
            return Some(retrace(space, run.start, end.node(), |node| ports_home.get(space.slot(node))));
        }
        std::mem::swap(&mut level, &mut next_level);
        level_len = next_len;
    }
    None
}

/// The same search with its neighbours in any order, and none of the speed.
pub(in crate::search) fn shortest_route_in_order(
    space: &impl Space,
    order: PortOrder,
    run: &mut Run<'_>,
) -> Option<Route> {
    let (mut free, mut ports_home) =
        (space.unvisited(), Packed::zeros(space.slot_count(), space.port_bits()));
    let mut queue = VecDeque::from([run.start]);
    free.clear(run.start);
    run.push(run.start);
    while let Some(node) = queue.pop_front() {
        run.pop(node);
        if run.is_end(node) {
            return Some(retrace(space, run.start, node, |node| ports_home.get(space.slot(node))));
        }
        while let Some(port) = space.next_exit(node, None, order, &free) {
            let neighbour = space.step(node, port);
            free.clear(neighbour);
            ports_home.set(space.slot(neighbour), space.back(node, port));
            queue.push_back(neighbour);
            run.push(neighbour);
        }
    }
    None
}

/// Returns how many nodes were queued. Every neighbour is written to `queue`, but only a new one is counted,
/// which spares a branch that the processor could not foresee.
#[inline(never)] // Apart from its caller, the loop's values fit in registers.
fn queue_neighbours(
    space: &impl Space,
    batch: &[Entry],
    free: &mut Bits,
    ports_home: &mut Packed,
    queue: &mut [Entry],
) -> usize {
    let mut queued = 0;
    for entry in batch {
        let node = entry.node();
        ports_home.set(space.slot(node), entry.port_home());
        let (room, mut added) = (&mut queue[queued..queued + space.side_count(node)], 0);
        space.each_side(node, |port, is_clear| {
            let neighbour = space.step(node, port);
            room[added] = Entry::new(neighbour, space.back(node, port));
            added += usize::from(free.take_if(neighbour, is_clear));
        });
        queued += added;
    }
    queued
}

/// Visits every node of `free` that is linked to a source, nearest first and whichever way the edges
/// point, with its distance. The sources are visited at distance 0. Visited nodes leave `free`.
pub(crate) fn flood(space: &impl Space, free: &mut Bits, sources: &[Node], visit: impl FnMut(Node, usize)) {
    flood_through(space, free, sources, |_, _| true, visit);
}

/// The same for the nodes that can be walked to, so a one-way edge counts only along its direction.
pub(crate) fn flood_forward(space: &impl Space, sources: &[Node], visit: impl FnMut(Node, usize)) {
    let can_leave = |node, port| space.can_enter(space.step(node, port), space.back(node, port));
    flood_through(space, &mut space.unvisited(), sources, can_leave, visit);
}

fn flood_through(
    space: &impl Space,
    free: &mut Bits,
    sources: &[Node],
    can_leave: impl Fn(Node, Port) -> bool,
    mut visit: impl FnMut(Node, usize),
) {
    let (mut level, mut next_level, mut distance) = (sources.to_vec(), Vec::new(), 0);
    level.iter().for_each(|&source| free.clear(source));
    while !level.is_empty() {
        for node in level.drain(..) {
            visit(node, distance);
            for port in space.links(node).filter(|&port| can_leave(node, port)) {
                let neighbour = space.step(node, port);
                if free.get(neighbour) {
                    free.clear(neighbour);
                    next_level.push(neighbour);
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        distance += 1;
    }
}
