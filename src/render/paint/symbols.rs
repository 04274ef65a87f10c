//! What mazes and graphs both show: arrowheads, and the badges that name vertices.

use super::canvas::{Align, Canvas, Colour, Pen, Text};
use super::font;
use super::path::Path;
use super::theme::{Colours, ink_on};
use crate::graph::VertexKind;
use crate::maze::Point;

/// How far an arrowhead's tip is ahead of its centre, and its base and its notch behind, in half widths.
pub(crate) const ARROW_TIP: f64 = 1.2;
pub(crate) const ARROW_BASE: f64 = 0.85;
const ARROW_NOTCH: f64 = 0.35;

/// An arrowhead whose centre of mass is `at`. The notch tells its tip from its other corners.
pub(crate) fn arrow(at: Point, heading: Point, half_width: f64) -> Path {
    let (base, across) = (at - heading * (ARROW_BASE * half_width), heading.right() * half_width);
    Path::polygon(&[
        base - across,
        at + heading * (ARROW_TIP * half_width),
        base + across,
        at - heading * (ARROW_NOTCH * half_width),
    ])
}

/// A vertex as it is drawn, on a maze and in a graph alike.
pub(crate) struct Badge<'a> {
    pub(crate) name: &'a str,
    pub(crate) centre: Point,
    pub(crate) radius: f64,
    /// How far each half is pulled from the centre to make room for a long name.
    pub(crate) stretch: f64,
    pub(crate) fill: Colour,
    pub(crate) rim: Pen,
}

impl Badge<'_> {
    /// In radii, as are the two below.
    const TEXT_SIZE: f64 = 0.92;
    /// A name that reaches further than this from the centre stretches the badge.
    const EASY_REACH: f64 = 0.8;
    /// A name wider than this and the stretch is set smaller.
    const MOST_WIDTH: f64 = 1.72;

    /// The stretch that a name needs at full size.
    pub(crate) fn stretch_for(name: &str, radius: f64) -> f64 {
        (Self::TEXT_SIZE * font::width(name) / 2.0 - Self::EASY_REACH).max(0.0) * radius
    }

    /// The radius at which a badge without stretch has text of this size.
    pub(crate) fn radius_for(name: &str, text_size: f64) -> f64 {
        text_size / Self::TEXT_SIZE.min(Self::MOST_WIDTH / font::width(name))
    }

    pub(crate) fn fill_for(kind: VertexKind, colours: &Colours) -> Colour {
        match kind {
            VertexKind::Start => colours.start,
            VertexKind::End => colours.end,
            VertexKind::Junction => colours.accent,
            VertexKind::DeadEnd | VertexKind::Corridor => colours.background,
        }
    }

    pub(crate) fn draw(&self, canvas: &mut dyn Canvas) {
        let outline = Path::pill(self.centre, self.radius, self.stretch);
        canvas.fill(&outline, self.fill);
        canvas.stroke(&outline, self.rim);
        let room = 2.0 * self.stretch + Self::MOST_WIDTH * self.radius;
        let size = (Self::TEXT_SIZE * self.radius).min(room / font::width(self.name));
        let (words, colour) = (self.name.to_owned(), ink_on(self.fill));
        canvas.text(&Text { words, anchor: self.centre, align: Align::Centre, size, colour });
    }
}
