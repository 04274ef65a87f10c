//! The options that give a maze its outline or its hidden picture, and the cells that they come to.

use super::grid::{Mask, Overlay, on_every_level};
use super::joining::{MaskParts, joined};
use super::outlines::Outline;
use super::words::{SPARED_RINGS, Words};
use crate::bits::Bits;
use crate::error::{Notes, Result, error};
use crate::maze::{Layout, Shape};

/// The longer side of an outline, and of a large hidden picture, in cell sizes.
const OUTLINE_LENGTH: usize = 31;
const PICTURE_LENGTH: usize = 80;
/// Without a size, a mask up to this long keeps its own, and a longer one is shrunk to half of it.
const LONGEST_OWN_MASK: usize = 100;
/// Below this percentage of their usual size, letters run together.
const LEAST_LEGIBLE: usize = 60;

#[derive(Clone, Debug, Default)]
pub(crate) struct Stencil {
    pub(crate) mask: Option<Mask>,
    pub(crate) outline: Option<Outline>,
    pub(crate) text: Option<String>,
    pub(crate) picture: Option<Mask>,
    pub(crate) parts: Option<MaskParts>,
    pub(crate) fills: bool,
    pub(crate) keeps_proportions: bool,
}

impl Stencil {
    /// Whether some cells are left out of the maze.
    pub(crate) fn masks(&self) -> bool {
        self.mask.is_some() || self.outline.is_some() || self.text.is_some()
    }

    /// The size that suits the mask, the words, the outline or the hidden picture. A mask or an outline is at
    /// least `least` long.
    pub(crate) fn usual_size(&self, shape: Shape, least: usize) -> Result<Option<(usize, usize)>> {
        let scaled = |(width, height): (usize, usize), length: usize| {
            [width, height].map(|side| (side * length.max(least)).div_ceil(width.max(height)))
        };
        Ok(if let Some(text) = &self.text {
            Some(size_for_words(&Words::set(text)?, shape))
        } else if let Some(outline) = self.outline {
            Some(size_for(scaled(outline.mask()?.size(), OUTLINE_LENGTH), shape))
        } else if let Some((width, height)) = self.picture.as_ref().map(Mask::size) {
            let longest = width.max(height);
            let length = if 2 * longest <= LONGEST_OWN_MASK { 2 * longest } else { PICTURE_LENGTH };
            let (width, height) = size_for(scaled((width, height), length), shape);
            Some((width.next_multiple_of(2), height.next_multiple_of(2)))
        } else if let Some((width, height)) = self.mask.as_ref().map(Mask::size) {
            let longest = width.max(height);
            let extent = scaled(
                (width, height),
                if longest <= LONGEST_OWN_MASK { longest } else { LONGEST_OWN_MASK / 2 },
            );
            match self.keeps_proportions {
                true => Some(size_for(extent, shape)),
                false => (shape != Shape::Round).then_some(extent.into()),
            }
        } else {
            None
        })
    }

    pub(crate) fn check(&self, notes: &mut Notes) -> Result<()> {
        let given = [
            ("mask", self.mask.is_some()),
            ("outline", self.outline.is_some()),
            ("text", self.text.is_some()),
            ("solution-picture", self.picture.is_some()),
        ];
        let mut given = given.into_iter().filter(|&(_, is_given)| is_given);
        if let (Some((one, _)), Some((other, _))) = (given.next(), given.next()) {
            return Err(error!(Usage, "`{one}` and `{other}` do not go together; give one of them"));
        }
        let tuning = [
            ("mask-parts", self.parts.is_some()),
            ("fill-mask", self.fills),
            ("keep-proportions", self.keeps_proportions),
        ];
        for (key, is_given) in tuning {
            if is_given && self.mask.is_none() && self.picture.is_none() {
                notes.warn(format!("`{key}` has no effect without `mask` or `solution-picture`"));
            }
        }
        Ok(())
    }

    /// The cells that belong to the maze, if not all do. They hang together.
    pub(crate) fn cells(&self, layout: &Layout, notes: &mut Notes) -> Result<Option<Bits>> {
        if !self.masks() {
            return Ok(None);
        }
        let level = layout.sheet().joined(1, layout.wrap())?;
        let cells = if let Some(text) = &self.text {
            words_in(&level, text, notes)?
        } else if let Some(outline) = self.outline {
            // Only a coarse grid breaks an outline, and what it cuts off is no loss.
            joined(&outline.mask()?.fitted(&level, 0), MaskParts::Main, || false, &mut Notes::default())?
        } else if let Some(mask) = &self.mask {
            let mask = self.prepared(mask, notes)?;
            // The seeds of a mask in one part are promised, even where a coarse grid breaks it.
            let is_promised = || !self.fills && !self.keeps_proportions && mask.is_in_one_part();
            joined(&self.laid(&mask, &level), self.parts.unwrap_or(MaskParts::Main), is_promised, notes)?
        } else {
            return Ok(None);
        };
        Ok(Some(on_every_level(layout, &level, cells)))
    }

    /// The cells of a flat layout that the hidden picture takes. They hang together.
    pub(crate) fn picture_cells(&self, picture: &Mask, layout: &Layout, notes: &mut Notes) -> Result<Bits> {
        let picture = self.prepared(picture, notes)?;
        joined(&self.laid(&picture, layout), self.parts.unwrap_or(MaskParts::Main), || false, notes)
    }

    fn prepared(&self, mask: &Mask, notes: &mut Notes) -> Result<Mask> {
        if self.fills { mask.filled(notes) } else { Ok(mask.clone()) }
    }

    fn laid<'a>(&self, mask: &'a Mask, layout: &'a Layout) -> Overlay<'a> {
        if self.keeps_proportions { mask.fitted(layout, 0) } else { mask.stretched(layout) }
    }
}

fn words_in(layout: &Layout, text: &str, notes: &mut Notes) -> Result<Bits> {
    if layout.wrap().is_some() {
        return Err(error!(Usage, "`text` runs from its first letter to its last, so it takes no `wrap`"));
    }
    let (words, topology) = (Words::set(text)?, layout.topology());
    let (width, height) = size_for_words(&words, layout.shape());
    let is_short = |side: usize, usual: usize| 100 * side < LEAST_LEGIBLE * usual;
    let is_round = layout.shape() == Shape::Round;
    if is_short(topology.rows(), height) || !is_round && is_short(topology.row_len(0), width) {
        let size = if is_round { height.to_string() } else { format!("{width}x{height}") };
        notes.warn(format!("`text` is hard to read at this size; it reads well at `size: {size}`"));
    }
    words.cells(layout)
}

fn size_for_words(words: &Words, shape: Shape) -> (usize, usize) {
    let [width, height] = words.usual_extent();
    if shape != Shape::Round {
        return size_for([width, height], shape);
    }
    let rings = (width.pow(2) + height.pow(2)).isqrt() / 2 + SPARED_RINGS;
    (rings, rings)
}

/// The columns and rows that have the proportions of an extent, and at least as many rows.
fn size_for([width, height]: [usize; 2], shape: Shape) -> (usize, usize) {
    // √3 is about 97/56.
    match shape {
        Shape::Square => (width, height),
        Shape::Hex => (width, (height * 112).div_ceil(97)),
        Shape::Triangle => ((width * 97).div_ceil(56), height),
        Shape::Round => [(2 * width.max(height)).div_ceil(3); 2].into(),
    }
}
