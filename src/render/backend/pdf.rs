//! Vector PDF. A page is measured in millimetres from its top left.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Rect, Ref, Str, TextStr};

use super::pdf_font::{EmbeddedFont, deflate};
use crate::error::{Result, error};
use crate::maze::{Point, point};
use crate::render::paint::{Backdrop, Canvas, Cap, Colour, Path, Pen, Segment, Text, font};
use crate::render::stage::Scene;

const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
const FONT_NAME: Name<'static> = Name(b"Sans");
const BACKDROP_NAME: Name<'static> = Name(b"Backdrop");
/// The sides of paper in millimetres. A PDF's page may be no longer than 200 inches.
const PAPER_SIDES: RangeInclusive<f64> = 20.0..=5000.0;
/// What the margins must leave for the picture, in millimetres.
const LEAST_PRINTABLE: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Paper {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) margin: f64,
}

impl Default for Paper {
    fn default() -> Self {
        Self { width: 210.0, height: 297.0, margin: 15.0 }
    }
}

impl Paper {
    pub(in crate::render) fn check(&self) -> Result<()> {
        if ![self.width, self.height].iter().all(|side| PAPER_SIDES.contains(side)) {
            return Err(error!(Usage, "each side of `paper` must be from 20 to 5000 mm"));
        }
        if !(0.0..self.width.min(self.height) / 2.0 - LEAST_PRINTABLE / 2.0).contains(&self.margin) {
            return Err(error!(Usage, "a `margin` of {} mm leaves no room on this paper", self.margin));
        }
        Ok(())
    }

    pub(crate) fn printable(&self) -> Frame {
        let Self { width, height, margin } = *self;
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
}

pub(crate) struct Pdf {
    file: pdf_writer::Pdf,
    paper: Paper,
    next_id: Ref,
    page_tree: Ref,
    font_id: Ref,
    pages: Vec<Ref>,
    font: EmbeddedFont,
}

impl Pdf {
    pub(crate) fn new(paper: Paper) -> Self {
        let mut next_id = Ref::new(1);
        let (page_tree, font_id) = (next_id.bump(), next_id.bump());
        Self {
            file: pdf_writer::Pdf::new(),
            paper,
            next_id,
            page_tree,
            font_id,
            pages: Vec::new(),
            font: EmbeddedFont::default(),
        }
    }

