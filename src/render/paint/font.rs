//! The built-in font, DejaVu Sans, so that pictures look the same on every machine.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::canvas::Text;
use super::path::{Path, Segment};
use crate::maze::{Point, point};

pub(crate) fn bytes() -> &'static [u8] {
    dejavu::sans::regular()
}

static FONT: LazyLock<Option<FontRef<'static>>> = LazyLock::new(|| FontRef::new(bytes()).ok());
const UNITS_PER_EM: f64 = 2048.0;

/// A character's glyph, or the empty box for one that the font lacks.
pub(crate) fn glyph(symbol: char) -> GlyphId {
    FONT.as_ref().and_then(|font| font.charmap().map(symbol)).unwrap_or(GlyphId::NOTDEF)
}

/// How far a character moves the pen, at size 1.
pub(crate) fn advance(symbol: char) -> f64 {
    let metrics = FONT.as_ref().map(|font| font.glyph_metrics(Size::unscaled(), LocationRef::default()));
    f64::from(metrics.and_then(|metrics| metrics.advance_width(glyph(symbol))).unwrap_or(0.0)) / UNITS_PER_EM
}

/// The width of some text at size 1.
pub(crate) fn width(words: &str) -> f64 {
    words.chars().map(advance).sum()
}

/// The left end of a text's baseline.
pub(crate) fn origin(text: &Text) -> Point {
    point(text.anchor.x - text.align.share() * text.size * width(&text.words), text.baseline())
}

pub(crate) fn outline(text: &Text) -> Path {
    let mut tracer = Tracer {
        path: Path::default(),
        origin: origin(text),
        scale: text.size / UNITS_PER_EM,
        at: Point::default(),
    };
    for symbol in text.words.chars() {
        if let Some(outline) = FONT.as_ref().and_then(|font| font.outline_glyphs().get(glyph(symbol))) {
            // The font is built in, so its outlines are sound.
            let _ = outline.draw(Size::unscaled(), &mut tracer);
        }
        tracer.origin.x += text.size * advance(symbol);
    }
    tracer.path
}

struct Tracer {
    path: Path,
    origin: Point,
    scale: f64,
    at: Point,
}

impl Tracer {
    fn place(&mut self, x: f32, y: f32) -> Point {
        self.at = self.origin + point(x.into(), (-y).into()) * self.scale;
        self.at
    }
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let segment = Segment::Move(self.place(x, y));
        self.path.0.push(segment);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let segment = Segment::Line(self.place(x, y));
        self.path.0.push(segment);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (start, control, end) = (self.at, self.place(control_x, control_y), self.place(x, y));
        self.path.0.push(Segment::bend(start, control, end));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let segment = Segment::Curve(self.place(x0, y0), self.place(x1, y1), self.place(x, y));
        self.path.0.push(segment);
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
