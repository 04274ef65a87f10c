//! Follows an answer step by step, as far as it is legal.

use serde::Serialize;

use crate::maze::{Node, Port};
use crate::puzzle::Puzzle;
use crate::search::{Space, with_space};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fault {
    /// The first illegal step, counted from 1. It is 0 for a fault before any, or of the whole answer.
    pub(crate) step: usize,
    pub(crate) why: String,
}

impl Fault {
    pub(crate) fn of_whole(why: impl Into<String>) -> Self {
        Self { step: 0, why: why.into() }
    }
}

pub(super) struct Walk {
    /// As far as they are legal, from the start.
    pub(super) nodes: Vec<Node>,
    pub(super) cost: f64,
    pub(super) fault: Option<Fault>,
    /// Whether the text seems to have been meant in this way.
    pub(super) is_understood: bool,
}

impl Walk {
    pub(super) fn from_start(puzzle: &Puzzle) -> Self {
        let fault = puzzle.start_node().is_none().then(|| Fault::of_whole("this puzzle has no start"));
        Self { nodes: puzzle.start_node().into_iter().collect(), cost: 0.0, fault, is_understood: true }
    }

    pub(super) fn steps(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }

    /// Of two faulty readings, the one that comes further is likelier to be the one that was meant.
    pub(super) fn merit(&self) -> (bool, usize) {
        (self.is_understood, self.nodes.len())
    }

    /// Where the walk stands, unless it has gone wrong.
    pub(super) fn here(&self) -> Option<Node> {
        self.nodes.last().copied().filter(|_| self.fault.is_none())
    }

    pub(super) fn fail(&mut self, why: String) {
        self.fault.get_or_insert(Fault { step: self.nodes.len(), why });
    }

    /// Takes the cheapest open port that `wanted` accepts, with the node behind it. Returns whether there is one.
    pub(super) fn step(&mut self, puzzle: &Puzzle, wanted: &dyn Fn(Port, Node) -> bool) -> bool {
        let Some(node) = self.here() else { return false };
        let best = with_space!(puzzle, space => {
            let exits = Space::links(space, node).map(|port| (port, space.step(node, port)));
            let open = exits.filter(|&(port, next)| wanted(port, next) && space.can_enter(next, space.back(node, port)));
            open.map(|(port, next)| (space.cost(node, port), next)).min_by(|a, b| a.0.total_cmp(&b.0))
        });
        if let Some((cost, next)) = best {
            self.cost += cost;
            self.nodes.push(next);
        }
        best.is_some()
    }

    pub(super) fn finished(mut self, puzzle: &Puzzle) -> Self {
        if let Some(last) = self.here().filter(|last| !puzzle.end_nodes().contains(last)) {
            let why = format!("it stops at {}, which is no end", puzzle.label(last));
            self.fault = Some(Fault { step: self.steps(), why });
        }
        self
    }
}
