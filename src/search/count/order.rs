//! The order in which a sweep takes the vertices, which decides its cost.
//!
//! The frontier is the vertices that are not yet taken but have a neighbour that is. Rows and columns suit open
//! rooms. A beam search suits corridors, where a cut that winds between them passes far fewer.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use rayon::prelude::*;

use super::network::Network;
use super::pieces::MOST_SLOTS;
use crate::bits::Bits;
use crate::random::scramble;

/// How a frontier vertex multiplies the states, as a logarithm, with none, one or more of its edges decided.
/// With one it is unused or one of a piece's two ends, and with more it may be used up too.
const BREADTHS: [i32; 3] = [0, 11, 14];
/// So much breadth doubles the states.
const BREADTH_PER_DOUBLING: f64 = 7.0;
/// An order that costs less than this for each vertex is not worth improving.
const CHEAP: f64 = 300.0;
const BEAM: usize = 30;
/// Each partial order of a beam has a copy of a set of all vertices. A large block gets a narrower beam, so that
/// no more than this many bits are copied in all.
const MOST_BITS_COPIED: u64 = 20_000_000_000;

/// Nothing if no order that was tried keeps the frontier within the slots of a state.
pub(super) fn narrowest(network: &Network) -> Option<Vec<usize>> {
    let by_cost = |a: &(f64, Vec<usize>), b: &(f64, Vec<usize>)| a.0.total_cmp(&b.0);
    let plain =
        [false, true].into_iter().filter_map(|by_columns| in_lines(network, by_columns)).min_by(by_cost);
    if plain.as_ref().is_some_and(|(cost, _)| *cost < CHEAP * network.ways.len() as f64) {
        return plain.map(|(_, order)| order);
    }
    let far = furthest_from(network, network.ways.len() / 2);
    let firsts = [network.start, network.end, far, furthest_from(network, far)];
    let searched = firsts.par_iter().filter_map(|&first| beam_search(network, first)).min_by(by_cost);
    plain.into_iter().chain(searched).min_by(by_cost).map(|(_, order)| order)
}

/// The first part of an order.
#[derive(Clone)]
struct Partial {
    taken: Rc<Bits>,
    /// Each vertex with the number of its edges that are decided.
    frontier: Vec<(usize, usize)>,
    breadth: i32,
    /// An estimate of the states so far.
    cost: f64,
    /// Tells sets of taken vertices apart.
    hash: u64,
}

fn breadth_with(decided: usize) -> i32 {
    BREADTHS[decided.min(BREADTHS.len() - 1)]
}

impl Partial {
    fn new(network: &Network) -> Self {
        Self {
            taken: Rc::new(Bits::new(network.ways.len())),
            frontier: Vec::new(),
            breadth: 0,
            cost: 0.0,
            hash: 0,
        }
    }

    fn decided(&self, vertex: usize) -> usize {
        self.frontier.iter().find(|entry| entry.0 == vertex).map_or(0, |entry| entry.1)
    }

    fn breadth_after(&self, network: &Network, vertex: usize) -> i32 {
        let ahead = network.neighbours(vertex).filter(|&next| !self.taken.get(next));
        let growth = ahead
            .map(|next| self.decided(next))
            .map(|decided| breadth_with(decided + 1) - breadth_with(decided));
        self.breadth - breadth_with(self.decided(vertex)) + growth.sum::<i32>()
    }

    /// Nothing if the frontier grows too wide. The vertex itself needs a slot too while it is taken.
    fn taking(mut self, network: &Network, vertex: usize) -> Option<Self> {
        self.breadth = self.breadth_after(network, vertex);
        self.cost += (f64::from(self.breadth) / BREADTH_PER_DOUBLING).exp2();
        self.hash ^= scramble(vertex as u64);
        Rc::make_mut(&mut self.taken).set(vertex);
        self.frontier.retain(|entry| entry.0 != vertex);
        for next in network.neighbours(vertex).filter(|&next| !self.taken.get(next)) {
            match self.frontier.iter().position(|entry| entry.0 == next) {
                Some(index) => self.frontier[index].1 += 1,
                None if self.frontier.len() + 1 < MOST_SLOTS => self.frontier.push((next, 1)),
                None => return None,
            }
        }
        Some(self)
    }
}

fn in_lines(network: &Network, by_columns: bool) -> Option<(f64, Vec<usize>)> {
    let mut order: Vec<usize> = (0..network.ways.len()).collect();
    order.sort_by_key(|&vertex| {
        let (row, column) = network.positions[vertex];
        if by_columns { (column, row) } else { (row, column) }
    });
    let whole =
        order.iter().try_fold(Partial::new(network), |partial, &vertex| partial.taking(network, vertex))?;
    Some((whole.cost, order))
}

fn beam_search(network: &Network, first: usize) -> Option<(f64, Vec<usize>)> {
    let count = network.ways.len();
    let width = (MOST_BITS_COPIED / count as u64 / count as u64).clamp(1, BEAM as u64) as usize;
    let mut beam = vec![Partial::new(network).taking(network, first)?];
    // For each step and each member of its beam: the member before it, and the vertex that it took.
    let mut history = vec![vec![(0, first)]];
    for _ in 1..count {
        let mut moves = Vec::new();
        for (member, partial) in beam.iter().enumerate() {
            moves.extend(
                partial
                    .frontier
                    .iter()
                    .map(|&(vertex, _)| (partial.breadth_after(network, vertex), member, vertex)),
            );
        }
        moves.sort_by(|a, b| a.0.cmp(&b.0).then(beam[a.1].cost.total_cmp(&beam[b.1].cost)));
        let mut seen = HashSet::new();
        let fresh = moves
            .into_iter()
            .filter(|&(_, member, vertex)| seen.insert(beam[member].hash ^ scramble(vertex as u64)));
        let chosen: Vec<_> =
            fresh.take(width).map(|(_, member, vertex)| (beam[member].clone(), (member, vertex))).collect();
        // With the old beam gone, the last heir of each set changes it in place.
        beam.clear();
        let taken =
            chosen.into_iter().filter_map(|(partial, step)| Some((partial.taking(network, step.1)?, step)));
        let steps;
        (beam, steps) = taken.unzip();
        history.push(steps);
        beam.first()?;
    }
    let (mut member, mut order) = (0, Vec::with_capacity(count));
    for steps in history.iter().rev() {
        order.push(steps[member].1);
        member = steps[member].0;
    }
    order.reverse();
    Some((beam[0].cost, order))
}

fn furthest_from(network: &Network, source: usize) -> usize {
    let (mut seen, mut queue, mut last) = (Bits::new(network.ways.len()), VecDeque::from([source]), source);
    seen.set(source);
    while let Some(vertex) = queue.pop_front() {
        last = vertex;
        for next in network.neighbours(vertex) {
            if !seen.get(next) {
                seen.set(next);
                queue.push_back(next);
            }
        }
    }
    last
}
