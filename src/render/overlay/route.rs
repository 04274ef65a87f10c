//! The route as a smooth, bold line.

use crate::maze::{Point, simplified};
use crate::render::paint::{Canvas, Colour, Path, Pen, Segment, ink_on};

/// A line is smoothed through so many points for each corridor's width, in so many passes. Together they
/// average it over about a quarter of a corridor to each side, which keeps a bend clear of the wall's end.
const POINTS_PER_CORRIDOR: f64 = 6.0;
const SMOOTHING_PASSES: usize = 5;
/// In pixels. A narrower corridor has no room for a curve or a casing.
const LEAST_ROOMY_CORRIDOR: f64 = 4.0;
/// The widths of the line and of its casing, as shares of a corridor's.
const LINE_WIDTH: f64 = 0.36;
const CASING_WIDTH: f64 = 0.54;
/// In pixels.
const LEAST_LINE_WIDTH: f64 = 2.5;
const TOLERANCE: f64 = 0.1;
/// A long line is drawn in pieces, so that a band can pass over those that it does not touch.
const POINTS_PER_PIECE: usize = 256;

/// Points along a line, `step` apart, and its last.
pub(super) fn evenly_spaced(line: &[Point], step: f64) -> Vec<Point> {
    let (mut points, mut ahead) = (Vec::new(), 0.0);
    for &[from, to] in line.array_windows() {
        let length = (to - from).length();
        while ahead < length {
            points.push(from.between(to, ahead / length));
            ahead += step;
        }
        ahead -= length;
    }
    points.extend(line.last());
    points
}

pub(super) fn smoothed(course: Vec<Point>, corridor: f64) -> Vec<Point> {
    if corridor < LEAST_ROOMY_CORRIDOR {
        return course;
    }
    let mut points = evenly_spaced(&course, corridor / POINTS_PER_CORRIDOR);
    for _ in 0..SMOOTHING_PASSES {
        for (index, &[before, at, after]) in points.clone().array_windows().enumerate() {
            points[index + 1] = at.between(before.between(after, 0.5), 0.5);
        }
    }
    points
}

pub(super) fn draw(canvas: &mut dyn Canvas, course: &[Point], corridor: f64, colour: Colour) {
    let piece = |first: usize| {
        let points = &course[first..course.len().min(first + POINTS_PER_PIECE + 1)];
        rounded(&simplified(points, TOLERANCE), 0.5 * corridor / POINTS_PER_CORRIDOR)
    };
    let pieces: Vec<Path> =
        (0..course.len().saturating_sub(1)).step_by(POINTS_PER_PIECE).map(piece).collect();
    let width = (LINE_WIDTH * corridor).max(LEAST_LINE_WIDTH.min(corridor));
    let casing = Pen::round(ink_on(colour), CASING_WIDTH / LINE_WIDTH * width);
    let casing = (corridor >= LEAST_ROOMY_CORRIDOR).then_some(casing);
    for pen in casing.into_iter().chain([Pen::round(colour, width)]) {
        pieces.iter().for_each(|piece| canvas.stroke(piece, pen));
    }
}

/// A line whose corners are curves that begin at most `reach` before them.
fn rounded(points: &[Point], reach: f64) -> Path {
    let mut path = Path(points.first().map(|&first| Segment::Move(first)).into_iter().collect());
    for &[before, corner, after] in points.array_windows() {
        let towards = |other: Point| corner.between(other, (reach / (other - corner).length()).min(0.5));
        path.0
            .extend([Segment::Line(towards(before)), Segment::bend(towards(before), corner, towards(after))]);
    }
    path.0.extend(points.last().map(|&last| Segment::Line(last)));
    path
}
