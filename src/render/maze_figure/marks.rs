//! What is drawn on a maze: the path, the marks at its start and ends, and the bounds of tiles.

use super::grid::Grid;
use crate::maze::{Doorway, Maze, Node, Point, Spot, point};
use crate::render::paint::{Canvas, Colour, Path, Pen, Segment, arrow};

/// A long path is drawn in pieces, so that a band can pass over those that it does not touch.
const SEGMENTS_PER_PIECE: usize = 256;
/// The length of a bend's handles, as a share of its chord. It makes a right-angled turn nearly circular.
const BEND_HANDLE: f64 = 0.38;
/// The radius of the start's disc and the half width of an arrow, as shares of the room in a corridor.
const DISC_SIZE: f64 = 0.72;
const ARROW_SIZE: f64 = 0.68;
/// A diamond must reach this much further than a disc to look as large.
const DIAMOND_GROWTH: f64 = 1.15;
/// In pixels. A thinner arrow would vanish.
const LEAST_ARROW: f64 = 1.2;
/// How far outside the wall an arrow in the margin stands, in half widths: a little more than its tip.
const POINTER_DISTANCE: f64 = 1.25;

/// Draws a smooth line that crosses each doorway at a right angle.
pub(super) fn draw_path(canvas: &mut dyn Canvas, grid: &Grid, maze: &Maze, nodes: &[Node], pen: Pen) {
    let (Some(&first), Some(&last)) = (nodes.first(), nodes.last()) else { return };
    let opening = |spot: Option<&Spot>| spot.and_then(|spot| Some(grid.doorway(spot.node, spot.opening?)));
    let entrance = opening(maze.start.as_ref().filter(|start| start.node == first));
    let exit = opening(maze.ends.iter().find(|end| end.node == last));
    let crossings = nodes.windows(2).map(|pair| grid.crossing(pair[0], pair[1]));
    let mut doorways = entrance
        .map(|door| Doorway { out: door.out * -1.0, ..door })
        .into_iter()
        .chain(crossings)
        .chain(exit);
    let Some(mut previous) = doorways.next() else { return };

    let mut path = Path::default();
    path.go_to(if entrance.is_some() { previous.at } else { grid.centre(first) });
    if entrance.is_none() {
        path.line_to(previous.at);
    }
    for next in doorways {
        if path.0.len() > SEGMENTS_PER_PIECE {
            canvas.stroke(&std::mem::take(&mut path), pen);
            path.go_to(previous.at);
        }
        let stride = next.at - previous.at;
        if stride.unit().is_near(next.out) && previous.out.is_near(next.out) {
            path.line_to(next.at);
        } else {
            let handle = BEND_HANDLE * stride.length();
            path.0.push(Segment::Curve(
                previous.at + previous.out * handle,
                next.at - next.out * handle,
                next.at,
            ));
        }
        previous = next;
    }
    if exit.is_none() {
        path.line_to(grid.centre(last));
    }
    canvas.stroke(&path, pen);
}

/// An arrow in an opening; elsewhere a disc for the start and a diamond for an end. Where the cells are too
/// small to see, `pointer` is the half width of a larger arrow in the margin.
pub(super) fn end_mark(grid: &Grid, spot: Spot, is_start: bool, pointer: Option<f64>) -> Path {
    let size = grid.clearance().max(grid.least_mark());
    let Some(port) = spot.opening else {
        let centre = grid.centre(spot.node);
        let reach = if grid.has_small_cells() { size } else { DISC_SIZE * size };
        let corner = |turns| centre + Point::towards(turns) * (DIAMOND_GROWTH * reach).min(size);
        return if is_start {
            Path::pill(centre, reach, 0.0)
        } else {
            Path::polygon(&[0.0, 0.25, 0.5, 0.75].map(corner))
        };
    };
    let Doorway { at, out } = grid.doorway(spot.node, port);
    let heading = if is_start { out * -1.0 } else { out };
    match pointer.filter(|_| grid.is_at_edge(spot.node, port)) {
        Some(half_width) => {
            arrow(at + out * (POINTER_DISTANCE * half_width + grid.scale.wall + 1.0), heading, half_width)
        }
        None => arrow(at, heading, (ARROW_SIZE * size).max(LEAST_ARROW)),
    }
}

/// A hairline just outside a grid of tiles, which may have no wall to show where it ends.
pub(super) fn draw_bounds(canvas: &mut dyn Canvas, grid: &Grid, colour: Colour) {
    let extent = grid.geometry().extent();
    let (near, far) =
        (grid.scale.origin - point(0.5, 0.5), grid.scale.at(extent.x, extent.y) + point(0.5, 0.5));
    canvas.stroke(
        &Path::polygon(&[near, point(far.x, near.y), far, point(near.x, far.y)]),
        Pen::round(colour, 1.0),
    );
}
