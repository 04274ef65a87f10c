//! Fills polygons to make a mask. It takes whole numbers only, so that every platform gets the same pixels.

use super::grid::Mask;
use crate::error::Result;

/// Across and down.
pub(super) type Corner = [i64; 2];
pub(super) type Ring = Vec<Corner>;

/// The top-left and bottom-right corners of the box round some rings.
pub(super) fn bounds(rings: &[Ring]) -> [Corner; 2] {
    let along = |axis: usize| rings.iter().flatten().map(move |corner| corner[axis]);
    [[0, 1].map(|axis| along(axis).min().unwrap_or(0)), [0, 1].map(|axis| along(axis).max().unwrap_or(0))]
}

pub(super) fn edges(ring: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// What `rings` wind round and `holes` do not, cropped to the rings, in pixels of this size.
pub(super) fn fill(rings: &[Ring], holes: &[Ring], pixel: i64) -> Result<Mask> {
    let [[left, top], [right, bottom]] = bounds(rings);
    let [width, height] =
        [right - left, bottom - top].map(|side| ((side + pixel / 2) / pixel).max(1) as usize);
    let row_of = |row: usize| {
        let (y, mut inside) = (top + row as i64 * pixel + pixel / 2, vec![false; width]);
        let column_at = |x: i64| (((x - left + pixel / 2) / pixel).max(0) as usize).min(width);
        for (rings, is_inside) in [(rings, true), (holes, false)] {
            let (crossings, mut winding) = (crossings(rings, y), 0);
            for pair in crossings.windows(2) {
                winding += pair[0].1;
                if winding != 0 {
                    inside[column_at(pair[0].0)..column_at(pair[1].0)].fill(is_inside);
                }
            }
        }
        inside
    };
    let mut current = (0, row_of(0));
    Mask::new(width, height, |(row, column)| {
        if current.0 != row {
            current = (row, row_of(row));
        }
        current.1[column]
    })
}

/// Where the rings cross a level line, from the left, and whether downward (1) or upward (-1).
fn crossings(rings: &[Ring], y: i64) -> Vec<(i64, i64)> {
    let crossing = |([x0, y0], [x1, y1]): (Corner, Corner)| {
        ((y0 <= y) != (y1 <= y)).then(|| (x0 + (x1 - x0) * (y - y0) / (y1 - y0), (y1 - y0).signum()))
    };
    let mut crossings: Vec<_> = rings.iter().flat_map(|ring| edges(ring)).filter_map(crossing).collect();
    crossings.sort_unstable();
    crossings
}
