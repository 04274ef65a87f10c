//! Decodes a picture to one byte a pixel: a grey, or a hue with a rough brightness.

use std::ops::Range;

use image::DynamicImage;
use rayon::prelude::*;

use super::png::Png;
use crate::bitmap::{self, damaged};
use crate::bits::Bits;
use crate::error::Result;

pub(crate) const RED: u8 = 0;
pub(crate) const YELLOW: u8 = 1;
pub(crate) const GREEN: u8 = 2;
pub(crate) const BLUE: u8 = 3;
pub(crate) const PURPLE: u8 = 4;
pub(crate) const HUES: u8 = 5;
/// The angle on the colour wheel at which each hue ends. After purple comes red again.
const HUE_ENDS: [i32; HUES as usize] = [40, 75, 175, 265, 335];
/// Shades below this are greys.
pub(crate) const GREYS: u8 = 128;
/// A pixel whose channels differ by less than this is grey, however paper or compression has tinted it.
const LEAST_CHROMA: i32 = 72;
/// Up to one pixel in this many may be a stray.
const PIXELS_PER_STRAY: usize = 2000;
/// A drawing has no more than this many greys that each cover one pixel in `PIXELS_PER_COMMON`.
const MOST_DRAWN_GREYS: usize = 12;
const PIXELS_PER_COMMON: usize = 100;
/// The greys that two colours can blend to.
const BLENDED_GREYS: Range<u8> = 32..80;
/// This many pixels are passed over at once if they cannot hold a blend.
const STRETCH: usize = 1024;
/// One core counts this many pixels at a time.
const PIXELS_PER_TALLY: usize = 1 << 20;

pub(crate) struct Shades {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pixels: Vec<u8>,
    /// How many pixels have each shade.
    counts: [usize; 256],
}

/// A shade that is no grey has three bits of hue and four of brightness.
pub(crate) fn hue(shade: u8) -> Option<u8> {
    (shade >= GREYS).then_some(shade >> 4 & 7)
}

pub(crate) fn shades_of(hue: u8) -> impl Iterator<Item = u8> {
    (0..16).map(move |brightness| GREYS | hue << 4 | brightness)
}

pub(crate) fn brightness(shade: u8) -> u8 {
    // A grey's top bit is repeated, so that white is 255. A colour gets the middle of its step.
    if shade < GREYS { shade << 1 | shade >> 6 } else { shade << 4 | 8 }
}

/// Transparency shows white paper.
#[inline]
pub(crate) fn shade(pixel: &[u8]) -> u8 {
    let (colour, alpha) = match *pixel {
        [grey] => return grey >> 1,
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, alpha, ..] => ([red, green, blue], alpha),
        [] => return GREYS - 1,
    };
    let [red, green, blue] = colour.map(|channel| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255);
    let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
    // Rec. 601's weights, in 256ths.
    let luma = ((77 * red + 150 * green + 29 * blue) >> 8) as u8;
    if high - low < LEAST_CHROMA {
        return luma >> 1;
    }
    // The angle on the colour wheel, cut into red, yellow, green, blue and purple.
    let (sector, rise) = if high == red {
        (360, green - blue)
    } else if high == green {
        (120, blue - red)
    } else {
        (240, red - green)
    };
    let hue =
        HUE_ENDS.iter().position(|&limit| (sector + 60 * rise / (high - low)) % 360 < limit).unwrap_or(0);
    GREYS | (hue as u8) << 4 | luma >> 4
}

