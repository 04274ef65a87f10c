//! Exact distances to the nearest set pixel, in linear time, by the method of Felzenszwalb and Huttenlocher.

use super::Plane;

impl Plane<bool> {
    pub(in crate::vision) fn distances(&self) -> Plane<f32> {
        let (width, far) = (self.width, (self.width + self.height) as f32);
        let mut plane = self.map(|is_set| if is_set { 0.0 } else { far });
        // First within each column: down, and then up.
        for y in 1..self.height {
            let (above, row) = plane.values[(y - 1) * width..][..2 * width].split_at_mut(width);
            row.iter_mut().zip(above).for_each(|(own, above)| *own = own.min(*above + 1.0));
        }
        for y in (1..self.height).rev() {
            let (row, below) = plane.values[(y - 1) * width..][..2 * width].split_at_mut(width);
            row.iter_mut().zip(below).for_each(|(own, below)| *own = own.min(*below + 1.0));
        }
        let mut envelope = Vec::with_capacity(width);
        plane.values.chunks_exact_mut(width).for_each(|row| spread_along(row, &mut envelope));
        plane
    }
}

/// The squared distance to one column's nearest set pixel, as seen along a row.
struct Parabola {
    x: f64,
    height: f64,
    /// From here on it is lower than those before it.
    lowest_from: f64,
}

fn spread_along(row: &mut [f32], envelope: &mut Vec<Parabola>) {
    envelope.clear();
    for (x, &distance) in row.iter().enumerate() {
        let mut next = Parabola { x: x as f64, height: f64::from(distance).powi(2), lowest_from: f64::MIN };
        while let Some(last) = envelope.last() {
            let crossing = ((next.height - last.height) / (next.x - last.x) + next.x + last.x) / 2.0;
            if crossing > last.lowest_from {
                next.lowest_from = crossing;
                break;
            }
            envelope.pop();
        }
        envelope.push(next);
    }
    let mut lowest = 0;
    for (x, distance) in row.iter_mut().enumerate() {
        while envelope.get(lowest + 1).is_some_and(|next| next.lowest_from <= x as f64) {
            lowest += 1;
        }
        *distance = (((x as f64 - envelope[lowest].x).powi(2) + envelope[lowest].height) as f32).sqrt();
    }
}
