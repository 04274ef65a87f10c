//! Decodes a picture file as it is viewed, within the limits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage};

use crate::error::{Error, Result, error};
use crate::limits;

/// Art whose mean brightness is above this, of 255, would be lost on white.
const LIGHT_ART: u64 = 200;
const DARK_GROUND: u32 = 32;

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    error!(Input, "this picture cannot be decoded: {cause}")
}

pub(crate) fn check_size(width: u32, height: u32, limit: u64) -> Result<()> {
    if u64::from(width) * u64::from(height) > limit {
        let limit = if limit == limits::PIXELS {
            "1,600 megapixels; use a smaller picture"
        } else {
            "100 megapixels; a plain PNG may have 1,600"
        };
        return Err(error!(Limit, "{width}x{height} pixels are past the limit of {limit}"));
    }
    Ok(())
}

/// Turned as its EXIF data says.
pub(crate) fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let mut decoder =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, limits::WHOLE_PICTURE_PIXELS)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

pub(crate) fn decode_opaque(bytes: &[u8]) -> Result<RgbImage> {
    opaque(decode(bytes)?)
}

/// Transparency shows white paper, or a dark ground if all that is drawn is light.
pub(crate) fn opaque(picture: DynamicImage) -> Result<RgbImage> {
    if !picture.has_alpha() {
        return Ok(picture.into_rgb8());
    }
    let (picture, mut cover, mut light, mut darkest) = (picture.into_rgba8(), 0, 0, u8::MAX);
    for &[red, green, blue, alpha] in picture.as_chunks().0 {
        let least = red.min(green).min(blue);
        (cover, light) = (cover + u64::from(alpha), light + u64::from(alpha) * u64::from(least));
        darkest = if alpha > 127 { darkest.min(red.max(green).max(blue)) } else { darkest };
    }
    let ground = if light > LIGHT_ART * cover && darkest > 127 { DARK_GROUND } else { 255 };
    let blend = |&[red, green, blue, alpha]: &[u8; 4]| {
        let alpha = u32::from(alpha);
        [red, green, blue].map(|channel| ((u32::from(channel) * alpha + ground * (255 - alpha)) / 255) as u8)
    };
    let colours = picture.as_chunks().0.iter().flat_map(blend).collect();
    RgbImage::from_raw(picture.width(), picture.height(), colours).ok_or_else(|| damaged("it is cut short"))
}
