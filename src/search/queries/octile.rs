//! Costs on tiles with eight moves, as whole numbers, so that the order of adding them up cannot matter.

/// √2 is a ratio so close that no path on a map of any allowed size is misjudged by a thousandth of a step.
pub(super) const STRAIGHT: u64 = 93_222_358;
pub(super) const DIAGONAL: u64 = 131_836_323;

/// Rows and columns, which may be one step outside the map.
pub(super) type Point = (i32, i32);

/// The cost where nothing is in the way.
#[inline]
pub(super) fn octile(from: Point, to: Point) -> u64 {
    let (rows, columns) = (u64::from(from.0.abs_diff(to.0)), u64::from(from.1.abs_diff(to.1)));
    rows.abs_diff(columns) * STRAIGHT + rows.min(columns) * DIAGONAL
}

pub(super) fn in_steps(cost: u64) -> f64 {
    cost as f64 / STRAIGHT as f64
}
