//! The marks at the start and the ends, and the vertices' names.

use super::spreading::spread;
use super::vertices::{Vertices, start_and_ends};
use crate::maze::{Point, point};
use crate::puzzle::Puzzle;
use crate::render::paint::{Backdrop, Badge, Canvas, Colours, Path, Pen};

/// A mark's radius as a share of a corridor's width.
const MARK_RADIUS: f64 = 0.42;
/// In a fine maze it is larger, to be found at a glance, and in a coarse one smaller. These are shares of the
/// picture's longer side.
const LEAST_MARK_RADIUS: f64 = 1.0 / 110.0;
const MOST_MARK_RADIUS: f64 = 1.0 / 36.0;
/// A diamond must reach this much further than a disc to look as large.
const DIAMOND_GROWTH: f64 = 1.25;
/// In radii. Half of a mark's rim is hidden under it.
const MARK_RIM: f64 = 0.44;
const LABEL_RIM: f64 = 0.09;

/// A disc for the start and a diamond for each end, as on a plain figure.
pub(super) fn draw_ends(
    canvas: &mut dyn Canvas,
    backdrop: &Backdrop,
    puzzle: &Puzzle,
    corridor: f64,
    colours: &Colours,
) {
    let side = backdrop.size().x.max(backdrop.size().y);
    let radius = (MARK_RADIUS * corridor).clamp(LEAST_MARK_RADIUS * side, MOST_MARK_RADIUS * side);
    let (start, ends) = start_and_ends(puzzle);
    let diamond = |at| {
        let centre = within(backdrop, backdrop.place(at), DIAMOND_GROWTH * radius);
        let corner = |turns| centre + Point::towards(turns) * (DIAMOND_GROWTH * radius);
        (Path::polygon(&[0.0, 0.25, 0.5, 0.75].map(corner)), colours.end)
    };
    let disc = |at| (Path::pill(within(backdrop, backdrop.place(at), radius), radius, 0.0), colours.start);
    for (mark, colour) in ends.into_iter().map(diamond).chain(start.map(disc)) {
        canvas.stroke(&mark, Pen::round(colours.background, MARK_RIM * radius));
        canvas.fill(&mark, colour);
    }
}

pub(super) fn draw_labels(
    canvas: &mut dyn Canvas,
    backdrop: &Backdrop,
    Vertices { graph, points, .. }: &Vertices,
    radius: f64,
    colours: &Colours,
) {
    let rim = Pen::round(colours.muted(), LABEL_RIM * radius);
    let confine = |at| within(backdrop, at, radius);
    let placed =
        points.iter().enumerate().filter_map(|(vertex, &at)| Some((vertex, confine(backdrop.place(at?)))));
    let (vertices, mut centres): (Vec<usize>, Vec<Point>) = placed.unzip();
    spread(&mut centres, 2.0 * radius + rim.width, confine);
    for (vertex, centre) in vertices.into_iter().zip(centres) {
        let fill = Badge::fill_for(graph.kind_of(vertex), colours);
        Badge { name: graph.name_of(vertex), centre, radius, stretch: 0.0, fill, rim }.draw(canvas);
    }
}

/// A point of the scene, moved in from the picture's edge so that a mark there is whole.
fn within(backdrop: &Backdrop, at: Point, radius: f64) -> Point {
    let near = backdrop.place(Point::default());
    let (near, far) = (near + point(radius, radius), near + backdrop.size() - point(radius, radius));
    point(at.x.max(near.x).min(far.x), at.y.max(near.y).min(far.y))
}
