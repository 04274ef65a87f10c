//! Greedy best-first search: always on from the node that seems nearest to an end. It is quick, and may go far
//! out of its way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bits::Packed;
use crate::graph::Graph;
use crate::maze::Node;
use crate::search::run::{Route, Run, Scores, retrace};
use crate::search::space::Space;

/// Among nodes that seem as near, the one that was queued first goes first.
pub(in crate::search) fn likeliest_route(
    space: &impl Space,
    to_come: &dyn Fn(Node) -> f64,
    run: &mut Run<'_>,
) -> Option<Route> {
    let (mut free, mut ports_home) =
        (space.unvisited(), Packed::zeros(space.slot_count(), space.port_bits()));
    let scores = |node: Node, cost: f64| Scores { g: Some(cost), h: Some(to_come(node)) };
    let (start, mut queue) = (run.start, BinaryHeap::new());
    // Neither costs nor estimates are negative, so their bits sort as they do.
    queue.push(Reverse((to_come(start).to_bits(), 0, start, 0)));
    free.clear(start);
    run.push_scored(start, || scores(start, 0.0));
    while let Some(Reverse((_, _, node, cost))) = queue.pop() {
        run.pop_scored(node, || scores(node, f64::from_bits(cost)));
        if run.is_end(node) {
            return Some(retrace(space, start, node, |node| ports_home.get(space.slot(node))));
        }
        space.each_exit(node, &mut free, |port, free| {
            let (neighbour, cost) = (space.step(node, port), f64::from_bits(cost) + space.cost(node, port));
            free.clear(neighbour);
            ports_home.set(space.slot(neighbour), space.back(node, port));
            queue.push(Reverse((to_come(neighbour).to_bits(), run.pushes, neighbour, cost.to_bits())));
            run.push_scored(neighbour, || scores(neighbour, cost));
        });
    }
    None
}

/// The rows and columns to the first end, where a graph knows its positions. A guess need be no lower bound.
pub(in crate::search) fn guess_in(graph: &Graph) -> impl Fn(Node) -> f64 {
    let goal = graph.ends().find_map(|end| graph.position(end));
    move |vertex| {
        graph
            .position(vertex)
            .zip(goal)
            .map_or(0.0, |(at, goal)| (at.0.abs_diff(goal.0) + at.1.abs_diff(goal.1)) as f64)
    }
}
