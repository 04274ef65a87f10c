//! Points and directions in a plane, with y pointing down.

use std::ops::{Add, Mul, Sub};

/// Keeps a direction of no length from being divided by zero.
const LEAST_LENGTH: f64 = 1e-9;
/// Far above the error of rounding, and far below anything that can be seen.
const NEAR: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(crate) fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// One unit away in a direction given in turns, clockwise from north.
    pub(crate) fn towards(turns: f64) -> Self {
        let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
        point(sine, -cosine)
    }

    pub(crate) fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length().max(LEAST_LENGTH))
    }

    /// This share of the way to another.
    pub(crate) fn between(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The row and the column of the pixel that this is in.
    pub(crate) fn pixel(self) -> (usize, usize) {
        (self.y as usize, self.x as usize)
    }

    /// Turned a quarter clockwise.
    pub(crate) fn right(self) -> Self {
        point(-self.y, self.x)
    }

    pub(crate) fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() < NEAR
    }
}

/// Douglas and Peucker's method: a stretch is split at the point that strays most, until none strays far.
pub(crate) fn simplified(points: &[Point], tolerance: f64) -> Vec<Point> {
    if points.len() < 3 {
        return points.to_vec();
    }
    let (mut kept, mut from, mut pending) = (vec![points[0]], 0, vec![points.len() - 1]);
    while let Some(&to) = pending.last() {
        let chord = points[to] - points[from];
        let straying = |index: &usize| {
            let offset = points[*index] - points[from];
            let along =
                (offset.x * chord.x + offset.y * chord.y) / chord.length().powi(2).max(f64::MIN_POSITIVE);
            (offset - chord * along.clamp(0.0, 1.0)).length()
        };
        match (from + 1..to).max_by(|a, b| straying(a).total_cmp(&straying(b))) {
            Some(worst) if straying(&worst) > tolerance => pending.push(worst),
            _ => {
                kept.push(points[to]);
                from = to;
                pending.pop();
            }
        }
    }
    kept
}
