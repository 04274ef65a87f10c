//! A colour for the route that the picture does not have already.

use crate::maze::Point;
use crate::render::paint::{Backdrop, Colour, brightness};

/// In order of liking: blue, magenta and red on a light floor; yellow, cyan and pink on a dark one.
const ON_LIGHT: [Colour; 3] = [[0x00, 0x5c, 0xff], [0xe6, 0x00, 0x7e], [0xe0, 0x10, 0x10]];
const ON_DARK: [Colour; 3] = [[0xff, 0xdd, 0x00], [0x00, 0xe5, 0xff], [0xff, 0x5c, 0xd6]];
/// Of 255.
const DARK_FLOOR: u32 = 95;
const SAMPLES: usize = 20_000;
/// Colours that fewer than one pixel in this many comes near, such as a dot's, do not count.
const PIXELS_PER_RARE: usize = 100;
/// A colour this far from the picture's, in steps of red, green and blue, cannot be mistaken for them.
const DISTINCT: u32 = 150;

pub(super) fn standing_out(backdrop: &Backdrop, course: &[Point]) -> Colour {
    let floor = course.iter().filter_map(|at| backdrop.pixels.get_pixel_checked(at.x as u32, at.y as u32));
    let dark = floor.filter(|pixel| brightness(pixel.0) < DARK_FLOOR).count();
    let choices = if 2 * dark > course.len() { ON_DARK } else { ON_LIGHT };
    let clearance = |choice: &Colour| {
        let mut distances: Vec<u32> = backdrop.sample(SAMPLES).map(|own| distance(own, *choice)).collect();
        distances.sort_unstable();
        distances.get(distances.len() / PIXELS_PER_RARE).map_or(DISTINCT, |&near| near.min(DISTINCT))
    };
    // Of equals, the last is taken.
    choices.into_iter().rev().max_by_key(clearance).unwrap_or(choices[0])
}

fn distance(one: Colour, other: Colour) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>().isqrt()
}
