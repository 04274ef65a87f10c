//! The one depth-first and backtracking search. Its stack is the path.
//!
//! To find one path, a node stays marked once it is visited. To list every path, the marks are cleared
//! again on a pop, but only for a node through which a path was found. A node that led nowhere stays
//! marked until one of the nodes that shut it in is cleared. This is the blocking rule of D. B. Johnson's
//! circuit search, and it keeps the time from one path to the next linear in the size of the space.

use crate::bits::{Bits, Packed};
use crate::maze::Node;
use crate::search::order::PortOrder;
use crate::search::run::{Route, Run, retrace, route_of_stack};
use crate::search::space::Space;

pub(in crate::search) struct DepthFirst<'a, S> {
    space: &'a S,
    order: PortOrder,
    /// Whether to stop at an end that could be passed only once nothing else is left to try there.
    stops_last: bool,
    free: Bits,
    top: Node,
    /// For each node above the start, its port back to the node below.
    stack: Packed,
    /// The nodes that were popped without leading to an end. Kept only when listing.
    stuck: Option<Bits>,
    /// The nodes that were never pushed. Kept only when listing, where one may be pushed many times.
    unseen: Option<Bits>,
    /// The nodes at depths below this one were on the last path found.
    fruitful_depth: usize,
    to_release: Vec<Node>,
}

impl<'a, S: Space> DepthFirst<'a, S> {
    /// The first path in the given order, in time linear in the size of the space. With `is_last`, the path that
    /// a listing in that order would give last.
    pub(in crate::search) fn one_path(
        space: &'a S,
        order: PortOrder,
        is_last: bool,
        run: &mut Run<'_>,
    ) -> Option<Route> {
        Self::explore(space, order, is_last, run).0
    }

    /// The same, with the nodes that were never pushed.
    pub(in crate::search) fn explore(
        space: &'a S,
        order: PortOrder,
        is_last: bool,
        run: &mut Run<'_>,
    ) -> (Option<Route>, Bits) {
        let mut search = Self {
            stops_last: is_last,
            ..Self::begin(space, if is_last { order.reversed() } else { order }, run)
        };
        let is_found = search.advance(run);
        run.expanded = run.pushes;
        (is_found.then(|| search.route()), search.free)
    }

    /// Prepares to list every simple path with [`advance`](Self::advance).
    pub(in crate::search) fn listing(space: &'a S, order: PortOrder, run: &mut Run<'_>) -> Self {
        let search = Self::begin(space, order, run);
        run.expanded = 1;
        Self { stuck: Some(Bits::new(space.slot_count())), unseen: Some(search.free.clone()), ..search }
    }

    fn begin(space: &'a S, order: PortOrder, run: &mut Run<'_>) -> Self {
        let mut free = space.unvisited();
        free.clear(run.start);
        run.push(run.start);
        let (top, stack, to_release) = (run.start, space.port_stack(), Vec::new());
        Self {
            space,
            order,
            stops_last: false,
            free,
            top,
            stack,
            stuck: None,
            unseen: None,
            fruitful_depth: 0,
            to_release,
        }
    }

    /// Runs until an end is on top of the stack. Returns false once the stack is empty.
    pub(in crate::search) fn advance(&mut self, run: &mut Run<'_>) -> bool {
        let (space, mut node, mut tried) = (self.space, self.top, None);
        // Whether `node` has only just been pushed. The end found last time has not.
        let mut is_new = self.fruitful_depth == 0;
        loop {
            let is_end = run.is_end(node);
            let can_go_on = !is_end || run.can_pass(node);
            let exit = if can_go_on { space.next_exit(node, tried, self.order, &self.free) } else { None };
            // Stopping at an end comes before going past it, and so for the last path it comes after.
            if is_end && if self.stops_last { exit.is_none() } else { is_new } {
                break;
            }
            is_new = exit.is_some();
            if let Some(port) = exit {
                self.stack.push(space.back(node, port));
                (node, tried) = (space.step(node, port), None);
                self.free.clear(node);
                run.push(node);
                if let Some(unseen) = &mut self.unseen {
                    run.expanded += u64::from(unseen.take_if(node, true));
                }
            } else {
                run.pop(node);
                if self.stuck.is_some() {
                    self.backtrack_from(node);
                }
                let Some(back) = self.stack.pop() else { return false };
                (node, tried) = (space.step(node, back), Some(space.back(node, back)));
            }
        }
        (self.top, self.fruitful_depth) = (node, self.stack.len() + 1);
        true
    }

    pub(in crate::search) fn top(&self) -> Node {
        self.top
    }

    pub(in crate::search) fn route(&self) -> Route {
        route_of_stack(self.space, self.top, &self.stack)
    }

    fn backtrack_from(&mut self, popped: Node) {
        let (space, Some(stuck)) = (self.space, &mut self.stuck) else { return };
        if self.stack.len() >= self.fruitful_depth {
            stuck.set(space.slot(popped));
            return;
        }
        self.fruitful_depth = self.stack.len();
        self.to_release.push(popped);
        while let Some(node) = self.to_release.pop() {
            self.free.set(node);
            for port in space.links(node) {
                let neighbour = space.step(node, port);
                if stuck.get(space.slot(neighbour)) && space.can_enter(node, port) {
                    stuck.clear(space.slot(neighbour));
                    self.to_release.push(neighbour);
                }
            }
        }
    }
}

/// Depth first as many books teach it: a node is visited when it is popped, and then all its unvisited neighbours
/// are pushed. The last one pushed is tried first, and a node may be on the stack several times.
pub(in crate::search) fn pushing_all(
    space: &impl Space,
    order: PortOrder,
    run: &mut Run<'_>,
) -> Option<Route> {
    let (mut unvisited, mut ports_home) =
        (space.unvisited(), Packed::zeros(space.slot_count(), space.port_bits()));
    let mut stack = vec![(run.start, 0)];
    run.push(run.start);
    while let Some((node, port_home)) = stack.pop() {
        run.pop(node);
        if !unvisited.take_if(node, true) {
            continue;
        }
        run.expanded += 1;
        ports_home.set(space.slot(node), port_home);
        if run.is_end(node) {
            return Some(retrace(space, run.start, node, |node| ports_home.get(space.slot(node))));
        }
        // Parallel edges come in a row, and a matrix would show them as one.
        let mut last = None;
        let exits = space.exits(node, order, &unvisited);
        for port in exits.filter(|&port| last.replace(space.step(node, port)) != last) {
            stack.push((space.step(node, port), space.back(node, port)));
            run.push(space.step(node, port));
        }
    }
    None
}
