//! Breadth-first search: the fewest steps, in time linear in the size of the space.

use super::run::{Route, Run, retrace};
use super::space::Space;
use crate::bits::{Bits, Packed};
use crate::maze::Node;

/// Searches among the nodes of `free`, and stops when an end leaves the queue.
pub(super) fn shortest_route(space: &impl Space, mut free: Bits, run: &mut Run<'_>) -> Option<Route> {
    let mut ports_home = Packed::zeros(space.slot_count(), space.port_bits());
    // Nodes with their ports home. Every neighbour is written into the next level, but only a new one is
    // counted, which spares a branch that the processor could not foresee.
    let (mut level, mut next_level, mut level_len) = (vec![(run.start as u32, 0_u32)], Vec::new(), 1);
    free.clear(run.start);
    run.push(run.start);
    while level_len > 0 {
        let mut next_len = 0;
        for &(node, port_home) in &level[..level_len] {
            let (node, queued) = (node as Node, next_len);
            ports_home.set(space.slot(node), port_home as usize);
            run.pop(node);
            if run.is_end(node) {
                drop(free);
                return Some(retrace(space, run.start, node, |node| ports_home.get(space.slot(node))));
            }
            if next_level.len() < next_len + space.side_count(node) {
                next_level.resize(2 * (next_len + space.side_count(node)), (0, 0));
            }
            let next_level = &mut next_level[..];
            space.each_side(node, |port, is_clear| {
                let neighbour = space.step(node, port);
                next_level[next_len] = (neighbour as u32, space.back(node, port) as u32);
                next_len += usize::from(free.take_if(neighbour, is_clear));
            });
            run.push_all(next_level[queued..next_len].iter().map(|&(node, _)| node as Node));
        }
        std::mem::swap(&mut level, &mut next_level);
        level_len = next_len;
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
