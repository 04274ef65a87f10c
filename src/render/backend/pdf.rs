//! Vector PDF. A page is measured in millimetres from its top left.

use std::io::Write;
use std::sync::Arc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Rect, Ref, TextStr};

use super::paper::{Frame, Paper, least_stroke};
use super::pdf_font::deflate;
use super::pdf_resources::Shared;
use crate::error::{Notes, Result};
use crate::maze::{Point, point};
use crate::render::paint::{Backdrop, Canvas, Cap, Colour, Font, OPAQUE, Path, Pen, Segment, Sticker, Text};
use crate::render::stage::Scene;

const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
const BACKDROP_NAME: Name<'static> = Name(b"Backdrop");

pub(crate) struct Pdf {
    file: pdf_writer::Pdf,
    paper: Paper,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    shared: Shared,
    background_opacity: u8,
}

impl Pdf {
    pub(crate) fn new(paper: Paper, font: Font, background_opacity: u8) -> Self {
        let mut next_id = Ref::new(1);
        let (page_tree, shared) = (next_id.bump(), Shared::new(font, &mut next_id));
        Self {
            file: pdf_writer::Pdf::new(),
            paper,
            next_id,
            page_tree,
            pages: Vec::new(),
            shared,
            background_opacity,
        }
    }

    pub(crate) fn add_page(&mut self, background: Colour, draw: impl FnOnce(&mut Page<'_>)) -> Result<()> {
        let Paper { width, height, bleed, .. } = self.paper;
        let points = |length: f64| (length * POINTS_PER_MILLIMETRE) as f32;
        let (unit, trim) = (
            points(1.0),
            Rect::new(points(bleed), points(bleed), points(width + bleed), points(height + bleed)),
        );
        let sheet = Rect::new(0.0, 0.0, points(width + 2.0 * bleed), points(height + 2.0 * bleed));
        let mut page =
            Page { content: Content::new(), shared: &mut self.shared, backdrop: None, least_stroke: 0.0 };
        // From PDF's points, with y upward, to millimetres from the top.
        page.content
            .transform([unit, 0.0, 0.0, -unit, trim.x1, trim.y2])
            .set_line_join(LineJoinStyle::RoundJoin);
        if background != [255; 3] && self.background_opacity > 0 {
            page.set_opacity(self.background_opacity);
            page.boxes(&[[point(-bleed, -bleed), point(width + bleed, height + bleed)]], background);
            page.set_opacity(OPAQUE);
        }
        draw(&mut page);

        let (page_id, content_id) = (self.next_id.bump(), self.next_id.bump());
        self.file.stream(content_id, &deflate(&page.content.finish())?).filter(Filter::FlateDecode);
        let backdrop_id = page.backdrop.map(|backdrop| self.embed(&backdrop)).transpose()?;
        let used = self.shared.end_page(&mut self.file, &mut self.next_id)?;
        let mut entry = self.file.page(page_id);
        entry.parent(self.page_tree).media_box(sheet).contents(content_id);
        if bleed > 0.0 {
            entry.bleed_box(sheet).trim_box(trim);
        }
        self.shared.list(&used, backdrop_id.map(|id| (BACKDROP_NAME, id)), entry.resources());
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

    /// Warns of the characters so far that no font has.
    pub(crate) fn warn_of_letters(&self, notes: &mut Notes) {
        self.shared.warn_of_letters(notes);
    }

    pub(crate) fn finish(mut self, title: Option<&str>, out: &mut dyn Write) -> Result<()> {
        self.file.catalog(self.next_id.bump()).pages(self.page_tree);
        self.file.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        if let Some(title) = title {
            self.file.document_info(self.next_id.bump()).title(TextStr(title));
        }
        self.shared.embed_fonts(&mut self.file, &mut self.next_id)?;
        Ok(out.write_all(&self.file.finish())?)
    }
}

pub(crate) struct Page<'a> {
    content: Content,
    shared: &'a mut Shared,
    /// A scene that has one has its page to itself.
    backdrop: Option<Arc<Backdrop>>,
    /// In the pixels of the scene that is being placed.
    least_stroke: f64,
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
        self.least_stroke = least_stroke(scene.maze_scale(), scale);
        scene.draw(self, 0..scene.height);
        self.least_stroke = 0.0;
        self.content.restore_state();
    }

    /// Places a scene on its side, with its top to the left.
    pub(crate) fn place_turned(&mut self, scene: &Scene, frame: Frame) {
        let (x, y) = (frame.left + frame.width / 2.0, frame.top + frame.height / 2.0);
        self.content.save_state().transform([0.0, -1.0, 1.0, 0.0, (x - y) as f32, (x + y) as f32]);
        self.place(scene, frame.turned());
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
            self.content.set_line_width(pen.width.max(self.least_stroke) as f32).set_line_cap(cap);
            self.trace(path).stroke();
        }
    }

    fn text(&mut self, text: &Text) {
        self.set_colour(text.colour, false);
        self.shared.show_text(&mut self.content, text);
    }

    fn sticker(&mut self, sticker: &Arc<Sticker>, corners: [Point; 2]) {
        self.shared.show_sticker(&mut self.content, sticker, corners);
    }

    fn set_opacity(&mut self, opacity: u8) {
        self.shared.set_opacity(&mut self.content, opacity);
    }
}
