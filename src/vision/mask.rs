//! Takes the dark parts of a picture for a mask.

use super::picture::shades::{Shades, brightness, hue};
use crate::error::Result;
use crate::generate::Mask;

/// A grey is inside the mask below this brightness.
const DARK_GREY: u8 = 128;
/// A colour counts as ink even if it is fairly light.
const DARK_COLOUR: u8 = 192;

pub(crate) fn read_mask(bytes: &[u8]) -> Result<Mask> {
    let shades = Shades::decode(bytes)?;
    let is_dark = |shade| brightness(shade) < if hue(shade).is_some() { DARK_COLOUR } else { DARK_GREY };
    Mask::new(shades.width, shades.height, |(y, x)| is_dark(shades.at(x, y)))
}
