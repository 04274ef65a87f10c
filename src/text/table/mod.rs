//! Finds a square table in a text: with a header, row labels, both or neither, or pasted one cell a line.

mod fields;
mod records;

use std::collections::HashSet;
use std::ops::RangeInclusive;

pub(crate) use fields::{Field, Separator, bare_symbols, before_remark, inside, is_remark, is_underline};
use records::{Record, records};

use super::plain::{is_failed_formula, number};

/// How many lines of titles may come before a table.
const MOST_TITLES: usize = 5;
/// A table with names has more than this many numbers for each stray word among them.
const NUMBERS_PER_WORD: usize = 3;

pub(crate) struct Table {
    pub(crate) header: Option<Vec<String>>,
    /// As many as there are columns of weights.
    pub(crate) rows: Vec<Record>,
    /// Whether each row begins with its name.
    pub(crate) is_labelled: bool,
    /// The line where the table begins, and the one where it ends.
    pub(crate) lines: RangeInclusive<usize>,
}

/// A cell's weight, which is 0 where there is no edge. Nothing if the token is no weight at all.
#[inline]
pub(crate) fn weight(token: &str) -> Option<f64> {
    const NO_EDGE: [&str; 9] = ["", "-", ".", "na", "nan", "inf", "infinity", "∞", "null"];
    number(token).or_else(|| NO_EDGE.iter().any(|blank| token.eq_ignore_ascii_case(blank)).then_some(0.0))
}

/// Whether a cell is neither a number, a failed formula nor a way of saying "no edge".
pub(crate) fn is_name(cell: &str) -> bool {
    weight(cell).is_none() && !is_failed_formula(cell)
}

/// What a table has besides its weights.
#[derive(Clone, Copy)]
enum Frame {
    Bare,
    Labels,
    Header,
    /// With or without a corner cell above the labels.
    HeaderAndLabels {
        has_corner: bool,
    },
}

impl Table {
    pub(crate) fn find(text: &str) -> Option<Self> {
        let mut rows = records(text);
        if rows.len() > 4 && rows[3..].iter().all(|row| row.cells.len() == 1) {
            return Self::unstack(&rows);
        }
        let is_prose = |row: &&Record| row.cells.iter().filter(|cell| is_name(cell)).count() > 1;
        let notes = rows.iter().rev().take_while(is_prose).count();
        if 2 * notes + 1 < rows.len() {
            rows.truncate(rows.len() - notes);
        }
        // Titles come first, and the table is what makes a square of the rest.
        let could_be_title = |row: &&Record| row.cells.len() < 3 || row.cells.iter().skip(1).any(is_name);
        let titles = rows.iter().take(MOST_TITLES).take_while(could_be_title).count();
        let (top, frame) = (0..=titles).find_map(|top| Some((top, frame_of(&rows[top..])?)))?;
        let header = |skipped| Some(rows[top].cells.iter().skip(skipped).map(str::to_owned).collect());
        let (header, is_labelled) = match frame {
            Frame::Bare => (None, false),
            Frame::Labels => (None, true),
            Frame::Header => (header(0), false),
            Frame::HeaderAndLabels { has_corner } => (header(usize::from(has_corner)), true),
        };
        let lines = rows[top].line..=rows.last()?.line;
        Some(Self { rows: rows.split_off(top + usize::from(header.is_some())), header, is_labelled, lines })
    }

    /// A table pasted one cell a line: the names, then each name again before its row.
    fn unstack(lines: &[Record]) -> Option<Self> {
        // There are n names and n rows of n + 1 cells, which is one line short of (n + 1) squared.
        let size = (lines.len() + 1).isqrt() - 1;
        let (names, body) = lines[lines.len() - size * (size + 2)..].split_at(size);
        let header: Vec<String> = names.iter().map(|name| name.first().to_owned()).collect();
        let row = |cells: &[Record]| Record {
            line: cells[0].line,
            cells: cells.iter().map(Record::first).collect(),
        };
        let rows: Vec<Record> = body.chunks(size + 1).map(row).collect();
        let is_sound = size > 1
            && header[0] != header[1]
            && header.iter().eq(rows.iter().map(Record::first))
            && header.iter().any(|name| is_name(name));
        let lines = names.first()?.line..=body.last()?.line;
        is_sound.then_some(Self { header: Some(header), rows, is_labelled: true, lines })
    }

    pub(crate) fn labels(&self) -> Option<Vec<String>> {
        let has_colons = || {
            self.rows.iter().all(|row| row.first().len() > 1 && row.first().ends_with(':'))
                && !self.header.iter().flatten().any(|name| name.ends_with(':'))
        };
        let cut = usize::from(self.is_labelled && has_colons());
        self.is_labelled
            .then(|| self.rows.iter().map(|row| row.first()[..row.first().len() - cut].to_owned()).collect())
    }

