//! A small picture of the user's, with its transparency, that stands at the start or at an end.

use std::fmt;

use tiny_skia::{ColorU8, FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::canvas::Colour;
use crate::bitmap::{self, damaged};
use crate::error::{Result, error};
use crate::maze::{Point, point};
use crate::svg;

/// In pixels. An SVG is drawn this large, which is two inches at 400 dots each.
const DRAWN_SIDE: u32 = 800;
/// A larger picture is halved until it fits.
const LONGEST_SIDE: u32 = 1600;
const SMALLEST_SIDE: u32 = 8;

pub(crate) struct Sticker {
    /// Without its clear border.
    whole: Pixmap,
    /// Each half as large as the one before, since a filter that shrinks by more would skip pixels.
    halves: Vec<Pixmap>,
    /// How far its ink reaches from its middle, in its own pixels.
    pub(crate) reach: f64,
}

impl Sticker {
    pub(crate) fn decode(file: &[u8]) -> Result<Self> {
        let text = || String::from_utf8_lossy(file);
        let mut pixels = if image::guess_format(file).is_ok() {
            premultiplied(&bitmap::decode(file)?.into_rgba8())?
        } else if svg::is_svg(text().trim_start_matches('\u{feff}')) {
            svg::to_pixmap(file, DRAWN_SIDE)?
        } else {
            return Err(error!(Input, "this is no PNG, JPEG, GIF, BMP, WebP or SVG picture"));
        };
        while let Some(half) = halved(&pixels, LONGEST_SIDE) {
            pixels = half;
        }
        let whole = cropped(&pixels).ok_or_else(|| error!(Input, "this picture is wholly transparent"))?;
        let middle = point(whole.width().into(), whole.height().into()) * 0.5;
        let distance = |x: usize, y: usize| (point(x as f64, y as f64) - middle).length();
        let reach = inked_rows(&whole)
            .map(|(y, first, last)| distance(first, y).max(distance(last + 1, y)))
            .fold(1.0, f64::max);
        let halves = std::iter::successors(halved(&whole, SMALLEST_SIDE), |last| halved(last, SMALLEST_SIDE));
        Ok(Self { halves: halves.collect(), whole, reach })
    }

    pub(crate) fn size(&self) -> Point {
        point(self.whole.width().into(), self.whole.height().into())
    }

    /// The smallest copy that is at least so many pixels wide, or else the largest.
    pub(crate) fn at_least(&self, width: f64) -> &Pixmap {
        self.halves.iter().rfind(|copy| f64::from(copy.width()) >= width).unwrap_or(&self.whole)
    }

    /// Red, green, blue and alpha, row by row, as files keep them.
    pub(crate) fn pixels(&self) -> impl Iterator<Item = [u8; 4]> {
        let plain = self.whole.pixels().iter().map(|pixel| pixel.demultiply());
        plain.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    }

    /// The colours of a copy of about this width, where it is solid.
    pub(crate) fn sample(&self, width: f64) -> impl Iterator<Item = Colour> {
        let solid = self.at_least(width).pixels().iter().filter(|pixel| pixel.alpha() > u8::MAX / 2);
        solid.map(|pixel| pixel.demultiply()).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
    }
}

impl fmt::Debug for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sticker({}x{})", self.whole.width(), self.whole.height())
    }
}

fn premultiplied(picture: &image::RgbaImage) -> Result<Pixmap> {
    let mut pixmap =
        Pixmap::new(picture.width(), picture.height()).ok_or_else(|| damaged("it has no size"))?;
    for (pixel, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(picture.as_chunks().0) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Ok(pixmap)
}

/// Half as large, unless no side is longer than `fitting`.
fn halved(whole: &Pixmap, fitting: u32) -> Option<Pixmap> {
    let (width, height) = Some((whole.width(), whole.height())).filter(|&(x, y)| x.max(y) > fitting)?;
    let mut half = Pixmap::new(width.div_ceil(2), height.div_ceil(2))?;
    let scale =
        Transform::from_scale(half.width() as f32 / width as f32, half.height() as f32 / height as f32);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    half.draw_pixmap(0, 0, whole.as_ref(), &paint, scale, None);
    Some(half)
}

/// Each row that has any ink, with the first and the last column that has.
fn inked_rows(pixmap: &Pixmap) -> impl Iterator<Item = (usize, usize, usize)> {
    let is_inked = |pixel: &[u8; 4]| pixel[3] > 0;
    let rows = pixmap.data().as_chunks().0.chunks(pixmap.width() as usize).enumerate();
    rows.filter_map(move |(y, row)| {
        Some((y, row.iter().position(is_inked)?, row.iter().rposition(is_inked)?))
    })
}

fn cropped(pixmap: &Pixmap) -> Option<Pixmap> {
    let rows = inked_rows(pixmap).map(|(y, first, last)| [first, y, last + 1, y + 1]);
    let bounds = rows.reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])?;
    let [left, top, right, bottom] = bounds.map(|edge| edge as i32);
    pixmap.clone_rect(IntRect::from_ltrb(left, top, right, bottom)?)
}
