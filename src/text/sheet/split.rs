//! What separates the tiles of a row, and how it falls into them.

use super::body::Body;
use super::header::is_wall_of_digits;
use super::judge::Kind;
use super::labels::Labels;
use super::symbols::{BLANK, Sheet};
use crate::error::Result;
use crate::text::hints::is_symbol;
use crate::text::plain::{self, Line, number};

/// What separates the tiles is judged by this many rows, and this many words of each.
pub(super) const SAMPLE_ROWS: usize = 64;
const SAMPLE_WORDS: usize = 256;
/// In fewer rows or columns than this, walls of digits may fall into even words by chance.
const LEAST_TABLE_SIDE: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    /// Fields between delimiters, after so many of indentation or row labels.
    Fields { delimiter: char, skipped: usize },
    /// Anything between runs of spaces, after so many row labels.
    Words { skipped: usize },
    /// Every character or every other one, after so much indentation.
    Characters { indent: usize, step: usize },
}

impl Split {
    /// How to split the rows so as to leave out their labels.
    pub(super) fn with_labels(lines: &[Line<'_>], body: &Body<'_>) -> (Self, Labels) {
        let is_from_r = lines
            .last()
            .is_some_and(|line| line.text.trim_start().starts_with('[') && line.text.contains(",] "));
        let split = if is_from_r { Self::Words { skipped: 0 } } else { Self::choose(lines) };
        let title = body.other(lines[0].number - 1).filter(|(_, kind)| *kind == Kind::Prose);
        let has_names =
            title.is_some_and(|(line, _)| line.text.trim_start_matches('"').starts_with([',', ';', '\t']));
        let (labels, labelled) = match split {
            Self::Fields { delimiter, skipped } => {
                let labels =
                    Labels::find(lines.len(), |row| fields(&lines[row], delimiter).skip(skipped), has_names);
                (labels, Self::Fields { delimiter, skipped: skipped + 1 })
            }
            _ => (Labels::find(lines.len(), |row| words(&lines[row]), is_from_r), Self::Words { skipped: 1 }),
        };
        match (labels.has_column, split) {
            (true, _) => (labelled, labels),
            (false, Self::Characters { .. }) if labels.has_row => (Self::choose(&lines[1..]), labels),
            _ => (split, labels),
        }
    }

    /// Terminals draw a tile as two characters, to make it square. A size of half the width shows that.
    pub(super) fn undoubled(self, header: &[Line<'_>], lines: &[Line<'_>]) -> Self {
        let Self::Characters { indent, step: 1 } = self else { return self };
        let width = lines[0].text.trim_end().chars().count().saturating_sub(indent);
        let is_doubled = |line: &Line<'_>| {
            let row = line.text.trim_end().chars().skip(indent);
            row.clone().step_by(2).eq(row.skip(1).step_by(2))
        };
        let sizes = [[width / 2, lines.len()], [lines.len(), width / 2]];
        let has_size = header
            .first()
            .and_then(|line| line.integers(2))
            .is_some_and(|size| sizes.iter().any(|own| size == own));
        if has_size && lines.iter().all(is_doubled) { Self::Characters { indent, step: 2 } } else { self }
    }

    /// Whether a blank line has room for a row of so many tiles.
    pub(super) fn is_full(self, line: &Line<'_>, width: usize) -> bool {
        match self {
            Self::Fields { delimiter, .. } => line.text.matches(delimiter).count() + 1 >= width.max(2),
            Self::Words { .. } => false,
            Self::Characters { indent, step } => {
                line.text.trim().is_empty() && line.text.len() + step > indent + width * step
            }
        }
    }

