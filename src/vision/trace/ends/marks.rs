//! The floor that a coloured dot or a given place stands for.

use super::{MARK_REACH, nearest};
use crate::maze::Point;
use crate::vision::plane::Pixel;
use crate::vision::trace::dots::{Dot, Hue};
use crate::vision::trace::survey::{CRACK, Survey};

/// A place this many corridors from the hall is meant to be in it, and not in a chink beside it.
const HALL_REACH: f64 = 0.5;
/// Marks no more than this many corridors apart mean one place, as an arrow and the dot that it points at.
const ONE_PLACE: f64 = 1.5;
/// A mark within this many corridors of the floor nearly touches the maze.
const TOUCHING: f64 = 1.0;

/// The floor of the dots that leave no doubt, apart from what is `taken`: the vivid ones, or a green and a
/// red one inside, however dull.
pub(super) fn plain_dots(
    survey: &Survey,
    dots: &[Dot],
    taken: impl Iterator<Item = Pixel>,
) -> Vec<(Hue, Pixel)> {
    let inside: Vec<&Dot> = dots.iter().filter(|dot| is_inside(survey, dot)).collect();
    let is_pair = inside.iter().map(|dot| dot.hue).eq([Hue::Green, Hue::Red]);
    let plain = if is_pair { inside } else { dots.iter().filter(|dot| dot.is_vivid).collect() };
    let mut found: Vec<(Hue, Pixel)> = plain
        .into_iter()
        .filter_map(|dot| Some((dot.hue, floor_near(survey, dot.middle - survey.origin, dot.size / 2.0)?)))
        .collect();
    let kept = apart(survey, found.iter().map(|dot| dot.1), taken);
    found.retain(|dot| kept.contains(&dot.1));
    found.dedup_by_key(|dot| dot.1);
    found
}

/// The middles of the dull dots inside.
pub(super) fn dull_dots(survey: &Survey, dots: &[Dot]) -> Vec<Point> {
    let dull = dots.iter().filter(|dot| !dot.is_vivid && is_inside(survey, dot));
    dull.map(|dot| dot.middle - survey.origin).collect()
}

fn is_inside(survey: &Survey, dot: &Dot) -> bool {
    survey.walls.pixel(dot.middle - survey.origin).is_some_and(|pixel| survey.is_in_hall(pixel))
}

/// Those of `marks` that mean another place than all that are `taken`, and than each other.
pub(super) fn apart(
    survey: &Survey,
    marks: impl Iterator<Item = Pixel>,
    taken: impl Iterator<Item = Pixel>,
) -> Vec<Pixel> {
    let mut all: Vec<Pixel> = taken.collect();
    let first_new = all.len();
    for mark in marks {
        if all.iter().all(|&other| survey.span(mark, other) > ONE_PLACE) {
            all.push(mark);
        }
    }
    all.split_off(first_new)
}

/// The floor that a mark of this radius stands for. From outside, that is the nearest gap.
pub(super) fn floor_near(survey: &Survey, place: Point, radius: f64) -> Option<Pixel> {
    let distance = |pixel: Pixel| (survey.walls.point(pixel) - place).length();
    let is_within = |pixel: Pixel, corridors: f64| distance(pixel) < radius + corridors * survey.corridor;
    let is_roomy = |pixel: &Pixel| 2.0 * f64::from(survey.clearance[*pixel]) >= CRACK * survey.corridor;
    let in_hall = nearest(survey, survey.hall().pixels().filter(is_roomy), place)?;
    let Some(pixel) = survey.walls.pixel(place).filter(|&pixel| !survey.outside[pixel]) else {
        let mouths = survey.mouths.iter().copied().filter(|&mouth| survey.is_main_room(mouth));
        let mouth = nearest(survey, mouths, place).filter(|&mouth| {
            distance(mouth) < distance(in_hall) + MARK_REACH * survey.corridor && is_within(mouth, MARK_REACH)
        });
        // A mark that points at no gap is a part of a drawing, unless it nearly touches a maze that lacks one.
        let is_meant = radius.is_infinite() || survey.hall_mouths().count() < 2;
        return mouth.or((is_meant && is_within(in_hall, TOUCHING)).then_some(in_hall));
    };
    if distance(in_hall) > HALL_REACH * survey.corridor && survey.is_room(pixel) {
        // A dot in a room of its own, far from the hall, lies on something else in the picture.
        return (is_within(in_hall, MARK_REACH) || survey.is_main_room(pixel)).then_some(pixel);
    }
    Some(in_hall)
}
