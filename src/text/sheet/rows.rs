//! Tile text with one row a line: finds what separates the tiles, and reads them.

use super::body::Body;
use super::gaps::{add_blank_rows, has_blank_floor};
use super::header::{apply_header, first_maze, header_len, is_wall_of_digits, number_lines};
use super::judge::Kind;
use super::key::size_and_symbols;
use super::labels::Labels;
use super::margins::{read_key, read_numbers};
use super::symbols::{BLANK, Sheet};
use super::walls::is_surely_enclosed;
use crate::error::Result;
use crate::text::hints::{Hints, is_symbol};
use crate::text::plain::{self, Line, number};

/// What separates the tiles is judged by this many rows, and this many words of each.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_WORDS: usize = 256;
/// In fewer rows or columns than this, walls of digits may fall into even words by chance.
const LEAST_TABLE_SIDE: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// Fields between delimiters, after so many of indentation or row labels.
    Fields { delimiter: char, skipped: usize },
    /// Anything between runs of spaces, after so many row labels.
    Words { skipped: usize },
    /// Every character or every other one, after so much indentation.
    Characters { indent: usize, step: usize },
}

pub(super) fn parse(text: &str, hints: &Hints) -> Result<Sheet> {
    let mut body = Body::of(text, hints)?;
    // A header with symbols passes for a row, or for a title if they spell something.
    let symbols = plain::lines(text).next().as_ref().and_then(size_and_symbols);
    if let Some((size, _)) = symbols {
        body.others.retain(|(line, _)| line.number != size.number);
        body.rows.retain(|line| line.number != size.number);
        body.rows.insert(0, size);
    }
    let first = first_maze(&body.rows).unwrap_or(0..body.rows.len());
    let later_mazes = body.rows.split_off(first.end);
    let count_of_mazes: Vec<_> = body.rows.drain(..first.start).collect();
    let (above, below) = number_lines(&body.rows);
    let (lines, numbers_below) = body.rows.split_at(body.rows.len() - below);
    let header_len = if symbols.is_some() { 1.min(lines.len() - 1) } else { header_len(lines) };
    let (header, lines) = lines.split_at(header_len.max(above));
    let (header, numbers_above) = if above > header_len { (&[][..], header) } else { (header, &[][..]) };

    let (split, labels) = Split::with_labels(lines, &body);
    let split = split.undoubled(header, lines);
    let (label_row, lines) = lines.split_at(usize::from(labels.has_row));
    let mut sheet = Sheet::new(split.separator());
    for line in lines {
        split.push_tiles(line, &mut sheet)?;
        sheet.end_row(line.number);
    }
    label_row.iter().for_each(|line| sheet.skipped.by_rule(line.number, "the columns' labels"));
    if let Some(Line { number, .. }) = later_mazes.first() {
        count_of_mazes.iter().for_each(|line| sheet.skipped.by_guess(line.number, "a count of mazes"));
        later_mazes.iter().for_each(|line| sheet.skipped.by_rule(line.number, "another maze"));
        sheet.doubts.push(format!("another maze begins at line {number}; only the first is read"));
    }
    read_numbers(&[numbers_above, numbers_below].concat(), &mut sheet);
    read_key(&body, symbols.as_ref().map(|(_, symbols)| &**symbols), &mut sheet);
    let width = sheet.width();
    let mut used = add_blank_rows(&mut sheet, &body, hints, |line| split.is_full(line, width));
    let may_lack_floor = || {
        sheet.holds_only(&["1"])
            || (sheet.count(BLANK) > 0 || sheet.tile_count() < width * sheet.height())
                && has_blank_floor(&sheet, None)
                && !is_surely_enclosed(&sheet, hints)
    };
    if !labels.has_column && split.has_empty_column(lines) && may_lack_floor() {
        sheet.doubts.push("an empty column at the side is taken for a margin, and not for floor".to_owned());
    }
    // Words just above numbered rows name the columns.
    let names = body.other(lines[0].number - 1).filter(|(_, kind)| labels.has_column && *kind == Kind::Prose);
    // Between spaces, a column that counts up may as well be the first coordinate in a list of cells.
    sheet.had_labels = labels.has_row || labels.has_column && (names.is_some() || split.separator() != " ");
    if let Some((line, _)) = names {
        sheet.skipped.by_rule(line.number, "the columns' labels");
        used.push(line.number);
    }
    used.sort_unstable();
    body.list_others(&used, &mut sheet.skipped);
    apply_header(header, &mut sheet)?;
    Ok(sheet)
}

/// Whether this is a matrix as R prints it, whose brackets are labels and no literal.
pub(super) fn is_printed_by_r(text: &str) -> bool {
    plain::content(text).take(SAMPLE_ROWS).any(|line| line.text.trim_start().starts_with("[1,] "))
}

impl Split {
    /// How to split the rows so as to leave out their labels.
    fn with_labels(lines: &[Line<'_>], body: &Body<'_>) -> (Self, Labels) {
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
    fn undoubled(self, header: &[Line<'_>], lines: &[Line<'_>]) -> Self {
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
    fn is_full(self, line: &Line<'_>, width: usize) -> bool {
        match self {
            Self::Fields { delimiter, .. } => line.text.matches(delimiter).count() + 1 >= width.max(2),
            Self::Words { .. } => false,
            Self::Characters { indent, step } => {
                line.text.trim().is_empty() && line.text.len() + step > indent + width * step
            }
        }
    }

    fn has_empty_column(self, lines: &[Line<'_>]) -> bool {
        match self {
            Self::Fields { delimiter, skipped } => {
                skipped > 0 || lines.iter().all(|line| line.text.trim_end_matches(' ').ends_with(delimiter))
            }
            Self::Characters { step: 1, .. } => {
                let width = |line: &Line<'_>| line.text.chars().count();
                let first = lines.first().map(width);
                lines.iter().all(|line| line.text.ends_with(' ') && Some(width(line)) == first)
            }
            _ => false,
        }
    }

    fn choose(lines: &[Line<'_>]) -> Self {
        if let Some(delimiter) =
            plain::delimiter(lines.iter()).or_else(|| has_even_tabs(lines).then_some('\t'))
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

    fn separator(self) -> &'static str {
        match self {
            Self::Fields { delimiter: ',', .. } => ",",
            Self::Fields { delimiter: ';', .. } => ";",
            Self::Fields { .. } => "\t",
            Self::Words { .. } | Self::Characters { step: 2, .. } => " ",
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

/// Whether these are a spreadsheet's rows, in most of which the tabs part only empty cells.
fn has_even_tabs(lines: &[Line<'_>]) -> bool {
    let tabs = |line: &Line<'_>| line.text.matches('\t').count();
    lines.iter().all(|line| tabs(line) == tabs(&lines[0]))
        && lines.iter().any(|line| line.text.trim().contains('\t'))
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
    text.split(delimiter).map(|field| field.trim().trim_matches(['"', '\'']))
}

fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let unquoted =
        |word: &'a str| word.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(word);
    line.text.trim_end_matches([';', ' ']).split_ascii_whitespace().map(unquoted)
}
