//! One guess at which shades are wall.

use std::cell::OnceCell;
use std::ops::Range;

use super::shades::{GREYS, Shades, brightness, hue, shades_of};
use crate::bits::{Bits, low_bits};

/// Tones that are closer than this are taken for one.
const LEAST_CONTRAST: i32 = 40;
/// A lone grey below this level is the wall, and otherwise the floor.
const MID_LEVEL: i32 = 128;
/// A shade of the wall's hue is no mere blend if the commonest has at most this many times its pixels.
const COMMONEST_PER_SOLID: usize = 4;
/// This many greys at either end still count as black or white.
const NEAR_PURE_GREYS: u8 = 4;
/// An outer wall is looked for one pixel deep for every so many of the shorter side, up to `DEEPEST_WOBBLE`.
const SIDE_PER_WOBBLE: usize = 40;
const DEEPEST_WOBBLE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) xs: Range<usize>,
    pub(crate) ys: Range<usize>,
}

impl Area {
    pub(crate) fn is_empty(&self) -> bool {
        self.xs.is_empty() || self.ys.is_empty()
    }

    /// How far a larger area reaches beyond this on each side.
    pub(crate) fn margins_in(&self, outer: &Self) -> [usize; 4] {
        [
            self.ys.start.saturating_sub(outer.ys.start),
            outer.xs.end.saturating_sub(self.xs.end),
            outer.ys.end.saturating_sub(self.ys.end),
            self.xs.start.saturating_sub(outer.xs.start),
        ]
    }

    pub(crate) fn pixels(&self) -> usize {
        self.xs.len() * self.ys.len()
    }
}

pub(crate) struct Ink<'a> {
    pub(crate) shades: &'a Shades,
    /// For each shade, how far it is from the wall's colour (0) towards the floor's (255).
    pub(crate) paleness: [u8; 256],
    /// A shade with less paleness than this is wall.
    threshold: u8,
    pub(crate) is_inverted: bool,
    /// Other hues are marks and routes, which lie on floor.
    pub(crate) wall_hue: Option<u8>,
    /// A bit for each pixel, once it is needed.
    walls: OnceCell<Bits>,
}

impl<'a> Ink<'a> {
    /// Returns nothing if this guess leaves a picture with greys in it without any wall.
    pub(crate) fn new(
        shades: &'a Shades,
        is_inverted: bool,
        wall_hue: Option<u8>,
        threshold: u8,
    ) -> Option<Self> {
        let level = |shade: u8| i32::from(if is_inverted { !brightness(shade) } else { brightness(shade) });
        let [darkest, lightest] = shades.extreme_greys().map(|grey| grey.map_or(255, level));
        // With only one grey, the walls or the floor are coloured.
        let (wall, floor) = match darkest {
            _ if (darkest - lightest).abs() >= LEAST_CONTRAST => {
                (darkest.min(lightest), darkest.max(lightest))
            }
            ..MID_LEVEL => (darkest, 255),
            _ => (0, darkest),
        };
        // Blur blends a coloured wall with the floor, into paler shades of the same hue.
        let coloured_wall = wall_hue.and_then(|hue| {
            let count = |shade: u8| shades.count(shade);
            let most = shades_of(hue).map(count).max()?;
            shades_of(hue).filter(|&shade| COMMONEST_PER_SOLID * count(shade) >= most).map(level).min()
        });
        let scale =
            |shade: u8, wall: i32| (255 * (level(shade) - wall) / (floor - wall).max(1)).clamp(0, 255) as u8;
        let paleness = std::array::from_fn(|shade| match (hue(shade as u8), coloured_wall) {
            (None, _) => scale(shade as u8, wall),
            // A colour nearly as light as the floor is told from it by its hue alone.
            (hue, Some(wall)) if hue == wall_hue && floor - wall < 2 * LEAST_CONTRAST => 0,
            (hue, Some(wall)) if hue == wall_hue => scale(shade as u8, wall),
            _ => 255,
        });
        let ink = Self { shades, paleness, threshold, is_inverted, wall_hue, walls: OnceCell::new() };
        let has_wall = (0..=255).any(|shade| shades.count(shade) > 0 && ink.is_wall_shade(shade));
        (has_wall || ink.is_two_tone()).then_some(ink)
    }

    /// The same guess for a retouched copy of the picture.
    pub(crate) fn on<'b>(&self, shades: &'b Shades) -> Ink<'b> {
        let Self { paleness, threshold, is_inverted, wall_hue, .. } = *self;
        Ink { shades, paleness, threshold, is_inverted, wall_hue, walls: OnceCell::new() }
    }

    #[inline]
    pub(crate) fn is_wall_shade(&self, shade: u8) -> bool {
        self.paleness[usize::from(shade)] < self.threshold
    }

    #[inline]
    pub(crate) fn is_wall(&self, x: usize, y: usize) -> bool {
        self.is_wall_shade(self.shades.at(x, y))
    }

    /// A bit for each pixel, row by row, that is set for wall.
    pub(crate) fn walls(&self) -> &Bits {
        self.walls
            .get_or_init(|| self.shades.bits(&std::array::from_fn(|shade| self.is_wall_shade(shade as u8))))
    }

    /// Those of a part of one row, 64 to a word.
    pub(crate) fn wall_words(&self, xs: Range<usize>, y: usize) -> impl Iterator<Item = u64> {
        let (walls, first, end) = (self.walls(), y * self.shades.width, xs.end);
        xs.step_by(64).map(move |x| walls.word_at(first + x) & low_bits(end - x))
    }

    pub(crate) fn whole(&self) -> Area {
        Area { xs: 0..self.shades.width, ys: 0..self.shades.height }
    }

    /// Whether there are only black, white and colours, with nothing blurred.
    pub(crate) fn is_two_tone(&self) -> bool {
        (NEAR_PURE_GREYS..GREYS - NEAR_PURE_GREYS).all(|grey| self.shades.count(grey) == 0)
    }

    /// Whether there are at most two greys.
    pub(crate) fn is_sharp(&self) -> bool {
        self.shades.grey_count() <= 2
    }

    /// The share of an area's outermost pixels that are wall.
    pub(crate) fn walled_share(&self, area: &Area) -> f64 {
        let (xs, ys) = (&area.xs, &area.ys);
        // A wobbly line touches its bounds only here and there.
        let depth = (xs.len().min(ys.len()) / SIDE_PER_WOBBLE).clamp(1, DEEPEST_WOBBLE);
        let is_wall_in =
            |xs: Range<usize>, mut ys: Range<usize>| ys.any(|y| xs.clone().any(|x| self.is_wall(x, y)));
        let level = |ys: Range<usize>| xs.clone().filter(|&x| is_wall_in(x..x + 1, ys.clone())).count();
        let upright = |xs: Range<usize>| ys.clone().filter(|&y| is_wall_in(xs.clone(), y..y + 1)).count();
        let walled = level(ys.start..ys.start + depth)
            + level(ys.end - depth..ys.end)
            + upright(xs.start..xs.start + depth)
            + upright(xs.end - depth..xs.end);
        walled as f64 / (2 * (xs.len() + ys.len())) as f64
    }
}
