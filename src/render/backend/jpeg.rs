//! JPEG, drawn band by band as the encoder asks for pixels.

use std::cell::RefCell;
use std::io::Write;

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::{GenericImageView, ImageEncoder, ImageError, Rgb};

use super::gif::short_sides;
use super::raster::{Band, band_height, flattened};
use crate::error::{Result, error};
use crate::render::paint::OPAQUE;
use crate::render::renderer::Picture;
use crate::render::stage::Scene;

const QUALITY: u8 = 92;

struct Bands<'a> {
    scene: &'a Scene,
    height: usize,
    /// The band last asked for, and its first row.
    current: RefCell<(usize, Band)>,
}

impl GenericImageView for Bands<'_> {
    type Pixel = Rgb<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (self.scene.width as u32, self.scene.height as u32)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgb<u8> {
        let (x, y, mut current) = (x as usize, y as usize, self.current.borrow_mut());
        if !(current.0..current.0 + self.height).contains(&y) {
            let top = y - y % self.height;
            // The first band could be drawn, and all are of one size.
            let Ok(band) = Band::draw(self.scene, top..top + self.height) else { return Rgb([0; 3]) };
            *current = (top, band);
        }
        let pixel = current.1.pixels()[(y - current.0) * self.scene.width + x];
        let [red, green, blue, _] =
            if pixel[3] == OPAQUE { pixel } else { flattened(pixel, self.scene.colours.paper()) };
        Rgb([red, green, blue])
    }
}

pub(in crate::render) fn write_jpeg(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    short_sides([scene.width, scene.height], Picture::Jpeg)?;
    let height = band_height(scene);
    let bands = Bands { scene, height, current: RefCell::new((0, Band::draw(scene, 0..height)?)) };
    let mut encoder = JpegEncoder::new_with_quality(out, QUALITY);
    if let Some(dots) = scene.look.dpi {
        encoder.set_pixel_density(PixelDensity::dpi(dots as u16));
    }
    if let Some(remark) = scene.remark() {
        let described = encoder.set_exif_metadata(exif_description(remark));
        described.map_err(|cause| error!(Unsupported, "cannot write this JPEG: {cause}"))?;
    }
    encoder.encode_image(&bands).map_err(|cause| match cause {
        ImageError::IoError(cause) => cause.into(),
        other => error!(Unsupported, "cannot write this JPEG: {other}"),
    })
}

/// Exif data with one entry, the picture's description.
fn exif_description(words: &str) -> Vec<u8> {
    // Big-endian, with its directory at byte 8. That has one entry: tag 0x010e, of type text.
    const HEAD: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x0e\0\x02";
    // The text is at byte 26, and no directory follows.
    const TAIL: &[u8] = b"\0\0\0\x1a\0\0\0\0";
    [HEAD, &(words.len() as u32 + 1).to_be_bytes(), TAIL, words.as_bytes(), b"\0"].concat()
}
