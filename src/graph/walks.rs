//! Gives each corridor one weight, where terrain makes its two directions differ.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::Port;

/// A corridor in one direction. Each of its ends is a vertex and the port by which the corridor leaves it.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub(super) from: (usize, Port),
    pub(super) to: (usize, Port),
    pub(super) cost: f64,
}

/// Of each corridor's two walks, the one from the end that is nearer to `start`. Walking one backwards at that
/// cost never makes a way shorter, so all distances from the start stay true. `walks` are in order of `from`.
pub(super) fn away_from_start(
    walks: &[Walk],
    start: usize,
    vertex_count: usize,
) -> impl Iterator<Item = Walk> + '_ {
    let mut distances = vec![f64::INFINITY; if walks.is_empty() { 0 } else { vertex_count }];
    // Costs are never negative, so their bits sort as they do.
    let mut queue = BinaryHeap::from_iter(walks.first().map(|_| Reverse((0, start))));
    while let Some(Reverse((distance, vertex))) = queue.pop() {
        if distances[vertex].is_infinite() {
            distances[vertex] = f64::from_bits(distance);
            let own = walks[walks.partition_point(|walk| walk.from.0 < vertex)..].iter();
            for walk in own.take_while(|walk| walk.from.0 == vertex) {
                queue.push(Reverse(((distances[vertex] + walk.cost).to_bits(), walk.to.0)));
            }
        }
    }
    walks
        .iter()
        .copied()
        .filter(move |walk| (distances[walk.from.0], walk.from) < (distances[walk.to.0], walk.to))
}
