//! What a back end must be able to draw.

use std::sync::Arc;

use super::path::{Path, Segment};
use super::sticker::Sticker;
use crate::maze::Point;

/// The height of a capital letter at size 1.
const CAPITAL_HEIGHT: f64 = 0.73;

pub(crate) type Colour = [u8; 3];
pub(crate) const OPAQUE: u8 = u8::MAX;

/// How a line ends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cap {
    Round,
    Square,
    /// Cut off at its last point.
    Butt,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    pub(crate) cap: Cap,
}

impl Pen {
    pub(crate) fn round(colour: Colour, width: f64) -> Self {
        Self { colour, width, cap: Cap::Round }
    }

    pub(crate) fn butt(colour: Colour, width: f64) -> Self {
        Self { colour, width, cap: Cap::Butt }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the text lies left of its anchor.
    pub(crate) fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub(crate) words: String,
    /// The point that the text is aligned to, at half the height of a capital.
    pub(crate) anchor: Point,
    pub(crate) align: Align,
    pub(crate) size: f64,
    pub(crate) colour: Colour,
}

impl Text {
    pub(crate) fn baseline(&self) -> f64 {
        self.anchor.y + CAPITAL_HEIGHT / 2.0 * self.size
    }
}

pub(crate) trait Canvas {
    fn fill(&mut self, path: &Path, colour: Colour);
    fn stroke(&mut self, path: &Path, pen: Pen);
    fn text(&mut self, text: &Text);
    /// Stretches a picture between its top-left and bottom-right corner.
    fn sticker(&mut self, sticker: &Arc<Sticker>, corners: [Point; 2]);
    /// Holds for each fill and stroke until it is set back to [`OPAQUE`].
    fn set_opacity(&mut self, opacity: u8);

    /// Whether a long line can be drawn in pieces, without darker spots where those overlap.
    fn is_opaque(&self) -> bool {
        true
    }

    /// Fills rectangles, each given by its top-left and bottom-right corner.
    fn boxes(&mut self, boxes: &[[Point; 2]], colour: Colour) {
        self.fill(&Path::boxes(boxes), colour);
    }

    /// Strokes level and upright lines, each running right or down, with square caps.
    fn bars(&mut self, bars: &[[Point; 2]], colour: Colour, width: f64) {
        let path = Path(bars.iter().flat_map(|&[a, b]| [Segment::Move(a), Segment::Line(b)]).collect());
        self.stroke(&path, Pen { colour, width, cap: Cap::Square });
    }
}
