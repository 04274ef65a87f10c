//! Carves one row at a time, remembering only which of its cells are connected through the rows above.
//! The texture is close to Kruskal's, but the last row has long runs.

use crate::error::Result;
use crate::generate::carving::{CELLS_PER_WORD, Carver, Method};
use crate::maze::{EAST, SOUTH, Square, Topology};

pub(super) const METHOD: Method = Method::Rows(carve);

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let (width, height) = (carver.topology.width(), carver.topology.rows());
    let mut sets = Sets { left: (0..width as u32).collect(), right: (0..width as u32).collect() };
    for row in 0..height {
        let last_row = row + 1 == height;
        for first in (0..width).step_by(CELLS_PER_WORD) {
            // The low half decides which cells join to the east, and the high half which stay shut below.
            let coins = carver.random.word();
            let (mut east, mut south) = (0, 0);
            for (place, column) in (first..width.min(first + CELLS_PER_WORD)).enumerate() {
                // In the last row, a cell alone in its set has no later chance to be joined.
                let joins = coins >> place & 1 == 1 || last_row && sets.is_alone(column);
                if joins && column + 1 < width && !sets.shares_with_next(column) {
                    sets.join_with_next(column);
                    east |= 1 << place;
                }
                // Each set must go on into the next row through at least one cell.
                if last_row || coins >> (CELLS_PER_WORD + place) & 1 == 1 && !sets.is_alone(column) {
                    sets.leave(column);
                } else {
                    south |= 1 << place;
                }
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
    fn is_alone(&self, column: usize) -> bool {
        self.right[column] as usize == column
    }

    fn shares_with_next(&self, column: usize) -> bool {
        self.right[column] as usize == column + 1
    }

    fn link(&mut self, left: u32, right: u32) {
        self.right[left as usize] = right;
        self.left[right as usize] = left;
    }

    fn join_with_next(&mut self, column: usize) {
        self.link(self.left[column + 1], self.right[column]);
        self.link(column as u32, column as u32 + 1);
    }

    fn leave(&mut self, column: usize) {
        self.link(self.left[column], self.right[column]);
        self.link(column as u32, column as u32);
    }
}
