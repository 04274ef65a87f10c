//! Finds the rows of costs in a text, and the tiles of each.

use crate::text::floors::{MOST_SIDES, is_caption};
use crate::text::marks::{Role, usual_role};
use crate::text::plain::{self, Line, Skipped, has_word, integer, number};

/// What separates the tiles, and how many a row has, is judged by this many rows.
const SAMPLE_ROWS: usize = 64;
/// A shorter row may count up from 0 by chance.
const LEAST_LABELS: usize = 3;
/// These are wall too, though they may be anything else in other tables.
pub(super) const CROSSES: [&str; 3] = ["X", "x", "-1"];
/// The size, the start and the end.
const MOST_SPARE_LINES: usize = 3;
const MOST_SIDE_DIGITS: usize = 4;
/// Beside narrower rows, a short line may be a row with a fault.
const LEAST_TELLING_WIDTH: usize = 7;

#[derive(Clone, Copy)]
pub(super) enum Tile<'a> {
    Wall,
    Floor(f64),
    /// A letter, and the cost that follows it or else 1.
    Mark(&'a str, Role, f64),
}

impl<'a> Tile<'a> {
    pub(super) fn of(token: &'a str) -> Option<Self> {
        if token == "#" || CROSSES.contains(&token) {
            return Some(Self::Wall);
        } else if let Some(cost) = number(token) {
            return Some(Self::Floor(cost));
        }
        let (letter, cost) = token.split_at_checked(1)?;
        Some(Self::Mark(letter, usual_role(letter)?, if cost.is_empty() { 1.0 } else { number(cost)? }))
    }
}

