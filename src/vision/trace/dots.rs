//! Small marks of a colour that the walls do not have.

use crate::maze::Point;
use crate::vision::plane::{Patch, Patches, Pixel, Plane, Touch, quantile};

/// A pixel has colour if its channels differ by this much, once the light's own tint is taken out.
const LEAST_CHROMA: i32 = 70;
/// In dim light a colour is dull: its channels differ by this much, and by this share of the highest.
const DULL_CHROMA: i32 = 12;
const DULL_SATURATION: f64 = 0.2;
/// A picture has colour if more than one pixel in this many has.
const PIXELS_PER_COLOURED: usize = 500;
/// Dull colour that is nowhere this wide, as a share of the picture's longer side, is a line or noise.
const DULL_DOT_WIDTH: f64 = 0.012;
/// Round a dull dot, so many places are looked at, this many of its sizes from its middle. If more than the
/// last number of them share its hue, it is where coloured walls meet.
const RING_PLACES: u8 = 16;
const RING_RADIUS: f64 = 0.85;
const MOST_RING_HUED: usize = 2;
/// What has less than this share of a dull dot's light is a wall.
const WALL_LIGHT: f32 = 0.75;
/// Paper darker than this shows no tint.
const DARKEST_TINTED: i32 = 64;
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
    /// A dull one may be a stain or a shadow.
    pub(super) is_vivid: bool,
    pub(super) pixels: Vec<Pixel>,
}

/// A pixel's hue, and whether it is vivid.
type Colour = Option<(Hue, bool)>;

/// The dots in the order of their hues, so that green comes first and red last, and whether the picture has
/// colour besides.
pub(super) fn find(picture: &Plane<[u8; 3]>) -> (Vec<Dot>, bool) {
    let (colours, mut dots) = (colours(picture), Vec::new());
    for hue in [Hue::Green, Hue::Blue, Hue::Yellow, Hue::Purple, Hue::Red] {
        let vivid = vivid_dots(&colours, hue);
        if matches!(hue, Hue::Green | Hue::Red) {
            // A vivid patch in a dull dot is only its brightest part.
            let is_in = |dot: &Dot, other: &Dot| (dot.middle - other.middle).length() < other.size / 2.0;
            for mut dull in dull_dots(picture, &colours, hue) {
                dull.is_vivid = vivid.iter().any(|dot| is_in(dot, &dull));
                dots.push(dull);
            }
            let rest: Vec<Dot> =
                vivid.into_iter().filter(|dot| !dots.iter().any(|other| is_in(dot, other))).collect();
            dots.extend(rest);
        } else {
            dots.extend(vivid);
        }
    }
    let coloured = colours.values.iter().flatten().filter(|colour| colour.1).count();
    (dots, coloured > colours.values.len() / PIXELS_PER_COLOURED)
}

/// Each pixel's colour, if it has one that the paper has not.
fn colours(picture: &Plane<[u8; 3]>) -> Plane<Colour> {
    let paper = paper_colour(picture);
    let brightest = paper.into_iter().max().unwrap_or_default();
    // Light paper shows the tint of the light. A strong colour is the ground's own.
    let is_tinted = paper.iter().all(|&channel| 2 * channel > brightest) && brightest > DARKEST_TINTED;
    let gains = paper.map(|channel| if is_tinted { 256 * brightest / channel } else { 256 });
    let ground = colour_of(paper).filter(|&(_, is_vivid)| is_vivid && !is_tinted).map(|(hue, _)| hue);
    picture.map(|colour| {
        colour_of([0, 1, 2].map(|channel| (i32::from(colour[channel]) * gains[channel] / 256).min(255)))
            .filter(|&(hue, _)| Some(hue) != ground)
    })
}

/// The mean of the commonest colours.
fn paper_colour(picture: &Plane<[u8; 3]>) -> [i32; 3] {
    // Eight shades to a channel. A bin has the sum of each channel, and then its count.
    let mut bins = [[0_u64; 4]; 8 * 8 * 8];
    for &[red, green, blue] in &picture.values {
        let bin =
            &mut bins[usize::from(red >> 5) << 6 | usize::from(green >> 5) << 3 | usize::from(blue >> 5)];
        bin.iter_mut().zip([red, green, blue, 1]).for_each(|(sum, value)| *sum += u64::from(value));
    }
    let [sums @ .., count] = bins.into_iter().max_by_key(|bin| bin[3]).unwrap_or_default();
    sums.map(|sum| (sum / count.max(1)) as i32)
}

