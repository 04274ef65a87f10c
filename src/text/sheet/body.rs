//! Finds the rows of a grid among titles, comments and notes.

use super::header::MOST_HEADER_LINES;
use super::judge::{Judge, Kind};
use crate::error::Result;
use crate::text::floors::is_caption;
use crate::text::hints::Hints;
use crate::text::plain::{self, Line, Skipped, has_word, not_a_maze, starts_with_cell_error};

/// Fewer rows than this are no maze if there is much prose round them.
const FEW_ROWS: usize = 3;

/// Every line of a text, as one kind or the other.
pub(super) struct Body<'a> {
    /// With a header of numbers, and without the rows that are blank.
    pub(super) rows: Vec<Line<'a>>,
    pub(super) others: Vec<(Line<'a>, Kind)>,
}

impl<'a> Body<'a> {
    pub(super) fn of(text: &'a str, hints: &Hints) -> Result<Self> {
        let mut all: Vec<Line<'a>> = plain::lines(text).map(without_trailing_comment).collect();
        // `cat -e` ends each line with a dollar.
        if all.len() > FEW_ROWS
            && all.iter().all(|line| line.text.find('$').is_some_and(|at| at + 1 == line.text.len()))
        {
            all.iter_mut().for_each(|line| line.text = line.text.trim_end_matches('$'));
        }
        let judge = Judge::new(text, &all, hints).ok_or_else(not_a_maze)?;
        let mut body = Self { rows: Vec::new(), others: Vec::new() };
        for ((line, kind), whole) in judge.sort(&all).into_iter().zip(plain::lines(text)) {
            match kind {
                Kind::Row => body.rows.push(line),
                Kind::Blank if whole.is_comment() => body.others.push((whole, Kind::Comment)),
                _ => body.others.push((whole, kind)),
            }
        }
        // Titles may follow a header too.
        let header = body.rows.iter().take(MOST_HEADER_LINES).take_while(|row| row.integers(2).is_some());
        let last = body.rows.last().ok_or_else(not_a_maze)?.number;
        let first = body.rows.get(header.count()).map_or(last, |row| row.number);
        let prose = || body.others.iter().filter(|(_, kind)| *kind == Kind::Prose).map(|(line, _)| line);
        if let Some(line) = prose().find(|line| (first..last).contains(&line.number)) {
            if is_caption(line) {
                return Err(
                    line.fault(line.text.trim(), "seems to begin another floor; `from: levels` reads floors")
                );
            }
            let word = line.tokens().find(|token| judge.has_word(token)).unwrap_or(line.text);
            return Err(line.fault(
                word,
                "is no tile, so this is not one maze; `from` names another format, and `wall` the wall symbols",
            ));
        }
        // A line or two of symbols in a page of prose are no maze.
        if body.rows.len() < FEW_ROWS && prose().count() > body.rows.len() + 1 {
            return Err(not_a_maze());
        }
        Ok(body)
    }

    /// The line of this number, if it is no row.
    pub(super) fn other(&self, number: usize) -> Option<(Line<'a>, Kind)> {
        self.others.binary_search_by_key(&number, |(line, _)| line.number).ok().map(|at| self.others[at])
    }

    /// Lists the lines that are no rows, but for those that were used after all. `used` is in rising order.
    pub(super) fn list_others(&self, used: &[usize], skipped: &mut Skipped) {
        let bottom = self.rows.last().map_or(0, |row| row.number);
        for (line, kind) in self.others.iter().filter(|(line, _)| used.binary_search(&line.number).is_err()) {
            match kind {
                Kind::Row => {}
                Kind::Blank if line.text.contains(char::is_alphabetic) || line.text.contains('`') => {
                    skipped.by_rule(line.number, "markup");
                }
                Kind::Blank => skipped.by_rule(line.number, "a blank line"),
                Kind::Comment => skipped.by_rule(line.number, "a comment"),
                Kind::Rule => skipped.by_guess(line.number, "a rule"),
                Kind::Prose if line.number < bottom => skipped.by_guess(line.number, "a title"),
                Kind::Prose => skipped.by_guess(line.number, "a note"),
            }
        }
    }
}

/// `#` begins a comment only after numbers, since elsewhere it is a wall.
fn without_trailing_comment(line: Line<'_>) -> Line<'_> {
    let is_numeric = line.text.trim_start().starts_with(|symbol: char| symbol.is_ascii_digit());
    let is_comment = |&at: &usize| has_word(&line.text[at..]) && !starts_with_cell_error(&line.text[at..]);
    let hash = if is_numeric { line.text.find('#').filter(is_comment) } else { None };
    Line { text: &line.text[..line.text.find("//").or(hash).unwrap_or(line.text.len())], ..line }
}