#[derive(Default)]
pub(super) struct Rows<'a> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) header: Option<Line<'a>>,
    /// Other lines of a number or two, which may give the start and the end.
    pub(super) spare: Vec<Line<'a>>,
    /// The lines that part levels.
    pub(super) partings: Vec<usize>,
    pub(super) skipped: Skipped,
    pub(super) doubt: Option<String>,
    pub(super) delimiter: Option<char>,
    /// Whether each character is a tile.
    pub(super) is_packed: bool,
    /// The fields before the first tile, which hold a label or nothing.
    indent: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut rows = Self::default();
        for line in plain::lines(text) {
            let why = match line {
                _ if line.is_blank() => "a blank line",
                _ if is_caption(&line) => "a level's caption",
                _ if line.is_rule() => "a rule",
                _ => {
                    rows.lines.push(line);
                    continue;
                }
            };
            rows.partings.push(line.number);
            rows.skipped.by_rule(line.number, why);
        }
        let wordless: Vec<Line<'a>> =
            rows.lines.iter().copied().filter(|line| !has_word(line.text)).take(SAMPLE_ROWS).collect();
        // The first line may be a header, and so may a few short ones.
        let short = wordless.iter().take(MOST_SPARE_LINES).take_while(|line| is_spare(line)).count();
        let above = if wordless.len() > 2 * MOST_SPARE_LINES {
            short.max(1)
        } else {
            usize::from(wordless.len() > 1)
        };
        let sample = &wordless[above..];
        rows.delimiter = plain::delimiter(sample.iter());
        let spaced = sample.iter().filter(|line| line.text.trim().contains(' ')).count();
        rows.is_packed = rows.delimiter.is_none() && 2 * spaced <= sample.len();
        rows.drop_prose(sample.last().map_or(0, |line| rows.tokens(line).count()));
        rows.take_spare_lines();
        rows.take_header();
        rows.drop_labels();
        rows
    }

    pub(super) fn tokens(&self, line: &Line<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let bare = |token: &'a str| token.trim_matches([' ', '"']);
        let text = line.text;
        match self.delimiter {
            Some(mark) => {
                Box::new(text.trim_end_matches([mark, ' ', '"']).split(mark).skip(self.indent).map(bare))
            }
            None if self.is_packed => Box::new(bare(text.trim()).split_inclusive(|_: char| true)),
            None => Box::new(text.split_whitespace().skip(self.indent).map(bare)),
        }
    }

    pub(super) fn usual_width(&self) -> Option<usize> {
        let mut widths: Vec<usize> =
            self.lines.iter().take(SAMPLE_ROWS).map(|line| self.tokens(line).count()).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied()
    }

    /// Words among the rows stay, as does a row with a word in it, so that they get an error.
    fn drop_prose(&mut self, width: usize) {
        let is_row = |line: &Line<'a>| {
            let tiles = || self.tokens(line).filter(|token| token.len() == 1 || number(token).is_some());
            let tiles =
                || tiles().filter(|token| matches!(Tile::of(token), Some(Tile::Wall | Tile::Floor(_))));
            !has_word(line.text) || 2 * tiles().count() > width.max(self.tokens(line).count())
        };
        let are_rows: Vec<bool> = self.lines.iter().map(is_row).collect();
        let first = are_rows.iter().position(|&is_row| is_row).unwrap_or(are_rows.len());
        let last = are_rows.iter().rposition(|&is_row| is_row).unwrap_or(0);
        for (index, line) in std::mem::take(&mut self.lines).into_iter().enumerate() {
            match index {
                _ if are_rows[index] => self.lines.push(line),
                _ if line.is_comment() => self.skipped.by_rule(line.number, "a comment"),
                _ if index < first => self.skipped.by_guess(line.number, "a title"),
                _ if index > last => self.skipped.by_guess(line.number, "a note"),
                _ => self.lines.push(line),
            }
        }
    }

    /// Takes two or three short lines from round wide rows. One alone is a header, or a row with a fault.
    fn take_spare_lines(&mut self) {
        let above = self.lines.iter().take_while(|line| is_spare(line)).count();
        let below = self.lines[above..].iter().rev().take_while(|line| is_spare(line)).count();
        if (2..=MOST_SPARE_LINES).contains(&(above + below))
            && self.usual_width() >= Some(LEAST_TELLING_WIDTH)
        {
            let below = self.lines.split_off(self.lines.len() - below);
            self.spare = self.lines.drain(..above).chain(below).collect();
        }
    }

    fn take_header(&mut self) {
        let [first, next, ..] = self.lines[..] else { return };
        let is_no_row = self.tokens(&first).count() != self.tokens(&next).count()
            || self.is_packed && first.tokens().count() > 1;
        if first.integers(MOST_SIDES).is_some() && is_no_row && !self.counts_up(&first, 0) {
            self.header = Some(self.lines.remove(0));
        }
    }

    fn counts_up(&self, line: &Line<'a>, from: usize) -> bool {
        let labels = || self.tokens(line).skip_while(|token| token.is_empty());
        !self.is_packed
            && labels().count() >= LEAST_LABELS
            && labels().zip(from..).all(|(token, label)| integer(token) == Some(label))
    }

    /// Leaves out empty columns at the left, and the numbers that pandas and spreadsheets put round a table.
    fn drop_labels(&mut self) {
        let empty_fields = |line| self.tokens(line).take_while(|token| token.is_empty()).count();
        self.indent = self.lines.iter().map(empty_fields).min().unwrap_or(0);
        let [first, next, ..] = self.lines[..] else { return };
        let has_corner = self.tokens(&first).next() == Some("")
            || self.tokens(&first).count() + 1 == self.tokens(&next).count();
        let label = |line| self.tokens(line).next().and_then(integer);
        let has_index = label(&next).filter(|&from| from <= 1).is_some_and(|from| {
            self.lines[1..].iter().zip(from..).all(|(line, wanted)| label(line) == Some(wanted))
        });
        let has_both = has_corner && has_index && !self.is_packed && self.lines.len() > LEAST_LABELS;
        if has_both || self.counts_up(&first, 0) {
            self.lines.remove(0);
            self.indent += usize::from(has_both);
            self.skipped.by_rule(first.number, "the columns' labels");
            let doubt =
                format!("line {} counts up from 0, and is taken for the columns' labels", first.number);
            self.doubt = (!has_both).then_some(doubt);
        }
    }
}

/// Whether a line has a number or two, and is no row of digits that are run together.
fn is_spare(line: &Line<'_>) -> bool {
    line.integers(2).is_some() && line.tokens().all(|number| number.len() <= MOST_SIDE_DIGITS)
}