fn colour_of([red, green, blue]: [i32; 3]) -> Colour {
    let high = red.max(green).max(blue);
    let chroma = high - red.min(green).min(blue);
    if chroma < DULL_CHROMA || f64::from(chroma) < DULL_SATURATION * f64::from(high) {
        return None;
    }
    let (sector, rise) = match high {
        _ if high == red => (360, green - blue),
        _ if high == green => (120, blue - red),
        _ => (240, red - green),
    };
    // In degrees round the colour wheel.
    let hue = match (sector + 60 * rise / chroma) % 360 {
        40..75 => Hue::Yellow,
        75..185 => Hue::Green,
        185..265 => Hue::Blue,
        265..335 => Hue::Purple,
        _ => Hue::Red,
    };
    Some((hue, chroma >= LEAST_CHROMA))
}

fn vivid_dots(colours: &Plane<Colour>, hue: Hue) -> Vec<Dot> {
    if !colours.values.contains(&Some((hue, true))) {
        return Vec::new();
    }
    let mut patches = Patches::of(&colours.map(|colour| colour == Some((hue, true))), Touch::Corner).all;
    let area = |patches: &[Patch]| patches.iter().map(|patch| patch.area as f64).sum::<f64>();
    let whole = area(&patches);
    patches.retain(|patch| has_dot_size(colours, patch));
    if patches.len() > MOST_DOTS * MOST_DOTS || area(&patches) < LEAST_SHARE_OF_HUE * whole {
        patches.retain(is_solid);
    }
    let largest = patches.iter().map(|patch| patch.area).max().unwrap_or_default() as f64;
    patches.retain(|patch| patch.area as f64 >= SPECK_SHARE * largest);
    if patches.len() > MOST_DOTS || area(&patches) < SPECK_SHARE * SPECK_SHARE * whole {
        return Vec::new();
    }
    patches.iter().map(|patch| Dot::of(colours, patch, hue, true)).collect()
}

/// Solid patches of a hue, however dull, that stand alone.
fn dull_dots(picture: &Plane<[u8; 3]>, colours: &Plane<Colour>, hue: Hue) -> Vec<Dot> {
    let hued = colours.map(|colour| u8::from(colour.is_some_and(|colour| colour.0 == hue)));
    if !hued.values.contains(&1) {
        return Vec::new();
    }
    let reach = (DULL_DOT_WIDTH / 2.0 * hued.longer_side()) as usize;
    let wide = hued.spread(reach, u8::min).spread(reach, u8::max).map(|value| value > 0);
    let stands_alone = |patch: &Patch| {
        let ring = (0..RING_PLACES).map(|step| Point::towards(f64::from(step) / f64::from(RING_PLACES)));
        let pixels = ring.filter_map(|way| hued.pixel(patch.middle() + way * (RING_RADIUS * patch.length())));
        pixels.filter(|&pixel| hued[pixel] > 0).count() <= MOST_RING_HUED
    };
    let mut patches = Patches::of(&wide, Touch::Side).all;
    patches.retain(|patch| has_dot_size(colours, patch) && is_solid(patch) && stands_alone(patch));
    if patches.len() > MOST_DOTS {
        return Vec::new();
    }
    // A dot's colour bleeds into a wall beside it, which must not be rubbed out with it.
    let light = |pixel: Pixel| f32::from(picture[pixel].into_iter().max().unwrap_or_default());
    let dot = |patch: &Patch| {
        let mut dot = Dot::of(colours, patch, hue, false);
        let usual = quantile(&mut patch.pixels().map(light).collect::<Vec<_>>(), 0.5).unwrap_or_default();
        dot.pixels.retain(|&pixel| light(pixel) >= WALL_LIGHT * usual);
        dot
    };
    patches.iter().map(dot).collect()
}

fn has_dot_size(colours: &Plane<Colour>, patch: &Patch) -> bool {
    DOT_SIZES.contains(&(patch.length() / colours.longer_side()))
}

fn is_solid(patch: &Patch) -> bool {
    patch.area as f64 >= SOLID_SHARE * patch.length().powi(2)
}

impl Dot {
    fn of(colours: &Plane<Colour>, patch: &Patch, hue: Hue, is_vivid: bool) -> Self {
        Self { hue, middle: patch.middle(), size: patch.length(), is_vivid, pixels: with_rim(colours, patch) }
    }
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
