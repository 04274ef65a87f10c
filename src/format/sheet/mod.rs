//! Tile text in all its forms. Rows or a list literal give a sheet of symbols, and the symbols are then
//! given their meanings.

mod literal;
mod meaning;
mod rows;
mod stream;

use std::collections::HashMap;

pub(super) use stream::{Streamed, stream};

use super::notation::Notation;
use super::source::{Custom, Draft, Hints, Source};
use super::text::{Place, number};
use crate::error::{Error, Notes, Result, error};
use crate::maze::{Maze, Tiles, Topology, row_nodes};
use crate::puzzle::Puzzle;

const BLANK: &str = " ";

struct Symbol {
    text: String,
    count: usize,
    /// Where it first appears, and where next. Two are enough to report a second start.
    places: [Place; 2],
}

/// Rows of symbols, which need not be of one length yet.
#[derive(Default)]
pub(super) struct Sheet {
    symbols: Vec<Symbol>,
    /// The symbol of each ASCII character, plus 1, and of every other spelling seen.
    ascii: Vec<u8>,
    spellings: HashMap<String, u8>,
    tiles: Vec<u8>,
    /// Each row's line, and where its tiles end.
    rows: Vec<(usize, usize)>,
    separator: &'static str,
    /// The start and the end that a header gives, as rows and columns, with their lines.
    header_ends: Option<[(Place, usize); 2]>,
}

impl Sheet {
    /// An empty sheet whose tiles, when written again, have `separator` between them.
    pub(super) fn new(separator: &'static str) -> Self {
        Self { separator, ascii: vec![0; 128], ..Self::default() }
    }

    /// Adds a tile. Its place is worked out only while it is still wanted.
    #[inline]
    pub(super) fn push(&mut self, token: &str, place: impl FnOnce() -> Place) -> Result<()> {
        let known = match *token.as_bytes() {
            [byte] => self.ascii[usize::from(byte)].checked_sub(1),
            _ => self.spellings.get(token).copied(),
        };
        match known {
            Some(id) if self.symbols[usize::from(id)].count >= 2 => {
                self.symbols[usize::from(id)].count += 1;
                self.tiles.push(id);
                Ok(())
            }
            _ => self.push_rare(token, place()),
        }
    }

    fn push_rare(&mut self, token: &str, place: Place) -> Result<()> {
        // 1, 1.0 and 1.000e+00 are one symbol.
        let text = number(token).map_or_else(|| token.to_owned(), |value| (value + 0.0).to_string());
        let id = self.symbols.iter().position(|symbol| symbol.text == text).unwrap_or(self.symbols.len());
        if id >= usize::from(u8::MAX) {
            return Err(
                error!(Input, "too many different symbols for a maze; --from names another format").at(place)
            );
        }
        if id == self.symbols.len() {
            self.symbols.push(Symbol { text, count: 0, places: [place; 2] });
        }
        let symbol = &mut self.symbols[id];
        if symbol.count == 1 {
            symbol.places[1] = place;
        }
        symbol.count += 1;
        match *token.as_bytes() {
            [byte] => self.ascii[usize::from(byte)] = id as u8 + 1,
            _ => drop(self.spellings.insert(token.to_owned(), id as u8)),
        }
        self.tiles.push(id as u8);
        Ok(())
    }

    /// Adds a tile for each character.
    pub(super) fn push_each(&mut self, text: &str, step: usize, (line, column): Place) -> Result<()> {
        for (index, symbol) in text.chars().enumerate().step_by(step) {
            let symbol = if symbol == '\t' { ' ' } else { symbol };
            self.push(symbol.encode_utf8(&mut [0; 4]), || (line, column + index))?;
        }
        Ok(())
    }

    pub(super) fn end_row(&mut self, line: usize) {
        self.rows.push((line, self.tiles.len()));
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.tiles[row.checked_sub(1).map_or(0, |above| self.rows[above].1)..self.rows[row].1]
    }

    fn width(&self) -> usize {
        (0..self.rows.len()).map(|row| self.row(row).len()).max().unwrap_or(0)
    }

    fn count(&self, text: &str) -> usize {
        self.symbols.iter().find(|symbol| symbol.text == text).map_or(0, |symbol| symbol.count)
    }

    pub(super) fn into_draft(self, hints: &Hints, notes: &mut Notes) -> Result<Draft> {
        meaning::interpret(&self, hints, notes)
    }
}

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let sheet = match literal::parse(source.text)? {
        Some(sheet) => sheet,
        None => rows::parse(source.text, source.hints)?,
    };
    let is_only_zeros_and_ones =
        sheet.count("0") + sheet.count("1") == sheet.tiles.len() && sheet.header_ends.is_none();
    let draft = sheet.into_draft(source.hints, notes)?;
    if source.is_forced || source.hints.wall.is_some() || !is_only_zeros_and_ones {
        Ok(draft)
    } else {
        unless_matrix(draft)
    }
}

/// Refuses a bare grid of numbers that could as well be an adjacency matrix.
pub(super) fn unless_matrix(draft: Draft) -> Result<Draft> {
    match (&draft.puzzle, draft.custom, &draft.notation) {
        (Puzzle::Maze(maze), Custom::Numeric, Some(Notation::Tiles(_)))
            if maze.start.is_none() && maze.ends.is_empty() && could_be_matrix(maze) =>
        {
            Err(grid_or_matrix())
        }
        _ => Ok(draft),
    }
}

pub(super) fn grid_or_matrix() -> Error {
    error!(
        Ambiguous,
        "this square table could be a maze or an adjacency matrix; say which with --from grid or --from matrix (for CSV, --from csv or --from table)"
    )
}

/// Whether tiles are square, with a uniform diagonal, and most walls off the diagonal are mirrored.
pub(super) fn could_be_matrix(maze: &Maze) -> bool {
    let tiles = Tiles { width: maze.width(), height: maze.height() };
    let is_wall = |position| !maze.open.get(tiles.node(position));
    if tiles.width != tiles.height || (1..tiles.width).any(|index| is_wall((index, index)) != is_wall((0, 0)))
    {
        return false;
    }
    let (mut walls, mut mirrored) = (0_usize, 0_usize);
    for row in 0..tiles.height {
        for (column, _) in
            row_nodes(&tiles, row).enumerate().filter(|&(column, tile)| column != row && !maze.open.get(tile))
        {
            walls += 1;
            mirrored += usize::from(is_wall((column, row)));
        }
    }
    2 * mirrored > walls
}

/// The rows of a list literal, each with its line, for a reader of matrices.
pub(super) fn literal_rows(text: &str) -> Option<Vec<(usize, Vec<String>)>> {
    literal::parse(text).ok()?.map(|sheet| {
        let texts =
            |row| sheet.row(row).iter().map(|&id| sheet.symbols[usize::from(id)].text.clone()).collect();
        (0..sheet.rows.len()).map(|row| (sheet.rows[row].0, texts(row))).collect()
    })
}
