//! Rows of symbols, before any is known to be wall or floor.

use std::collections::HashMap;

use super::key::Key;
use super::places;
use crate::error::{Result, error};
use crate::maze::Position;
use crate::text::plain::{Place, Skipped, number};

pub(super) const BLANK: &str = " ";

pub(super) struct Symbol {
    pub(super) text: String,
    pub(super) count: usize,
    /// Where it first appears, and where next. Two are enough to report a second start.
    pub(super) places: [Place; 2],
}

/// A symbol's index in its sheet.
type Id = u8;

/// The rows need not be of one length yet.
#[derive(Default)]
pub(crate) struct Sheet {
    pub(super) symbols: Vec<Symbol>,
    /// The symbol of each ASCII character, and of every other spelling seen.
    ascii: Vec<Option<Id>>,
    spellings: HashMap<String, Id>,
    tiles: Vec<Id>,
    /// Each row's line, and where its tiles end.
    rows: Vec<(usize, usize)>,
    width: usize,
    pub(super) separator: &'static str,
    /// The start and the end that a header gives, each with its line.
    pub(crate) header_ends: Option<[(Position, usize); 2]>,
    /// Whether that header gives the height before the width.
    pub(super) has_rows_first: bool,
    /// Whether the header is one number, as that of a matrix is.
    pub(crate) is_counted: bool,
    /// The start and the end that other lines give.
    pub(super) places: Vec<places::Place>,
    /// Whether the rows are a literal with code round it.
    pub(super) is_in_program: bool,
    /// The lines that are neither rows nor a header.
    pub(crate) skipped: Skipped,
    pub(super) key: Key,
    /// Whether the rows or the columns were numbered.
    pub(super) had_labels: bool,
    /// Warnings about how the rows were found.
    pub(super) doubts: Vec<String>,
    /// The line on which another floor or another maze seems to begin.
    pub(crate) second_block: Option<usize>,
}

impl Sheet {
    /// An empty sheet whose tiles, when written again, have `separator` between them.
    pub(crate) fn new(separator: &'static str) -> Self {
        Self { separator, ascii: vec![None; 128], ..Self::default() }
    }

    /// Adds a tile. Its place is worked out only while it is still wanted.
    #[inline]
    pub(crate) fn push(&mut self, token: &str, place: impl FnOnce() -> Place) -> Result<()> {
        let known = match *token.as_bytes() {
            [byte] => self.ascii[usize::from(byte)],
            _ => self.spellings.get(token).copied(),
        };
        let id = match known {
            Some(id) if self.symbols[usize::from(id)].count >= 2 => id,
            _ => self.learn(token, place())?,
        };
        self.symbols[usize::from(id)].count += 1;
        self.tiles.push(id);
        Ok(())
    }

    /// Notes the spelling and the place of a symbol that is new or rare.
    fn learn(&mut self, token: &str, place: Place) -> Result<Id> {
        // 1, 1.0 and 1.000e+00 are one symbol. Adding 0 turns -0 into 0.
        let text = number(token).map_or_else(|| token.to_owned(), |value| (value + 0.0).to_string());
        let index = self.symbols.iter().position(|symbol| symbol.text == text).unwrap_or(self.symbols.len());
        let Ok(id) = Id::try_from(index) else {
            let error = error!(Input, "too many different symbols for a maze; `from` names another format");
            return Err(error.at(place));
        };
        match self.symbols.get_mut(index) {
            None => self.symbols.push(Symbol { text, count: 0, places: [place; 2] }),
            Some(symbol) if symbol.count == 1 => symbol.places[1] = place,
            Some(_) => {}
        }
        match *token.as_bytes() {
            [byte] => self.ascii[usize::from(byte)] = Some(id),
            _ => _ = self.spellings.insert(token.to_owned(), id),
        }
        Ok(id)
    }

    /// Adds a tile for every `step`-th character.
    pub(crate) fn push_each(&mut self, text: &str, step: usize, (line, column): Place) -> Result<()> {
        for (index, symbol) in text.chars().enumerate().step_by(step) {
            let symbol = if symbol == '\t' { ' ' } else { symbol };
            self.push(symbol.encode_utf8(&mut [0; 4]), || (line, column + index))?;
        }
        Ok(())
    }

    pub(crate) fn end_row(&mut self, line: usize) {
        self.rows.push((line, self.tiles.len()));
        self.width = self.width.max(self.row(self.height() - 1).len());
    }

    pub(super) fn row(&self, row: usize) -> &[Id] {
        let first = row.checked_sub(1).map_or(0, |above| self.rows[above].1);
        &self.tiles[first..self.rows[row].1]
    }

    pub(super) fn text_at(&self, row: usize, column: usize) -> Option<&str> {
        self.row(row).get(column).map(|&id| &*self.symbols[usize::from(id)].text)
    }

    /// Adds a row without tiles for each of these lines. Like any short row, it is padded with floor.
    pub(super) fn insert_blank_rows(&mut self, lines: &[usize]) {
        self.rows.extend(lines.iter().map(|&line| (line, 0)));
        self.rows.sort_by_key(|&(line, _)| line);
        for row in 1..self.rows.len() {
            self.rows[row].1 = self.rows[row].1.max(self.rows[row - 1].1);
        }
    }

    /// Makes every row short, so that it is padded with floor.
    pub(super) fn widen(&mut self, width: usize) {
        self.width = width;
    }

    pub(super) fn has_blank_row(&self) -> bool {
        (0..self.height()).any(|row| self.row(row).is_empty())
    }

    pub(super) fn line_of(&self, row: usize) -> usize {
        self.rows[row].0
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    /// The length of the longest row.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    pub(super) fn count(&self, text: &str) -> usize {
        self.symbols.iter().find(|symbol| symbol.text == text).map_or(0, |symbol| symbol.count)
    }

    pub(super) fn count_where(&self, is_wanted: impl Fn(&str) -> bool) -> usize {
        self.symbols.iter().filter(|symbol| is_wanted(&symbol.text)).map(|symbol| symbol.count).sum()
    }

    /// How often each symbol is in the border.
    pub(super) fn border_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        for row in 0..self.height() {
            let tiles = self.row(row);
            // Between the top and bottom rows, only the first tile and the last are border.
            let step = if row == 0 || row + 1 == self.height() { 1 } else { tiles.len().max(2) - 1 };
            for &id in tiles.iter().step_by(step) {
                counts[usize::from(id)] += 1;
            }
        }
        counts
    }

    pub(crate) fn holds_only(&self, texts: &[&str]) -> bool {
        self.symbols.iter().all(|symbol| texts.contains(&&*symbol.text))
    }

    /// Whether this is a square with a uniform diagonal, and its own mirror image about it.
    pub(crate) fn is_symmetric(&self) -> bool {
        let side = self.height();
        (0..side).all(|row| self.row(row).len() == side)
            && (0..side).all(|row| self.row(row)[row] == self.tiles[0])
            && (0..side).all(|row| (0..row).all(|column| self.row(row)[column] == self.row(column)[row]))
    }
}
