//! Trémaux's rule, for a walker with a piece of chalk: mark each passage, turn back on meeting a known place
//! by a new one, and never take a passage that has two marks.
//!
//! It finds the path that depth first does. But a walker cannot see what lies at the end of a passage, so each
//! loop costs a step there and a step back.

use crate::search::order::PortOrder;
use crate::search::run::{Route, Run, route_of_stack};
use crate::search::space::Space;

/// A step forward is a push, and a step back a pop. No edge may be one-way.
pub(in crate::search) fn walk_with_chalk(
    space: &impl Space,
    order: PortOrder,
    run: &mut Run<'_>,
) -> Option<Route> {
    // Every passage of a node that has been left for good has two marks.
    let (mut unseen, mut unfinished) = (space.unvisited(), space.unvisited());
    let (mut node, mut tried, mut stack) = (run.start, None, space.port_stack());
    unseen.clear(node);
    run.push(node);
    run.expanded = 1;
    while !run.is_end(node) {
        tried = space.next_exit(node, tried, order, &unfinished);
        match tried {
            Some(port) if stack.len() > 0 && port == stack.get(stack.len() - 1) => {}
            Some(port) => {
                let next = space.step(node, port);
                run.push(next);
                if unseen.take_if(next, true) {
                    run.expanded += 1;
                    stack.push(space.back(node, port));
                    (node, tried) = (next, None);
                } else {
                    run.pop(next);
                }
            }
            None => {
                run.pop(node);
                unfinished.clear(node);
                let back = stack.pop()?;
                (node, tried) = (space.step(node, back), Some(space.back(node, back)));
            }
        }
    }
    Some(route_of_stack(space, node, &stack))
}
