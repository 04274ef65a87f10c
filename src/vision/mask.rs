//! Takes the dark parts of a picture for a mask.

use super::picture::shades::{Shades, brightness, hue};
use crate::error::Result;
use crate::generate::Mask;

pub(crate) fn read_mask(bytes: &[u8]) -> Result<Mask> {
    let shades = Shades::decode(bytes)?;
    // A colour counts as ink even if it is fairly light.
    let is_dark = |shade| brightness(shade) < if hue(shade).is_some() { 192 } else { 128 };
    Mask::new(shades.width, shades.height, |(y, x)| is_dark(shades.at(x, y)))
}
