//! Opens each cell either to the north or to the east. The top row and the right column are single
//! corridors, and everything drains towards the corner between them.

use crate::bits::low_bits;
use crate::error::Result;
use crate::generate::carving::{CELLS_PER_WORD, Carver, Method};
use crate::maze::{EAST, NORTH, Square, Topology};

pub(super) const METHOD: Method = Method::Rows(carve);

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let width = carver.topology.width();
    for row in 0..carver.topology.rows() {
        for first in (0..width).step_by(CELLS_PER_WORD) {
            let wanted = if row == 0 { u64::MAX } else { carver.random.word() };
            // The last column has no east, so it always opens north.
            let east = (wanted & low_bits(width - first - 1)) as u32;
            carver.open_many((row, first), east, EAST);
            if row > 0 {
                carver.open_many((row, first), low_bits(width - first) as u32 & !east, NORTH);
            }
        }
    }
    Ok(())
}
