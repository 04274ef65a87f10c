//! The queue and the table of costs of one search among corners. They are kept from query to query.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corners::{Corner, Link};

/// The cost of what cannot be reached. A few of these can be added up.
pub(super) const UNREACHED: u64 = u64::MAX / 8;

#[derive(Clone, Copy)]
struct Label {
    cost: u64,
    to_come: u64,
}

pub(in crate::search::queries) struct Frontier {
    labels: Vec<Label>,
    reached: Vec<Corner>,
    /// From the top: the estimate, 32 bits of what is to come to break ties, and 32 for the corner.
    queue: BinaryHeap<Reverse<u128>>,
}

impl Frontier {
    pub(super) fn new(corner_count: usize) -> Self {
        let labels = vec![Label { cost: UNREACHED, to_come: 0 }; corner_count];
        Self { labels, reached: Vec::new(), queue: BinaryHeap::new() }
    }

    pub(super) fn clear(&mut self) {
        self.reached.drain(..).for_each(|corner| self.labels[corner].cost = UNREACHED);
        self.queue.clear();
    }

    /// The least found so far.
    #[inline]
    pub(super) fn cost(&self, corner: Corner) -> u64 {
        self.labels[corner].cost
    }

    /// Each corner that was reached, with its cost.
    pub(super) fn reached(&self) -> impl Iterator<Item = Link> + '_ {
        self.reached.iter().map(|&to| Link { to, cost: self.cost(to) })
    }

    /// Queues the far end of a link from a place at `cost`, unless a way there is known that is no dearer.
    #[inline]
    pub(super) fn follow(&mut self, cost: u64, link: Link, to_come: impl Fn(Corner) -> u64) {
        let (label, cost) = (&mut self.labels[link.to], cost + link.cost);
        if cost < label.cost {
            if label.cost == UNREACHED {
                label.to_come = to_come(link.to);
                self.reached.push(link.to);
            }
            label.cost = cost;
            let (estimate, roughly) = (cost + label.to_come, (label.to_come >> 16) as u32);
            self.queue
                .push(Reverse(u128::from(estimate) << 64 | u128::from(roughly) << 32 | link.to as u128));
        }
    }

    /// The corner with the least estimate, if that is below `bound`, and its cost.
    #[inline]
    pub(super) fn pop_below(&mut self, bound: u64) -> Option<(Corner, u64)> {
        loop {
            let Reverse(entry) = self.queue.pop()?;
            let (estimate, corner) = ((entry >> 64) as u64, entry as u32 as Corner);
            let Label { cost, to_come } = self.labels[corner];
            // Otherwise a cheaper way here was found after this entry was queued.
            if estimate == cost + to_come {
                return (estimate < bound).then_some((corner, cost));
            }
        }
    }

    /// Finds the least cost of all that can be reached from what is queued.
    pub(super) fn spread<'a>(&mut self, links: impl Fn(Corner) -> &'a [Link]) {
        while let Some((corner, cost)) = self.pop_below(UNREACHED) {
            links(corner).iter().for_each(|&link| self.follow(cost, link, |_| 0));
        }
    }
}
