//! A hash of a graph's structure that renaming its vertices cannot change.

use super::Graph;
use crate::random::scramble;

/// Telling two graphs apart by what lies further away than this is not worth quadratic time.
const MAX_ROUNDS: usize = 64;

impl Graph {
    /// Colour refinement (Weisfeiler and Leman) over the adjacency matrix, so that weights, loops and
    /// parallel edges do not count. Different fingerprints prove that two graphs differ.
    pub(crate) fn fingerprint(&self) -> u64 {
        let adjacency = self.adjacency();
        let mut colours = vec![0_u64; self.vertex_count()];
        for _ in 0..self.vertex_count().min(MAX_ROUNDS) {
            let refine = |vertex: usize| {
                let distinct = adjacency.links(vertex).chunk_by(|a, b| a.neighbour == b.neighbour);
                let around = distinct.map(|links| scramble(colours[links[0].neighbour as usize]));
                scramble(around.fold(colours[vertex], u64::wrapping_add))
            };
            colours = (0..colours.len()).map(refine).collect();
        }
        colours.into_iter().fold(0, u64::wrapping_add)
    }
}
