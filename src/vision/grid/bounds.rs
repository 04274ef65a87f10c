//! Finds the maze inside its margins, frames and captions.

use std::ops::Range;

use crate::vision::picture::ink::{Area, Ink};
use crate::vision::picture::runs::wall_runs;

/// How many frames, one inside another, are looked through.
const MOST_FRAMES: usize = 3;
/// A strip whose paleness varies by more than this holds floor as well as wall.
const WALL_SPREAD: u8 = 24;
/// A strip whose paleness varies by no more than this is one flat tone.
const FLAT_SPREAD: u8 = 6;
/// Up to this paleness, a tone is the wall's own colour.
const WALL_PALENESS: u8 = 40;
/// A trimmed area must be more than this many pixels across, or it may be only a letter.
const LETTER_SIDE: usize = 8;
/// A trimmed area must have wall round more than this share of it.
const LEAST_WALLED_SHARE: f64 = 0.7;
/// A smoothed line has a faint, uneven rim on both sides, of up to this many pixels.
const WIDEST_RIM: usize = 2;
/// A long line has an unbroken stroke that fits into the longest no more than this many times.
const STROKES_PER_LONGEST: u32 = 8;
/// A plot's side is at least this many times as long as its ticks.
const SIDE_PER_TICK: usize = 30;
/// Ticks may be this many pixels long however small the plot is.
const SHORT_TICK: usize = 8;
/// A plot's frame has at least this many times the ink of a line through its ticks.
const FRAME_PER_TICK_INK: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strip {
    /// Paper, or an even grey that is not the wall's colour.
    Margin,
    Wall,
    Mixed,
}

/// Looks at the outermost pixels on one side, counted clockwise from the top.
fn classify(ink: &Ink<'_>, area: &Area, side: usize) -> Strip {
    let (xs, ys) = (&area.xs, &area.ys);
    let (xs, ys) = match side {
        0 => (xs.clone(), ys.start..ys.start + 1),
        1 => (xs.end - 1..xs.end, ys.clone()),
        2 => (xs.clone(), ys.end - 1..ys.end),
        _ => (xs.start..xs.start + 1, ys.clone()),
    };
    let (mut low, mut high, mut has_wall) = (255, 0, false);
    for shade in ys.flat_map(|y| ink.shades.row(y)[xs.clone()].iter().copied()) {
        let paleness = ink.paleness[usize::from(shade)];
        (low, high, has_wall) = (paleness.min(low), paleness.max(high), has_wall || ink.is_wall_shade(shade));
        if has_wall && high - low > WALL_SPREAD {
            return Strip::Mixed;
        }
    }
    // A faint wall is uneven; a frame is flat.
    let is_flat_grey = low > WALL_PALENESS && high - low <= FLAT_SPREAD;
    if !has_wall || is_flat_grey { Strip::Margin } else { Strip::Wall }
}

/// Takes strips of one kind off all four sides for as long as there are any.
fn peel(ink: &Ink<'_>, mut area: Area, kind: Strip) -> Option<Area> {
    loop {
        let before = area.clone();
        for side in 0..4 {
            while classify(ink, &area, side) == kind {
                match side {
                    0 => area.ys.start += 1,
                    1 => area.xs.end -= 1,
                    2 => area.ys.end -= 1,
                    _ => area.xs.start += 1,
                }
                if area.is_empty() {
                    return None;
                }
            }
        }
        if area == before {
            return Some(area);
        }
    }
}

/// The likely bounds of the maze, the likeliest first.
pub(super) fn candidates(ink: &Ink<'_>) -> Vec<Area> {
    let mut next = peel(ink, ink.whole(), Strip::Margin);
    let mut found = Vec::from_iter(next.clone());
    for _ in 0..=MOST_FRAMES {
        let Some(area) = next else { break };
        let [uncaptioned, unticked] = without_captions(ink, &area);
        // A label beside the top tick may have passed for a part of the top wall, so look again without it.
        let again = if unticked == area { area.clone() } else { without_captions(ink, &unticked)[1].clone() };
        let mut trimmed = vec![area, uncaptioned, unticked, again];
        trimmed.dedup();
        trimmed.retain(|area| {
            area.xs.len().min(area.ys.len()) > LETTER_SIDE && ink.walled_share(area) > LEAST_WALLED_SHARE
        });
        next = trimmed.iter().find_map(|area| inside_frame(ink, area));
        found.extend(trimmed);
    }
    found.dedup();
    // The innermost area has shed the most that is not maze.
    found.reverse();
    found
}

