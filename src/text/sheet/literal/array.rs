//! An array that was found in a program, and how much it looks like a maze.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::strings::{Strip, separator, strips, unescaped};
use super::tokens::{Kind, Token};
use crate::error::{Error, Result};
use crate::text::hints::is_symbol;
use crate::text::plain::{Place, has_word, number};
use crate::text::sheet::symbols::{BLANK, Sheet};

/// Pairs of coordinates and tables of directions are narrower or lower than this.
const LEAST_SIDE: usize = 3;
/// Wall, floor and one more symbol make up three quarters of a maze.
const COMMON_SYMBOLS: usize = 3;
/// A table of directions lists at most the neighbours of a cube.
const MOST_DIRECTIONS: usize = 27;
/// What gives a number its type, as in `1.0f` or `0u8`.
const TYPE_SUFFIXES: [&str; 8] = ["f", "F", "u", "U", "L", "u8", "i32", "usize"];

pub(super) enum Rows<'a> {
    Values(Vec<Vec<Token<'a>>>),
    Strings(Vec<Strip>),
}

pub(super) struct Array<'a> {
    pub(super) rows: Rows<'a>,
    /// What is wrong with it, which matters only if it is chosen.
    pub(super) fault: Option<Error>,
    /// Whether it is a maze only if it looks like one, as rows in separate statements are.
    pub(super) is_loose: bool,
}

/// From the least likely to be the maze to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    /// Words or code.
    Foreign,
    /// Directions, coordinates, or one value throughout.
    Slight,
    /// Many different numbers, as a matrix has.
    Numbers,
    Maze,
}

impl<'a> Array<'a> {
    pub(super) fn of_values(rows: Vec<Vec<Token<'a>>>) -> Self {
        Self { rows: Rows::Values(rows), fault: None, is_loose: false }
    }

    pub(super) fn of_strings(strings: &[Token<'_>]) -> Self {
        Self { rows: Rows::Strings(strips(strings)), fault: None, is_loose: false }
    }

    pub(super) fn height(&self) -> usize {
        match &self.rows {
            Rows::Values(rows) => rows.len(),
            Rows::Strings(rows) => rows.len(),
        }
    }

    pub(super) fn line_of(&self, row: usize) -> usize {
        match &self.rows {
            Rows::Values(rows) => rows[row][0].place.0,
            Rows::Strings(rows) => rows[row].1.0,
        }
    }

    pub(super) fn lines(&self) -> RangeInclusive<usize> {
        let last = match &self.rows {
            Rows::Values(rows) => rows.iter().flatten().next_back().map(|value| value.place.0),
            Rows::Strings(_) => None,
        };
        self.line_of(0)..=last.unwrap_or_else(|| self.line_of(self.height() - 1))
    }

    /// A row's tiles with their places. A string is cut at `separator`, or else at every character.
    pub(super) fn tiles(&self, row: usize, separator: Option<char>) -> Vec<(Cow<'_, str>, Place)> {
        match &self.rows {
            Rows::Values(rows) => rows[row].iter().map(|value| (spelling(value), value.place)).collect(),
            Rows::Strings(rows) => {
                let (text, (line, column)) = &rows[row];
                let tiles = (*column..).zip(text.matches(|_| true));
                let is_tile = |tile: &str| separator.is_none_or(|mark| !tile.contains([mark, ' ']));
                let tiles = tiles.filter(|(_, tile)| is_tile(tile));
                tiles
                    .map(|(at, tile)| (if tile == "\t" { BLANK } else { tile }.into(), (*line, at)))
                    .collect()
            }
        }
    }

    /// How often each tile occurs.
    pub(super) fn counts(&self) -> HashMap<Cow<'_, str>, usize> {
        let mut counts = HashMap::new();
        for (tile, _) in (0..self.height()).flat_map(|row| self.tiles(row, None)) {
            *counts.entry(tile).or_default() += 1;
        }
        counts
    }

    /// Its look, and how many tiles it has.
    pub(super) fn weigh(&self) -> (Look, usize) {
        let counts = self.counts();
        let count_where = |is_wanted: &dyn Fn(&str) -> bool| -> usize {
            counts.iter().filter(|(tile, _)| is_wanted(tile)).map(|(_, count)| count).sum()
        };
        let mut shares: Vec<usize> = counts.values().copied().collect();
        shares.sort_unstable();
        let total: usize = shares.iter().sum();
        let (height, width) = (self.height(), total.div_ceil(self.height()));
        let has_few_symbols = 4 * shares.iter().rev().take(COMMON_SYMBOLS).sum::<usize>() >= 3 * total;
        let is_foreign = match &self.rows {
            Rows::Strings(rows) => {
                let worded = rows.iter().filter(|(row, _)| has_word(row)).count();
                2 * worded >= height && (!has_few_symbols || counts.len() > width)
            }
            Rows::Values(_) => {
                !has_few_symbols
                    && 2 * count_where(&|tile| is_symbol(tile) || number(tile).is_some()) <= total
                    || count_where(&|tile| tile == "=") > 1
            }
        };
        let is_directions = count_where(&|tile| tile.starts_with('-') && number(tile).is_some()) > 0
            && height.min(width) <= LEAST_SIDE
            && height.max(width) <= MOST_DIRECTIONS;
        let look = match () {
            () if is_foreign || total < 2 => Look::Foreign,
            () if is_directions || counts.len() == 1 || height.min(width) < LEAST_SIDE => Look::Slight,
            () if has_few_symbols => Look::Maze,
            () => Look::Numbers,
        };
        (look, total)
    }

    pub(super) fn to_sheet(&self) -> Result<Sheet> {
        let (separator, written) = match &self.rows {
            Rows::Strings(rows) => separator(rows).map_or((None, ""), |mark| (Some(mark), " ")),
            Rows::Values(_) => (None, " "),
        };
        let mut sheet = Sheet::new(written);
        for row in 0..self.height() {
            for (tile, place) in self.tiles(row, separator) {
                sheet.push(if tile.is_empty() { BLANK } else { &tile }, || place)?;
            }
            sheet.end_row(self.line_of(row));
        }
        Ok(sheet)
    }
}

/// A value without its escapes, or a number without its type.
fn spelling<'a>(value: &Token<'a>) -> Cow<'a, str> {
    let text = value.text;
    if value.kind == Kind::Quoted {
        return unescaped(text);
    } else if text.len() == 1 {
        return text.into();
    }
    let hex = text.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let mut bare = TYPE_SUFFIXES.iter().filter_map(|suffix| text.strip_suffix(suffix));
    let bare = bare.find(|bare| number(bare).is_some()).unwrap_or(text);
    hex.map_or(bare.into(), |value| value.to_string().into())
}
