//! The renderer's options for its [`Look`](super::look::Look), and what it says where one cannot be obeyed.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::backend::Pdf;
use super::look::Style;
use super::paint::{Font, OPAQUE, Part, Sticker};
use super::renderer::{Picture, Renderer};
use super::stage::Scene;
use crate::error::{Notes, Result, error};
use crate::puzzle::Puzzle;

const DOTS_PER_INCH: RangeInclusive<u32> = 1..=10_000;
/// In characters.
const LONGEST_LABEL: usize = 40;
const LONGEST_INSTRUCTION: usize = 500;

impl Renderer {
    /// Picks how a maze's passages are drawn.
    pub fn style(mut self, style: Style) -> Self {
        self.look.style = Some(style);
        self
    }

    /// Shows a PNG, JPEG or SVG file outside the start's opening, or in its cell if it has none.
    pub fn start_picture(mut self, file: &[u8]) -> Result<Self> {
        self.look.start.picture = Some(Arc::new(Sticker::decode(file)?));
        Ok(self)
    }

    /// Shows a picture at each end, as [`start_picture`](Self::start_picture) does at the start.
    pub fn end_picture(mut self, file: &[u8]) -> Result<Self> {
        self.look.end.picture = Some(Arc::new(Sticker::decode(file)?));
        Ok(self)
    }

    /// Writes a word at the start.
    pub fn start_label(mut self, words: &str) -> Self {
        self.look.start.label = one_line(words);
        self
    }

    /// Writes a word at each end.
    pub fn end_label(mut self, words: &str) -> Self {
        self.look.end.label = one_line(words);
        self
    }

    /// Writes a sentence under the maze.
    pub fn instruction(mut self, words: &str) -> Self {
        self.look.instruction = one_line(words);
        self
    }

    /// Sets all text in a TrueType or OpenType font, or in the first of a collection. The built-in font
    /// supplies the characters that it lacks.
    pub fn font(mut self, file: &[u8]) -> Result<Self> {
        self.look.font = Font::new(file.to_vec())?;
        Ok(self)
    }

    /// Sets a part's alpha, from 0 for transparent to 255.
    pub fn opacity(mut self, part: Part, alpha: u8) -> Self {
        self.look.opacities.retain(|&(set, _)| set != part);
        self.look.opacities.extend((alpha < OPAQUE).then_some((part, alpha)));
        self
    }

    /// Says in a PNG, JPEG or SVG how many pixels make an inch in print.
    pub fn dpi(mut self, dots: u32) -> Self {
        self.look.dpi = Some(dots);
        self
    }

    /// Takes the pictures and the font of another renderer.
    pub(crate) fn with_artwork_of(mut self, other: &Self) -> Self {
        self.look.start.picture = other.look.start.picture.clone();
        self.look.end.picture = other.look.end.picture.clone();
        self.look.font = other.look.font.clone();
        self
    }

    /// An empty PDF with this paper, font and opacity of the background.
    pub(super) fn pdf(&self) -> Pdf {
        Pdf::new(self.paper, self.look.font.clone(), self.colours().opacity(Part::Background))
    }

    pub(super) fn check_look(&self) -> Result<()> {
        let look = &self.look;
        let is_over = |words: &Option<String>, most| words.as_ref().is_some_and(|w| w.chars().count() > most);
        if let Some(key) = look.maze_option().filter(|_| self.tiles) {
            Err(error!(Usage, "`tiles` draws one pixel a tile, so it cannot go with `{key}`"))
        } else if look.dpi.is_some_and(|dots| !DOTS_PER_INCH.contains(&dots)) {
            Err(error!(Usage, "`dpi` must be from 1 to 10000"))
        } else if is_over(&look.start.label, LONGEST_LABEL) || is_over(&look.end.label, LONGEST_LABEL) {
            Err(error!(Usage, "`start-label` and `end-label` are limited to {LONGEST_LABEL} characters"))
        } else if is_over(&look.instruction, LONGEST_INSTRUCTION) {
            Err(error!(Usage, "`instruction` is limited to {LONGEST_INSTRUCTION} characters"))
        } else {
            Ok(())
        }
    }

    /// Warns of what this kind of file, or this puzzle, cannot show.
    pub(crate) fn warn_of_look(&self, puzzle: &Puzzle, picture: Picture, notes: &mut Notes) {
        let look = &self.look;
        match (picture, self.colours().opacity(Part::Background)) {
            (_, OPAQUE) => {}
            (Picture::Jpeg, _) => {
                notes.warn("a JPEG cannot be transparent, so `background` is solid; use PNG or SVG");
            }
            (Picture::Gif, 1..) => {
                notes.warn("a GIF's pixels are clear or solid, so `background` is one of those; use PNG");
            }
            _ => {}
        }
        if look.dpi.is_some() && matches!(picture, Picture::Gif | Picture::Pdf | Picture::Html) {
            notes.warn(format!("`dpi` has no effect on a {picture}"));
        }
        let has_alpha = |part| look.opacities.iter().any(|&(set, _)| set == part);
        let is_graph = matches!(puzzle, Puzzle::Graph(_)) && !self.overlay;
        if (is_graph || self.overlay) && [Part::Wall, Part::Start, Part::End].into_iter().any(has_alpha)
            || is_graph && has_alpha(Part::Path)
        {
            notes.warn("alpha has no effect on a graph's colours, or on the marks on a photo");
        }
        let Puzzle::Maze(maze) = puzzle else {
            if let Some(key) = look.maze_option() {
                notes.warn(format!("`{key}` has no effect on a graph; `convert` lays one out as a maze"));
            }
            return;
        };
        let signs = [("start", &look.start, maze.start.is_none()), ("end", &look.end, maze.ends.is_empty())];
        for (name, sign, is_missing) in signs {
            if is_missing && (sign.picture.is_some() || sign.label.is_some()) {
                notes.warn(format!("this maze has no {name}, so its picture and label have no effect"));
            }
        }
    }

    /// An SVG leaves its text to the viewer's fonts, unless it has one of its own.
    pub(super) fn warn_of_letters(&self, scene: &Scene, picture: Picture, notes: &mut Notes) {
        if picture != Picture::Svg || self.look.font.is_own() {
            self.look.font.warn_of_missing(scene.over.texts().flat_map(|text| text.words.chars()), notes);
        }
    }
}

/// With single spaces, and nothing that XML forbids. Blank text is none.
fn one_line(words: &str) -> Option<String> {
    let is_gap = |symbol: char| symbol.is_control() || matches!(symbol, ' ' | '\u{fffe}' | '\u{ffff}');
    let words: Vec<&str> = words.split(is_gap).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}
