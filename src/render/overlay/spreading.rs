//! Moves labels apart until none hides another.

use crate::maze::{Point, point};

const ROUNDS: usize = 24;

/// Two points that are closer than `distance` each give way by half. `confine` says where a point may be.
pub(super) fn spread(points: &mut [Point], distance: f64, confine: impl Fn(Point) -> Point) {
    let mut order: Vec<usize> = (0..points.len()).collect();
    for _ in 0..ROUNDS {
        order.sort_by(|&a, &b| points[a].x.total_cmp(&points[b].x));
        for (rank, &one) in order.iter().enumerate() {
            for &other in &order[rank + 1..] {
                let apart = points[other] - points[one];
                if apart.x >= distance {
                    break;
                }
                if apart.y.abs() < distance && apart.length() < distance {
                    let heading =
                        if points[one].is_near(points[other]) { point(1.0, 0.0) } else { apart.unit() };
                    let shift = heading * ((distance - apart.length()) / 2.0);
                    (points[one], points[other]) =
                        (confine(points[one] - shift), confine(points[other] + shift));
                }
            }
        }
    }
}
