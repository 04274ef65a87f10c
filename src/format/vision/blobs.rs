//! Patches of colour. Small ones mark the start and the ends; a hue with a long one is a drawn route.

use super::ink::{Area, Ink};
use super::shades::{BLUE, GREEN, HUES, RED, hue};
use crate::bits::Bits;
use crate::error::Notes;

/// More patches of one hue than this are a dotted route.
const MOST_ENDS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    /// Across and down, in pixels of the picture.
    pub(super) centre: [f64; 2],
    /// The longer side of its bounds.
    pub(super) size: f64,
    pixels: usize,
}

fn blobs_of(ink: &Ink<'_>, wanted: u8) -> Vec<Blob> {
    let (shades, width) = (ink.shades, ink.shades.width);
    let (mut seen, mut blobs) = (Bits::new(width * shades.height), Vec::new());
    for y in 0..shades.height {
        for (x, _) in shades.row(y).iter().enumerate().filter(|&(_, &shade)| hue(shade) == Some(wanted)) {
            if seen.get(y * width + x) {
                continue;
            }
            seen.set(y * width + x);
            let (mut pending, mut low, mut high, mut sum, mut pixels) =
                (vec![[x, y]], [x, y], [x, y], [0.0; 2], 0);
            while let Some(at @ [x, y]) = pending.pop() {
                (low, high) =
                    ([0, 1].map(|axis| low[axis].min(at[axis])), [0, 1].map(|axis| high[axis].max(at[axis])));
                (sum, pixels) = ([0, 1].map(|axis| sum[axis] + at[axis] as f64 + 0.5), pixels + 1);
                for y in y.saturating_sub(1)..(y + 2).min(shades.height) {
                    for x in (x.saturating_sub(1)..(x + 2).min(width))
                        .filter(|&x| hue(shades.at(x, y)) == Some(wanted))
                    {
                        pending.extend((!seen.get(y * width + x)).then_some([x, y]));
                        seen.set(y * width + x);
                    }
                }
            }
            let size = ((high[0] - low[0]).max(high[1] - low[1]) + 1) as f64;
            blobs.push(Blob { centre: sum.map(|sum| sum / pixels as f64), size, pixels });
        }
    }
    blobs
}

/// The marks, each with whether it is the start. One inside `area` is at most `largest` pixels across.
/// Green starts and red ends; other hues take whichever is left.
pub(super) fn find_marks(ink: &Ink<'_>, largest: f64, area: &Area, notes: &mut Notes) -> Vec<(bool, Blob)> {
    let is_usable = |&hue: &u8| {
        Some(hue) != ink.wall_hue
            && (1..=ink.shades.width * ink.shades.height / 3).contains(&ink.shades.count_of_hue(hue))
    };
    let (mut groups, mut has_route) = (Vec::new(), false);
    for hue in [GREEN, RED, BLUE, 1, HUES - 1].into_iter().filter(is_usable) {
        let mut blobs = blobs_of(ink, hue);
        // Compression leaves specks of colour beside sharp edges.
        let least = blobs
            .iter()
            .map(|blob| blob.pixels / 8)
            .max()
            .unwrap_or(0)
            .max((0.01 * largest * largest).min(12.0) as usize);
        blobs.retain(|blob| blob.pixels >= least);
        let is_inside = |blob: &Blob| {
            area.xs.contains(&(blob.centre[0] as usize)) && area.ys.contains(&(blob.centre[1] as usize))
        };
        if blobs.len() > MOST_ENDS || blobs.iter().any(|blob| blob.size > largest && is_inside(blob)) {
            has_route = true;
        } else if !blobs.is_empty() && (!has_route || hue == GREEN || hue == RED) {
            groups.push((hue, blobs));
        }
    }
    let starts = groups
        .iter()
        .position(|(hue, _)| *hue != RED)
        .map(|index| groups.remove(index).1)
        .unwrap_or_default();
    let ends = groups.into_iter().next().map(|(_, blobs)| blobs).unwrap_or_default();
    let (start, ends) = match (&starts[..], &ends[..]) {
        (&[start, end], []) | ([], &[start, end]) => (Some(start), vec![end]),
        ([] | [_], _) => (starts.first().copied(), ends),
        _ => {
            notes.warn("several marks have the colour of the start, so none is used; --start picks one");
            (None, ends)
        }
    };
    start.map(|blob| (true, blob)).into_iter().chain(ends.into_iter().map(|blob| (false, blob))).collect()
}
