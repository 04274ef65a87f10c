//! A camera of the tests' own: it turns, tips, curls, shades, blurs and compresses a picture.

use image::codecs::jpeg::JpegEncoder;
use image::imageops;
use image::{Rgb, RgbImage};

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// Clockwise.
    pub degrees: f64,
    /// How much further away the right and the bottom are than the middle.
    pub tip: [f64; 2],
    /// How far the middle of the page sags, as a share of its size.
    pub curl: f64,
    /// The share of the light that is lost in the darkest corner.
    pub shade: f64,
    pub blur: f32,
}

/// From -1 to 1, by SplitMix64.
fn wobble(seed: u64) -> f64 {
    let mut mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    (mixed >> 11) as f64 / (1_u64 << 52) as f64 - 1.0
}

impl Camera {
    pub fn seeded(seed: u64) -> Self {
        let [turn, across, down, curl, shade, blur] = [1, 2, 3, 4, 5, 6].map(|part| wobble(8 * seed + part));
        Self {
            degrees: 35.0 * turn,
            tip: [0.1 * across, 0.1 * down],
            curl: 0.02 * curl,
            shade: 0.3 + 0.15 * shade,
            blur: 0.8 + 0.2 * blur as f32,
        }
    }

    /// A photo is square, with room for the page at any angle.
    fn side(page: &RgbImage) -> f64 {
        (1.1 * f64::from(page.width()).hypot(page.height().into())).round()
    }

    /// The place on the page that is seen at a place in the photo. Both are across and then down.
    pub fn seen_at(&self, page: &RgbImage, place: [f64; 2]) -> [f64; 2] {
        let half = Self::side(page) / 2.0;
        let [x, y] = place.map(|at| at / half - 1.0);
        let (depth, (sine, cosine)) =
            (1.0 - self.tip[0] * x - self.tip[1] * y, self.degrees.to_radians().sin_cos());
        let (x, y) = ((x * cosine + y * sine) / depth, (y * cosine - x * sine) / depth);
        let (x, y) = (x + self.curl * x * x, y + 2.0 * self.curl * x * x);
        [x * half + f64::from(page.width()) / 2.0, y * half + f64::from(page.height()) / 2.0]
    }

    /// As a JPEG file.
    pub fn photo(&self, page: &RgbImage) -> Vec<u8> {
        let side = Self::side(page);
        let photo = RgbImage::from_fn(side as u32, side as u32, |x, y| {
            let place = [x, y].map(|at| f64::from(at) + 0.5);
            let [across, down] = self.seen_at(page, place).map(|at| at as f32 - 0.5);
            let colour = imageops::interpolate_bilinear(page, across, down).unwrap_or(page[(0, 0)]);
            let light = 1.0 - self.shade * (0.7 * place[0] + 0.3 * place[1]) / side;
            Rgb(colour.0.map(|channel| (f64::from(channel) * light) as u8))
        });
        let photo = if self.blur > 0.0 { imageops::blur(&photo, self.blur) } else { photo };
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, 70).encode_image(&photo).unwrap();
        file
    }
}
