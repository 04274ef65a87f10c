//! A fixed set of colours for a scene, so that a large PNG stays small and a GIF's frames agree.

use color_quant::NeuQuant;

use super::raster::Pixel;
use crate::render::paint::{Colour, blend};
use crate::render::stage::Scene;

/// The steps from one colour to another. Most edges are against the background, so those get more.
const BACKGROUND_STEPS: u32 = 8;
const OTHER_STEPS: u32 = 4;
const MOST_COLOURS: usize = 255;
/// How many of them a backdrop gets, and from how many of its pixels they are learnt.
const BACKDROP_COLOURS: usize = 180;
const BACKDROP_SAMPLES: usize = 50_000;
/// How many a picture at an end gets, and how wide a copy of it they are learnt from.
const STICKER_COLOURS: usize = 64;
const STICKER_SAMPLE_WIDTH: f64 = 128.0;
/// The cache of nearest colours has a place for each hash of this many bits.
const CACHE_BITS: u32 = 12;

pub(super) struct Palette(pub(super) Vec<Colour>);

impl Palette {
    /// The theme's colours, the tint's or the backdrop's, and the steps between any two of the theme's that
    /// smooth edges need. There are at most 255, which leaves a GIF one index for "unchanged".
    pub(super) fn smooth(scene: &Scene) -> Self {
        let flat = scene.colours.all();
        let mut colours = flat.to_vec();
        colours.extend(scene.tint.iter().flat_map(|tint| &tint.colours));
        colours.extend(
            scene
                .backdrop
                .iter()
                .flat_map(|backdrop| chief_colours(backdrop.sample(BACKDROP_SAMPLES), BACKDROP_COLOURS)),
        );
        colours.extend(scene.floor_shades());
        for sticker in scene.look.stickers() {
            colours.extend(chief_colours(sticker.sample(STICKER_SAMPLE_WIDTH), STICKER_COLOURS));
        }
        for (index, &from) in flat.iter().enumerate() {
            let steps = if index == 0 { BACKGROUND_STEPS } else { OTHER_STEPS };
            let shades = |&to: &Colour| {
                (1..steps).map(move |step| blend(from, to, f64::from(step) / f64::from(steps)))
            };
            colours.extend(flat[index + 1..].iter().flat_map(shades));
        }
        colours.truncate(MOST_COLOURS);
        Self(colours)
    }

    pub(super) fn of(scene: &Scene) -> Self {
        let flat = |count| Self([&scene.colours.all()[..count], scene.floor_shades()].concat());
        scene.flat_colours.map_or_else(|| Self::smooth(scene), flat)
    }

    /// The index of the nearest colour for each pixel.
    pub(super) fn indices(&self, pixels: &[Pixel]) -> Vec<u8> {
        // Pixels are opaque, so no key is 0.
        let mut cache = [(0_u32, 0_u8); 1 << CACHE_BITS];
        let index_of = |pixel: &Pixel| {
            let key = u32::from_le_bytes(*pixel);
            // Fibonacci hashing: the product's top bits depend on all of the key.
            let entry = &mut cache[(key.wrapping_mul(0x9e37_79b1) >> (u32::BITS - CACHE_BITS)) as usize];
            if entry.0 != key {
                *entry = (key, self.nearest(*pixel));
            }
            entry.1
        };
        pixels.iter().map(index_of).collect()
    }

    #[cold]
    fn nearest(&self, pixel: Pixel) -> u8 {
        let distance = |&index: &usize| -> u32 {
            self.0[index].iter().zip(pixel).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..self.0.len()).min_by_key(distance).unwrap_or(0) as u8
    }
}

fn chief_colours(samples: impl Iterator<Item = Colour>, count: usize) -> Vec<Colour> {
    let samples: Vec<u8> = samples.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
    NeuQuant::new(1, count, &samples).color_map_rgb().as_chunks().0.to_vec()
}
