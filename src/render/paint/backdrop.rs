//! A picture that lies under all else in a scene.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::interpolate_bilinear;
use image::{Rgb, RgbImage};

use super::canvas::Colour;
use crate::bitmap;
use crate::error::Result;
use crate::maze::{Point, point};

const JPEG_QUALITY: u8 = 92;

pub(crate) struct Backdrop {
    pub(crate) pixels: RgbImage,
    /// The scene's pixels for each of its own, along a side.
    pub(crate) zoom: usize,
    /// The row of the scene where it begins. It begins in the first column.
    pub(crate) top: usize,
    is_lossy: bool,
}

impl Backdrop {
    pub(crate) fn decode(file: &[u8]) -> Result<Self> {
        let is_lossy = matches!(image::guess_format(file), Ok(image::ImageFormat::Jpeg));
        Ok(Self { pixels: bitmap::decode_opaque(file)?, zoom: 1, top: 0, is_lossy })
    }

    /// In the scene.
    pub(crate) fn size(&self) -> Point {
        point(self.pixels.width().into(), self.pixels.height().into()) * self.zoom as f64
    }

    /// Where a point of the picture is in the scene.
    pub(crate) fn place(&self, at: Point) -> Point {
        at * self.zoom as f64 + point(0.0, self.top as f64)
    }

    /// At most so many of its colours, evenly spread.
    pub(crate) fn sample(&self, count: usize) -> impl Iterator<Item = Colour> + '_ {
        let all: &[Colour] = self.pixels.as_chunks().0;
        // Steps of the golden ratio fall in with no grid in the picture.
        let share = |n: usize| (n as f64 * (5_f64.sqrt() - 1.0) / 2.0).fract();
        (0..count.min(all.len())).map(move |n| all[(share(n) * all.len() as f64) as usize])
    }

    /// Paints its part of one row of the scene.
    pub(crate) fn paint_row(&self, row: usize, target: &mut [[u8; 4]]) {
        let (width, height) = (self.pixels.width() as usize, self.pixels.height() as usize);
        let Some(row) = row.checked_sub(self.top).filter(|&row| row < height * self.zoom) else { return };
        if self.zoom == 1 {
            let source: &[Colour] = &self.pixels.as_chunks().0[row * width..][..width];
            return target.iter_mut().zip(source).for_each(|(pixel, own)| pixel[..3].copy_from_slice(own));
        }
        let own = |at: usize, side: usize| {
            ((at as f32 + 0.5) / self.zoom as f32 - 0.5).clamp(0.0, (side - 1) as f32)
        };
        for (column, pixel) in target.iter_mut().take(width * self.zoom).enumerate() {
            if let Some(Rgb(colour)) =
                interpolate_bilinear(&self.pixels, own(column, width), own(row, height))
            {
                pixel[..3].copy_from_slice(&colour);
            }
        }
    }

    /// A JPEG to embed, if the picture was one. The user's own file would bring along its EXIF data, which
    /// not all viewers obey, and which may tell where it was taken.
    pub(crate) fn as_jpeg(&self) -> Option<Vec<u8>> {
        let mut file = self.is_lossy.then(Vec::new)?;
        JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY).encode_image(&self.pixels).ok()?;
        Some(file)
    }
}
