//! A sheet of paper, and rectangles on it. All lengths are in millimetres from the top left of the trimmed page.

use std::ops::RangeInclusive;

use crate::error::{Result, error};
use crate::maze::Scale;

/// A hair over 0.75 pt. A press may lose thinner lines.
pub(crate) const LEAST_STROKE: f64 = 0.267;
/// To reach that, a line grows to at most this share of a cell.
pub(crate) const MOST_STROKE_SHARE: f64 = 1.0 / 3.0;
const MOST_BLEED: f64 = 30.0;
/// The sides of paper in millimetres. A PDF's page may be no longer than 200 inches.
const PAPER_SIDES: RangeInclusive<f64> = 20.0..=5000.0;
/// What the margins must leave for the picture, in millimetres.
const LEAST_PRINTABLE: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Paper {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) margin: f64,
    /// Added on all four sides, to be cut off.
    pub(crate) bleed: f64,
}

impl Default for Paper {
    fn default() -> Self {
        Self { width: 210.0, height: 297.0, margin: 15.0, bleed: 0.0 }
    }
}

impl Paper {
    pub(in crate::render) fn check(&self) -> Result<()> {
        if ![self.width, self.height].iter().all(|side| PAPER_SIDES.contains(side)) {
            return Err(error!(
                Usage,
                "each side of `paper` must be from 20 to 5000 mm; inches are written as 6x9in"
            ));
        }
        if !(0.0..self.width.min(self.height) / 2.0 - LEAST_PRINTABLE / 2.0).contains(&self.margin) {
            return Err(error!(
                Usage,
                "a `margin` of {} mm leaves no room on this paper", self.margin as f32
            ));
        }
        if !(0.0..=MOST_BLEED).contains(&self.bleed) {
            return Err(error!(
                Usage,
                "`bleed` must be from 0 to {MOST_BLEED} mm; 3mm and 0.125in are usual"
            ));
        }
        Ok(())
    }

    pub(crate) fn printable(&self) -> Frame {
        let Self { width, height, margin, .. } = *self;
        Frame { left: margin, top: margin, width: width - 2.0 * margin, height: height - 2.0 * margin }
    }
}

/// A rectangle on a page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Frame {
    /// Millimetres for each pixel of a picture that just fits.
    pub(crate) fn scale_for(&self, width: f64, height: f64) -> f64 {
        (self.width / width).min(self.height / height)
    }

    /// The frame after a quarter turn about its middle.
    pub(crate) fn turned(self) -> Self {
        let shift = (self.width - self.height) / 2.0;
        Self { left: self.left + shift, top: self.top - shift, width: self.height, height: self.width }
    }

    /// What is left under a strip of this height.
    pub(crate) fn below(self, strip: f64) -> Self {
        Self { top: self.top + strip, height: self.height - strip, ..self }
    }
}

/// The thinnest stroke of a picture, in its pixels. None need be wider than the walls of its maze.
pub(super) fn least_stroke(maze: Option<Scale>, millimetres_per_pixel: f64) -> f64 {
    let most = |Scale { cell, wall, .. }| if wall > 0.0 { wall } else { MOST_STROKE_SHARE * cell };
    (LEAST_STROKE / millimetres_per_pixel).min(maze.map_or(f64::INFINITY, most))
}