    /// How many tiles every line has room for.
    pub(super) fn common_width(self, lines: &[Line<'_>]) -> Option<usize> {
        let Self::Fields { delimiter, skipped } = self else { return None };
        lines.iter().map(|line| line.text.matches(delimiter).count() + 1).min()?.checked_sub(skipped)
    }

    pub(super) fn has_empty_column(self, lines: &[Line<'_>]) -> bool {
        match self {
            Self::Fields { skipped, .. } => skipped > 0,
            Self::Characters { step: 1, .. } => {
                let width = |line: &Line<'_>| line.text.chars().count();
                let first = lines.first().map(width);
                lines.iter().all(|line| line.text.ends_with(' ') && Some(width(line)) == first)
            }
            _ => false,
        }
    }

    fn choose(lines: &[Line<'_>]) -> Self {
        if let Some(delimiter) = plain::delimiter(lines.iter())
            .or_else(|| ['\t', ';'].into_iter().find(|&mark| has_even(mark, lines)))
        {
            let empty_fields = |line| fields(line, delimiter).take_while(|field| field.is_empty()).count();
            return Self::Fields { delimiter, skipped: lines.iter().map(empty_fields).min().unwrap_or(0) };
        }
        let rows: Vec<&str> = lines.iter().filter(|line| !line.is_blank()).map(|line| line.text).collect();
        let sample: Vec<&str> =
            rows.iter().take(SAMPLE_ROWS).flat_map(|row| row.split_whitespace().take(SAMPLE_WORDS)).collect();
        let width = rows.first().map_or(0, |row| row.split_whitespace().count());
        let is_even =
            |row: &&str| row.split_whitespace().count() == width && row.split_whitespace().all(is_symbol);
        let is_short_numbers = |row: &&str| {
            let numbers = || row.trim().split(' ');
            numbers().count() == width
                && numbers().all(|word| word.len() <= 2 && plain::integer(word).is_some() && word != "00")
        };
        // With blanks as floor, "# #" over "# #" is three tiles wide. Only a floor symbol shows it to be two.
        let has_floor_symbol = sample.iter().any(|word| ".-_oO01".contains(word));
        let is_drawn = rows.first().is_some_and(|row| is_wall_of_digits(row.trim()));
        if !is_drawn && are_numbers(&sample, rows.len().min(SAMPLE_ROWS))
            || width >= LEAST_TABLE_SIDE
                && rows.len() >= LEAST_TABLE_SIDE
                && rows.iter().all(is_short_numbers)
            || width > 1 && has_floor_symbol && rows.iter().all(is_even)
        {
            return Self::Words { skipped: 0 };
        }
        let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
        let is_spaced = |row: &&str| row.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        Self::Characters { indent, step: if width > 2 && rows.iter().all(is_spaced) { 2 } else { 1 } }
    }

    pub(super) fn separator(self) -> &'static str {
        match self {
            Self::Fields { delimiter: ',', .. } => ",",
            Self::Fields { delimiter: ';', .. } => ";",
            Self::Fields { .. } => "\t",
            Self::Words { .. } | Self::Characters { step: 2, .. } => " ",
            Self::Characters { .. } => "",
        }
    }

    pub(super) fn push_tiles(self, line: &Line<'_>, sheet: &mut Sheet) -> Result<()> {
        match self {
            Self::Fields { delimiter, skipped } => {
                for field in fields(line, delimiter).skip(skipped) {
                    sheet.push(if field.is_empty() { BLANK } else { field }, || line.place_of(field))?;
                }
            }
            Self::Words { skipped } => {
                for word in words(line).skip(skipped) {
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

/// Whether these are a spreadsheet's rows, in most of which the marks part only empty cells.
fn has_even(mark: char, lines: &[Line<'_>]) -> bool {
    let marks = |line: &Line<'_>| line.text.matches(mark).count();
    lines.iter().all(|line| marks(line) == marks(&lines[0]))
        && lines.iter().any(|line| line.text.trim().trim_matches(mark).contains(mark))
}

/// Whether the words of so many rows are each one number: "0110" is four tiles, but "1.0" and "-1" are one.
fn are_numbers(words: &[&str], rows: usize) -> bool {
    let is_run_together = |word: &str| {
        !is_symbol(word) && (number(word).is_none() || word.bytes().all(|byte| matches!(byte, b'0'..=b'3')))
    };
    let is_telling =
        |word: &str| word == "0" || word.len() > 1 && !is_run_together(word) && number(word).is_some();
    let is_column_of_floats = || words.iter().all(|word| word.matches('.').count() == 1 && word.len() > 2);
    // Walls with blanks for floor leave many lone symbols too, but most are in runs.
    let is_walls =
        |word: &str| plain::integer(word).is_some() || word.bytes().all(|byte| byte == word.as_bytes()[0]);
    let in_runs = words.iter().filter(|word| is_run_together(word) && is_walls(word));
    4 * in_runs.map(|word| word.len()).sum::<usize>() <= words.iter().map(|word| word.len()).sum()
        && words.iter().any(|word| is_telling(word))
        && (words.len() > rows || is_column_of_floats())
        && 4 * words.iter().filter(|word| is_run_together(word)).count() <= words.len()
}

fn fields<'a>(line: &Line<'a>, delimiter: char) -> impl Iterator<Item = &'a str> + use<'a> {
    let text = line.text.trim_end_matches([delimiter, ' ', '\t', '"', ';']);
    // Quotes hide a decimal comma, unless they are round the whole row.
    let (may_quote, mut in_quotes) = (text.trim_start().rfind('"') > Some(0), false);
    let is_gap = move |symbol: char| {
        in_quotes ^= may_quote && symbol == '"';
        symbol == delimiter && !in_quotes
    };
    text.split(is_gap).map(|field| field.trim().trim_matches(['"', '\'']))
}

fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let unquoted =
        |word: &'a str| word.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(word);
    line.text.trim_end_matches([';', ' ']).split_ascii_whitespace().map(unquoted)
}
