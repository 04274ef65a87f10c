//! Dead-end filling: wall up every dead end until none is left, then walk what remains.

use super::breadth_first::shortest_route;
use crate::bits::Packed;
use crate::search::run::{Route, Run};
use crate::search::space::Space;

/// Takes time linear in the size of the space. Each filled node counts as one push and one pop. In a
/// perfect maze only the path remains; where loops remain too, the shortest way through them is taken.
pub(in crate::search) fn fill_and_walk(space: &impl Space, run: &mut Run<'_>) -> Option<Route> {
    let mut unfilled = space.unvisited();
    // A count of ways can be one more than the highest port, so it takes the next width up.
    let mut ways = Packed::zeros(space.slot_count(), (2 * space.port_bits()).min(32));
    space.nodes().for_each(|node| ways.set(space.slot(node), space.link_count(node)));
    for mut node in space.nodes() {
        while unfilled.get(node) && ways.get(space.slot(node)) <= 1 && node != run.start && !run.is_end(node)
        {
            unfilled.clear(node);
            run.push(node);
            run.pop(node);
            let mut neighbours = space.links(node).map(|port| space.step(node, port));
            let Some(next) = neighbours.find(|&neighbour| unfilled.get(neighbour)) else { break };
            ways.set(space.slot(next), ways.get(space.slot(next)) - 1);
            node = next;
        }
    }
    drop(ways);
    shortest_route(space, unfilled, run)
}
