//! How much the beginning of a text looks like costs.

use std::collections::BTreeSet;

use super::rows::{CROSSES, Rows, Tile};
use crate::text::plain::{WIDEST_EDGE, integer};

/// The lines that begin within this many bytes are looked at, and at least `LEAST_ROWS`.
const SAMPLE_BYTES: usize = 1 << 16;
const LEAST_ROWS: usize = 3;
/// Lines so long are more likely a document that was saved without line ends.
const MOST_SAMPLE_BYTES: usize = 1 << 20;
/// Floor, wall, start and end are fewer numbers than this.
const VARIED_NUMBERS: usize = 5;
/// A table of neighbours has a column for each of up to this many directions.
const MOST_DIRECTIONS: usize = 6;
/// A stray symbol or an uneven row is a slip, if there are few of them among many numbers.
const MOST_SLIPS: usize = 2;
const NUMBERS_PER_SLIP: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    None,
    /// Varied numbers with something between them, as in many a table.
    Table,
    /// Varied digits that are run together.
    Digits,
    /// Varied numbers among walls of `X` or -1, in a shape that no matrix and no list of neighbours has.
    Crossed,
    /// Walls of `#`, and nothing but numbers for floor.
    Walled,
}

pub(crate) fn likeness(text: &str) -> Likeness {
    let mut len = 0;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if index >= LEAST_ROWS && len >= SAMPLE_BYTES {
            break;
        }
        len += line.len();
    }
    if len > MOST_SAMPLE_BYTES {
        return Likeness::None;
    }
    let rows = Rows::of(&text[..len]);
    let width = rows.usual_width().unwrap_or(0);
    let (mut values, mut numbers, mut zeros, mut ones) = (BTreeSet::new(), 0, 0, 0);
    let (mut slips, mut walls, mut crosses, mut has_inner_wall) = (0, 0, 0, false);
    for line in &rows.lines {
        let (numbers_above, mut length, mut is_walled) = (numbers, 0, false);
        for token in rows.tokens(line) {
            match Tile::of(token) {
                Some(Tile::Floor(cost)) => {
                    values.extend((values.len() < VARIED_NUMBERS).then_some(cost.to_bits()));
                    numbers += 1;
                    zeros += usize::from(cost == 0.0);
                    ones += usize::from(cost == 1.0);
                }
                Some(Tile::Wall) if CROSSES.contains(&token) => crosses += 1,
                // At the start of a line it may begin a comment.
                Some(Tile::Wall) => (walls, is_walled) = (walls + 1, is_walled || length > 0),
                Some(Tile::Mark(..)) => {}
                None => slips += 1,
            }
            length += 1;
            if slips > MOST_SLIPS {
                return Likeness::None;
            }
        }
        slips += usize::from(length != width);
        has_inner_wall |= is_walled && numbers > numbers_above;
    }
    let is_varied = values.len() >= VARIED_NUMBERS && 2 * (zeros + ones) < numbers;
    match () {
        () if slips > MOST_SLIPS || slips * NUMBERS_PER_SLIP > numbers => Likeness::None,
        () if crosses > 0 && is_varied && width > MOST_DIRECTIONS && !could_be_graph(&rows) => {
            Likeness::Crossed
        }
        () if crosses > 0 => Likeness::None,
        () if has_inner_wall && (zeros == 0 || is_varied) => Likeness::Walled,
        () if !is_varied || walls > 0 || width <= WIDEST_EDGE || rows.lines.len() < LEAST_ROWS => {
            Likeness::None
        }
        () if rows.is_packed && slips == 0 => Likeness::Digits,
        // A matrix of weights has 0 on its diagonal.
        () if width == rows.lines.len() && zeros >= width => Likeness::None,
        () => Likeness::Table,
    }
}

/// Whether the rows are few, or numbered, or have one value all along their diagonal.
fn could_be_graph(rows: &Rows<'_>) -> bool {
    let column = |of_row: fn(usize) -> usize| {
        rows.lines.iter().enumerate().map(move |(row, line)| rows.tokens(line).nth(of_row(row)))
    };
    let counts_up =
        |from: usize| column(|_| 0).zip(from..).all(|(token, row)| token.and_then(integer) == Some(row));
    let corner = column(|row| row).next().flatten();
    rows.lines.len() <= LEAST_ROWS
        || counts_up(0)
        || counts_up(1)
        || column(|row| row).all(|token| token == corner)
}
