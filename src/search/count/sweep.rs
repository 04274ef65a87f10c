//! Takes a block's vertices one by one, and decides the edges from each to those that are left.
//!
//! All the ways to decide the edges so far that look the same at the frontier are one state with one number,
//! as in Knuth's Simpath. A state can only merge with those that have tips in the same slots, among the slots
//! that a stretch of steps leaves alone. So the states fall into groups that fit the cache, and that threads
//! can take through the whole stretch apart.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigUint;
use rayon::prelude::*;

use super::Cancel;
use super::layer::{Index, Layer, multiply};
use super::network::Network;
use super::pieces::{Joined, MOST_SLOTS, Pieces, Room, SLOTS_PER_WORD, Slot};
use crate::bits::ones;

/// The most that the states of one step may take. With their copies and spare room, that is under 1 GiB.
const MOST_BYTES: usize = 240 << 20;
/// The most bytes of states that all steps together may pass over, which is about half a minute's work.
const MOST_WORK: u64 = 100_000_000_000;
/// States are split into groups of about this many.
const STATES_PER_GROUP: usize = 512;
/// A stretch leaves at most one slot in so many alone, since it would otherwise be too short to pay.
const SLOTS_PER_PIVOT: usize = 2;
/// Nor is a stretch longer than this, so that groups do not outgrow their size.
const LONGEST_STRETCH: usize = 12;

pub(super) struct Budget<'a> {
    work_left: u64,
    cancel: Cancel<'a>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(cancel: Cancel<'a>) -> Self {
        Self { work_left: MOST_WORK, cancel }
    }
}

pub(super) struct Plan {
    steps: Vec<Step>,
    is_directed: bool,
}

/// The taking of one vertex. Sets of slots have a bit for each.
struct Step {
    slot: Slot,
    /// The start or the end, if it joins the frontier now, and whether it is the start.
    terminals: Vec<(Slot, bool)>,
    edges: Vec<Edge>,
    /// The slots in use before this step, and those that it may change.
    live: u64,
    touched: u64,
}

/// The ways from one slot to another.
struct Edge {
    from: Slot,
    to: Slot,
    /// Nothing for 1.
    ways: Option<Vec<u64>>,
}

impl Plan {
    pub(super) fn of(network: &Network, order: &[usize]) -> Option<Self> {
        let Network { ways, start, end, .. } = network;
        // A path only leaves its start and only enters its end, so one-way edges there need no care.
        let is_inner = |vertex: usize| vertex != *start && vertex != *end;
        let is_one_way = |vertex: usize| {
            network
                .neighbours(vertex)
                .any(|next| is_inner(next) && ways[vertex][&next] != ways[next][&vertex])
        };
        let is_directed = order.iter().any(|&vertex| is_inner(vertex) && is_one_way(vertex));
        let (mut slots, mut is_taken) = (HashMap::new(), vec![false; order.len()]);
        let (mut steps, mut live) = (Vec::new(), 0_u64);
        for &vertex in order {
            let mut step = Step { slot: 0, terminals: Vec::new(), edges: Vec::new(), live, touched: 0 };
            is_taken[vertex] = true;
            let ahead: Vec<usize> = network.neighbours(vertex).filter(|&next| !is_taken[next]).collect();
            for &member in [vertex].iter().chain(&ahead) {
                let slot = *slots.entry(member).or_insert_with(|| {
                    let slot = live.trailing_ones() as Slot;
                    step.terminals.extend((!is_inner(member)).then_some((slot, member == *start)));
                    slot
                });
                let bit = (slot < MOST_SLOTS).then(|| 1 << slot)?;
                (live, step.touched) = (live | bit, step.touched | bit);
            }
            for next in ahead {
                let allowed = [(vertex, next), (next, vertex)]
                    .into_iter()
                    .filter(|&(from, to)| from != *end && to != *start);
                for (from, to) in allowed
                    .take(if is_directed { 2 } else { 1 })
                    .filter(|(from, to)| ways[*from][to].bits() > 0)
                {
                    let ways = Some(ways[from][&to].to_u64_digits()).filter(|digits| digits != &[1]);
                    step.edges.push(Edge { from: slots[&from], to: slots[&to], ways });
                }
            }
            step.slot = slots.remove(&vertex)?;
            live &= !(1 << step.slot);
            steps.push(step);
        }
        Some(Self { steps, is_directed })
    }

    /// Nothing if the budget runs out.
    pub(super) fn count(&self, budget: &mut Budget<'_>) -> Option<BigUint> {
        let is_narrow = self.steps.iter().all(|step| step.touched >> (2 * SLOTS_PER_WORD) == 0);
        if is_narrow {
            self.sweep::<2>(budget)
        } else {
            self.sweep::<{ MOST_SLOTS / SLOTS_PER_WORD }>(budget)
        }
    }

    fn sweep<const WORDS: usize>(&self, budget: &mut Budget<'_>) -> Option<BigUint> {
        let mut first = Layer::<WORDS>::default();
        first.reset(1);
        first.push(Pieces::NONE, &[1]);
        let (mut groups, mut steps, mut paths) = (vec![first], &self.steps[..], BigUint::ZERO);
        while !steps.is_empty() {
            let (length, pivots) = stretch(steps, groups.iter().map(Layer::len).sum());
            let (stretch, bytes) = (steps.split_off(..length)?, AtomicUsize::new(0));
            let advanced =
                regrouped(groups, pivots).into_par_iter().map_init(Worker::default, |worker, group| {
                    let advanced = worker.advance(group, stretch, self.is_directed)?;
                    (bytes.fetch_add(advanced.0.bytes(), Ordering::Relaxed) + advanced.0.bytes()
                        <= MOST_BYTES)
                        .then_some(advanced)
                });
            let finished: Vec<BigUint>;
            (groups, finished) = advanced.collect::<Option<Vec<_>>>()?.into_iter().unzip();
            paths += finished.into_iter().sum::<BigUint>();
            budget.work_left = budget
                .work_left
                .checked_sub((bytes.into_inner() * length) as u64)
                .filter(|_| !(budget.cancel)())?;
        }
        Some(paths)
    }
}

