//! The outer wall of a maze, as a unit square that is seen in perspective and has bowed sides.

use super::probe::{bridged, crossings};
use crate::maze::{Point, point};
use crate::vision::plane::{Plane, quantile};

/// How many lines are cast across the maze each way.
const RAYS: usize = 48;
/// They begin this far outside it, as a share of its side.
const OVERSHOOT: f64 = 0.12;
/// A side is tried through every so many of the rays.
const RAYS_PER_TRIAL: usize = 2;
/// The outer wall keeps within a pixel and this many corridors of its side, on this share of the rays.
const STRAY: f64 = 0.1;
const LEAST_ON_SIDE: f64 = 0.5;
/// The corners are moved this many times to where the sides meet.
const ROUNDS: usize = 2;

/// A side's offset from its straight line at its beginning, its middle and its end.
#[derive(Clone, Copy, Default)]
struct Bow([f64; 3]);

impl Bow {
    /// The parabola through three offsets, each with its place along the side.
    fn through(points: [(f64, f64); 3]) -> Self {
        Self([0.0, 0.5, 1.0].map(|at| interpolated(points, at)))
    }

    fn at(self, along: f64) -> f64 {
        let [first, middle, last] = self.0;
        first + (last - first) * along + (4.0 * middle - 2.0 * (first + last)) * along * (1.0 - along)
    }

    /// The one that most offsets keep close to. The others are at gaps, marks and the feet of inner walls.
    fn fitted(offsets: &[(f64, f64)], tolerance: f64) -> Option<Self> {
        let straying = |bow: Self, &(along, offset): &(f64, f64)| (bow.at(along) - offset).abs() / tolerance;
        let cost = |bow: Self| offsets.iter().map(|ray| straying(bow, ray).min(1.0).powi(2)).sum::<f64>();
        let third = |part: usize| {
            offsets[part * offsets.len() / 3..(part + 1) * offsets.len() / 3].iter().step_by(RAYS_PER_TRIAL)
        };
        let trials = third(0).flat_map(|&a| third(1).flat_map(move |&b| third(2).map(move |&c| [a, b, c])));
        let (_, best) =
            trials.map(Self::through).map(|bow| (cost(bow), bow)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let close = offsets.iter().filter(|ray| straying(best, ray) < 1.0).count();
        (close as f64 >= LEAST_ON_SIDE * RAYS as f64).then_some(best)
    }
}

/// By Lagrange's formula.
fn interpolated(points: [(f64, f64); 3], at: f64) -> f64 {
    let term = |index: usize| {
        let [(own, value), (a, _), (b, _)] = [0, 1, 2].map(|step| points[(index + step) % 3]);
        value * (at - a) * (at - b) / ((own - a) * (own - b))
    };
    (0..3).map(term).sum()
}

pub(super) struct Frame {
    /// Clockwise from the top left.
    corners: [Point; 4],
    /// How much further away the right and the bottom are than the first corner.
    depth: Point,
    /// Left and right, then top and bottom.
    bows: [[Bow; 2]; 2],
    /// The usual thickness of a wall, in pixels.
    pub(super) thickness: f64,
}

impl Frame {
    /// Its sides run down the middle of the outer wall, or of the inner part of a thick one.
    pub(super) fn round(walls: &Plane<bool>, corridor: f64) -> Option<Self> {
        let mut frame = Self::between(corners(walls)?)?;
        for round in 0..=ROUNDS {
            frame.fit_sides(walls, corridor)?;
            if round < ROUNDS {
                let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
                frame = Self::between(corners.map(|(across, down)| frame.point(0, across, down)))?;
            }
        }
        Some(frame)
    }

    /// Nothing unless the corners are those of a convex figure.
    fn between(corners @ [a, b, c, d]: [Point; 4]) -> Option<Self> {
        let is_convex =
            (0..4).all(|at| area(corners[at], corners[(at + 1) % 4], corners[(at + 2) % 4]) > 1.0);
        // Heckbert's mapping of a square to a quadrilateral.
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let depth = point(cross(skew, bottom), cross(right, skew)) * (1.0 / cross(right, bottom));
        is_convex.then_some(Self { corners, depth, bows: Default::default(), thickness: 0.0 })
    }

