//! Distances where moves differ in cost, by Dijkstra's algorithm run against the direction of travel.

use super::frontier::Frontier;
use crate::maze::Node;
use crate::search::Space;

const NOWHERE: u32 = u32::MAX;

/// Both tables are by slot.
#[derive(Clone)]
pub(super) struct Costs {
    /// Infinite where there is no way.
    to_goal: Vec<f64>,
    /// Costs alone would not tell the way across floor that is free.
    next: Vec<u32>,
}

impl Costs {
    pub(super) fn to(space: &impl Space, goals: &[Node], mut frontier: Frontier) -> Self {
        let (mut to_goal, mut next) =
            (vec![f64::INFINITY; space.slot_count()], vec![NOWHERE; space.slot_count()]);
        for &goal in goals {
            to_goal[space.slot(goal)] = 0.0;
            frontier.push(0.0, goal);
        }
        while let Some((cost, node)) = frontier.pop() {
            // A cheaper way was found after this one was queued.
            if cost > to_goal[space.slot(node)] {
                continue;
            }
            for port in space.links(node).filter(|&port| space.can_enter(node, port)) {
                let from = space.step(node, port);
                let (slot, cost) = (space.slot(from), cost + space.cost(from, space.back(node, port)));
                if cost < to_goal[slot] {
                    (to_goal[slot], next[slot]) = (cost, node as u32);
                    frontier.push(cost, from);
                }
            }
        }
        Self { to_goal, next }
    }

    pub(super) fn at(&self, slot: usize) -> Option<f64> {
        self.to_goal.get(slot).copied().filter(|cost| cost.is_finite())
    }

    pub(super) fn after(&self, slot: usize) -> Option<Node> {
        self.next.get(slot).filter(|&&next| next != NOWHERE).map(|&next| next as Node)
    }
}
