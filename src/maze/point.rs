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

    /// Turned a quarter clockwise.
    pub(crate) fn right(self) -> Self {
        point(-self.y, self.x)
    }

    pub(crate) fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() < NEAR
    }
}
