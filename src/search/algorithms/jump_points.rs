//! Jump point search (Harabor and Grastien): A* on a grid of one cost, which queues only the places at which a
//! cheapest path may have to turn.
//!
//! Of all cheapest paths it follows the one that takes its *leading* moves first: the diagonals, or with four
//! moves those north and south. A leading move may turn aside at every step, and any other only round a wall.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::bits::{Bits, Packed};
use crate::maze::{Moves, Node, Port, PortSet, Topology, each_port};
use crate::search::run::{Route, Run, Scores};

/// Sums of square roots that differ by less than this are the same cost.
const ROUNDING: f64 = 1e-9;

pub(in crate::search) struct Grid<'a> {
    pub(in crate::search) topology: &'a dyn Topology,
    pub(in crate::search) open: &'a Bits,
    pub(in crate::search) moves: Moves,
}

/// How a jump point was reached.
#[derive(Clone, Copy)]
struct Arrival {
    cost: f64,
    /// Nothing for the start.
    heading: Option<Port>,
    steps: usize,
}

impl Grid<'_> {
    fn ways(&self, node: Node) -> PortSet {
        self.topology.ways(self.open, node)
    }

    /// A port so many further clockwise, as a set.
    fn turned(&self, port: Port, turns: isize) -> PortSet {
        1 << (port as isize + turns).rem_euclid(self.topology.port_count() as isize)
    }

    fn is_leading(&self, heading: Port) -> bool {
        (heading % 2 == 1) != (self.moves == Moves::Four)
    }

    /// The turns from `node` that no other cheapest path makes sooner, after a step in this heading.
    fn forced(&self, node: Node, heading: Port) -> PortSet {
        let topology = self.topology;
        let (before, ways) = (topology.step(node, topology.back(node, heading)), self.ways(node));
        let of_side = |side: isize| {
            let turned = |turns: isize| self.turned(heading, side * turns);
            let is_walled = |from: Node, port: PortSet| self.ways(from) & port == 0;
            let beside = || topology.step(before, turned(1).trailing_zeros() as Port);
            match (self.moves, self.is_leading(heading)) {
                (Moves::Four, false) if is_walled(before, turned(1)) || is_walled(beside(), turned(0)) => {
                    turned(1)
                }
                (Moves::EightStrict, false) if is_walled(before, turned(2)) => turned(1) | turned(2),
                (Moves::Eight, false) if ways & turned(2) == 0 => turned(1),
                (Moves::Eight, true) if ways & turned(3) == 0 => turned(2),
                _ => 0,
            }
        };
        ways & (of_side(1) | of_side(-1))
    }

    /// The turns that a heading may always make.
    fn asides(&self, heading: Port) -> PortSet {
        if self.is_leading(heading) { self.turned(heading, 1) | self.turned(heading, -1) } else { 0 }
    }

    /// The next jump point in a heading, and the steps to it. It calls itself once at most, for a turn aside.
    fn jump(&self, mut node: Node, heading: Port, run: &Run<'_>) -> Option<(Node, usize)> {
        for steps in 1.. {
            if self.ways(node) >> heading & 1 == 0 {
                break;
            }
            node = self.topology.step(node, heading);
            let leads_on =
                || each_port(self.asides(heading)).any(|aside| self.jump(node, aside, run).is_some());
            if run.is_end(node) || self.forced(node, heading) != 0 || leads_on() {
                return Some((node, steps));
            }
        }
        None
    }

    pub(in crate::search) fn cheapest_route(
        &self,
        to_come: &dyn Fn(Node) -> f64,
        run: &mut Run<'_>,
    ) -> Option<Route> {
        let scores = |node: Node, cost: f64| Scores { g: Some(cost), h: Some(to_come(node)) };
        // As in A*, the entry that has come furthest goes first among equal estimates.
        let entry = |node: Node, cost: f64| {
            (Reverse((cost + to_come(node)).to_bits()), cost.to_bits(), Reverse(node))
        };
        let start = run.start;
        let mut arrivals = HashMap::from([(start, Arrival { cost: 0.0, heading: None, steps: 0 })]);
        let mut queue = BinaryHeap::from([entry(start, 0.0)]);
        run.push_scored(start, || scores(start, 0.0));
        while let Some((_, cost, Reverse(node))) = queue.pop() {
            let (cost, arrival) = (f64::from_bits(cost), arrivals[&node]);
            run.pop_scored(node, || scores(node, cost));
            if cost > arrival.cost {
                continue;
            }
            run.expanded += 1;
            if run.is_end(node) {
                return Some(self.retrace(node, &arrivals));
            }
            let onward = |heading: Port| 1 << heading | self.asides(heading) | self.forced(node, heading);
            for heading in each_port(arrival.heading.map_or(self.ways(node), onward)) {
                let Some((next, steps)) = self.jump(node, heading, run) else { continue };
                let cost = cost + steps as f64 * self.topology.cost(heading);
                if arrivals.get(&next).is_none_or(|known| cost + ROUNDING < known.cost) {
                    arrivals.insert(next, Arrival { cost, heading: Some(heading), steps });
                    queue.push(entry(next, cost));
                    run.push_scored(next, || scores(next, cost));
                }
            }
        }
        None
    }

    fn retrace(&self, mut node: Node, arrivals: &HashMap<Node, Arrival>) -> Route {
        let (mut reversed, mut route) = (Vec::new(), Packed::zeros(0, self.topology.port_bits()));
        while let Arrival { heading: Some(heading), steps, .. } = arrivals[&node] {
            reversed.push((heading, steps));
            node =
                (0..steps).fold(node, |node, _| self.topology.step(node, self.topology.back(node, heading)));
        }
        reversed.into_iter().rev().for_each(|(heading, steps)| (0..steps).for_each(|_| route.push(heading)));
        route
    }
}
