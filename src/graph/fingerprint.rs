//! A hash of a graph's structure that renaming its vertices cannot change.

use super::Graph;
use crate::random::scramble;

/// Telling two graphs apart by what lies further away than this is not worth quadratic time.
const MAX_ROUNDS: usize = 64;

impl Graph {
    /// Colour refinement (Weisfeiler and Leman) over the adjacency matrix, so that weights, loops and
    /// parallel edges do not count. Different fingerprints prove that two graphs differ.
    pub(crate) fn fingerprint(&self) -> u64 {
        let links = self.edges().filter(|(source, target, _)| source != target);
        let mut links: Vec<_> =
            links.map(|(source, target, _)| (source.min(target), source.max(target))).collect();
        links.sort_unstable();
        links.dedup();
        let (mut colours, mut around) = (vec![1_u64; self.vertex_count()], vec![0_u64; self.vertex_count()]);
        for _ in 0..self.vertex_count().min(MAX_ROUNDS) {
            for &(one, other) in &links {
                around[one] = around[one].wrapping_add(colours[other]);
                around[other] = around[other].wrapping_add(colours[one]);
            }
            for (colour, around) in colours.iter_mut().zip(&mut around) {
                // The rotation keeps a vertex's own colour apart from those of its neighbours.
                *colour = scramble(colour.rotate_left(32).wrapping_add(std::mem::take(around)));
            }
        }
        colours.into_iter().fold(0, u64::wrapping_add)
    }
}
