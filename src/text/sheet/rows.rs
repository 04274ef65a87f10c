//! Tile text with one row a line: finds what separates the tiles, and reads them.

use super::body::grid_lines;
use super::header::{apply_header, header_len};
use super::symbols::{BLANK, Sheet};
use crate::error::Result;
use crate::text::hints::{Hints, is_symbol};
use crate::text::plain::{self, Line, integer, number};

/// What separates the tiles is judged by this many rows, and this many words of each.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_WORDS: usize = 256;
/// Fewer column labels than this could be tiles, unless the rows are numbered too.
const LEAST_LONE_LABELS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// Fields between delimiters, after so many of indentation or row labels.
    Fields { delimiter: char, skipped: usize },
    /// Anything between runs of spaces.
    Words,
    /// Every character or every other one, after so much indentation.
    Characters { indent: usize, step: usize },
}

pub(super) fn parse(text: &str, hints: &Hints) -> Result<Sheet> {
    let lines = grid_lines(text, hints)?;
    let (header, lines) = lines.split_at(header_len(&lines));
    let (split, lines) = without_index(Split::choose(lines), lines);
    let mut sheet = Sheet::new(split.separator());
    for line in lines {
        split.push_tiles(line, &mut sheet)?;
        sheet.end_row(line.number);
    }
    apply_header(header, &mut sheet)?;
    Ok(sheet)
}

impl Split {
    fn choose(lines: &[Line<'_>]) -> Self {
        if let Some(delimiter) = plain::delimiter(lines.iter()) {
            let empty_fields = |line| fields(line, delimiter).take_while(|field| field.is_empty()).count();
            return Self::Fields { delimiter, skipped: lines.iter().map(empty_fields).min().unwrap_or(0) };
        }
        let rows: Vec<&str> = lines.iter().filter(|line| !line.is_blank()).map(|line| line.text).collect();
        let sample: Vec<&str> =
            rows.iter().take(SAMPLE_ROWS).flat_map(|row| row.split_whitespace().take(SAMPLE_WORDS)).collect();
        let width = rows.first().map_or(0, |row| row.split_whitespace().count());
        let is_even =
            |row: &&str| row.split_whitespace().count() == width && row.split_whitespace().all(is_symbol);
        // With blanks as floor, "# #" over "# #" is three tiles wide. Only a floor symbol shows it to be two.
        let has_floor_symbol = sample.iter().any(|word| ".-_oO01".contains(word));
        if are_numbers(&sample, rows.len().min(SAMPLE_ROWS))
            || width > 1 && has_floor_symbol && rows.iter().all(is_even)
        {
            return Self::Words;
        }
        let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
        let is_spaced = |row: &&str| row.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        Self::Characters { indent, step: if width > 2 && rows.iter().all(is_spaced) { 2 } else { 1 } }
    }

    fn separator(self) -> &'static str {
        match self {
            Self::Fields { delimiter: ',', .. } => ",",
            Self::Fields { delimiter: ';', .. } => ";",
            Self::Fields { .. } => "\t",
            Self::Words | Self::Characters { step: 2, .. } => " ",
            Self::Characters { .. } => "",
        }
    }

    fn push_tiles(self, line: &Line<'_>, sheet: &mut Sheet) -> Result<()> {
        match self {
            Self::Fields { delimiter, skipped } => {
                for field in fields(line, delimiter).skip(skipped) {
                    sheet.push(if field.is_empty() { BLANK } else { field }, || line.place_of(field))?;
                }
            }
            Self::Words => {
                for word in line.text.trim_end_matches([';', ' ']).split_ascii_whitespace() {
                    sheet.push(word, || line.place_of(word))?;
                }
            }
            Self::Characters { indent, step } => {
                let row = line.text.get(indent..).unwrap_or_default().trim_end();
                let unquoted =
                    row.trim_end_matches(',').strip_prefix('"').and_then(|row| row.strip_suffix('"'));
                sheet.push_each(unquoted.unwrap_or(row), step, (line.number, indent + 1))?;
            }
        }
        Ok(())
    }
}

/// Whether the words of so many rows are each one number: "0110" is four tiles, but "1.0" and "-1" are one.
fn are_numbers(words: &[&str], rows: usize) -> bool {
    let is_run_together = |word: &str| {
        !is_symbol(word) && (number(word).is_none() || word.bytes().all(|byte| matches!(byte, b'0'..=b'3')))
    };
    let is_telling =
        |word: &str| word == "0" || word.len() > 1 && !is_run_together(word) && number(word).is_some();
    let is_column_of_floats = || words.iter().all(|word| word.matches('.').count() == 1 && word.len() > 2);
    words.iter().any(|word| is_telling(word))
        && (words.len() > rows || is_column_of_floats())
        && 4 * words.iter().filter(|word| is_run_together(word)).count() <= words.len()
}

fn fields<'a>(line: &Line<'a>, delimiter: char) -> impl Iterator<Item = &'a str> + use<'a> {
    let text = line.text.trim_end_matches([delimiter, ' ', '\t', '"', ';']);
    text.split(delimiter).map(|field| field.trim().trim_matches(['"', '\'']))
}

/// Drops the numbered columns and rows that pandas and R put round a table.
fn without_index<'a, 'b>(split: Split, lines: &'a [Line<'b>]) -> (Split, &'a [Line<'b>]) {
    let (Split::Fields { delimiter, skipped }, [top, below @ ..]) = (split, lines) else {
        return (split, lines);
    };
    let first_field = |line| fields(line, delimiter).nth(skipped).unwrap_or_default();
    let column_labels: Vec<&str> = fields(top, delimiter).skip(skipped).collect();
    match &column_labels[..] {
        ["", labels @ ..]
            if counts_up(labels, 2) && counts_up(&Vec::from_iter(below.iter().map(first_field)), 1) =>
        {
            (Split::Fields { delimiter, skipped: skipped + 1 }, below)
        }
        labels if counts_up(labels, LEAST_LONE_LABELS) => (split, below),
        _ => (split, lines),
    }
}

/// Whether there are at least `least` labels, which count from 0 or 1, as in `V1`, `V2`.
fn counts_up(labels: &[&str], least: usize) -> bool {
    let numbers = || labels.iter().map(|label| integer(label.trim_start_matches('V')));
    labels.len() >= least && [0, 1].iter().any(|&first| numbers().eq((first..first + labels.len()).map(Some)))
}
