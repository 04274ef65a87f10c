//! Small marks of a colour that the walls do not have.

use crate::maze::Point;
use crate::vision::plane::{Patch, Patches, Pixel, Plane, Touch};

/// A pixel has colour if its channels differ by this much, once the light's own tint is taken out.
const LEAST_CHROMA: i32 = 70;
/// As shares of the picture's longer side.
const DOT_SIZES: std::ops::Range<f64> = 0.004..0.12;
/// With more dots than this, a hue is a pattern.
const MOST_DOTS: usize = 3;
/// The dots of a hue have at least this share of its pixels, unless they are solid.
const LEAST_SHARE_OF_HUE: f64 = 0.5;
/// A solid dot fills this share of the square round it.
const SOLID_SHARE: f64 = 0.6;
/// A patch with less than this share of the area of the largest dot of its hue is a speck.
const SPECK_SHARE: f64 = 0.15;
/// Blur leaves a rim too pale to have a hue, of about this many pixels.
const RIM: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    Green,
    Blue,
    Yellow,
    Purple,
    Red,
}

pub(super) struct Dot {
    pub(super) hue: Hue,
    pub(super) middle: Point,
    pub(super) size: f64,
    pub(super) pixels: Vec<Pixel>,
}

/// Each pixel's hue, if it has one that the paper has not.
pub(super) fn hues(picture: &Plane<[u8; 3]>) -> Plane<Option<Hue>> {
    let paper = commonest_colour(picture);
    let brightest = paper.into_iter().max().unwrap_or_default();
    // Light paper shows the tint of the light. A strong colour is the ground's own.
    let is_tinted = paper.iter().all(|&channel| 2 * channel > brightest) && brightest > 64;
    let gains = paper.map(|channel| if is_tinted { 256 * brightest / channel } else { 256 });
    let ground = hue_of(paper).filter(|_| !is_tinted);
    picture.map(|colour| {
        hue_of([0, 1, 2].map(|channel| (i32::from(colour[channel]) * gains[channel] / 256).min(255)))
            .filter(|&hue| Some(hue) != ground)
    })
}

fn commonest_colour(picture: &Plane<[u8; 3]>) -> [i32; 3] {
    let mut counts = [0_u32; 8 * 8 * 8];
    for &[red, green, blue] in &picture.values {
        counts[usize::from(red >> 5) << 6 | usize::from(green >> 5) << 3 | usize::from(blue >> 5)] += 1;
    }
    let commonest = (0..counts.len()).max_by_key(|&bin| counts[bin]).unwrap_or_default() as i32;
    [6, 3, 0].map(|shift| (commonest >> shift & 7) * 32 + 16)
}

fn hue_of([red, green, blue]: [i32; 3]) -> Option<Hue> {
    let high = red.max(green).max(blue);
    let chroma = high - red.min(green).min(blue);
    if chroma < LEAST_CHROMA {
        return None;
    }
    let (sector, rise) = match high {
        _ if high == red => (360, green - blue),
        _ if high == green => (120, blue - red),
        _ => (240, red - green),
    };
    Some(match (sector + 60 * rise / chroma) % 360 {
        40..75 => Hue::Yellow,
        75..175 => Hue::Green,
        175..265 => Hue::Blue,
        265..335 => Hue::Purple,
        _ => Hue::Red,
    })
}

/// In the order of their hues, so that green comes first and red last.
pub(super) fn find(hues: &Plane<Option<Hue>>) -> Vec<Dot> {
    let (mut dots, side) = (Vec::new(), hues.width.max(hues.height) as f64);
    for hue in [Hue::Green, Hue::Blue, Hue::Yellow, Hue::Purple, Hue::Red] {
        if !hues.values.contains(&Some(hue)) {
            continue;
        }
        let mut patches = Patches::of(&hues.map(|own| own == Some(hue)), Touch::Corner).all;
        let area = |patches: &[Patch]| patches.iter().map(|patch| patch.area as f64).sum::<f64>();
        let whole = area(&patches);
        patches.retain(|patch| DOT_SIZES.contains(&(patch.length() / side)));
        if patches.len() > MOST_DOTS * MOST_DOTS || area(&patches) < LEAST_SHARE_OF_HUE * whole {
            patches.retain(|patch| patch.area as f64 >= SOLID_SHARE * patch.length().powi(2));
        }
        let largest = patches.iter().map(|patch| patch.area).max().unwrap_or_default() as f64;
        patches.retain(|patch| patch.area as f64 >= SPECK_SHARE * largest);
        if patches.len() <= MOST_DOTS && area(&patches) >= SPECK_SHARE * SPECK_SHARE * whole {
            let dot = |patch: &Patch| Dot {
                hue,
                middle: patch.middle(),
                size: patch.length(),
                pixels: with_rim(hues, patch),
            };
            dots.extend(patches.iter().map(dot));
        }
    }
    dots
}

fn with_rim<T>(plane: &Plane<T>, patch: &Patch) -> Vec<Pixel> {
    let near = |at: usize, side: usize| at.saturating_sub(RIM)..(at + RIM + 1).min(side);
    let mut pixels = Vec::new();
    for (x, y) in patch.pixels().map(|pixel| (pixel % plane.width, pixel / plane.width)) {
        pixels.extend(
            near(y, plane.height).flat_map(|y| near(x, plane.width).map(move |x| y * plane.width + x)),
        );
    }
    pixels.sort_unstable();
    pixels.dedup();
    pixels
}
