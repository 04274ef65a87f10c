//! What is drawn on a maze: the marks at its start and ends, and the bounds of tiles.

use super::grid::Grid;
use crate::maze::{Doorway, Point, Spot, point};
use crate::render::paint::{ARROW_BASE, ARROW_TIP, Canvas, Colour, Path, Pen, arrow};

/// The radius of the start's disc and the half width of an arrow, as shares of the room in a corridor.
const DISC_SIZE: f64 = 0.72;
const ARROW_SIZE: f64 = 0.68;
/// A diamond must reach this much further than a disc to look as large.
const DIAMOND_GROWTH: f64 = 1.15;
/// In pixels. A thinner arrow would vanish.
const LEAST_ARROW: f64 = 1.2;
/// How far outside the wall an arrow in the margin stands, in half widths: a little more than its tip.
const POINTER_DISTANCE: f64 = 1.25;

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

/// An arrow that lies wholly outside its opening, clear of any label on the cell.
pub(super) fn arrow_outside(Doorway { at, out }: Doorway, is_start: bool, half_width: f64) -> Path {
    let (heading, reach) = if is_start { (out * -1.0, ARROW_TIP) } else { (out, ARROW_BASE) };
    arrow(at + out * (reach * half_width), heading, half_width)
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