impl Shades {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(Self::decode_keeping(bytes)?.0)
    }

    /// With the picture itself, if it had to be decoded whole.
    pub(crate) fn decode_keeping(bytes: &[u8]) -> Result<(Self, Option<DynamicImage>)> {
        let streamed = Png::open(bytes)?.map(Png::shades).transpose()?;
        let ((width, mut pixels), picture) = match streamed {
            Some(streamed) => (streamed, None),
            None => bitmap::decode(bytes).map(|picture| (shades_in(&picture), Some(picture)))?,
        };
        if pixels.is_empty() {
            return Err(damaged("it has no pixels"));
        }
        recolour_blends(&mut pixels, width);
        Ok((Self::new(width, pixels), picture))
    }

    /// A copy in which each of these pixels, counted row by row, has a new shade.
    pub(crate) fn repainted(&self, changes: impl Iterator<Item = (usize, u8)>) -> Self {
        let mut pixels = self.pixels.clone();
        changes.for_each(|(pixel, shade)| pixels[pixel] = shade);
        Self::new(self.width, pixels)
    }

    fn new(width: usize, pixels: Vec<u8>) -> Self {
        let add =
            |one: [usize; 256], other: [usize; 256]| std::array::from_fn(|shade| one[shade] + other[shade]);
        let counts = pixels.par_chunks(PIXELS_PER_TALLY).map(tally).reduce(|| [0; 256], add);
        Self { width, height: pixels.len() / width, pixels, counts }
    }

    #[inline]
    pub(crate) fn at(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x]
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// A bit for each pixel, row by row, that says whether its shade is one of the `chosen`.
    pub(crate) fn bits(&self, chosen: &[bool; 256]) -> Bits {
        let word = |pixels: &[u8]| {
            pixels.iter().rev().fold(0, |word, &shade| 2 * word + u64::from(chosen[usize::from(shade)]))
        };
        let (whole, rest) = self.pixels.as_chunks::<64>();
        let words = whole.par_iter().with_min_len(PIXELS_PER_TALLY / 64).map(|pixels| word(pixels));
        Bits::from_words(words.chain([word(rest)]).collect())
    }

    pub(crate) fn count(&self, shade: u8) -> usize {
        self.counts[usize::from(shade)]
    }

    /// How many different greys there are.
    pub(crate) fn grey_count(&self) -> usize {
        (0..GREYS).filter(|&grey| self.count(grey) > 0).count()
    }

    /// Light falls unevenly on paper, while a drawing has a few flat tones.
    pub(crate) fn is_photograph(&self) -> bool {
        let is_common = |&shade: &u8| self.count(shade) > self.pixels.len() / PIXELS_PER_COMMON;
        (0..GREYS).filter(is_common).count() > MOST_DRAWN_GREYS
    }

    pub(crate) fn count_of_hue(&self, hue: u8) -> usize {
        shades_of(hue).map(|shade| self.count(shade)).sum()
    }

    /// The darkest grey and the lightest. A few stray pixels do not count.
    pub(crate) fn extreme_greys(&self) -> [Option<u8>; 2] {
        let first_common = |greys: Vec<u8>| {
            let mut seen = 0;
            greys.into_iter().find(|&grey| {
                seen += self.count(grey);
                seen > self.pixels.len() / PIXELS_PER_STRAY
            })
        };
        [first_common((0..GREYS).collect()), first_common((0..GREYS).rev().collect())]
    }
}

fn tally(pixels: &[u8]) -> [usize; 256] {
    // Several tallies let the processor count a run of one shade without waiting for each sum.
    let (mut counts, (groups, rest)) = ([[0_u32; 256]; 8], pixels.as_chunks::<8>());
    let mut count = |group: &[u8]| {
        counts.iter_mut().zip(group).for_each(|(counts, &shade)| counts[usize::from(shade)] += 1)
    };
    groups.iter().for_each(|group| count(group));
    count(rest);
    std::array::from_fn(|shade| counts.iter().map(|counts| counts[shade] as usize).sum())
}

pub(crate) fn has_colour(shades: &[u8]) -> bool {
    // The top bit of a shade says that it has a hue.
    shades.iter().fold(0, |all, shade| all | shade) >= GREYS
}

fn is_near_colour(pixels: &[u8], width: usize, span: Range<usize>) -> bool {
    [span.start - width, span.start, span.start + width]
        .into_iter()
        .any(|first| has_colour(&pixels[first - 1..][..span.len() + 2]))
}

/// Where a mark overlaps a route, their colours can blend to a grey that would pass for wall.
fn recolour_blends(pixels: &mut [u8], width: usize) {
    let end = pixels.len().saturating_sub(width + 1);
    for stretch in (width + 1..end).step_by(STRETCH).map(|first| first..end.min(first + STRETCH)) {
        if is_near_colour(pixels, width, stretch.clone()) {
            recolour_blends_in(pixels, width, stretch);
        }
    }
}

fn recolour_blends_in(pixels: &mut [u8], width: usize, stretch: Range<usize>) {
    for at in stretch {
        if BLENDED_GREYS.contains(&pixels[at]) && is_near_colour(pixels, width, at..at + 1) {
            let around =
                [at - width, at, at + width].into_iter().flat_map(|middle| &pixels[middle - 1..=middle + 1]);
            let mut colours = around.copied().filter(|&shade| hue(shade).is_some());
            if let Some(first) = colours.next().filter(|&first| colours.any(|other| hue(other) != hue(first)))
            {
                pixels[at] = first;
            }
        }
    }
}

fn shades_in(picture: &DynamicImage) -> (usize, Vec<u8>) {
    let pixels = match picture {
        DynamicImage::ImageLuma8(greys) => greys.iter().map(|&grey| shade(&[grey])).collect(),
        DynamicImage::ImageRgb8(colours) => {
            colours.as_chunks::<3>().0.iter().map(|pixel| shade(pixel)).collect()
        }
        DynamicImage::ImageRgba8(colours) => colours.chunks_exact(4).map(shade).collect(),
        _ => picture.to_rgba8().chunks_exact(4).map(shade).collect(),
    };
    (picture.width() as usize, pixels)
}
