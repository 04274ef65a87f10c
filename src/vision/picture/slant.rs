//! A quick look at whether a picture has any upright line.

use super::shades::{Shades, brightness};

const SAMPLED_ROWS: usize = 128;
/// A row whose tones differ by less than this is bare paper.
const LEAST_CONTRAST: u8 = 40;
/// An upright line has an edge in the same place in one of every so many rows that are not bare.
const ROWS_PER_EDGE: usize = 5;

pub(crate) fn is_slanted(shades: &Shades) -> bool {
    let (mut edges, mut drawn_rows) = (vec![0_usize; shades.width], 0);
    for y in (0..SAMPLED_ROWS).map(|sample| sample * shades.height / SAMPLED_ROWS) {
        let levels: Vec<u8> = shades.row(y).iter().map(|&shade| brightness(shade)).collect();
        let (low, high) =
            levels.iter().fold((u8::MAX, 0), |(low, high), &level| (level.min(low), level.max(high)));
        if high - low >= LEAST_CONTRAST {
            let middle = low.midpoint(high);
            drawn_rows += 1;
            for (count, pair) in edges.iter_mut().zip(levels.windows(2)) {
                *count += usize::from((pair[0] > middle) != (pair[1] > middle));
            }
        }
    }
    // Compression moves an edge by a pixel.
    edges.windows(2).all(|pair| ROWS_PER_EDGE * (pair[0] + pair[1]) < drawn_rows)
}
