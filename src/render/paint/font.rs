//! The user's font, and behind it the built-in DejaVu Sans, so that pictures look the same on every machine.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::canvas::Text;
use super::path::{Path, Segment};
use crate::error::{Notes, Result, error, first_few};
use crate::fonts;
use crate::maze::{Point, point};

/// One font file, or the first font of a collection.
#[derive(Clone)]
pub(crate) struct Face<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) tables: FontRef<'a>,
    pub(crate) is_own: bool,
}

impl<'a> Face<'a> {
    fn new(bytes: &'a [u8], is_own: bool) -> Option<Self> {
        Some(Self { bytes, tables: FontRef::from_index(bytes, 0).ok()?, is_own })
    }

    pub(crate) fn glyph(&self, symbol: char) -> Option<GlyphId> {
        self.tables.charmap().map(symbol).filter(|&glyph| glyph != GlyphId::NOTDEF)
    }

    pub(crate) fn units_per_em(&self) -> f64 {
        self.tables.head().map_or(0, |head| head.units_per_em()).into()
    }

    pub(crate) fn table(&self, tag: &[u8; 4]) -> Option<&'a [u8]> {
        self.tables.table_data(Tag::new(tag)).map(|data| data.as_bytes())
    }

    /// How far a character, or the empty box in its place, moves the pen at size 1.
    pub(crate) fn advance(&self, symbol: char) -> f64 {
        let metrics = self.tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let advance = metrics.advance_width(self.glyph(symbol).unwrap_or(GlyphId::NOTDEF));
        f64::from(advance.unwrap_or(0.0)) / self.units_per_em()
    }
}

/// The default is the built-in font alone.
#[derive(Clone, Default)]
pub(crate) struct Font(Option<Arc<Vec<u8>>>);

impl Font {
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self> {
        let is_cut_short = |face: &Face<'_>| {
            let records = face.tables.table_directory().table_records();
            records.iter().any(|table| table.length() > 0 && face.tables.table_data(table.tag()).is_none())
        };
        let fault = match Face::new(&bytes, true) {
            _ if bytes.starts_with(b"wOF") => "this is a web font; use its .ttf or .otf file",
            None => "this is no TrueType or OpenType font",
            Some(face) if is_cut_short(&face) => "this font is cut short",
            Some(face) if face.units_per_em() == 0.0 || !face.tables.charmap().has_map() => {
                "this font is damaged, or has no Unicode characters"
            }
            Some(face) if face.tables.outline_glyphs().format().is_none() => "this font has no outlines",
            Some(_) => return Ok(Self(Some(Arc::new(bytes)))),
        };
        Err(error!(Input, "{fault}"))
    }

    pub(crate) fn is_own(&self) -> bool {
        self.0.is_some()
    }

    /// The user's, if there is one, and then the built-in one.
    pub(crate) fn faces(&self) -> impl Iterator<Item = Face<'_>> {
        let own = self.0.as_ref().and_then(|bytes| Face::new(bytes, true));
        own.into_iter().chain(Face::new(fonts::REGULAR, false))
    }

    /// Each character with the first face that has it, or else with the built-in one.
    pub(crate) fn letters<'a>(&'a self, words: &'a str) -> impl Iterator<Item = (char, Face<'a>)> {
        let faces: Vec<Face<'a>> = self.faces().collect();
        words.chars().filter_map(move |symbol| {
            let face = faces.iter().find(|face| face.glyph(symbol).is_some()).or(faces.last())?;
            Some((symbol, face.clone()))
        })
    }

    /// The width of some text at size 1.
    pub(crate) fn width(&self, words: &str) -> f64 {
        self.letters(words).map(|(symbol, face)| face.advance(symbol)).sum()
    }

    /// The left end of a text's baseline.
    pub(crate) fn origin(&self, text: &Text) -> Point {
        point(text.anchor.x - text.align.share() * text.size * self.width(&text.words), text.baseline())
    }

    pub(crate) fn outline(&self, text: &Text) -> Path {
        let mut tracer =
            Tracer { path: Path::default(), origin: self.origin(text), scale: 0.0, at: Point::default() };
        for (symbol, face) in self.letters(&text.words) {
            tracer.scale = text.size / face.units_per_em();
            let glyph = face.glyph(symbol).unwrap_or(GlyphId::NOTDEF);
            if let Some(outline) = face.tables.outline_glyphs().get(glyph) {
                // A damaged glyph is drawn as far as it goes.
                let _ = outline.draw(Size::unscaled(), &mut tracer);
            }
            tracer.origin.x += text.size * face.advance(symbol);
        }
        tracer.path
    }

    pub(crate) fn warn_of_missing(&self, symbols: impl Iterator<Item = char>, notes: &mut Notes) {
        let symbols: String = symbols.collect::<BTreeSet<char>>().into_iter().collect();
        let missing = self.letters(&symbols).filter(|(symbol, face)| face.glyph(*symbol).is_none());
        let missing: Vec<String> = missing.map(|(symbol, _)| format!("'{symbol}'")).collect();
        if !missing.is_empty() {
            notes.warn(format!(
                "no font has {}, so boxes are drawn; `font` names a file that has them",
                first_few(missing.into_iter())
            ));
        }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_own() { "Font(own)" } else { "Font(built in)" })
    }
}

/// The room to leave for some text at size 1, whatever the font. Few fonts are wider than the built-in one, and
/// the scripts that it lacks are mostly set in squares.
pub(crate) fn width(words: &str) -> f64 {
    let room = |(symbol, face): (char, Face<'_>)| face.glyph(symbol).map_or(1.0, |_| face.advance(symbol));
    Font::default().letters(words).map(room).sum()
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
