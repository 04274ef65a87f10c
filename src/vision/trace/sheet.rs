//! A part of a picture, at a size that suits tracing.

use image::DynamicImage;
use image::imageops::FilterType;

use crate::maze::{Point, point};
use crate::vision::plane::Plane;

/// Shrinking by more than this is first done roughly, to twice the size wanted, which is far quicker.
const GREAT_SHRINKING: f64 = 3.0;

/// How a sheet lies on its picture.
#[derive(Clone, Copy)]
pub(in crate::vision) struct Window {
    /// Where its corner is in the picture.
    pub(super) origin: Point,
    /// Its pixels for each of the picture's.
    pub(in crate::vision) scale: f64,
}

impl Window {
    pub(in crate::vision) fn to_picture(self, place: Point) -> Point {
        self.origin + place * (1.0 / self.scale)
    }

    pub(in crate::vision) fn to_sheet(self, place: Point) -> Point {
        (place - self.origin) * self.scale
    }
}

/// The part between two corners, as far as the picture reaches.
pub(super) fn cut(picture: &DynamicImage, [low, high]: [Point; 2], scale: f64) -> (Plane<[u8; 3]>, Window) {
    let (left, top) = (low.x as u32, low.y as u32);
    let (width, height) =
        ((high.x as u32).min(picture.width()) - left, (high.y as u32).min(picture.height()) - top);
    let cropped = ((width, height) != (picture.width(), picture.height()))
        .then(|| picture.crop_imm(left, top, width, height));
    let part = cropped.as_ref().unwrap_or(picture);
    let [width, height] = [width, height].map(|side| ((f64::from(side) * scale).round() as u32).max(1));
    let rough = (scale < 1.0 / GREAT_SHRINKING).then(|| part.thumbnail_exact(2 * width, 2 * height));
    let sheet =
        rough.as_ref().unwrap_or(part).resize_exact(width, height, FilterType::CatmullRom).into_rgb8();
    let plane =
        Plane { width: width as usize, height: height as usize, values: sheet.as_chunks().0.to_vec() };
    (plane, Window { origin: point(left.into(), top.into()), scale })
}
