//! The marks of stairs: a solid flight of steps that points up, and a hollow one that points down.

use std::collections::HashSet;
use std::ops::Range;

use super::grid::Grid;
use crate::bits::Bits;
use crate::maze::{Node, Point, point};
use crate::render::paint::{Canvas, Colour, Colours, Path, Pen};

/// The right half of the flight that points up, from its top, in half widths.
const STEPS: [(f64, f64); 6] =
    [(0.26, -0.9), (0.26, -0.34), (0.63, -0.34), (0.63, 0.22), (1.0, 0.22), (1.0, 0.78)];
const TRIANGLE: [(f64, f64); 2] = [(0.0, -0.95), (1.0, 0.78)];
/// In pixels. In a smaller mark the steps would blur, so it is a plain triangle.
const LEAST_STEPPED: f64 = 5.0;
/// The width of a mark's outline, and of the clear rim that parts it from a path, in half widths.
const OUTLINE: f64 = 0.16;
const RIM: f64 = 0.45;

/// A mark's half width, and how far right and up from the centre the one for up stands, as shares of the room
/// in a corridor: alone, with its opposite, and in a cell whose middle is taken.
const ALONE: [f64; 3] = [0.64, 0.0, 0.0];
const PAIRED: [f64; 3] = [0.46, 0.0, 0.48];
const ASIDE: [f64; 3] = [0.4, 0.76, 0.72];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Flight {
    Up,
    Down,
}

impl Flight {
    /// 1 for up and -1 for down.
    fn sign(self) -> f64 {
        if self == Self::Up { 1.0 } else { -1.0 }
    }

    pub(super) fn draw(
        self,
        canvas: &mut dyn Canvas,
        at: Point,
        half_width: f64,
        ink: Colour,
        paper: Colour,
    ) {
        let half = if half_width < LEAST_STEPPED { &TRIANGLE[..] } else { &STEPS[..] };
        let corners = half.iter().copied().chain(half.iter().rev().map(|&(x, y)| (-x, y)));
        let corners: Vec<Point> = corners.map(|(x, y)| at + point(x, y * self.sign()) * half_width).collect();
        let outline = Path::polygon(&corners);
        canvas.stroke(&outline, Pen::round(paper, RIM * half_width));
        canvas.fill(&outline, if self == Self::Up { ink } else { paper });
        canvas.stroke(&outline, Pen::round(ink, (OUTLINE * half_width).max(1.0)));
    }
}

pub(super) struct Stairs {
    /// The flights that the path takes, at both of their ends.
    taken: HashSet<(Node, Flight)>,
    /// The cells that hold a label, or the mark of a start or an end.
    crowded: HashSet<Node>,
}

impl Stairs {
    pub(super) fn new(grid: &Grid, path: &[Node], crowded: HashSet<Node>) -> Self {
        let level = |node: Node| grid.topology().place(node)[0];
        let climbs = path.windows(2).filter(|pair| level(pair[0]) != level(pair[1]));
        let ends = |pair: &[Node]| [(pair[0].min(pair[1]), Flight::Up), (pair[0].max(pair[1]), Flight::Down)];
        Self { taken: climbs.flat_map(ends).collect(), crowded }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut dyn Canvas,
        grid: &Grid,
        open: &Bits,
        colours: &Colours,
        band: &Range<f64>,
    ) {
        let Some(compound) = grid.layout.compound() else { return };
        let ([up, down], room) = (compound.stair_ports(), grid.clearance() + grid.inset / 3.0);
        for node in grid.nodes_in(open, band) {
            let ways = grid.topology().ways(open, node);
            for (_, flight) in
                [(up, Flight::Up), (down, Flight::Down)].into_iter().filter(|(port, _)| ways >> port & 1 == 1)
            {
                let [size, right, rise] = match (ways >> up).count_ones() {
                    _ if self.crowded.contains(&node) => ASIDE,
                    1 => ALONE,
                    _ => PAIRED,
                };
                let at = grid.centre(node) + point(right, -rise * flight.sign()) * room;
                // A grey mark would look fainter than the others, not bolder.
                let is_picked_out = !colours.is_grey && self.taken.contains(&(node, flight));
                let ink = if is_picked_out { colours.path } else { colours.wall };
                flight.draw(canvas, at, size * room, ink, colours.background);
            }
        }
    }
}
