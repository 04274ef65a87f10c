//! Breadth-first search: the fewest steps, in time linear in the size of the space.

use super::run::{Route, Run, retrace};
use super::space::Space;
use crate::bits::{Bits, Packed};
use crate::maze::Node;

/// Searches among the nodes of `free`, and stops when an end leaves the queue.
pub(super) fn shortest_route(space: &impl Space, mut free: Bits, run: &mut Run<'_>) -> Option<Route> {
    let mut ports_home = Packed::zeros(space.slot_count(), space.port_bits());
    let (mut level, mut next_level) = (vec![run.start as u32], Vec::new());
    free.clear(run.start);
    run.push(run.start);
    while !level.is_empty() {
        for node in level.iter().map(|&node| node as Node) {
            run.pop(node);
            if run.is_end(node) {
                drop(free);
                return Some(retrace(space, run.start, node, |node| ports_home.get(space.slot(node))));
            }
            space.each_exit(node, &mut free, |port, free| {
                let neighbour = space.step(node, port);
                free.clear(neighbour);
                ports_home.set(space.slot(neighbour), space.back(node, port));
                next_level.push(neighbour as u32);
                run.push(neighbour);
            });
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.clear();
    }
    None
}

/// Visits every node of `free` that is linked to a source, nearest first and whichever way the edges
/// point, with its distance. The sources are visited at distance 0. Visited nodes leave `free`.
pub(crate) fn flood(
    space: &impl Space,
    free: &mut Bits,
    sources: &[Node],
    mut visit: impl FnMut(Node, usize),
) {
    let (mut level, mut next_level, mut distance) = (sources.to_vec(), Vec::new(), 0);
    level.iter().for_each(|&source| free.clear(source));
    while !level.is_empty() {
        for node in level.drain(..) {
            visit(node, distance);
            for neighbour in space.links(node).map(|port| space.step(node, port)) {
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
