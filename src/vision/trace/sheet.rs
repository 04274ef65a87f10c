//! A part of a picture, at a size that suits tracing.

use std::borrow::Cow;

use image::imageops::FilterType;
use image::{DynamicImage, RgbImage};

use crate::maze::{Point, point};
use crate::vision::plane::Plane;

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
    let picture = picture.as_rgb8().map_or_else(|| Cow::Owned(picture.to_rgb8()), Cow::Borrowed);
    let corner = [low.x as u32, low.y as u32];
    let size =
        [(high.x as u32).min(picture.width()) - corner[0], (high.y as u32).min(picture.height()) - corner[1]];
    // Most of the shrinking is done by whole blocks, which is far quicker than a filter.
    let block = ((1.0 / scale) as u32).clamp(1, size[0].min(size[1]).max(1));
    let size = size.map(|side| side / block);
    let [width, height] = size.map(|side| ((f64::from(side * block) * scale).round() as u32).max(1));
    let rough = DynamicImage::from(block_means(&picture, corner, size, block));
    let sheet = rough.resize_exact(width, height, FilterType::CatmullRom).into_rgb8();
    let plane =
        Plane { width: width as usize, height: height as usize, values: sheet.as_chunks().0.to_vec() };
    (plane, Window { origin: point(corner[0].into(), corner[1].into()), scale })
}

/// A pixel for each of so many square blocks from a corner on.
fn block_means(picture: &RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], block: u32) -> RgbImage {
    let (mut means, block) = (RgbImage::new(width, height), block as usize);
    let (mut sums, area) = (vec![0_u32; 3 * block * width as usize], (block * block) as u32);
    let mut rows = picture.chunks_exact(3 * picture.width() as usize).skip(top as usize);
    for means in means.chunks_exact_mut(3 * width.max(1) as usize) {
        sums.fill(0);
        for row in rows.by_ref().take(block) {
            sums.iter_mut().zip(&row[3 * left as usize..]).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        for (mean, columns) in
            means.as_chunks_mut().0.iter_mut().zip(sums.as_chunks::<3>().0.chunks_exact(block))
        {
            *mean =
                [0, 1, 2].map(|channel| (columns.iter().map(|sums| sums[channel]).sum::<u32>() / area) as u8);
        }
    }
    means
}
