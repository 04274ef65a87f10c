//! Cuts each row into random runs, and opens one cell of each run to the north. The top row is a single
//! corridor, and going north never leads into a dead end.

use crate::bits::{low_bits, ones};
use crate::error::Result;
use crate::generate::carving::{CELLS_PER_WORD, Carver, Method};
use crate::maze::{EAST, NORTH, Square, Topology};

pub(super) const METHOD: Method = Method::Rows(carve);

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let width = carver.topology.width();
    let mut north = vec![0_u32; width.div_ceil(CELLS_PER_WORD)];
    // A copy can stay in the processor's registers.
    let mut random = carver.random.clone();
    for row in 0..carver.topology.rows() {
        let mut run_start = 0;
        for (index, first) in (0..width).step_by(CELLS_PER_WORD).enumerate() {
            let cells = low_bits((width - first).min(CELLS_PER_WORD));
            let wanted = if row == 0 { cells } else { random.word() };
            let east = wanted & cells & low_bits(width - first - 1);
            carver.open_many((row, first), east as u32, EAST);
            // A run ends at each cell that stays shut to the east.
            let mut chosen = ones(cells & !east).map(|place| {
                let start = std::mem::replace(&mut run_start, first + place + 1);
                start + random.below(run_start - start)
            });
            // Only the first run can have begun in an earlier word.
            if row > 0
                && let Some(column) = chosen.next()
            {
                let bit = |column: usize| 1_u32 << (column % CELLS_PER_WORD);
                north[index] = chosen.fold(0, |word, column| word | bit(column));
                north[column / CELLS_PER_WORD] |= bit(column);
            }
        }
        for (index, cells) in north.iter_mut().enumerate() {
            carver.open_many((row, CELLS_PER_WORD * index), std::mem::take(cells), NORTH);
        }
    }
    carver.random = random;
    Ok(())
}