/// How many steps to take next, and the slots that they leave alone and by which the states are grouped.
fn stretch(steps: &[Step], state_count: usize) -> (usize, u64) {
    let live = steps[0].live;
    let wanted =
        (state_count / STATES_PER_GROUP).max(1).ilog2().min(live.count_ones() / SLOTS_PER_PIVOT as u32);
    let (mut length, mut alone) = (1, live & !steps[0].touched);
    while let Some(step) = steps.get(length).filter(|step| {
        wanted > 0 && length < LONGEST_STRETCH && (alone & !step.touched).count_ones() >= wanted
    }) {
        (length, alone) = (length + 1, alone & !step.touched);
    }
    (length, ones(alone).take(wanted as usize).map(|slot| 1 << slot).sum())
}

fn regrouped<const WORDS: usize>(old: Vec<Layer<WORDS>>, pivots: u64) -> Vec<Layer<WORDS>> {
    if old.len() == 1 && pivots == 0 {
        return old;
    }
    let (bits, pivots) = (old.iter().map(Layer::bits).max().unwrap_or(0), ones(pivots).collect::<Vec<_>>());
    let mut groups: Vec<Layer<WORDS>> =
        std::iter::repeat_with(Layer::default).take(1 << pivots.len()).collect();
    groups.iter_mut().for_each(|group| group.reset(bits));
    for layer in old {
        for (state, number) in layer.iter() {
            groups[pivots.iter().fold(0, |group, &slot| 2 * group + usize::from(state.is_tip(slot)))]
                .push(state, number);
        }
    }
    groups.retain(|group| group.len() > 0);
    groups
}

/// The room that one thread uses again and again.
#[derive(Default)]
struct Worker<const WORDS: usize> {
    next: Layer<WORDS>,
    index: Index,
    products: [Vec<u64>; 2],
}

impl<const WORDS: usize> Worker<WORDS> {
    /// Returns the states after these steps, and the number of paths that were finished in them.
    fn advance(
        &mut self,
        mut layer: Layer<WORDS>,
        steps: &[Step],
        is_directed: bool,
    ) -> Option<(Layer<WORDS>, BigUint)> {
        let mut paths = BigUint::ZERO;
        for step in steps {
            // A new number is a sum over at most all states and pairs of edges, each times its ways.
            let terms = (layer.len() * (step.edges.len() + 1).pow(2)).next_power_of_two().ilog2() as usize;
            let factor =
                step.edges.iter().map(|edge| edge.ways.as_deref().map_or(0, bit_count)).max().unwrap_or(0);
            self.next.reset(layer.bits() + terms + 2 * factor);
            self.index.rebuild::<WORDS>(&[], layer.len());
            for (state, number) in layer.iter() {
                let state = step.terminals.iter().fold(state, |state, &(slot, is_start)| {
                    state.with_terminal(slot, is_start && is_directed)
                });
                self.decide(step, state, number, is_directed, &mut paths);
            }
            std::mem::swap(&mut layer, &mut self.next);
            if layer.bytes() > MOST_BYTES {
                return None;
            }
        }
        Some((layer, paths))
    }

    /// Tries every choice of edges that leaves the step's vertex with none or two.
    #[inline]
    fn decide(
        &mut self,
        step: &Step,
        state: Pieces<WORDS>,
        number: &[u64],
        is_directed: bool,
        paths: &mut BigUint,
    ) {
        let Self { next, index, products: [first_product, second_product] } = self;
        let room = state.room(step.slot);
        if !matches!(room, Room::ExactlyOne) {
            next.add(index, state.without(step.slot), number);
        }
        if matches!(room, Room::None) {
            return;
        }
        let mut keep = |joined: Joined<WORDS>, number: &[u64]| match joined {
            Joined::Open(state) => next.add(index, state.without(step.slot), number),
            Joined::Whole => *paths += big(number),
            Joined::Impossible => {}
        };
        for (place, first) in step.edges.iter().enumerate() {
            let (joined, number) =
                (state.joined(first.from, first.to, is_directed), first.times(number, first_product));
            match (&room, joined) {
                (Room::NoneOrTwo, Joined::Open(state)) => {
                    for second in &step.edges[place + 1..] {
                        keep(
                            state.joined(second.from, second.to, is_directed),
                            second.times(number, second_product),
                        );
                    }
                }
                (_, joined) => keep(joined, number),
            }
        }
    }
}

impl Edge {
    #[inline]
    fn times<'a>(&self, number: &'a [u64], product: &'a mut Vec<u64>) -> &'a [u64] {
        let Some(ways) = &self.ways else { return number };
        multiply(product, number, ways);
        product
    }
}

fn bit_count(digits: &[u64]) -> usize {
    64 * digits.len() - digits.last().map_or(0, |top| top.leading_zeros() as usize)
}

#[cold]
fn big(digits: &[u64]) -> BigUint {
    BigUint::new(digits.iter().flat_map(|&digit| [digit as u32, (digit >> 32) as u32]).collect())
}
