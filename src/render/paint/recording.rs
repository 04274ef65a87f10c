//! A canvas that remembers, so that a picture can be played back one band at a time.

use std::ops::Range;
use std::sync::Arc;

use super::canvas::{Canvas, Colour, OPAQUE, Pen, Text};
use super::path::Path;
use super::sticker::Sticker;
use crate::maze::Point;

enum Item {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
    Sticker(Arc<Sticker>, [Point; 2]),
    Opacity(u8),
}

/// Each item comes with the heights that it reaches over.
#[derive(Default)]
pub(crate) struct Recording {
    items: Vec<(Range<f64>, Item)>,
    is_translucent: bool,
    /// Of all strokes that are a single straight line, in pixels.
    pub(crate) line_length: f64,
}

impl Recording {
    pub(crate) fn play(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        for (_, item) in
            self.items.iter().filter(|(reach, _)| reach.start < band.end && band.start < reach.end)
        {
            match item {
                Item::Fill(path, colour) => canvas.fill(path, *colour),
                Item::Stroke(path, pen) => canvas.stroke(path, *pen),
                Item::Text(text) => canvas.text(text),
                Item::Sticker(sticker, corners) => canvas.sticker(sticker, *corners),
                Item::Opacity(opacity) => canvas.set_opacity(*opacity),
            }
        }
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|(_, item)| if let Item::Text(text) = item { Some(text) } else { None })
    }
}

/// The heights that a path reaches over, with slack for its pen and for a pixel of smooth edge.
fn reach(path: &Path, slack: f64) -> Range<f64> {
    path.heights().fold(f64::MAX..f64::MIN, |reach, y| reach.start.min(y - slack)..reach.end.max(y + slack))
}

impl Canvas for Recording {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.items.push((reach(path, 1.0), Item::Fill(path.clone(), colour)));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.line_length += path.as_line().map_or(0.0, |[from, to]| (to - from).length());
        self.items.push((reach(path, pen.width + 1.0), Item::Stroke(path.clone(), pen)));
    }

    fn text(&mut self, text: &Text) {
        self.items.push((text.anchor.y - text.size..text.anchor.y + text.size, Item::Text(text.clone())));
    }

    fn sticker(&mut self, sticker: &Arc<Sticker>, corners: [Point; 2]) {
        self.items.push((corners[0].y - 1.0..corners[1].y + 1.0, Item::Sticker(sticker.clone(), corners)));
    }

    fn set_opacity(&mut self, opacity: u8) {
        self.items.push((f64::MIN..f64::MAX, Item::Opacity(opacity)));
        self.is_translucent = opacity < OPAQUE;
    }

    fn is_opaque(&self) -> bool {
        !self.is_translucent
    }
}
