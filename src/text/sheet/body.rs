//! Finds the rows of a grid among titles, comments and notes.

use super::header::MOST_HEADER_LINES;
use crate::error::Result;
use crate::text::hints::Hints;
use crate::text::plain::{self, Line, has_word, has_word_besides, not_a_maze, number};

/// Fewer rows than this are no maze if there is much prose round them.
const FEW_ROWS: usize = 3;
/// Common characters are counted among this many.
const SAMPLE: usize = 1 << 20;
/// A common character is at least one in this many, and occurs at least `LEAST_COMMON` times.
const CHARACTERS_PER_COMMON: usize = 5;
const LEAST_COMMON: usize = 6;

/// The lines from the first row to the last, a header of numbers included.
pub(super) fn grid_lines<'a>(text: &'a str, hints: &Hints) -> Result<Vec<Line<'a>>> {
    let all: Vec<Line<'a>> = plain::lines(text).map(without_trailing_comment).collect();
    let judge = Judge::new(text, &all, hints).ok_or_else(not_a_maze)?;
    let is_row = |line: &Line<'_>| !line.is_blank() && !judge.is_prose(line) && !judge.is_underline(line);
    let first = all.iter().position(is_row).ok_or_else(not_a_maze)?;
    let body = &all[first..=all.iter().rposition(is_row).unwrap_or(first)];

    let has_blank_floor =
        body.iter().any(|line| line.text.trim().contains("  ") && !judge.has_word(line.text));
    let mut rows: Vec<Line<'a>> = Vec::new();
    for line in body {
        // Titles may follow a header too.
        let is_past_header =
            || rows.len() > MOST_HEADER_LINES || rows.iter().any(|row| row.integers(2).is_none());
        if line.is_blank() {
            if has_blank_floor && judge.is_row_of_floor(line) {
                rows.push(*line);
            }
        } else if !judge.is_prose(line) {
            rows.push(*line);
        } else if !line.is_comment() && is_past_header() {
            let word = line.tokens().find(|token| judge.has_word(token)).unwrap_or(line.text);
            return Err(line.fault(
                word,
                "is no tile, so this is no maze; `from` names another format, and `wall` the wall symbols",
            ));
        }
    }
    // A line or two of symbols in a page of prose are no maze.
    let prose = || all.iter().filter(|line| judge.is_prose(line) && !line.is_comment());
    if rows.len() < FEW_ROWS && prose().count() > rows.len() + 1 {
        return Err(not_a_maze());
    }
    Ok(rows)
}

/// `#` begins a comment only after numbers, since elsewhere it is a wall.
fn without_trailing_comment(line: Line<'_>) -> Line<'_> {
    let is_numeric = line.text.trim_start().starts_with(|symbol: char| symbol.is_ascii_digit());
    let hash = if is_numeric { line.text.find('#').filter(|&at| has_word(&line.text[at..])) } else { None };
    Line { text: &line.text[..line.text.find("//").or(hash).unwrap_or(line.text.len())], ..line }
}

/// Tells rows from other lines by comparing them with the longest line that has no words.
struct Judge<'a> {
    hints: &'a Hints,
    /// For each ASCII character, whether it is so common that it must be a tile.
    is_common: [bool; 128],
    model: Line<'a>,
    model_width: usize,
    model_tokens: usize,
    /// The characters of underlines that are tiles here.
    rule_marks_in_rows: Vec<char>,
}

impl<'a> Judge<'a> {
    fn new(text: &str, lines: &[Line<'a>], hints: &'a Hints) -> Option<Self> {
        let mut judge = Self {
            hints,
            is_common: common_characters(text),
            model: *lines.first()?,
            model_width: 0,
            model_tokens: 0,
            rule_marks_in_rows: Vec::new(),
        };
        let wordless: Vec<&Line<'a>> =
            lines.iter().filter(|line| !line.is_blank() && !judge.has_word(line.text)).collect();
        judge.model = **wordless.iter().max_by_key(|line| line.text.len())?;
        judge.model_width = judge.model.text.chars().count();
        judge.model_tokens = judge.model.tokens().count();
        let is_in_rows =
            |&mark: &char| wordless.iter().any(|line| !line.is_rule() && line.text.contains(mark));
        judge.rule_marks_in_rows = plain::RULE_MARKS.into_iter().filter(is_in_rows).collect();
        Some(judge)
    }

    fn has_word(&self, text: &str) -> bool {
        has_word_besides(text, |letter| {
            let symbol = letter.to_string();
            self.is_common.get(letter as usize) == Some(&true)
                || self.hints.is_wall(&symbol)
                || self.hints.names(&symbol)
        })
    }

    /// A row with a slip in it must get an error, so it must not pass for a title.
    fn is_prose(&self, line: &Line<'_>) -> bool {
        self.has_word(line.text)
            && !self.is_shaped_as_row(line.text)
            && (line.is_comment() || !self.is_mostly_numbers(line))
    }

    fn is_shaped_as_row(&self, text: &str) -> bool {
        let ends = |text: &str| (text.chars().next(), text.chars().next_back());
        ends(text) == ends(self.model.text)
            && text.chars().count() == self.model_width
            && !text.starts_with("# ")
    }

    /// Whether this is a row of numbers but for a stray word, such as NaN.
    fn is_mostly_numbers(&self, line: &Line<'_>) -> bool {
        let numbers = line.tokens().filter(|token| number(token).is_some()).count();
        numbers + 1 >= self.model_tokens.max(4) && line.tokens().count() <= numbers + 2
    }

    fn is_underline(&self, line: &Line<'_>) -> bool {
        let text = line.text.trim();
        line.is_rule() && !self.hints.is_wall(&text[..1]) && !text.starts_with(&self.rule_marks_in_rows[..])
    }

    /// In a maze without a border, a row of nothing but floor is blank, but as long as the others.
    fn is_row_of_floor(&self, line: &Line<'_>) -> bool {
        line.text.len() == self.model_width
            && line.text.trim().is_empty()
            && !self.model.text.contains(['0', '1'])
    }
}

/// The characters that make up a fifth of the text, as no letter of a language does.
fn common_characters(text: &str) -> [bool; 128] {
    let (mut counts, mut total) = ([0_usize; 128], 0);
    for symbol in text.chars().take(SAMPLE).filter(|symbol| !symbol.is_ascii_whitespace()) {
        total += 1;
        if let Some(count) = counts.get_mut(symbol as usize) {
            *count += 1;
        }
    }
    counts.map(|count| count >= (total / CHARACTERS_PER_COMMON).max(LEAST_COMMON))
}
