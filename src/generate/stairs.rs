//! Picks the cells that may have stairs. Left to itself, an algorithm would make a third of all doors stairs.

use crate::bits::Bits;
use crate::maze::{Layout, nodes_in, row_nodes};
use crate::random::{Random, Share, derived_seed};

/// Unless the user says otherwise, this share of a level's cells may have stairs up, and at least so many.
pub(super) const USUAL_SHARE: f64 = 0.08;
pub(super) const USUAL_LEAST: usize = 9;
/// Picks the seed's relative that the sites are drawn from, which no attempt at a demand ever reaches.
const SEED_INDEX: u64 = u64::MAX;

/// The layout with stairs allowed only at some cells of each level: `share` of them, but at least `least`.
pub(super) fn limited(
    layout: &Layout,
    masked: Option<&Bits>,
    (share, least): (Share, usize),
    seed: u64,
) -> Layout {
    if layout.levels() == 1 {
        return layout.clone();
    }
    let (topology, mut random) = (layout.topology(), Random::new(derived_seed(seed, SEED_INDEX)));
    let cells: Vec<usize> = match masked {
        Some(inside) => nodes_in(topology, inside).collect(),
        None => (0..topology.rows()).flat_map(|row| row_nodes(topology, row)).collect(),
    };
    let mut sites = Bits::new(topology.bit_len());
    for level in cells.chunks(cells.len().div_ceil(layout.levels())) {
        let mut level = level.to_vec();
        random.shuffle(&mut level);
        level.iter().take(share.of(level.len()).max(least)).for_each(|&cell| sites.set(cell));
    }
    layout.with_stair_sites(Some(sites))
}
