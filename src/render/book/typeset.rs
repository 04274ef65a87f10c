//! Breaks text into lines, and sets them in a frame.

use crate::maze::point;
use crate::render::backend::Frame;
use crate::render::paint::{Align, Colour, Font, Text};
use crate::render::renderer::Renderer;

/// From one line to the next, in sizes of the text.
const LEADING: f64 = 1.35;
/// Text that is too long shrinks by this factor at a time, down to 6 pt.
const SHRINKAGE: f64 = 0.93;
const LEAST_SIZE: f64 = 2.1;
/// How often the room is halved in the search for lines of even length.
const BALANCING_ROUNDS: usize = 7;

/// A font at one size, in one colour.
#[derive(Clone, Copy)]
pub(super) struct Type<'a> {
    font: &'a Font,
    pub(super) size: f64,
    colour: Colour,
}

/// Lines of one type.
pub(super) struct Block<'a> {
    pub(super) lines: Vec<String>,
    pub(super) style: Type<'a>,
}

impl<'a> Type<'a> {
    pub(super) fn new(renderer: &'a Renderer, size: f64) -> Self {
        Self { font: &renderer.look.font, size, colour: renderer.colours().wall }
    }

    pub(super) fn width(self, words: &str) -> f64 {
        self.size * self.font.width(words)
    }

    pub(super) fn line_height(self) -> f64 {
        LEADING * self.size
    }

    /// One line at the top of a frame, smaller if it would not fit.
    pub(super) fn line(self, words: &str, frame: Frame, align: Align) -> Text {
        let anchor = point(frame.left + frame.width * align.share(), frame.top + self.line_height() / 2.0);
        let size = self.size * (frame.width / self.width(words)).min(1.0);
        Text { words: words.to_owned(), anchor, align, size, colour: self.colour }
    }

    /// Fills each line in turn. A word breaks only if it is longer than a line, as Chinese text is.
    pub(super) fn wrap(self, text: &str, room: f64) -> Block<'a> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in words(paragraph) {
                if !line.is_empty() && used + self.width(" ") + self.width(word) > room {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                let space = if line.is_empty() { "" } else { " " };
                for symbol in space.chars().chain(word.chars()) {
                    let advance = self.width(symbol.encode_utf8(&mut [0; 4]));
                    if !line.is_empty() && used + advance > room {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push(symbol);
                    used += advance;
                }
            }
            lines.push(line);
        }
        Block { lines, style: self }
    }

    /// A title in lines of even length, which shrinks only if it would not fit into `height`.
    pub(super) fn title(mut self, text: &str, room: f64, height: f64) -> Option<Block<'a>> {
        let longest = |style: Self| words(text).map(|word| style.width(word)).fold(0.0, f64::max);
        // Half the size is a fair price for keeping a word whole.
        if (room..2.0 * room).contains(&longest(self)) {
            self.size *= SHRINKAGE * room / longest(self);
        }
        let mut block = self.wrap(text, room);
        while block.height() > height {
            self.size *= SHRINKAGE;
            block = (self.size >= LEAST_SIZE).then(|| self.wrap(text, room))?;
        }
        let (mut narrow, mut wide) = (longest(self).min(room), room);
        for _ in 0..BALANCING_ROUNDS {
            let middle = (narrow + wide) / 2.0;
            match self.wrap(text, middle) {
                even if even.lines.len() <= block.lines.len() => (block, wide) = (even, middle),
                _ => narrow = middle,
            }
        }
        Some(block)
    }
}

/// A no-break space does not part words.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() && symbol != '\u{a0}').filter(|word| !word.is_empty())
}

impl Block<'_> {
    pub(super) fn height(&self) -> f64 {
        self.lines.len() as f64 * self.style.line_height()
    }

    /// The lines, from the top of a frame down.
    pub(super) fn set(&self, frame: Frame, align: Align) -> Vec<Text> {
        let line = |(index, words): (usize, &String)| {
            self.style.line(words, frame.below(index as f64 * self.style.line_height()), align)
        };
        self.lines.iter().enumerate().map(line).collect()
    }
}
