//! Patches of colour. Small ones mark the start and the ends; a hue with a long one is a drawn route.

use std::ops::Range;

use super::ink::{Area, Ink};
use super::shades::{BLUE, GREEN, HUES, PURPLE, RED, YELLOW, has_colour, hue};
use crate::bits::Bits;
use crate::error::Notes;

/// More patches of one hue than this are a dotted route.
const MOST_ENDS: usize = 16;
/// A hue that covers more than one pixel in this many is the floor.
const PIXELS_PER_MARKED: usize = 3;
/// A floor of many colours has green and another hue on more than one pixel in this many.
const PIXELS_PER_PAINTED: usize = 40;
/// A patch is a speck if the biggest of its hue has more than this many times its pixels.
const BIGGEST_PER_SPECK: usize = 8;
/// So is one with less than this share of the area that a mark may have, unless it has `CLEAR_PIXELS`.
const SPECK_SHARE: f64 = 0.01;
const CLEAR_PIXELS: f64 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blob {
    /// Across and down, in pixels of the picture.
    pub(crate) centre: [f64; 2],
    /// The longer side of its bounds.
    pub(crate) size: f64,
    pixels: usize,
    /// Whether it has bare floor all round it, and so touches no wall and no other colour.
    is_island: bool,
}

pub(crate) struct ColourMarks {
    pub(crate) start: Option<Blob>,
    pub(crate) ends: Vec<Blob>,
}

/// A mark inside `area` is at most `largest` pixels across. Green starts and red ends; other hues take
/// whichever is left.
pub(crate) fn find_marks(ink: &Ink<'_>, largest: f64, area: &Area, notes: &mut Notes) -> ColourMarks {
    // On a floor of many colours, such as a heat map, only a halo sets a mark apart.
    let floor_hues =
        (0..HUES).filter(|&hue| Some(hue) != ink.wall_hue).map(|hue| ink.shades.count_of_hue(hue));
    let is_painted = 2 * floor_hues.clone().sum::<usize>() > area.pixels()
        && floor_hues.filter(|&count| count > area.pixels() / PIXELS_PER_PAINTED).count() > 1
        && ink.shades.count_of_hue(GREEN) > area.pixels() / PIXELS_PER_PAINTED;
    let is_usable = |&hue: &u8| {
        let most = if is_painted { usize::MAX } else { ink.whole().pixels() / PIXELS_PER_MARKED };
        Some(hue) != ink.wall_hue && (1..=most).contains(&ink.shades.count_of_hue(hue))
    };
    let is_route = |blob: &Blob| {
        let [x, y] = blob.centre.map(|at| at as usize);
        blob.size > largest && area.xs.contains(&x) && area.ys.contains(&y)
    };
    let (mut groups, mut has_route) = (Vec::new(), false);
    for hue in [GREEN, RED, BLUE, YELLOW, PURPLE].into_iter().filter(is_usable) {
        let mut blobs = blobs_of(ink, hue);
        // Red is no colour of such a floor.
        blobs.retain(|blob| !is_painted || hue == RED || blob.is_island && blob.size <= largest);
        let blobs = without_labels(without_specks(blobs, largest), largest, area);
        if blobs.len() > MOST_ENDS || blobs.iter().any(is_route) {
            has_route = true;
        } else if !blobs.is_empty() && (!has_route || hue == GREEN || hue == RED) {
            // After a route, only green and red are still taken for marks.
            groups.push((hue, blobs));
        }
    }
    let start_group = groups.iter().position(|&(hue, _)| hue != RED);
    let starts = start_group.map(|index| groups.remove(index).1).unwrap_or_default();
    let ends = groups.into_iter().next().map(|(_, blobs)| blobs).unwrap_or_default();
    match (&starts[..], &ends[..]) {
        // Two marks of the only hue are the start and the end, in reading order.
        (&[start, end], []) | ([], &[start, end]) => ColourMarks { start: Some(start), ends: vec![end] },
        ([] | [_], _) => ColourMarks { start: starts.first().copied(), ends },
        _ => {
            notes.warn("several marks have the colour of the start, so none is used; `start` picks one");
            ColourMarks { start: None, ends }
        }
    }
}

/// Compression leaves specks of colour beside sharp edges.
fn without_specks(mut blobs: Vec<Blob>, largest: f64) -> Vec<Blob> {
    let biggest = blobs.iter().map(|blob| blob.pixels).max().unwrap_or(0);
    let least =
        (biggest / BIGGEST_PER_SPECK).max((SPECK_SHARE * largest * largest).min(CLEAR_PIXELS) as usize);
    blobs.retain(|blob| blob.pixels >= least);
    blobs
}

/// A patch in the margin is only a label if another of its hue is just before it, or far nearer to the maze.
fn without_labels(blobs: Vec<Blob>, largest: f64, area: &Area) -> Vec<Blob> {
    if blobs.len() > MOST_ENDS {
        return blobs;
    }
    let beyond = |blob: &Blob| {
        let past = |at: f64, span: &Range<usize>| (span.start as f64 - at).max(at - span.end as f64);
        past(blob.centre[0], &area.xs).max(past(blob.centre[1], &area.ys)).max(0.0)
    };
    let is_behind = |blob: &Blob, other: &Blob| {
        let distance = (blob.centre[0] - other.centre[0]).hypot(blob.centre[1] - other.centre[1]);
        let is_label = distance < largest && beyond(blob) > beyond(other) + distance / 2.0;
        is_label || beyond(blob) > largest && beyond(other) < largest / 2.0
    };
    blobs.iter().filter(|blob| !blobs.iter().any(|other| is_behind(blob, other))).copied().collect()
}

fn blobs_of(ink: &Ink<'_>, wanted: u8) -> Vec<Blob> {
    let shades = ink.shades;
    let (mut seen, mut blobs) = (Bits::new(shades.width * shades.height), Vec::new());
    for y in (0..shades.height).filter(|&y| has_colour(shades.row(y))) {
        for (x, &shade) in shades.row(y).iter().enumerate() {
            if hue(shade) == Some(wanted) && !seen.get(y * shades.width + x) {
                blobs.push(blob_from(ink, [x, y], &mut seen));
            }
        }
    }
    blobs
}

/// Spreads from one pixel to all that touch it and have its hue.
fn blob_from(ink: &Ink<'_>, first @ [x, y]: [usize; 2], seen: &mut Bits) -> Blob {
    let (shades, mut is_island) = (ink.shades, true);
    let wanted = hue(shades.at(x, y));
    let (mut low, mut high, mut sum, mut pixels) = (first, first, [0.0; 2], 0);
    let mut pending = vec![first];
    seen.set(y * shades.width + x);
    while let Some(at @ [x, y]) = pending.pop() {
        pixels += 1;
        for axis in 0..2 {
            (low[axis], high[axis]) = (low[axis].min(at[axis]), high[axis].max(at[axis]));
            sum[axis] += at[axis] as f64 + 0.5;
        }
        for y in y.saturating_sub(1)..(y + 2).min(shades.height) {
            for x in x.saturating_sub(1)..(x + 2).min(shades.width) {
                if hue(shades.at(x, y)) != wanted {
                    is_island &= hue(shades.at(x, y)).is_none() && !ink.is_wall(x, y);
                } else if !seen.get(y * shades.width + x) {
                    seen.set(y * shades.width + x);
                    pending.push([x, y]);
                }
            }
        }
    }
    let size = ((high[0] - low[0]).max(high[1] - low[1]) + 1) as f64;
    Blob { centre: sum.map(|sum| sum / pixels as f64), size, pixels, is_island }
}
