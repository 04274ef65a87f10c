//! Makes a plot as narrow as it can be while its upright lines stay straight, and shortens its level corridors.

use super::plot::Plot;
use crate::error::Result;
use crate::maze::{EAST, NORTH, WEST};
use crate::random::Random;

/// How often each line moves to where its corridors pull it.
const SETTLING_SWEEPS: usize = 4;

/// Anchors that are joined from north to south, and so move as one.
#[derive(Default)]
struct Line {
    column: usize,
    /// The lines that are next to it in some row.
    to_west: Vec<usize>,
    to_east: Vec<usize>,
    /// Its doors to the east, less those to the west.
    pull: isize,
}

/// Both narrower and lower.
pub(super) fn squeezed(plot: &Plot, random: &mut Random) -> Result<Plot> {
    Ok(narrowed(&narrowed(plot, random)?.transposed(), random)?.transposed())
}

fn narrowed(plot: &Plot, random: &mut Random) -> Result<Plot> {
    let (lines, line_at) = lines_of(plot);
    // The most lines that lie in a chain to each side.
    let (mut west, mut east) = (vec![0; lines.len()], vec![0; lines.len()]);
    let past =
        |others: &[usize], room: &[usize]| others.iter().map(|&other| room[other] + 1).max().unwrap_or(0);
    (0..lines.len()).for_each(|line| west[line] = past(&lines[line].to_west, &west));
    (0..lines.len()).rev().for_each(|line| east[line] = past(&lines[line].to_east, &east));
    let last = west.iter().copied().max().unwrap_or(0);

    let margin = (plot.width - 1 - last) / 2;
    let fitted = |line: usize| lines[line].column.saturating_sub(margin).clamp(west[line], last - east[line]);
    let mut columns: Vec<usize> = (0..lines.len()).map(fitted).collect();
    for _ in 0..SETTLING_SWEEPS {
        for line in (0..lines.len()).chain((0..lines.len()).rev()) {
            let least = past(&lines[line].to_west, &columns);
            let most = lines[line].to_east.iter().map(|&other| columns[other] - 1).min().unwrap_or(last);
            columns[line] = match lines[line].pull {
                ..0 => least,
                0 => least + random.below(most - least + 1),
                _ => most,
            };
        }
    }
    plot.redrawn(last + 1, plot.height, |(row, column)| {
        (row, columns[line_at[row * plot.width + column] as usize])
    })
}

/// The lines from west to east, and the line of each anchor.
fn lines_of(plot: &Plot) -> (Vec<Line>, Vec<u32>) {
    let (mut lines, mut line_at) = (Vec::<Line>::new(), vec![0; plot.area()]);
    let mut last_in_row: Vec<Option<usize>> = vec![None; plot.height];
    for column in 0..plot.width {
        for row in (0..plot.height).filter(|&row| plot[(row, column)].is_anchor()) {
            let cell = plot[(row, column)];
            if !cell.has_door(NORTH) {
                lines.push(Line { column, ..Line::default() });
            }
            let line = lines.len() - 1;
            line_at[row * plot.width + column] = line as u32;
            let leads = |side| isize::from(cell.has_door(side) || cell.opening == Some(side as u8));
            lines[line].pull += leads(EAST) - leads(WEST);
            if let Some(other) = last_in_row[row].replace(line)
                && lines[line].to_west.last() != Some(&other)
            {
                lines[line].to_west.push(other);
                lines[other].to_east.push(line);
            }
        }
    }
    (lines, line_at)
}
