//! Carves one row at a time, remembering only which of its cells are connected through the rows above.
//! The texture is close to Kruskal's, but the last row has long runs.

use std::hint::select_unpredictable;

use crate::error::Result;
use crate::generate::carving::{CELLS_PER_WORD, Carver, Method};
use crate::maze::{EAST, SOUTH, Square, Topology};

pub(super) const METHOD: Method = Method::Rows(carve);

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let (width, height) = (carver.topology.width(), carver.topology.rows());
    // One column to spare stands beside the last.
    let mut sets = Sets { left: (0..=width as u32).collect(), right: (0..=width as u32).collect() };
    for row in 0..height {
        let last_row = row + 1 == height;
        for first in (0..width).step_by(CELLS_PER_WORD) {
            // The low half decides which cells join to the east, and the high half which stay shut below.
            let coins = carver.random.word();
            let (mut east, mut south) = (0, 0);
            for (place, column) in (first..width.min(first + CELLS_PER_WORD)).enumerate() {
                let [is_joining, is_shut] =
                    [place, CELLS_PER_WORD + place].map(|coin| coins >> coin & 1 == 1);
                let (column, follower) = (column as u32, sets.right[column]);
                // In the last row, a cell alone in its set has no later chance to be joined.
                let wants_to_join = is_joining | last_row & (follower == column);
                let joins = wants_to_join & (column + 1 < width as u32) & (follower != column + 1);
                let follower = sets.splice_if(joins, column + 1, column, follower);
                // Each set must go on into the next row through at least one cell.
                let leaves = last_row | is_shut & (follower != column);
                sets.splice_if(leaves, column, column, follower);
                east |= u32::from(joins) << place;
                south |= u32::from(!leaves) << place;
            }
            carver.open_many((row, first), east, EAST);
            carver.open_many((row, first), south, SOUTH);
        }
    }
    Ok(())
}

/// Each set is a ring of columns in rising order. Passages cannot cross, so two neighbours are in one set
/// exactly when one follows the other in its ring.
struct Sets {
    left: Vec<u32>,
    right: Vec<u32>,
}

impl Sets {
    fn link(&mut self, left: u32, right: u32) {
        self.right[left as usize] = right;
        self.left[right as usize] = left;
    }

    /// If `wanted`, makes `next` follow `column` in place of its `follower`, which takes the place of `next`. That
    /// joins two rings, or sets a column apart if it is `next` itself. Returns what follows `column` now.
    ///
    /// Otherwise it writes the same links again, which costs less than a branch on a coin.
    #[inline]
    fn splice_if(&mut self, wanted: bool, next: u32, column: u32, follower: u32) -> u32 {
        let own = select_unpredictable(wanted, next, follower);
        self.link(self.left[next as usize], select_unpredictable(wanted, follower, next));
        self.link(column, own);
        own
    }
}
