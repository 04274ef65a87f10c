//! Reads thin walls among signs of their own colour: labels, and the marks of a picture in black and white.

use super::reading::Reading;
use super::search;
use crate::maze::{Point, Topology, point};
use crate::vision::picture::ink::Ink;
use crate::vision::picture::profile::Profile;
use crate::vision::picture::shades::{BLUE, GREEN, GREYS, HUES, RED, Shades, shades_of};
use crate::vision::plane::{Patch, Patches, Plane, Touch};

/// No larger picture is searched for signs.
const MOST_PIXELS: usize = 16_000_000;
/// A patch is surely wall if the longest is at most this many times as long.
const LONGEST_PER_WALL: f64 = 3.0;
/// A wall is at least this many times as long as it is thick.
const STROKES_PER_WALL: usize = 4;
/// A solid sign is this many times as stout as the walls, and up to `LONGEST_SOLID` corridors long.
const STOUTNESS: f64 = 1.3;
const LONGEST_SOLID: f64 = 2.0;
/// A mark is at least this many corridors long.
const SHORTEST_MARK: f64 = 0.5;
/// The shares of their bounds that an arrowhead, a diamond and a disc fill end at these.
const ARROW_FILL: f64 = 0.45;
const DIAMOND_FILL: f64 = 0.65;
/// A mark's bounds are at most this many times as long as they are wide.
const MOST_STRETCH: f64 = 1.25;

/// The cells that are left when the signs are rubbed out.
pub(super) fn reading(ink: &Ink<'_>) -> Option<Reading> {
    let shades = ink.shades;
    if ink.whole().pixels() > MOST_PIXELS || ink.wall_hue.is_some() || shades.grey_count() <= 2 {
        return None;
    }
    let plane = Plane::from_fn(shades.width, shades.height, |x, y| ink.is_wall(x, y));
    let patches = Patches::of(&plane, Touch::Corner).all;
    let longest = patches.iter().max_by(|a, b| a.length().total_cmp(&b.length()))?;
    let paper = if ink.is_inverted { 0 } else { GREYS - 1 };
    let stroke = run_lengths(longest).into_iter().min()?;
    let is_short = |patch: &&Patch| LONGEST_PER_WALL * patch.length() < longest.length();
    let short: Vec<&Patch> =
        patches.iter().filter(is_short).filter(|patch| !is_ruled(patch, stroke)).collect();
    if short.is_empty() {
        return None;
    }
    let bare = repainted(shades, &short, |_| paper);
    let Profile { gap, thickness, .. } = Profile::of(&ink.on(&bare), &ink.whole());
    let corridor = gap as f64;
    let is_solid = |patch: &Patch| stoutness(patch) > STOUTNESS * stoutness(longest);
    // A wall that stands alone still reaches from post to post, and so is longer than a corridor is wide.
    let is_sign =
        |patch: &&Patch| patch.length() <= corridor * if is_solid(patch) { LONGEST_SOLID } else { 1.0 };
    let signs: Vec<&Patch> = short.into_iter().filter(is_sign).collect();
    if signs.is_empty() || gap < 2 * thickness {
        return None;
    }
    let is_grey = (0..HUES).all(|hue| shades.count_of_hue(hue) == 0);
    let is_mark = |sign: &Patch| is_grey && is_solid(sign) && sign.length() >= SHORTEST_MARK * corridor;
    let has_badges = signs.iter().any(|sign| is_mark(sign) && sign.holes() > 0);
    let cleaned = repainted(shades, &signs, |sign| {
        let hue = match is_mark(sign) {
            // A letter on a disc is not read, so these are taken in reading order.
            true if has_badges => Some(BLUE).filter(|_| sign.holes() > 0),
            true => hue_of_form(sign, &plane, longest.middle()),
            false => None,
        };
        hue.and_then(|hue| shades_of(hue).next()).unwrap_or(paper)
    });
    let ink = ink.on(&cleaned);
    let is_kept = |reading: &Reading| {
        !reading.maze.is_tiles()
            && !signs.iter().any(|sign| is_piece_of_wall(sign, reading, thickness as f64))
    };
    search::readings(&ink).find(is_kept)
}

fn repainted(shades: &Shades, patches: &[&Patch], shade: impl Fn(&Patch) -> u8) -> Shades {
    shades.repainted(patches.iter().flat_map(|patch| patch.pixels().zip(std::iter::repeat(shade(patch)))))
}

fn run_lengths(patch: &Patch) -> Vec<usize> {
    let pixels: Vec<usize> = patch.pixels().collect();
    pixels.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::len).collect()
}

/// Whether a patch is made only of upright and level lines of this width, as a wall that stands alone is.
fn is_ruled(patch: &Patch, stroke: usize) -> bool {
    let shortest = STROKES_PER_WALL * stroke;
    patch.length() >= shortest as f64
        && stoutness(patch) <= stroke as f64 / 2.0
        && run_lengths(patch).into_iter().all(|run| run == stroke || run >= shortest)
}

/// Half the width of a line, and a quarter of that of a square.
fn stoutness(patch: &Patch) -> f64 {
    patch.area as f64 / patch.outline as f64
}

/// A disc starts and a diamond ends, and so do arrowheads that point in and out.
fn hue_of_form(mark: &Patch, plane: &Plane<bool>, maze_middle: Point) -> Option<u8> {
    let size = mark.size();
    if mark.length() > MOST_STRETCH * size.x.min(size.y) {
        return None;
    }
    let is_start = match mark.area as f64 / (size.x * size.y) {
        ..ARROW_FILL => {
            let sum = mark.pixels().fold(Point::default(), |sum, pixel| sum + plane.point(pixel));
            // An arrowhead is heavier at its base.
            let (heading, inward) =
                (mark.middle() - sum * (1.0 / mark.area as f64), maze_middle - mark.middle());
            heading.x * inward.x + heading.y * inward.y > 0.0
        }
        fill => fill > DIAMOND_FILL,
    };
    Some(if is_start { GREEN } else { RED })
}

/// Whether what was rubbed out lies along an open door, as a dash of a broken wall would.
fn is_piece_of_wall(sign: &Patch, reading: &Reading, thickness: f64) -> bool {
    let (first, size) = (reading.mesh.point((0, 0)), sign.size());
    let (step, offset) = (reading.mesh.point((1, 1)) - first, sign.middle() - first);
    let place = point(offset.x / step.x, offset.y / step.y);
    let (row, column) = (place.y.round() as usize, place.x.round() as usize);
    let tile = reading.maze.layout.tile_grid().and_then(|tiles| tiles.checked_node((row, column)));
    let is_within =
        |at: f64, step: f64, size: f64| (at - at.round()).abs() * step + size / 2.0 <= thickness / 2.0 + 1.0;
    let is_on_line = match (row % 2, column % 2) {
        (0, 1) => is_within(place.y, step.y, size.y),
        (1, 0) => is_within(place.x, step.x, size.x),
        _ => false,
    };
    is_on_line && place.x.min(place.y) > -0.5 && tile.is_some_and(|tile| reading.maze.open.get(tile))
}
