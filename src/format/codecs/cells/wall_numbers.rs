//! The kin of `wall-bits`, which are only read: a number for each cell's walls with the bits in any order, a line
//! for each cell, or a table of the east walls above one of the south walls.

use super::walls::build;
use crate::error::Notes;
use crate::format::codecs::documents::cells_of;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{EAST, Layout, NORTH, PortSet, SOUTH, Shape, WEST};
use crate::text::plain::{self, Line, Skipped, integer, margins, unread_numbers};
use crate::text::sheet::literal_rows;
use crate::text::tree::Tree;

/// Each order of the bits is tried on every cell, which in a larger file would be felt.
const MOST_BYTES: usize = 1 << 16;
/// In fewer rows or columns than this, neighbours may agree by chance.
const LEAST_SIDE: usize = 4;

/// A line's number, and those on it.
type Row = (usize, Vec<usize>);

/// Nothing unless the walls that the numbers give make sense.
pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    if source.hints.wall.is_some() || source.text.len() > MOST_BYTES {
        return None;
    }
    let numbers = |line: Line<'_>| match *line.text.trim().as_bytes() {
        ref flags @ [b'0' | b'1', b'0' | b'1', b'0' | b'1', b'0' | b'1'] => {
            Some((line.number, flags.iter().map(|flag| usize::from(flag - b'0')).collect()))
        }
        _ => Some((line.number, line.tokens().map(sum).collect::<Option<_>>()?)),
    };
    let Some(rows) = plain::after_titles(source.text).map(numbers).collect::<Option<Vec<Row>>>() else {
        let numbers = |(line, row): (usize, Vec<String>)| {
            Some((line, row.iter().map(|text| sum(text)).collect::<Option<_>>()?))
        };
        let rows: Vec<Row> = literal_rows(source.text)?.into_iter().map(numbers).collect::<Option<_>>()?;
        return from_sums(&rows, source, notes);
    };
    from_two_tables(&rows, source)
        .or_else(|| from_sums(&rows, source, notes))
        .or_else(|| from_flags(&rows, source, notes))
}

/// In decimal, or as a program writes bits.
fn sum(text: &str) -> Option<usize> {
    match text.split_at_checked(2) {
        Some(("0b", digits)) => usize::from_str_radix(digits, 2).ok(),
        Some(("0x", digits)) => usize::from_str_radix(digits, 16).ok(),
        _ => integer(text),
    }
}

fn lines_round(rows: &[Row], source: &Source<'_>) -> Option<Skipped> {
    let mut own: Vec<usize> = rows.iter().map(|&(line, _)| line).collect();
    own.dedup();
    margins(source.text, own, |_| false).ok()
}

fn from_sums(all: &[Row], source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    let width = all.get(all.len() / 2)?.1.len();
    // A size or a place has at most two numbers, where a damaged row has more.
    let is_spare = |row: &&Row| row.1.len() <= 2;
    let (above, rest) = all.split_at(all.iter().take_while(is_spare).count());
    let (rows, below) = rest.split_at(rest.len() - rest.iter().rev().take_while(is_spare).count());
    if width.min(rows.len()) < LEAST_SIDE || rows.iter().any(|(_, row)| row.len() != width) {
        return None;
    }
    let list =
        |(_, row): &Row| Tree::List(row.iter().map(|sum| Tree::Text(sum.to_string().into())).collect());
    let draft = cells_of(&Tree::List(rows.iter().map(list).collect()), source.hints, notes).ok()??;
    notes.note("the numbers are taken for the walls of cells, since neighbours then agree");
    let is_size = |(_, numbers): &&Row| numbers.iter().all(|&side| side == width || side == rows.len());
    if let Some((line, _)) = above.iter().find(|row| !is_size(row)).or(below.first()) {
        notes.warn(unread_numbers(*line));
    }
    Some(Draft { skipped: lines_round(all, source)?, ..draft })
}

/// A line of four 0s and 1s for each cell of a square maze, perhaps under its side.
fn from_flags(all: &[Row], source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    let cells = &all[usize::from(all.first()?.1.len() <= 2)..];
    let side = cells.len().isqrt();
    let are_flags = |(_, flags): &Row| flags.len() == 4 && flags.iter().all(|&flag| flag <= 1);
    if side < LEAST_SIDE || side * side != cells.len() || !cells.iter().all(are_flags) {
        return None;
    }
    let sum = |(_, flags): &Row| flags.iter().rev().fold(0, |sum, flag| 2 * sum + flag);
    let rows: Vec<Row> = cells.chunks(side).map(|row| (row[0].0, row.iter().map(sum).collect())).collect();
    Some(Draft { skipped: lines_round(all, source)?, ..from_sums(&rows, source, notes)? })
}

fn from_two_tables(all: &[Row], source: &Source<'_>) -> Option<Draft> {
    let ((_, size), rows) = all.split_first()?;
    let &[height, width] = &size[..] else { return None };
    let (east, south) = rows.split_at_checked(height).filter(|(_, south)| south.len() == height)?;
    let is_sound = width.min(height) > 1
        && rows.iter().all(|(_, row)| row.len() == width && row.iter().all(|&bit| bit <= 1))
        && east.iter().all(|(_, row)| row[width - 1] == 1)
        && !south[height - 1].1.contains(&0);
    if !is_sound {
        return None;
    }
    let built = build(Layout::cells(Shape::Square, width, height).ok()?, |(row, column)| {
        let sides = [
            (NORTH, row == 0 || south[row - 1].1[column] == 1),
            (EAST, east[row].1[column] == 1),
            (SOUTH, south[row].1[column] == 1),
            (WEST, column == 0 || east[row].1[column - 1] == 1),
        ];
        Some(sides.iter().map(|&(side, is_wall)| PortSet::from(is_wall) << side).sum())
    });
    Some(Draft { skipped: lines_round(all, source)?, ..Draft::new(built.maze, Conventions::Plain) })
}
