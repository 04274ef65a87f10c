//! Takes the dark parts of a picture for a mask, or all that is drawn if it is light art on transparency.

use super::picture::shades::{Shades, brightness, hue, shade};
use crate::error::Result;
use crate::generate::Mask;
use crate::{bitmap, svg};

/// A grey is inside the mask below this brightness.
const DARK_GREY: u8 = 128;
/// A colour counts as ink even if it is fairly light.
const DARK_COLOUR: u8 = 192;
const LEAST_OPAQUE: u8 = 128;
/// The longer side of an SVG mask.
const SVG_PIXELS: u32 = 1200;

fn is_dark(shade: u8) -> bool {
    brightness(shade) < if hue(shade).is_some() { DARK_COLOUR } else { DARK_GREY }
}

pub(crate) fn read_mask(bytes: &[u8]) -> Result<Mask> {
    let shades = Shades::decode(bytes)?;
    let dark = Mask::new(shades.width, shades.height, |(y, x)| is_dark(shades.at(x, y)))?;
    if !dark.is_empty() {
        return Ok(dark);
    }
    let picture = bitmap::decode(bytes)?.into_rgba8();
    or_light_art(dark, picture.as_chunks().0)
}

pub(crate) fn read_svg_mask(text: &str) -> Result<Mask> {
    let pixmap = svg::to_pixmap(text.as_bytes(), SVG_PIXELS)?;
    let (width, height, bytes) =
        (pixmap.width() as usize, pixmap.height() as usize, pixmap.take_demultiplied());
    let pixels: &[[u8; 4]] = bytes.as_chunks().0;
    or_light_art(Mask::new(width, height, |(y, x)| is_dark(shade(&pixels[y * width + x])))?, pixels)
}

fn or_light_art(dark: Mask, pixels: &[[u8; 4]]) -> Result<Mask> {
    let is_drawn = |&[.., alpha]: &[u8; 4]| alpha >= LEAST_OPAQUE;
    if !dark.is_empty() || pixels.iter().all(is_drawn) {
        return Ok(dark);
    }
    let (width, height) = dark.size();
    Mask::new(width, height, |(y, x)| pixels.get(y * width + x).is_some_and(is_drawn))
}
