//! Dijkstra's algorithm from the start and from the ends at once, until the two meet.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bits::{Bits, Packed};
use crate::maze::Node;
use crate::search::run::{Route, Run, Scores, retrace};
use crate::search::space::Space;

/// The search from one side.
struct Front {
    costs: Vec<f64>,
    ports_home: Packed,
    /// Costs are never negative, so their bits sort as they do.
    queue: BinaryHeap<Reverse<(u64, Node)>>,
}

impl Front {
    fn new(space: &impl Space) -> Self {
        let slots = space.slot_count();
        Self {
            costs: vec![f64::INFINITY; slots],
            ports_home: Packed::zeros(slots, space.port_bits()),
            queue: BinaryHeap::new(),
        }
    }

    fn least(&self) -> f64 {
        self.queue.peek().map_or(f64::INFINITY, |&Reverse((cost, _))| f64::from_bits(cost))
    }
}

/// The side that has come less far goes next, and the start's side if they are level.
pub(in crate::search) fn meeting_route(space: &impl Space, run: &mut Run<'_>) -> Option<Route> {
    let (mut fronts, mut best) = ([Front::new(space), Front::new(space)], (f64::INFINITY, run.start));
    let scores = |cost: f64| move || Scores { g: Some(cost), h: None };
    let reach = |fronts: &mut [Front; 2],
                 best: &mut (f64, Node),
                 run: &mut Run<'_>,
                 side: usize,
                 node: Node,
                 cost: f64| {
        fronts[side].costs[space.slot(node)] = cost;
        fronts[side].queue.push(Reverse((cost.to_bits(), node)));
        run.push_scored(node, scores(cost));
        let whole = cost + fronts[1 - side].costs[space.slot(node)];
        if whole < best.0 {
            *best = (whole, node);
        }
    };
    let mut sources: Vec<(usize, Node)> =
        [(0, run.start)].into_iter().chain(run.ends.iter().map(|&end| (1, end))).collect();
    sources.dedup();
    sources.into_iter().for_each(|(side, node)| reach(&mut fronts, &mut best, run, side, node, 0.0));
    let mut is_expanded = Bits::new(space.slot_count());
    while fronts[0].least() + fronts[1].least() < best.0 {
        let side = usize::from(fronts[1].least() < fronts[0].least());
        let Reverse((cost, node)) = fronts[side].queue.pop()?;
        let cost = f64::from_bits(cost);
        run.pop_scored(node, scores(cost));
        if cost > fronts[side].costs[space.slot(node)] {
            continue;
        }
        run.expanded += u64::from(!is_expanded.get(space.slot(node)));
        is_expanded.set(space.slot(node));
        for port in space.links(node) {
            let (next, back) = (space.step(node, port), space.back(node, port));
            // From the ends, each edge is walked against its direction.
            let (is_open, step) = match side {
                0 => (space.can_enter(next, back), space.cost(node, port)),
                _ => (space.can_enter(node, port), space.cost(next, back)),
            };
            if is_open && cost + step < fronts[side].costs[space.slot(next)] {
                fronts[side].ports_home.set(space.slot(next), back);
                reach(&mut fronts, &mut best, run, side, next, cost + step);
            }
        }
    }
    let mut node = Some(best.1).filter(|_| best.0.is_finite())?;
    let mut route = retrace(space, run.start, node, |node| fronts[0].ports_home.get(space.slot(node)));
    while !run.is_end(node) {
        let port = fronts[1].ports_home.get(space.slot(node));
        route.push(port);
        node = space.step(node, port);
    }
    Some(route)
}
