//! Finds the maze inside its margins, frames and captions.

use super::ink::{Area, Ink};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strip {
    /// Paper, or an even grey that is not the wall's colour.
    Margin,
    Wall,
    Mixed,
}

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
        if has_wall && high - low > 24 {
            return Strip::Mixed;
        }
    }
    // A faint wall is uneven; a frame is flat.
    if !has_wall || low > 40 && high - low <= 6 { Strip::Margin } else { Strip::Wall }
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
                if area.xs.is_empty() || area.ys.is_empty() {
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
    let Some(outer) = peel(ink, ink.whole(), Strip::Margin) else { return Vec::new() };
    let mut found = vec![outer.clone()];
    // A closed line with clear paper all round its inside is a frame, if what it holds is walled.
    let unframed = |area: &Area| {
        let inside = peel(ink, area.clone(), Strip::Wall)?;
        (0..4)
            .all(|side| classify(ink, &inside, side) == Strip::Margin)
            .then(|| peel(ink, inside, Strip::Margin))?
    };
    for area in std::iter::successors(Some(outer), unframed).take(4) {
        let uncaptioned = without_captions(ink, &area);
        let is_likely = |area: &Area| area.xs.len().min(area.ys.len()) > 8 && ink.walled_share(area) > 0.7;
        found.extend([Some(area), uncaptioned].into_iter().flatten().filter(is_likely));
        found.dedup();
    }
    found.reverse();
    found
}

/// Drops what stands apart from the maze's long lines, such as a title or a label at the entrance.
fn without_captions(ink: &Ink<'_>, area: &Area) -> Option<Area> {
    let (mut rows, mut columns) = (vec![0; area.ys.len()], vec![0; area.xs.len()]);
    for (y, row) in area.ys.clone().zip(&mut rows) {
        for (&shade, column) in ink.shades.row(y)[area.xs.clone()].iter().zip(&mut columns) {
            *row += u32::from(ink.is_wall_shade(shade));
            *column += u32::from(ink.is_wall_shade(shade));
        }
    }
    let trim = |counts: &[u32], start: usize| {
        let long = counts.iter().max()? / 2;
        let (first, last) = (
            counts.iter().position(|&count| count >= long)?,
            counts.iter().rposition(|&count| count >= long)?,
        );
        let first = counts[..first].iter().rposition(|&count| count == 0).map_or(0, |gap| gap + 1);
        Some(start + first..start + last + counts[last..].iter().take_while(|&&count| count > 0).count())
    };
    Some(Area { xs: trim(&columns, area.xs.start)?, ys: trim(&rows, area.ys.start)? })
        .filter(|area| !area.xs.is_empty() && !area.ys.is_empty())
}
