//! Levels lie side by side, in reading order.

use std::ops::Range;

use super::Compound;
use crate::maze::{Doorway, Fraction, Geometry, Node, Point, Port, Position, Scale, Side, point};

/// The least room between two levels across and down, in cell sizes. It holds the marks of openings and a caption.
const LEVEL_GAPS: [f64; 2] = [2.0, 3.0];
/// The room grows by a cell for every so many of a level's width, as the caption does.
const CELLS_PER_GAP: f64 = 16.0;
/// Up to so many levels stand in one row.
const LEVELS_IN_A_ROW: usize = 3;

impl Compound {
    fn levels_per_row(&self) -> usize {
        if self.levels <= LEVELS_IN_A_ROW { self.levels } else { (self.levels - 1).isqrt() + 1 }
    }

    /// From one level's corner to that of the next across and down, in cell sizes. It is a whole number, so
    /// that all levels fall on the pixels alike.
    fn level_pitch(&self) -> Point {
        let extent = self.sheet.geometry().extent();
        let [across, down] = LEVEL_GAPS.map(|gap| gap + (extent.x / CELLS_PER_GAP).floor());
        point(extent.x.ceil() + across, extent.y.ceil() + down)
    }

    /// The scale at which the sheet draws one level.
    pub(crate) fn level_scale(&self, scale: &Scale, level: usize) -> Scale {
        let (pitch, per_row) = (self.level_pitch(), self.levels_per_row());
        Scale {
            origin: scale.at((level % per_row) as f64 * pitch.x, (level / per_row) as f64 * pitch.y),
            ..*scale
        }
    }

    /// A node as one of the sheet, and the scale of its level.
    fn placed(&self, scale: &Scale, node: Node) -> (Scale, Node) {
        let (base, local) = self.split(self.surface(node));
        (self.level_scale(scale, base / self.level_len), local)
    }
}

impl Geometry for Compound {
    fn extent(&self) -> Point {
        let (pitch, per_row) = (self.level_pitch(), self.levels_per_row());
        let last = point((per_row - 1) as f64 * pitch.x, ((self.levels - 1) / per_row) as f64 * pitch.y);
        last + self.sheet.geometry().extent()
    }

    fn centre(&self, scale: &Scale, node: Node) -> Point {
        let (scale, local) = self.placed(scale, node);
        self.sheet.geometry().centre(&scale, local)
    }

    /// Stairs have no side, so they give a line of no length in the cell's centre.
    fn side(&self, scale: &Scale, node: Node, port: Port) -> Side {
        if port >= self.flat_ports {
            return Side::Straight(self.centre(scale, node), self.centre(scale, node));
        }
        let (scale, local) = self.placed(scale, node);
        self.sheet.geometry().side(&scale, local, port)
    }

    fn wall_passes(&self) -> &'static [&'static [Port]] {
        self.sheet.geometry().wall_passes()
    }

    fn corridor_width(&self) -> f64 {
        self.sheet.geometry().corridor_width()
    }

    fn row_height(&self) -> f64 {
        self.sheet.geometry().row_height()
    }

    fn is_outside(&self, at: Point) -> bool {
        let pitch = self.level_pitch();
        self.sheet.geometry().is_outside(point(at.x.rem_euclid(pitch.x), at.y.rem_euclid(pitch.y)))
    }

    /// For neighbours on one level, with no seam between them.
    fn crossing(&self, scale: &Scale, from: Node, to: Node) -> Doorway {
        let ((scale, from), (_, to)) = (self.placed(scale, from), self.placed(scale, to));
        self.sheet.geometry().crossing(&scale, from, to)
    }

    fn runs_in(&self, scale: &Scale, band: &Range<f64>) -> Vec<(usize, Range<usize>)> {
        let of_level = |level: usize| {
            let runs = self.sheet.geometry().runs_in(&self.level_scale(scale, level), band);
            runs.into_iter().map(move |(row, columns)| (level * self.flat().rows() + row, columns))
        };
        (0..self.levels).flat_map(of_level).collect()
    }

    fn sample_point(&self, (row, column): Position) -> [Fraction; 2] {
        self.sheet.geometry().sample_point((row % self.flat().rows(), column))
    }
}
