//! Guesses at which shades are wall.

use std::ops::Range;

use super::profile::Profile;
use super::shades::{HUES, Shades, brightness, hue};
use crate::error::{Result, error};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) xs: Range<usize>,
    pub(super) ys: Range<usize>,
}

pub(super) struct Ink<'a> {
    pub(super) shades: &'a Shades,
    /// For each shade, how far it is from the wall's colour (0) towards the floor's (255).
    pub(super) paleness: [u8; 256],
    threshold: u8,
    pub(super) is_inverted: bool,
    /// Other hues are marks and routes, which lie on floor.
    pub(super) wall_hue: Option<u8>,
}

impl<'a> Ink<'a> {
    pub(super) fn guesses(shades: &'a Shades, wall: Option<&str>) -> Result<impl Iterator<Item = Self>> {
        let polarities = match wall {
            Some("dark" | "black") => vec![false],
            Some("light" | "white") => vec![true],
            Some(_) => return Err(error!(Usage, "for a picture, --wall is dark or light")),
            None => {
                // Thin light lines on a dark ground are walls.
                let on_dark =
                    Self::new(shades, false, None, 128).filter(|ink| ink.is_wall(0, 0) && !ink.is_two_tone());
                let light_first = on_dark.is_some_and(|ink| {
                    let profile = Profile::of(&ink, &ink.whole());
                    2 * profile.gap <= profile.thickness
                });
                vec![light_first, !light_first]
            }
        };
        let commonest_hue =
            (0..HUES).max_by_key(|&hue| shades.count_of_hue(hue)).filter(|&hue| shades.count_of_hue(hue) > 0);
        let has_greys = shades.counts[..128].iter().filter(|&&count| count > 0).count() > 2;
        let thresholds = if has_greys { &[140, 195, 85][..] } else { &[140] };
        let hues = move || [None].into_iter().chain(commonest_hue.map(Some));
        let guesses = polarities.into_iter().flat_map(move |inverted| {
            hues().flat_map(move |hue| thresholds.iter().map(move |&threshold| (inverted, hue, threshold)))
        });
        Ok(guesses.filter_map(|(inverted, hue, threshold)| Self::new(shades, inverted, hue, threshold)))
    }

    fn new(shades: &'a Shades, is_inverted: bool, wall_hue: Option<u8>, threshold: u8) -> Option<Self> {
        let level = |shade: u8| i32::from(if is_inverted { !brightness(shade) } else { brightness(shade) });
        // A few stray pixels do not set the scale.
        let strays = shades.width * shades.height / 2000;
        let extreme = |greys: &mut dyn Iterator<Item = u8>| {
            let mut seen = 0;
            greys
                .filter(|&grey| {
                    seen += shades.counts[usize::from(grey)];
                    seen > strays
                })
                .map(level)
                .next()
        };
        let (a, b) = (extreme(&mut (0..128)).unwrap_or(255), extreme(&mut (0..128).rev()).unwrap_or(255));
        // With only one grey, the walls or the floor are coloured.
        let (wall, floor) = if (a - b).abs() >= 40 {
            (a.min(b), a.max(b))
        } else if a < 128 {
            (a, 255)
        } else {
            (0, a)
        };
        let paleness = std::array::from_fn(|shade| match hue(shade as u8) {
            Some(hue) => {
                if Some(hue) == wall_hue {
                    0
                } else {
                    255
                }
            }
            None => (255 * (level(shade as u8) - wall) / (floor - wall).max(1)).clamp(0, 255) as u8,
        });
        let ink = Self { shades, paleness, threshold, is_inverted, wall_hue };
        (ink.is_two_tone()
            || (0..=255).any(|shade| shades.counts[usize::from(shade)] > 0 && ink.is_wall_shade(shade)))
        .then_some(ink)
    }

    #[inline]
    pub(super) fn is_wall_shade(&self, shade: u8) -> bool {
        self.paleness[usize::from(shade)] < self.threshold
    }

    #[inline]
    pub(super) fn is_wall(&self, x: usize, y: usize) -> bool {
        self.is_wall_shade(self.shades.at(x, y))
    }

    pub(super) fn whole(&self) -> Area {
        Area { xs: 0..self.shades.width, ys: 0..self.shades.height }
    }

    /// Whether there are only black, white and colours, with nothing blurred.
    pub(super) fn is_two_tone(&self) -> bool {
        self.shades.counts[4..124].iter().all(|&count| count == 0)
    }

    pub(super) fn is_sharp(&self) -> bool {
        self.shades.counts[..128].iter().filter(|&&count| count > 0).count() <= 2
    }

    /// The share of an area's outermost pixels that are wall.
    pub(super) fn walled_share(&self, area: &Area) -> f64 {
        let (xs, ys) = (&area.xs, &area.ys);
        // A wobbly line touches its bounds only here and there.
        let depth = (xs.len().min(ys.len()) / 40).clamp(1, 6);
        let level = xs.clone().map(|x| {
            [
                (0..depth).any(|n| self.is_wall(x, ys.start + n)),
                (1..=depth).any(|n| self.is_wall(x, ys.end - n)),
            ]
        });
        let upright = ys.clone().map(|y| {
            [
                (0..depth).any(|n| self.is_wall(xs.start + n, y)),
                (1..=depth).any(|n| self.is_wall(xs.end - n, y)),
            ]
        });
        level.chain(upright).flatten().filter(|&is_wall| is_wall).count() as f64
            / (2 * (xs.len() + ys.len())) as f64
    }
}
