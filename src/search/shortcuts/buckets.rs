//! Dijkstra's algorithm and A* where each step costs 1 and changes what is to come by at most 1.
//!
//! Entries with the same estimate are a *bucket*, and only three buckets are ever in use. The order within one
//! matters only if it holds an end, or two ways to one node. So each is first swept in whatever order is quickest,
//! and only if that meets either is it put back and taken in the order of the plain search's heap.

use std::cmp::Reverse;

use crate::bits::{Bits, Packed};
use crate::maze::{Node, Port, Topology};
use crate::search::run::{Route, Run, retrace};
use crate::search::space::{MazeSpace, Space};
use crate::search::wave::{Entry, Wave};

/// An entry's note holds what is to come, and below that its port home.
const PORT_BITS: usize = 2;
pub(super) const LONGEST_ESTIMATE: usize = (1 << (64 - Entry::NODE_BITS - PORT_BITS)) - 1;

fn note(to_come: usize, port_home: Port) -> usize {
    to_come << PORT_BITS | port_home
}

fn to_come(entry: Entry) -> usize {
    entry.note() >> PORT_BITS
}

fn port_home(entry: Entry) -> Port {
    entry.note() % (1 << PORT_BITS)
}

/// The heap's order within a bucket, backwards, so that the next entry is the last of a list.
fn rank(entry: &Entry) -> Reverse<u64> {
    Reverse(
        ((to_come(*entry) as u64) << Entry::NODE_BITS | entry.node() as u64) << PORT_BITS
            | port_home(*entry) as u64,
    )
}

pub(super) struct Buckets<'a, T, Estimator> {
    space: &'a MazeSpace<'a, T>,
    estimator: Estimator,
    unsettled: Bits,
    ports_home: Packed,
    /// With the least estimate, with one more, and with two more.
    buckets: [Wave; 3],
    /// Neighbours on their way into the buckets, which still carry what was to come before the step.
    found: Wave,
}

impl<'a, T: Topology, Estimator: Fn(Node) -> usize> Buckets<'a, T, Estimator> {
    pub(super) fn new(space: &'a MazeSpace<'a, T>, estimator: Estimator) -> Self {
        let (unsettled, ports_home) = (space.unvisited(), Packed::zeros(space.slot_count(), PORT_BITS));
        Self { space, estimator, unsettled, ports_home, buckets: Default::default(), found: Wave::default() }
    }

    pub(super) fn cheapest_route(mut self, run: &mut Run<'_>) -> Option<Route> {
        self.buckets[0].push(Entry::new(run.start, note((self.estimator)(run.start), 0)));
        run.push(run.start);
        while self.buckets.iter().any(|bucket| !bucket.entries().is_empty()) {
            // The start has no port home, which a sweep would need.
            let is_swept = run.expanded > 0 && self.sweep(run);
            if !is_swept && let Some(end) = self.take_in_order(run) {
                return Some(retrace(self.space, run.start, end, |node| {
                    self.ports_home.get(self.space.slot(node))
                }));
            }
            self.buckets[0].truncate(0);
            self.buckets.rotate_left(1);
        }
        None
    }

    /// Expands all of the first bucket, or else returns false with all as it was.
    fn sweep(&mut self, run: &mut Run<'_>) -> bool {
        let (space, lens) = (self.space, self.buckets.each_ref().map(|bucket| bucket.entries().len()));
        let (mut settled, mut pushes) = (0, 0);
        while let fresh @ [_, ..] = &self.buckets[0].entries()[settled..] {
            for &entry in fresh {
                if run.is_end(entry.node()) || !self.unsettled.take_if(entry.node(), true) {
                    self.buckets[0].entries()[..settled]
                        .iter()
                        .for_each(|entry| self.unsettled.set(entry.node()));
                    self.buckets.iter_mut().zip(lens).for_each(|(bucket, len)| bucket.truncate(len));
                    return false;
                }
                self.ports_home.set(space.slot(entry.node()), port_home(entry));
                settled += 1;
            }
            // Settled nodes are let in too, so that no loop goes unseen.
            let leads_on = |entry, port, neighbour| (port != port_home(entry)) & space.open.get(neighbour);
            self.found.truncate(0);
            self.found.gather(space, fresh, leads_on, |entry, back| note(to_come(entry), back));
            pushes += self.found.entries().len();
            self.deal();
        }
        run.pushes += pushes as u64;
        run.pops += settled as u64;
        run.expanded += settled as u64;
        true
    }

    /// Expands the first bucket as far as an end, which it returns.
    fn take_in_order(&mut self, run: &mut Run<'_>) -> Option<Node> {
        let space = self.space;
        self.buckets[0].entries_mut().sort_unstable_by_key(rank);
        while let Some(&entry) = self.buckets[0].entries().last() {
            let (node, waiting) = (entry.node(), self.buckets[0].entries().len() - 1);
            self.buckets[0].truncate(waiting);
            run.pop(node);
            if !self.unsettled.take_if(node, true) {
                continue;
            }
            run.expanded += 1;
            self.ports_home.set(space.slot(node), port_home(entry));
            if run.is_end(node) {
                return Some(node);
            }
            space.each_exit(node, &mut self.unsettled, |port, _| {
                let neighbour = space.step(node, port);
                let rest = (self.estimator)(neighbour);
                let bucket = &mut self.buckets[1 + rest - to_come(entry)];
                bucket.push(Entry::new(neighbour, note(rest, space.back(node, port))));
                run.push(neighbour);
            });
            // Those that stay in this bucket are nearer to the end than all that wait in it.
            self.buckets[0].entries_mut()[waiting..].sort_unstable_by_key(rank);
        }
        None
    }

    fn deal(&mut self) {
        for &found in self.found.entries() {
            let rest = (self.estimator)(found.node());
            let entry = Entry::new(found.node(), note(rest, port_home(found)));
            self.buckets[1 + rest - to_come(found)].push(entry);
        }
    }
}