    /// The place that is a share `along` an axis, across (0) or down (1), and a share `aside` on the other.
    pub(super) fn point(&self, axis: usize, along: f64, aside: f64) -> Point {
        let (x, y) = if axis == 0 { (along, aside) } else { (aside, along) };
        let bowed = |[near, far]: [Bow; 2], at: f64, other: f64| {
            at + (1.0 - at) * near.at(other) + at * far.at(other)
        };
        let (x, y, [a, b, _, d]) = (bowed(self.bows[0], x, y), bowed(self.bows[1], y, x), self.corners);
        let (across, down) = (b * (1.0 + self.depth.x) - a, d * (1.0 + self.depth.y) - a);
        (a + across * x + down * y) * (1.0 / (1.0 + self.depth.x * x + self.depth.y * y))
    }

    /// In pixels, from side to side.
    pub(super) fn length(&self, axis: usize, aside: f64) -> f64 {
        (self.point(axis, 1.0, aside) - self.point(axis, 0.0, aside)).length()
    }

    fn fit_sides(&mut self, walls: &Plane<bool>, corridor: f64) -> Option<()> {
        let along = |share: f64| share * (1.0 + 2.0 * OVERSHOOT) - OVERSHOOT;
        let cast = |axis: usize, ray: usize| {
            let aside = (ray as f64 + 0.5) / RAYS as f64;
            let found =
                crossings(walls, self.length(axis, aside), |share| self.point(axis, along(share), aside));
            let found = bridged(found, corridor / self.length(axis, aside));
            (aside, found.into_iter().map(|wall| along(wall.start)..along(wall.end)).collect::<Vec<_>>())
        };
        let rays = [0, 1].map(|axis| (0..RAYS).map(|ray| cast(axis, ray)).collect::<Vec<_>>());
        let (mut bows, mut thickness) = (self.bows, 0.0);
        for (axis, rays) in rays.iter().enumerate() {
            let all = rays.iter().flat_map(|ray| &ray.1);
            let mut widths: Vec<f32> = all.map(|wall| (wall.end - wall.start) as f32).collect();
            let (width, length) = (f64::from(quantile(&mut widths, 0.4)?), self.length(axis, 0.5));
            let near = rays.iter().filter_map(|(aside, ray)| Some((*aside, ray.first()?.end - width / 2.0)));
            let far =
                rays.iter().filter_map(|(aside, ray)| Some((*aside, ray.last()?.start + width / 2.0 - 1.0)));
            let fit = |offsets: Vec<(f64, f64)>| Bow::fitted(&offsets, (1.0 + STRAY * corridor) / length);
            bows[axis] = [fit(near.collect())?, fit(far.collect())?];
            thickness += width * length / 2.0;
        }
        (self.bows, self.thickness) = (bows, thickness);
        Some(())
    }
}

fn cross(a: Point, b: Point) -> f64 {
    a.x * b.y - a.y * b.x
}

/// Twice a triangle's, and negative if its corners run anticlockwise.
fn area(a: Point, b: Point, c: Point) -> f64 {
    cross(b - a, c - a)
}

/// The four pixels of wall that enclose the most, with the most level side on top.
fn corners(walls: &Plane<bool>) -> Option<[Point; 4]> {
    let tips = |y: usize| {
        let row = walls.row(y);
        let xs = [row.iter().position(|&is_wall| is_wall), row.iter().rposition(|&is_wall| is_wall)];
        xs.into_iter().flatten().map(move |x| walls.point(y * walls.width + x))
    };
    let outline: Vec<Point> = (0..walls.height).flat_map(tips).collect();
    let best =
        |merit: &dyn Fn(Point) -> f64| outline.iter().copied().max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
    let mut corners = [*outline.first()?; 4];
    corners[2] = best(&|place| (place - corners[0]).length())?;
    corners[0] = best(&|place| (place - corners[2]).length())?;
    for at in [1, 3, 0, 2, 1, 3] {
        corners[at] = best(&|place| area(corners[(at + 3) % 4], place, corners[(at + 1) % 4]))?;
    }
    let levelness = |at: &usize| (corners[(at + 1) % 4] - corners[*at]).unit().x;
    let top = (0..4).max_by(|a, b| levelness(a).total_cmp(&levelness(b)))?;
    corners.rotate_left(top);
    Some(corners)
}
