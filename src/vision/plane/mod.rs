//! A value for each pixel, and the few operations on such planes that tracing needs.

mod distance;
mod filter;
mod patches;

use std::ops::{Index, IndexMut};

pub(super) use patches::{Patch, Patches, Touch};

use crate::maze::{Point, point};

/// A pixel's index in its plane, row by row.
pub(super) type Pixel = usize;

#[derive(Clone)]
pub(super) struct Plane<T> {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub(super) fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    pub(super) fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    pub(super) fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane {
            width: self.width,
            height: self.height,
            values: self.values.iter().copied().map(change).collect(),
        }
    }

    pub(super) fn zip<U: Copy, V>(&self, other: &Plane<U>, mut join: impl FnMut(T, U) -> V) -> Plane<V> {
        let values =
            self.values.iter().zip(&other.values).map(|(&ours, &theirs)| join(ours, theirs)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    #[inline]
    pub(super) fn at(&self, x: usize, y: usize) -> T {
        self.values[y * self.width + x]
    }

    pub(super) fn longer_side(&self) -> f64 {
        self.width.max(self.height) as f64
    }

    pub(super) fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.width..][..self.width]
    }

    pub(super) fn pixels(&self) -> std::ops::Range<Pixel> {
        0..self.values.len()
    }

    /// The middle of a pixel.
    pub(super) fn point(&self, pixel: Pixel) -> Point {
        point((pixel % self.width) as f64 + 0.5, (pixel / self.width) as f64 + 0.5)
    }

    pub(super) fn pixel(&self, Point { x, y }: Point) -> Option<Pixel> {
        let is_inside = (0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y);
        is_inside.then(|| y as usize * self.width + x as usize)
    }

    /// The four pixels that share a side with one that is not at the plane's edge.
    #[inline]
    pub(super) fn beside(&self, pixel: Pixel) -> [Pixel; 4] {
        [pixel - self.width, pixel + 1, pixel + self.width, pixel - 1]
    }

    /// All eight, clockwise from north.
    #[inline]
    pub(super) fn around(&self, pixel: Pixel) -> [Pixel; 8] {
        let (up, down) = (pixel - self.width, pixel + self.width);
        [up, up + 1, pixel + 1, down + 1, down, down - 1, pixel - 1, up - 1]
    }
}

impl<T> Index<Pixel> for Plane<T> {
    type Output = T;
    #[inline]
    fn index(&self, pixel: Pixel) -> &T {
        &self.values[pixel]
    }
}

impl<T> IndexMut<Pixel> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, pixel: Pixel) -> &mut T {
        &mut self.values[pixel]
    }
}

/// The value that this share of the others lies below.
pub(super) fn quantile(values: &mut [f32], share: f64) -> Option<f32> {
    let rank = (values.len().checked_sub(1)? as f64 * share) as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}
