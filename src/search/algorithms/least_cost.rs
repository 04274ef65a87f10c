//! Dijkstra's algorithm and A*, which differ only in their estimate of the cost still to come.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bits::Packed;
use crate::maze::Node;
use crate::search::run::{Route, Run, Scores, retrace};
use crate::search::space::Space;

/// Costs are never negative, so their bits sort as they do. Among equal estimates the entry that has come
/// furthest goes first, and after that the first in reading order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    estimate: Reverse<u64>,
    cost: u64,
    node: Reverse<Node>,
    port_home: Reverse<u32>,
}

/// Takes O(e log e) time. A node is queued once for each way found to it and settled by the cheapest,
/// which spares a table of costs many times the size of the maze.
pub(in crate::search) fn cheapest_route(
    space: &impl Space,
    to_come: impl Fn(Node) -> Option<f64>,
    run: &mut Run<'_>,
) -> Option<Route> {
    let scores = |node: Node, cost: f64| Scores { g: Some(cost), h: to_come(node) };
    let entry = |node: Node, cost: f64, port_home: usize| Entry {
        estimate: Reverse((cost + to_come(node).unwrap_or(0.0)).to_bits()),
        cost: cost.to_bits(),
        node: Reverse(node),
        port_home: Reverse(port_home as u32),
    };
    let mut unsettled = space.unvisited();
    let mut ports_home = Packed::zeros(space.slot_count(), space.port_bits());
    let mut queue = BinaryHeap::from([entry(run.start, 0.0, 0)]);
    let start = run.start;
    run.push_scored(start, || scores(start, 0.0));
    while let Some(Entry { cost, node: Reverse(node), port_home: Reverse(port_home), .. }) = queue.pop() {
        let cost = f64::from_bits(cost);
        run.pop_scored(node, || scores(node, cost));
        if !unsettled.get(node) {
            continue;
        }
        unsettled.clear(node);
        run.expanded += 1;
        ports_home.set(space.slot(node), port_home as usize);
        if run.is_end(node) {
            return Some(retrace(space, run.start, node, |node| ports_home.get(space.slot(node))));
        }
        space.each_exit(node, &mut unsettled, |port, _| {
            let (neighbour, cost) = (space.step(node, port), cost + space.cost(node, port));
            queue.push(entry(neighbour, cost, space.back(node, port)));
            run.push_scored(neighbour, || scores(neighbour, cost));
        });
    }
    None
}
