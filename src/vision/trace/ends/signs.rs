//! Letters, words and arrows that show where to start and end.

use std::ops::Range;

use super::{MARK_REACH, marks, nearest};
use crate::maze::Point;
use crate::vision::trace::survey::{Sign, Survey};

/// More signs than this inside a maze are labels or dirt.
const MOST_INSIDE: usize = 12;
/// More than this round it are a text or a pattern.
const MOST_OUTSIDE: usize = 400;
/// The letters of a word are less than this many of their sizes apart.
const LETTER_PITCH: f64 = 1.6;
/// Beside the largest sign inside, one with less than this share of its size is a speck.
const SPECK_SHARE: f64 = 0.45;
/// The sizes of an arrow or a word outside, in corridors. Captions are longer.
const POINTER_SIZES: Range<f64> = 0.6..12.0;
/// In how many directions the maze is looked for from a sign.
const DIRECTIONS: u8 = 16;

/// The middles of the letters, words or arrows inside.
pub(super) fn inside(survey: &Survey) -> Vec<Point> {
    let words = words(survey.signs.iter().filter(|sign| sign.is_inside), MOST_INSIDE);
    let largest = words.iter().map(|word| word.size).fold(0.0, f64::max);
    words.iter().filter(|word| word.size >= SPECK_SHARE * largest).map(|word| word.middle).collect()
}

/// The floor behind each arrow or word that stands just outside the maze.
pub(super) fn outside(survey: &Survey) -> Vec<Point> {
    let is_near = |word: &Sign| {
        let reach = word.size / 2.0 + MARK_REACH * survey.corridor;
        (0..DIRECTIONS)
            .map(|step| word.middle + Point::towards(f64::from(step) / f64::from(DIRECTIONS)) * reach)
            .any(|place| survey.walls.pixel(place).is_some_and(|pixel| !survey.outside[pixel]))
    };
    let may_point =
        |sign: &&Sign| !sign.is_inside && !sign.is_cut && sign.size < POINTER_SIZES.end * survey.corridor;
    let floors = words(survey.signs.iter().filter(may_point), MOST_OUTSIDE)
        .into_iter()
        .filter(|word| POINTER_SIZES.contains(&(word.size / survey.corridor)) && is_near(word))
        .take(MOST_INSIDE)
        .filter_map(|word| nearest(survey, survey.hall().pixels(), word.middle));
    let floors = marks::apart(survey, floors, std::iter::empty());
    floors.into_iter().map(|pixel| survey.walls.point(pixel)).collect()
}

/// Joins the signs that stand side by side. There are no words among more than `most` signs.
fn words<'a>(signs: impl Iterator<Item = &'a Sign> + Clone, most: usize) -> Vec<Sign> {
    if signs.clone().count() > most {
        return Vec::new();
    }
    let mut words: Vec<Vec<&Sign>> = Vec::new();
    for sign in signs {
        let is_beside = |other: &&Sign| {
            (other.middle - sign.middle).length() < LETTER_PITCH * sign.size.midpoint(other.size)
        };
        let joined =
            words.extract_if(.., |word| word.iter().any(is_beside)).flatten().chain([sign]).collect();
        words.push(joined);
    }
    words.iter().map(|letters| word(letters)).collect()
}

fn word(letters: &[&Sign]) -> Sign {
    let sum = letters.iter().fold(Point::default(), |sum, letter| sum + letter.middle);
    let middle = sum * (1.0 / letters.len() as f64);
    let sizes = letters.iter().map(|letter| 2.0 * (letter.middle - middle).length() + letter.size);
    Sign { middle, size: sizes.fold(0.0, f64::max), ..*letters[0] }
}