    pub(crate) fn add_page(&mut self, background: Colour, draw: impl FnOnce(&mut Page<'_>)) -> Result<()> {
        let Paper { width, height, .. } = self.paper;
        let [unit, right, top] = [1.0, width, height].map(|length| (length * POINTS_PER_MILLIMETRE) as f32);
        let mut page =
            Page { content: Content::new(), font: &mut self.font, has_text: false, backdrop: None };
        // From PDF's points, with y upward, to millimetres from the top.
        page.content.transform([unit, 0.0, 0.0, -unit, 0.0, top]).set_line_join(LineJoinStyle::RoundJoin);
        if background != [255; 3] {
            page.boxes(&[[point(0.0, 0.0), point(width, height)]], background);
        }
        draw(&mut page);

        let (page_id, content_id, has_text) = (self.next_id.bump(), self.next_id.bump(), page.has_text);
        self.file.stream(content_id, &deflate(&page.content.finish())?).filter(Filter::FlateDecode);
        let backdrop_id = page.backdrop.map(|backdrop| self.embed(&backdrop)).transpose()?;
        let mut entry = self.file.page(page_id);
        entry.parent(self.page_tree).media_box(Rect::new(0.0, 0.0, right, top)).contents(content_id);
        let mut resources = entry.resources();
        resources.fonts().pairs(has_text.then_some((FONT_NAME, self.font_id)));
        if let Some(id) = backdrop_id {
            resources.x_objects().pair(BACKDROP_NAME, id);
        }
        self.pages.push(page_id);
        Ok(())
    }

    fn embed(&mut self, backdrop: &Backdrop) -> Result<Ref> {
        let (data, filter) = match backdrop.as_jpeg() {
            Some(file) => (file, Filter::DctDecode),
            None => (deflate(&backdrop.pixels)?, Filter::FlateDecode),
        };
        let (id, (width, height)) = (self.next_id.bump(), backdrop.pixels.dimensions());
        let mut image = self.file.image_xobject(id, &data);
        image.filter(filter);
        image.width(width as i32).height(height as i32).bits_per_component(8).color_space().device_rgb();
        Ok(id)
    }

    pub(crate) fn finish(mut self, title: Option<&str>, out: &mut dyn Write) -> Result<()> {
        self.file.catalog(self.next_id.bump()).pages(self.page_tree);
        self.file.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        if let Some(title) = title {
            self.file.document_info(self.next_id.bump()).title(TextStr(title));
        }
        self.font.embed(&mut self.file, self.font_id, &mut self.next_id)?;
        Ok(out.write_all(&self.file.finish())?)
    }
}

pub(crate) struct Page<'a> {
    content: Content,
    font: &'a mut EmbeddedFont,
    has_text: bool,
    /// A scene that has one has its page to itself.
    backdrop: Option<Arc<Backdrop>>,
}

impl Page<'_> {
    /// Draws a scene as large as it fits, in the middle of a frame.
    pub(crate) fn place(&mut self, scene: &Scene, frame: Frame) {
        let (width, height) = (scene.width as f64, scene.height as f64);
        let scale = frame.scale_for(width, height);
        let (left, top) = (
            frame.left + (frame.width - scale * width) / 2.0,
            frame.top + (frame.height - scale * height) / 2.0,
        );
        self.content.save_state().transform([scale, 0.0, 0.0, scale, left, top].map(|value| value as f32));
        if let Some(backdrop) = &scene.backdrop {
            // An image fills the unit square, with its first row at y = 1.
            let size = backdrop.size();
            let matrix =
                [size.x, 0.0, 0.0, -size.y, 0.0, backdrop.top as f64 + size.y].map(|value| value as f32);
            self.content.save_state().transform(matrix).x_object(BACKDROP_NAME).restore_state();
            self.backdrop = Some(backdrop.clone());
        }
        scene.draw(self, 0..scene.height);
        self.content.restore_state();
    }

    fn trace(&mut self, path: &Path) -> &mut Content {
        let place = |at: Point| [at.x, at.y].map(|value| ((value * 100.0).round() / 100.0) as f32);
        for &segment in &path.0 {
            match segment {
                Segment::Move(end) => self.content.move_to(place(end)[0], place(end)[1]),
                Segment::Line(end) => self.content.line_to(place(end)[0], place(end)[1]),
                Segment::Curve(first, second, end) => {
                    let [[x1, y1], [x2, y2], [x, y]] = [first, second, end].map(place);
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        &mut self.content
    }

    /// Greys are set as grey, so that a press prints them with black ink alone.
    fn set_colour(&mut self, colour: Colour, stroking: bool) {
        let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
        match (colour == [colour[0]; 3], stroking) {
            (true, true) => self.content.set_stroke_gray(red),
            (true, false) => self.content.set_fill_gray(red),
            (false, true) => self.content.set_stroke_rgb(red, green, blue),
            (false, false) => self.content.set_fill_rgb(red, green, blue),
        };
    }
}

impl Canvas for Page<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if !path.0.is_empty() {
            self.set_colour(colour, false);
            self.trace(path).fill_nonzero();
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        if !path.0.is_empty() {
            self.set_colour(pen.colour, true);
            let cap = match pen.cap {
                Cap::Round => LineCapStyle::RoundCap,
                Cap::Square => LineCapStyle::ProjectingSquareCap,
                Cap::Butt => LineCapStyle::ButtCap,
            };
            self.content.set_line_width(pen.width as f32).set_line_cap(cap);
            self.trace(path).stroke();
        }
    }

    fn text(&mut self, text: &Text) {
        let (origin, codes) = (font::origin(text), self.font.encode(&text.words));
        self.has_text = true;
        self.set_colour(text.colour, false);
        self.content.begin_text().set_font(FONT_NAME, text.size as f32);
        // The page is flipped, so the letters are flipped back.
        self.content
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, origin.x as f32, origin.y as f32])
            .show(Str(&codes))
            .end_text();
    }
}