    /// Whether the rows have the names of the columns, in any order and any case.
    pub(crate) fn has_matching_names(&self) -> bool {
        let Some((header, labels)) = self.header.as_ref().zip(self.labels()) else { return false };
        let folded = |names: &[String]| names.iter().map(|name| name.to_lowercase()).collect::<HashSet<_>>();
        // Three edges may have such names too, but no weights.
        folded(header) == folded(&labels) && self.values().next().is_none_or(|_| !self.values().all(is_name))
    }

    /// The cells of a row, without its label.
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = &str> {
        self.rows[row].cells.iter().skip(usize::from(self.is_labelled))
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &str> {
        (0..self.rows.len()).flat_map(|row| self.row(row))
    }

    pub(crate) fn has_uniform_diagonal(&self) -> bool {
        let diagonal = |row: usize| weight(self.row(row).nth(row).unwrap_or_default());
        (1..self.rows.len()).all(|row| diagonal(row) == diagonal(0))
    }

    pub(crate) fn is_symmetric(&self) -> bool {
        let cell = |row: usize, column: usize| {
            weight(self.rows[row].cells.get(column + usize::from(self.is_labelled)).unwrap_or_default())
        };
        (0..self.rows.len()).all(|row| (0..row).all(|column| cell(row, column) == cell(column, row)))
    }

    /// Names tell a matrix from a grid. Without them, only weights that no tile can have do.
    pub(crate) fn is_no_grid(&self) -> bool {
        let count =
            |test: fn(f64) -> bool| self.values().filter_map(number).filter(|&value| test(value)).count();
        let words = self.values().filter(|cell| is_name(cell)).count();
        let labels: HashSet<String> = self.labels().into_iter().flatten().collect();
        let are_tiles = labels.iter().all(|label| ["S", "E", "X", "#"].contains(&&**label));
        // Walls of 1s among empty cells may begin the rows just as they head the columns.
        if self
            .header
            .as_ref()
            .is_some_and(|names| names.len() > 1 && names.iter().all(|name| ["", "1"].contains(&&**name)))
        {
            return false;
        }
        if self.header.is_some() || labels.len() == self.rows.len() && !are_tiles {
            return count(|_| true) > NUMBERS_PER_WORD * words;
        }
        // A single 2 with some 3s is the start and the ends of a grid.
        let has_weights = || {
            count(|value| ![0.0, 1.0, 2.0, 3.0].contains(&value)) > 1
                || count(|value| value == 3.0) > 0 && count(|value| value == 2.0) != 1
        };
        !self.is_labelled && words == 0 && self.has_uniform_diagonal() && has_weights()
    }
}

/// The frame that leaves a square of these rows, if there is one.
fn frame_of(rows: &[Record]) -> Option<Frame> {
    let (top, below) = rows.split_first()?;
    let (size, heads) = (below.len(), top.cells.iter().collect::<Vec<_>>());
    let widest = |rows: &[Record]| rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let are_names = |heads: &[&str]| heads.iter().all(|head| is_name(head));
    let are_named = |rows: &[Record]| rows.iter().all(|row| is_name(row.first()));
    // Numbers are names too if they stand over the columns and before the rows alike.
    let are_labels = |heads: &[&str]| {
        size > 1 && heads[0] != heads[1] && heads.iter().copied().eq(below.iter().map(Record::first))
    };

    if let [corner, heads @ ..] = &heads[..]
        && size > 0
        && heads.len() == size
        && (corner.is_empty() || is_name(corner))
        && (are_names(heads) || are_labels(heads))
    {
        return Some(Frame::HeaderAndLabels { has_corner: true });
    }
    if size > 0 && heads.len() == size {
        let has_spare_column = widest(below) == size + 1;
        let are_numbered = || (1..).zip(below).all(|(n, row): (usize, _)| row.first() == n.to_string());
        let has_labels = are_named(below) || are_labels(&heads) || has_spare_column && are_numbered();
        let counts_up =
            || heads.windows(2).all(|pair| number(pair[0]).is_some_and(|n| number(pair[1]) == Some(n + 1.0)));
        if are_names(&heads) || has_spare_column && are_labels(&heads) {
            return match has_labels {
                true if widest(below) <= size + 1 => Some(Frame::HeaderAndLabels { has_corner: false }),
                false if widest(below) <= size => Some(Frame::Header),
                _ => None,
            };
        } else if size > 4 && widest(below) == size && counts_up() {
            return Some(Frame::Header);
        }
    }
    if are_named(rows) {
        (widest(rows) == rows.len() + 1).then_some(Frame::Labels)
    } else {
        (widest(rows) == rows.len()).then_some(Frame::Bare)
    }
}
