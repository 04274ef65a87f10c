//! What all searches share while they run: the goal, the count of operations, and the route found.

use super::space::Space;
use crate::bits::Packed;
use crate::maze::Node;

/// One operation on a search's stack or queue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operation {
    Push(Node, Scores),
    Pop(Node, Scores),
}

/// What a search by cost knows of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Scores {
    /// The cost so far.
    pub(crate) g: Option<f64>,
    /// The estimate of the cost to come.
    pub(crate) h: Option<f64>,
}

impl Operation {
    pub(crate) fn verb(self) -> &'static str {
        if let Self::Push(..) = self { "push" } else { "pop" }
    }

    pub(crate) fn node(self) -> Node {
        let (Self::Push(node, _) | Self::Pop(node, _)) = self;
        node
    }

    pub(crate) fn scores(self) -> Scores {
        let (Self::Push(_, scores) | Self::Pop(_, scores)) = self;
        scores
    }

    /// Keeps a copy of the stack or queue up to date, oldest entry first.
    pub(crate) fn apply_to(self, held: &mut Vec<Node>) {
        match self {
            Self::Push(node, _) => held.push(node),
            Self::Pop(node, _) => {
                if let Some(index) = held.iter().rposition(|&other| other == node) {
                    held.remove(index);
                }
            }
        }
    }
}

/// Told of each operation. This is how traces and animations see the real search.
pub(crate) type Observer<'a> = Option<&'a mut dyn FnMut(Operation)>;

pub(super) struct Run<'a> {
    pub(super) start: Node,
    /// In rising order.
    pub(super) ends: Vec<Node>,
    /// In rising order, the cell of each end that is an opening, unless that cell is an end itself.
    exits: Vec<Node>,
    /// The first end and the distance to the last, which rule out most nodes with one comparison.
    end_span: (Node, usize),
    pub(super) pushes: u64,
    pub(super) pops: u64,
    /// How many different nodes were expanded, the end included.
    pub(super) expanded: u64,
    observer: Observer<'a>,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        start: Node,
        mut ends: Vec<Node>,
        mut exits: Vec<Node>,
        observer: Observer<'a>,
    ) -> Self {
        ends.sort_unstable();
        exits.sort_unstable();
        let end_span = ends.first().zip(ends.last()).map_or((0, 0), |(first, last)| (*first, last - first));
        Self { start, ends, exits, end_span, pushes: 0, pops: 0, expanded: 0, observer }
    }

    #[inline]
    pub(super) fn is_end(&self, node: Node) -> bool {
        // A node before the first end wraps round to a distance past the last.
        node.wrapping_sub(self.end_span.0) <= self.end_span.1 && self.ends.binary_search(&node).is_ok()
    }

    /// Whether a path may go on past an end. It may if the end is an opening beside the cell, and there is
    /// another to go on to.
    #[cold]
    pub(super) fn can_pass(&self, end: Node) -> bool {
        self.end_span.1 > 0 && self.exits.binary_search(&end).is_ok()
    }

    /// In how many ways a path can finish at an end: a corner cell may have two openings.
    #[inline]
    pub(super) fn finishes_at(&self, end: Node) -> usize {
        self.exits
            .iter()
            .skip(self.exits.partition_point(|&cell| cell < end))
            .take_while(|&&cell| cell == end)
            .count()
            .max(1)
    }

    #[inline]
    pub(super) fn push(&mut self, node: Node) {
        self.push_scored(node, Scores::default);
    }

    /// The scores are worked out only for an observer.
    #[inline]
    pub(super) fn push_scored(&mut self, node: Node, scores: impl FnOnce() -> Scores) {
        self.pushes += 1;
        self.report(|| Operation::Push(node, scores()));
    }

    #[inline]
    pub(super) fn push_all(&mut self, nodes: impl ExactSizeIterator<Item = Node>) {
        self.pushes += nodes.len() as u64;
        if let Some(observer) = &mut self.observer {
            nodes.for_each(|node| observer(Operation::Push(node, Scores::default())));
        }
    }

    #[inline]
    pub(super) fn pop(&mut self, node: Node) {
        self.pop_scored(node, Scores::default);
    }

    #[inline]
    pub(super) fn pop_scored(&mut self, node: Node, scores: impl FnOnce() -> Scores) {
        self.pops += 1;
        self.report(|| Operation::Pop(node, scores()));
    }

    #[inline]
    pub(super) fn pop_all(&mut self, nodes: impl ExactSizeIterator<Item = Node>) {
        self.pops += nodes.len() as u64;
        if let Some(observer) = &mut self.observer {
            nodes.for_each(|node| observer(Operation::Pop(node, Scores::default())));
        }
    }

    pub(super) fn is_observed(&self) -> bool {
        self.observer.is_some()
    }

    #[inline]
    fn report(&mut self, operation: impl FnOnce() -> Operation) {
        if let Some(observer) = &mut self.observer {
            observer(operation());
        }
    }
}

/// A walk from the start, kept as the port taken at each step: a few bits where a position takes many.
pub(super) type Route = Packed;

/// Follows each node's port towards the start, from `end`, and returns the route the right way round.
pub(super) fn retrace(
    space: &impl Space,
    start: Node,
    end: Node,
    port_home: impl Fn(Node) -> usize,
) -> Route {
    let (mut node, mut reversed, mut route) = (end, space.port_stack(), space.port_stack());
    while node != start {
        let port = port_home(node);
        reversed.push(space.back(node, port));
        node = space.step(node, port);
    }
    reversed.iter().rev().for_each(|port| route.push(port));
    route
}

/// Turns a stack of ports that lead back, from `top` down to the start, into a route.
pub(super) fn route_of_stack(space: &impl Space, top: Node, stack: &Packed) -> Route {
    let (mut node, mut route) = (top, stack.clone());
    for depth in (0..stack.len()).rev() {
        let port = stack.get(depth);
        route.set(depth, space.back(node, port));
        node = space.step(node, port);
    }
    route
}
