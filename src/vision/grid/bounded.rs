//! Reads tiles that have no outer wall, but a faint hairline round them and a mark on one.

use super::fit::Fit;
use super::reading::Reading;
use crate::error::Notes;
use crate::vision::picture::blobs::find_marks;
use crate::vision::picture::ink::{Area, Ink};
use crate::vision::picture::profile::{Profile, Ruling};

/// The paleness of a hairline, between that of a wall and that of paper.
const HAIRLINE: std::ops::Range<u8> = 170..240;
/// The start's mark is between these shares of a tile across.
const MARK_SHARES: [f64; 2] = [0.55, 0.9];
/// In pixels: how far a tile's edge or a mark may be from its place.
const TOLERANCE: f64 = 1.0;

pub(super) fn reading(ink: &Ink<'_>) -> Option<Reading> {
    let area = inside_hairline(ink)?;
    let sides = [area.xs.len() as f64, area.ys.len() as f64];
    let mark = find_marks(ink, sides[0].min(sides[1]), &area, &mut Notes::default()).start?;
    let centre = [mark.centre[0] - area.xs.start as f64, mark.centre[1] - area.ys.start as f64];
    let profile = Profile::of(ink, &area);
    // A few walls may fit coarser tiles too, so the mark has a say in their size.
    let [fewest, most] = MARK_SHARES.map(|share| sides[0] * share / mark.size);
    (fewest.ceil() as usize..=most as usize).find_map(|columns| {
        let pitch = sides[0] / columns as f64;
        let is_whole = |length: f64| (length - (length / pitch).round() * pitch).abs() <= TOLERANCE;
        let fits = is_whole(sides[1])
            && centre.iter().all(|at| is_whole(at - pitch / 2.0))
            && profile.axes.iter().all(|axis| axis.places().all(is_whole));
        let rulings = sides.map(|side| Ruling { first: 0.0, pitch, count: (side / pitch).round() as usize });
        fits.then(|| Fit { ink, area: area.clone(), rulings }.bounded_tiles()).flatten()
    })
}

fn inside_hairline(ink: &Ink<'_>) -> Option<Area> {
    let paleness = |x: usize, y: usize| ink.paleness[usize::from(ink.shades.at(x, y))];
    let (width, height) = (ink.shades.width, ink.shades.height);
    let outermost = |len: usize, is_drawn: &dyn Fn(usize) -> bool| {
        Some(((0..len).position(is_drawn)?, (0..len).rposition(is_drawn)?))
    };
    let (left, right) = outermost(width, &|x| paleness(x, height / 2) < HAIRLINE.end)?;
    let (top, bottom) = outermost(height, &|y| paleness(width / 2, y) < HAIRLINE.end)?;
    let area = Area { xs: left + 1..right, ys: top + 1..bottom };
    let level = area.xs.clone().flat_map(|x| [(x, top), (x, bottom)]);
    let upright = area.ys.clone().flat_map(|y| [(left, y), (right, y)]);
    let is_closed = level.chain(upright).all(|(x, y)| HAIRLINE.contains(&paleness(x, y)));
    (is_closed && !area.is_empty()).then_some(area)
}
