//! Breadth-first search: the fewest steps, in time linear in the size of the space.

use std::collections::VecDeque;

use crate::bits::{Bits, Packed};
use crate::maze::{Node, Port};
use crate::search::order::PortOrder;
use crate::search::run::{Route, Run, retrace};
use crate::search::space::Space;
use crate::search::wave::{Entry, Wave};

/// How many nodes leave the queue at a time. An observer sees them go one by one.
const BATCH: usize = 1024;

/// Searches among the nodes of `free`, and stops when an end leaves the queue.
pub(in crate::search) fn shortest_route(
    space: &impl Space,
    mut free: Bits,
    run: &mut Run<'_>,
) -> Option<Route> {
    let mut ports_home = Packed::zeros(space.slot_count(), space.port_bits());
    // Each entry notes its port towards the start.
    let (mut level, mut next_level) = (Wave::from_iter([Entry::new(run.start, 0)]), Wave::default());
    let batch_len = if run.is_observed() { 1 } else { BATCH };
    free.clear(run.start);
    run.push(run.start);
    while let entries @ [_, ..] = level.entries() {
        entries.iter().for_each(|entry| ports_home.set(space.slot(entry.node()), entry.note()));
        let end_index = entries.iter().position(|entry| run.is_end(entry.node()));
        for batch in entries[..end_index.unwrap_or(entries.len())].chunks(batch_len) {
            let queued = next_level.spread(space, batch, &mut free, |_, back| back);
            run.pop_all(batch.iter().map(|entry| entry.node()));
            run.push_all(queued.iter().map(|entry| entry.node()));
        }
        if let Some(end) = end_index.map(|index| entries[index].node()) {
            run.pop(end);
            drop(free);
            return Some(retrace(space, run.start, end, |node| ports_home.get(space.slot(node))));
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.truncate(0);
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
