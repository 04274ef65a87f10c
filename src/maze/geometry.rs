//! Where a shape's cells and sides lie in a plane. Pictures are built from this, and masks are laid over it.

use std::ops::Range;

use super::{Node, Point, Port, Position, Topology, point};

pub(super) const ROOT_3: f64 = 1.732_050_807_568_877_2;

/// How large a grid is drawn, and where.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// The cell size: the distance from one corridor to the next.
    pub(crate) cell: f64,
    /// The width of a wall.
    pub(crate) wall: f64,
    /// The top-left corner of the grid, in the middle of the outer wall.
    pub(crate) origin: Point,
}

impl Scale {
    /// A point given in cell sizes from the origin.
    pub(crate) fn at(&self, x: f64, y: f64) -> Point {
        self.origin + point(x, y) * self.cell
    }
}

/// A side of a cell, running clockwise round it.
#[derive(Clone, Debug)]
pub(crate) enum Side {
    Straight(Point, Point),
    /// A part of a circle, between two directions given in turns.
    Arc {
        centre: Point,
        radius: f64,
        turns: Range<f64>,
    },
}

impl Side {
    /// The side of a regular polygon that faces a direction and spans a share of a turn. The polygon's
    /// corners are `radius` from its centre.
    pub(super) fn of_polygon(centre: Point, radius: f64, facing: f64, span: f64) -> Self {
        let corner = |turns: f64| centre + Point::towards(turns) * radius;
        Self::Straight(corner(facing - span / 2.0), corner(facing + span / 2.0))
    }

    pub(crate) fn doorway(self) -> Doorway {
        match self {
            Self::Straight(from, to) => Doorway { at: (from + to) * 0.5, out: (from - to).unit().right() },
            Self::Arc { centre, radius, turns } => {
                let outward = Point::towards(turns.start.midpoint(turns.end));
                // An arc that runs anticlockwise is its cell's inner side.
                Doorway { at: centre + outward * radius, out: outward * (turns.end - turns.start).signum() }
            }
        }
    }
}

/// The middle of a side, and the direction out through it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Doorway {
    pub(crate) at: Point,
    pub(crate) out: Point,
}

impl Doorway {
    /// Halfway from one cell's centre to the next one's.
    pub(super) fn between(from: Point, to: Point) -> Self {
        Self { at: (from + to) * 0.5, out: (to - from).unit() }
    }
}

/// A part and its whole.
pub(crate) type Fraction = (i64, i64);

/// The middle of one of `count` equal parts.
pub(super) fn middle_of(index: usize, count: usize) -> Fraction {
    (2 * index as i64 + 1, 2 * count as i64)
}

/// The defaults suit regular polygons in level rows that fill a rectangle.
pub(crate) trait Geometry: Topology {
    /// The size of the grid in cell sizes, without the thickness of the outer wall.
    fn extent(&self) -> Point;
    fn centre(&self, scale: &Scale, node: Node) -> Point;
    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side;
    /// Every port, once. Each group is traced in one pass along a row, so that sides that follow each other
    /// join up into one line.
    fn wall_passes(&self) -> &'static [&'static [Port]];

    /// The width of the largest circle that fits into a cell, in cell sizes.
    fn corridor_width(&self) -> f64 {
        1.0
    }

    /// The distance from one row to the next, in cell sizes.
    fn row_height(&self) -> f64 {
        1.0
    }

    /// Whether a point, in cell sizes from the origin, lies beyond the grid.
    fn is_outside(&self, at: Point) -> bool {
        let extent = self.extent();
        !(0.0..extent.x).contains(&at.x) || !(0.0..extent.y).contains(&at.y)
    }

    /// The doorway from one node into its neighbour, which among tiles may be a diagonal one.
    fn crossing(&self, scale: &Scale, from: Node, to: Node) -> Doorway {
        Doorway::between(self.centre(scale, from), self.centre(scale, to))
    }

    /// The runs of cells that may reach into a band of heights, each as a row and its columns.
    fn runs_in(&self, scale: &Scale, band: &Range<f64>) -> Vec<(usize, Range<usize>)> {
        level_rows_in(self, scale, band).map(|row| (row, 0..self.row_len(row))).collect()
    }

    /// Where a cell looks at a mask: how far down and how far across its centre is. These are whole numbers,
    /// so that a seed gives the same maze on every platform.
    fn sample_point(&self, (row, column): Position) -> [Fraction; 2] {
        [middle_of(row, self.rows()), middle_of(column, self.row_len(row))]
    }
}

/// The rows that may reach into a band of heights, for a shape whose rows are level.
pub(crate) fn level_rows_in<G: Geometry + ?Sized>(
    shape: &G,
    scale: &Scale,
    band: &Range<f64>,
) -> Range<usize> {
    let row_height = shape.row_height() * scale.cell;
    let row_at = |y: f64| (((y - scale.origin.y) / row_height).max(0.0) as usize).min(shape.rows());
    // A cell's tip may hang below its row, and a smooth edge reaches one pixel further than its wall.
    row_at(band.start - scale.wall - scale.cell / 2.0)..row_at(band.end + scale.wall + row_height + 1.0)
}
