//! A canvas that remembers, so that a picture can be played back one band at a time.

use std::ops::Range;

use super::canvas::{Canvas, Colour, Pen, Text};
use super::path::Path;

enum Item {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
}

/// Each item comes with the heights that it reaches over.
#[derive(Default)]
pub(crate) struct Recording(Vec<(Range<f64>, Item)>);

impl Recording {
    pub(crate) fn play(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        for (_, item) in self.0.iter().filter(|(reach, _)| reach.start < band.end && band.start < reach.end) {
            match item {
                Item::Fill(path, colour) => canvas.fill(path, *colour),
                Item::Stroke(path, pen) => canvas.stroke(path, *pen),
                Item::Text(text) => canvas.text(text),
            }
        }
    }
}

/// The heights that a path reaches over, with slack for its pen and for a pixel of smooth edge.
fn reach(path: &Path, slack: f64) -> Range<f64> {
    path.heights().fold(f64::MAX..f64::MIN, |reach, y| reach.start.min(y - slack)..reach.end.max(y + slack))
}

impl Canvas for Recording {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.0.push((reach(path, 1.0), Item::Fill(path.clone(), colour)));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.0.push((reach(path, pen.width + 1.0), Item::Stroke(path.clone(), pen)));
    }

    fn text(&mut self, text: &Text) {
        self.0.push((text.anchor.y - text.size..text.anchor.y + text.size, Item::Text(text.clone())));
    }
}
