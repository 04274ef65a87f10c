//! Cuts each row into random runs, and opens one cell of each run to the north. The top row is a single
//! corridor, and going north never leads into a dead end.

use crate::bits::{low_bits, ones};
use crate::error::Result;
use crate::generate::carving::{Carver, Method};
use crate::maze::{EAST, NORTH, Square, Topology};

pub(super) const METHOD: Method = Method::Rows(carve);

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let width = carver.topology.width();
    let mut north = vec![0_u32; width.div_ceil(32)];
    for row in 0..carver.topology.rows() {
        let mut run_start = 0;
        for first in (0..width).step_by(32) {
            let cells = low_bits((width - first).min(32));
            let wanted = if row == 0 { cells } else { carver.random.word() };
            let east = wanted & cells & low_bits(width - first - 1);
            carver.open_many((row, first), east as u32, EAST);
            for run_end in ones(cells & !east).map(|place| first + place + 1).filter(|_| row > 0) {
                let column = run_start + carver.random.below(run_end - run_start);
                north[column / 32] |= 1 << (column % 32);
                run_start = run_end;
            }
        }
        for (index, cells) in north.iter_mut().enumerate() {
            carver.open_many((row, 32 * index), std::mem::take(cells), NORTH);
        }
    }
    Ok(())
}
