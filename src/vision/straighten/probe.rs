//! Looks for walls along a line.

use std::ops::Range;

use crate::maze::Point;
use crate::vision::plane::Plane;

/// In corridors. A shorter gap between two stretches of wall is no floor.
const BRIDGED_GAP: f64 = 0.35;

pub(super) fn is_wall(walls: &Plane<bool>, place: Point) -> bool {
    walls.pixel(place).is_some_and(|pixel| walls[pixel])
}

/// The stretches of wall on a course from 0 to 1 that is about `length` pixels long.
pub(super) fn crossings(walls: &Plane<bool>, length: f64, course: impl Fn(f64) -> Point) -> Vec<Range<f64>> {
    // Steps of half a pixel cannot slip through a slanted line.
    let steps = (2.0 * length).clamp(1.0, 4.0 * (walls.width + walls.height) as f64).ceil();
    let (mut found, mut began) = (Vec::new(), None);
    for step in 0..=steps as usize {
        let at = step as f64 / steps;
        if at < 1.0 && is_wall(walls, course(at + 0.5 / steps)) {
            began = began.or(Some(at));
        } else if let Some(start) = began.take() {
            found.push(start..at);
        }
    }
    found
}

pub(super) fn middle(stretch: &Range<f64>) -> f64 {
    (stretch.start + stretch.end) / 2.0
}

/// A course that grazes a slanted wall goes in and out of its pixels. This makes one stretch of those.
pub(super) fn bridged(mut stretches: Vec<Range<f64>>, corridor: f64) -> Vec<Range<f64>> {
    stretches.dedup_by(|next, kept| {
        let is_joined = next.start - kept.end < BRIDGED_GAP * corridor;
        kept.end = if is_joined { next.end } else { kept.end };
        is_joined
    });
    stretches
}
