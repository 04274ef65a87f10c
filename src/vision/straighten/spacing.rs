//! How many cells lie between two sides of a frame, and where their lines are.

use std::f64::consts::TAU;

use super::frame::Frame;
use super::probe::{bridged, crossings, middle};
use crate::vision::plane::Plane;

/// How many lines are cast across the maze.
const RAYS: usize = 150;
/// The pitch lies between these multiples of a corridor and a wall together.
const PITCHES: [f64; 2] = [0.55, 2.2];
const LEAST_CELLS: usize = 2;
/// On a curled page, the middle line is up to this share of the side away from the middle.
const MOST_SHIFT: f64 = 0.04;
/// Shifts are tried in steps of this share of a cell.
const SHIFT_STEP: f64 = 0.1;
/// How well the walls must keep to the lines, from 1 for exactly to 0 for not at all.
const LEAST_FIT: f64 = 0.5;
/// Twice as many lines fit as well, so the fewest are taken that have this share of the best fit.
const NEARLY_BEST: f64 = 0.8;

/// The places of the lines along an axis, from 0 to 1.
pub(super) fn lines(walls: &Plane<bool>, frame: &Frame, axis: usize, corridor: f64) -> Option<Vec<f64>> {
    let crossed = inner_walls(walls, frame, axis, corridor);
    let all: f64 = crossed.iter().map(|&(_, weight)| weight).sum();
    let fit = |count: usize, shift: f64| {
        let phase = |at: f64| TAU * count as f64 * (at - bulge(at, shift));
        crossed.iter().map(|&(at, weight)| weight * phase(at).cos()).sum::<f64>() / all.max(1.0)
    };
    let best_shift = |count: usize| {
        let steps = (MOST_SHIFT * count as f64 / SHIFT_STEP) as i32;
        let shifts = (-steps..=steps).map(|step| f64::from(step) * SHIFT_STEP / count as f64);
        shifts.map(|shift| (fit(count, shift), count, shift)).max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let [most, fewest] =
        PITCHES.map(|pitch| frame.length(axis, 0.5) / (pitch * (corridor + frame.thickness)));
    let fits: Vec<_> = ((fewest as usize).max(LEAST_CELLS)..=most as usize).filter_map(best_shift).collect();
    let best = fits.iter().map(|fit| fit.0).fold(0.0, f64::max);
    let &(_, count, shift) = fits.iter().find(|fit| fit.0 >= LEAST_FIT.max(NEARLY_BEST * best))?;
    // The bulge is slight, so a few rounds undo it.
    let place = |even: f64| (0..4).fold(even, |at, _| even + bulge(at, shift));
    Some((0..=count).map(|line| place(line as f64 / count as f64)).collect())
}

/// Nothing at the sides, and `shift` half way between them.
fn bulge(at: f64, shift: f64) -> f64 {
    4.0 * shift * at * (1.0 - at)
}

/// The places where rays cross walls other than the outer one, and how many do.
fn inner_walls(walls: &Plane<bool>, frame: &Frame, axis: usize, corridor: f64) -> Vec<(f64, f64)> {
    let bins = frame.length(axis, 0.5).clamp(1.0, (walls.width + walls.height) as f64).ceil();
    let mut counts = vec![0.0; bins as usize];
    for aside in (0..RAYS).map(|ray| (ray as f64 + 0.5) / RAYS as f64) {
        let length = frame.length(axis, aside);
        let found = crossings(walls, length, |along| frame.point(axis, along, aside));
        for wall in bridged(found, corridor / length) {
            let is_across = (wall.end - wall.start) * length < frame.thickness + corridor / 2.0;
            if is_across && wall.start > 0.0 && wall.end < 1.0 {
                counts[(middle(&wall) * bins) as usize] += 1.0;
            }
        }
    }
    let placed = counts.into_iter().enumerate().map(|(bin, count)| ((bin as f64 + 0.5) / bins, count));
    placed.filter(|&(_, count)| count > 0.0).collect()
}
