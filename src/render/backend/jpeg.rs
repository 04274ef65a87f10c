//! JPEG, drawn band by band as the encoder asks for pixels.

use std::cell::RefCell;
use std::io::Write;

use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, ImageError, Rgb};

use super::gif::short_sides;
use super::raster::{Band, band_height};
use crate::error::{Result, error};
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
        let [red, green, blue, _] = current.1.pixels()[(y - current.0) * self.scene.width + x];
        Rgb([red, green, blue])
    }
}

pub(in crate::render) fn write_jpeg(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    short_sides(scene, "JPEG")?;
    let height = band_height(scene);
    let bands = Bands { scene, height, current: RefCell::new((0, Band::draw(scene, 0..height)?)) };
    JpegEncoder::new_with_quality(out, QUALITY).encode_image(&bands).map_err(|cause| match cause {
        ImageError::IoError(cause) => cause.into(),
        other => error!(Unsupported, "cannot write this JPEG: {other}"),
    })
}
