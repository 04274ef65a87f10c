//! A shortest route from pixel to pixel hugs the walls. This lets the walls push it to the corridors' middle.

use rayon::prelude::*;

use super::route::evenly_spaced;
use crate::maze::{Maze, Point, point};
use crate::puzzle::Puzzle;

/// In pixels. A narrower corridor is all middle.
const LEAST_CORRIDOR: f64 = 3.0;
/// In pixels. A longer route is a scribble, which has no middle, and would take long.
const LONGEST_ROUTE: f64 = 300_000.0;
const POINTS_PER_CORRIDOR: f64 = 4.0;
const ROUNDS: usize = 16;
/// Each point looks for walls in so many directions, as far as this share of a corridor's width.
const RAYS: u32 = 16;
const REACH: f64 = 0.7;
/// How hard the walls push a point, and how hard its neighbours pull. With more, it would overshoot.
const PUSH: f64 = 1.5;
const PULL: f64 = 0.3;

/// Any other course is in the middle already.
pub(super) fn centred(mut course: Vec<Point>, puzzle: &Puzzle) -> Vec<Point> {
    let (Puzzle::Maze(maze), Some(photo)) = (puzzle, puzzle.photo()) else { return course };
    let length: f64 = course.array_windows().map(|&[from, to]| (to - from).length()).sum();
    if !photo.has_a_tile_for_each_pixel() || photo.corridor < LEAST_CORRIDOR || length > LONGEST_ROUTE {
        return course;
    }
    let rays: Vec<Point> = (0..RAYS).map(|ray| Point::towards(f64::from(ray) / f64::from(RAYS))).collect();
    let reach = (REACH * photo.corridor) as usize;
    for _ in 0..ROUNDS {
        let points = evenly_spaced(&course, photo.corridor / POINTS_PER_CORRIDOR);
        let moved = |three: &[Point]| {
            let at = three[1];
            let push = |&ray: &Point| ray * (floor_along(maze, at, ray, reach) as f64 - reach as f64);
            let pushes = rays.iter().map(push).fold(point(0.0, 0.0), |sum, push| sum + push);
            let shift = pushes * (PUSH / f64::from(RAYS)) + (three[0].between(three[2], 0.5) - at) * PULL;
            let free = floor_along(maze, at, shift.unit(), shift.length().ceil() as usize);
            at + shift.unit() * shift.length().min(free as f64)
        };
        let inner: Vec<Point> = points.par_windows(3).map(moved).collect();
        course = points.first().into_iter().chain(&inner).chain(points.last()).copied().collect();
    }
    course
}

/// How many steps of a pixel stay on the floor, up to `most`.
fn floor_along(maze: &Maze, from: Point, heading: Point, most: usize) -> usize {
    let is_floor = |at: Point| at.x >= 0.0 && at.y >= 0.0 && maze.is_floor(at.pixel());
    (1..=most).take_while(|&steps| is_floor(from + heading * steps as f64)).count()
}
