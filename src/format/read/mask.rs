//! Masks from pictures and from text.

use std::io::Read;

use super::head::read_head;
use crate::error::{Result, error};
use crate::generate::Mask;
use crate::text::plain::{decode_whole, tidy};
use crate::{memory, svg, vision};

/// Padding must not turn a few bytes into a huge mask.
const MOST_CELLS_PER_BYTE: usize = 1000;

impl Mask {
    /// Reads a mask from a picture or an SVG, where dark is inside, or from text, where every symbol is inside
    /// but a space, `.`, `0`, `-` and `_`. Of light art on transparency, all that is drawn is inside.
    pub fn read(mut input: impl Read) -> Result<Self> {
        let mut bytes = read_head(&mut input)?;
        memory::read_rest(input, &mut bytes)?;
        match decode_whole(&bytes)? {
            Some(text) if svg::is_svg(&text) => vision::read_svg_mask(&text),
            Some(text) => from_text(&tidy(&text)),
            None => vision::read_mask(&bytes),
        }
    }
}

fn from_text(text: &str) -> Result<Mask> {
    let lines = || text.trim_end().trim_start_matches('\n').lines();
    let is_separated =
        lines().all(|line| line.chars().skip(1).step_by(2).all(|symbol| " ,;\t".contains(symbol)));
    let step = if is_separated { 2 } else { 1 };
    let is_inside = |symbol| !" \t.0-_".contains(symbol);
    let rows: Vec<Vec<bool>> =
        lines().map(|line| line.chars().step_by(step).map(is_inside).collect()).collect();
    let width = rows.iter().map(Vec::len).max().ok_or_else(|| error!(Input, "the mask is empty"))?;
    if width.saturating_mul(rows.len()) > MOST_CELLS_PER_BYTE * text.len() {
        return Err(error!(Input, "the rows differ too much in length to be one mask"));
    }
    Mask::new(width, rows.len(), |(row, column)| rows[row].get(column) == Some(&true))
}