/// A closed line with clear paper all round its inside is a frame.
fn inside_frame(ink: &Ink<'_>, area: &Area) -> Option<Area> {
    let shrunk = |area: &Area, by: usize| {
        let shrink = |span: &Range<usize>| span.start + by..span.end.saturating_sub(by);
        Some(Area { xs: shrink(&area.xs), ys: shrink(&area.ys) }).filter(|area| !area.is_empty())
    };
    let is_clear = |inside: &Area| (0..4).all(|side| classify(ink, inside, side) == Strip::Margin);
    let mut insides =
        (0..=WIDEST_RIM).filter_map(|rim| shrunk(&peel(ink, shrunk(area, rim)?, Strip::Wall)?, rim));
    peel(ink, insides.find(is_clear)?, Strip::Margin)
}

/// Drops what stands apart from the maze's long lines, such as a title or a label at the entrance. The second
/// area also drops the ticks of a plot.
fn without_captions(ink: &Ink<'_>, area: &Area) -> [Area; 2] {
    let (mut rows, mut columns) = (Vec::new(), vec![Tally::default(); area.xs.len()]);
    wall_runs(
        ink,
        area,
        |alike, runs| {
            let mut row = Tally::default();
            runs.iter().for_each(|[start, end]| row.add(end - start));
            rows.resize(alike.end, row);
        },
        |x, run| columns[x].add(run.len()),
    );
    [false, true].map(|drops_ticks| {
        let trim = |lines: &[Tally], span: &Range<usize>| match kept_lines(lines, drops_ticks) {
            Some(kept) => span.start + kept.start..span.start + kept.end,
            None => span.clone(),
        };
        Area { xs: trim(&columns, &area.xs), ys: trim(&rows, &area.ys) }
    })
}

/// From the first long line to the last, and on outward until a line is empty.
fn kept_lines(lines: &[Tally], drops_ticks: bool) -> Option<Range<usize>> {
    let most = lines.iter().map(|line| line.walls).max()?;
    let longest = lines.iter().map(|line| line.longest_run).max()?;
    // Text has as much ink as a narrow maze, but in short strokes.
    let is_long = |line: &Tally| line.walls >= most / 2 && line.longest_run >= longest / STROKES_PER_LONGEST;
    let (first, last) = (lines.iter().position(is_long)?, lines.iter().rposition(is_long)?);
    let attached = |outward: &mut dyn Iterator<Item = &Tally>| {
        let walls: Vec<u32> = outward.map(|line| line.walls).take_while(|&walls| walls > 0).collect();
        if drops_ticks && are_ticks(&walls, most, lines.len()) { 0 } else { walls.len() }
    };
    Some(
        first - attached(&mut lines[..first].iter().rev())
            ..last + 1 + attached(&mut lines[last + 1..].iter()),
    )
}

/// Whether the lines outside a plot's frame hold only its ticks, which are short, sparse, and never joined.
fn are_ticks(walls: &[u32], most: u32, side: usize) -> bool {
    let is_short = walls.len() <= (side / SIDE_PER_TICK).max(SHORT_TICK);
    // A line with half as much ink again as the first has something that joins the ticks.
    is_short
        && walls.iter().all(|&count| count <= most / FRAME_PER_TICK_INK && count <= walls[0] + walls[0] / 2)
}

/// The wall in one row or column of pixels.
#[derive(Clone, Copy, Default)]
struct Tally {
    walls: u32,
    longest_run: u32,
}

impl Tally {
    fn add(&mut self, run: usize) {
        self.walls += run as u32;
        self.longest_run = self.longest_run.max(run as u32);
    }
}
