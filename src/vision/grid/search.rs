//! Tries grids of thick tiles and of thin walls against a picture.

use super::bounds;
use super::fit::Fit;
use super::reading::Reading;
use crate::vision::picture::ink::{Area, Ink};
use crate::vision::picture::profile::{Profile, Ruling};

/// The share of edges that a grid must explain. A loose fit is tried first, so that noise cannot argue for
/// a finer grid than the true one.
const SHARES: [f64; 3] = [0.9, 0.97, 0.9999];
/// A picture with no longer side than this has no room for margins.
const TINY: usize = 32;
/// A map fills at least this many tenths of its picture.
const MAP_TENTHS: usize = 9;
/// An area with wall round this share of it has an outer wall.
const OUTER_WALL_SHARE: f64 = 0.75;
/// Walls are first taken for thin if the corridors are this many times as wide.
const GAP_PER_THIN_WALL: f64 = 1.5;
/// A cell is drawn with two tiles. More than this many for each mean that the tiles are too fine.
const MOST_TILES_PER_CELL: usize = 3;
/// A ruling with no more steps than this may have missed some lines.
const FEW_STEPS: usize = 3;
/// Cells are seldom more than this many times as long as they are wide.
const MOST_STRETCH: f64 = 1.8;

/// A reading for each of the likely bounds that a grid fits.
pub(super) fn readings(ink: &Ink<'_>) -> impl Iterator<Item = Reading> {
    let areas = bounds::candidates(ink);
    let outermost = areas.last().cloned();
    let mut fitted = (0..areas.len()).filter_map(move |index| read_outward(ink, &areas[index..])).peekable();
    let is_map = fitted.peek().is_none() && is_map(ink, outermost.as_ref());
    fitted.chain(if is_map { Fit::by_pixel(ink, ink.whole()) } else { None })
}

/// Reads the first of these areas, unless what was shed as a frame round it is the outer wall of its maze.
fn read_outward(ink: &Ink<'_>, areas: &[Area]) -> Option<Reading> {
    let (area, others) = areas.split_first()?;
    let inner = read_area(ink, area.clone())?;
    let surrounds =
        |outer: &&Area| area.margins_in(outer).iter().all(|&margin| 2.0 * margin as f64 > inner.corridor);
    let outers = others.iter().filter(surrounds).filter_map(|outer| read_area(ink, outer.clone()));
    outers.take(1).find(|outer| outer.continues(&inner)).or(Some(inner))
}

fn is_tiny(ink: &Ink<'_>) -> bool {
    ink.shades.width.max(ink.shades.height) <= TINY
}

/// A map of open ground has no grid to find, but it fills the picture with black and white.
fn is_map(ink: &Ink<'_>, outermost: Option<&Area>) -> bool {
    let fills_picture = |area: &Area| 10 * area.pixels() >= MAP_TENTHS * ink.whole().pixels();
    let has_fine_detail = |area| Profile::of(ink, area).thickness == 1;
    ink.is_two_tone()
        && !ink.is_inverted
        && (is_tiny(ink) || outermost.is_some_and(|area| fills_picture(area) && has_fine_detail(area)))
}

fn read_area(ink: &Ink<'_>, area: Area) -> Option<Reading> {
    let profile = Profile::of(ink, &area);
    // A tiny picture may have no corridor as narrow as its tiles.
    let is_pixel_wide = profile.thickness == 1 && (profile.gap == 1 || is_tiny(ink) && area == ink.whole());
    if ink.is_sharp() && is_pixel_wide {
        // Without an outer wall, a margin cannot be told from floor.
        let has_margin = ink.walled_share(&area) >= OUTER_WALL_SHARE && !is_tiny(ink);
        return Fit::by_pixel(ink, if has_margin { area } else { ink.whole() });
    }
    let read = |is_thin| read_with_walls(ink, &area, &profile, is_thin);
    if profile.gap as f64 >= GAP_PER_THIN_WALL * profile.thickness as f64 {
        return read(true).or_else(|| read(false));
    }
    // Walls that are only a little thinner than their corridors also fit a grid of much finer tiles.
    match read(false) {
        Some(tiles) if tiles.draws_cells() => Some(tiles),
        Some(tiles) => read(true)
            .filter(|cells| MOST_TILES_PER_CELL * cells.maze.width() < tiles.maze.width())
            .or(Some(tiles)),
        None => read(true),
    }
}

fn read_with_walls(ink: &Ink<'_>, area: &Area, profile: &Profile, is_thin: bool) -> Option<Reading> {
    let mut tried = Vec::new();
    for share in SHARES {
        let rule = |axis: usize| match &profile.axes[axis] {
            axis if is_thin => axis.cells(profile.thickness, share),
            axis => axis.tiles(share),
        };
        for rulings in with_square_variant([rule(0)?, rule(1)?]) {
            if tried.contains(&rulings) {
                continue;
            }
            tried.push(rulings);
            let fit = Fit { ink, area: area.clone(), rulings };
            let reading = if is_thin { fit.cells(profile) } else { fit.tiles(profile) };
            if reading.is_some() {
                return reading;
            }
        }
    }
    None
}

/// A corridor says little about the pitch along it, so square cells are worth a try, and sometimes the first.
fn with_square_variant(plain: [Ruling; 2]) -> [[Ruling; 2]; 2] {
    let pitch = plain[0].pitch.min(plain[1].pitch);
    let square = plain.map(|ruling| ruling.refined(pitch));
    let is_vague =
        plain.iter().any(|ruling| ruling.count <= FEW_STEPS && ruling.pitch > MOST_STRETCH * pitch);
    if is_vague { [square, plain] } else { [plain, square] }
}
