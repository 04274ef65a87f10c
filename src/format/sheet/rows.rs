//! Tile text with one row a line: finds the rows among titles and comments, the separator, and the header.

use super::{BLANK, Sheet};
use crate::error::{Result, error};
use crate::format::reader::not_a_maze;
use crate::format::source::Hints;
use crate::format::text::{self, Line, has_word, integer, number};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// Fields between delimiters, after this many fields of indentation or row labels.
    Fields(char, usize),
    Words,
    /// Every character or every other one, after this much indentation.
    Characters {
        indent: usize,
        step: usize,
    },
}

pub(super) fn parse(text: &str, hints: &Hints) -> Result<Sheet> {
    let lines = grid_lines(text, hints)?;
    let header_len = header_len(&lines);
    let header: Vec<Vec<usize>> = lines[..header_len].iter().filter_map(|line| line.integers(2)).collect();
    let mut sheet = read_rows(&lines[header_len..])?;
    let (width, height) = (sheet.width(), sheet.rows.len());
    let size: Vec<usize> =
        header.iter().take(if header_len == 3 { 1 } else { 2 }).flatten().copied().collect();
    let fits = |width: usize, height: usize| match size[..] {
        [side] => side == width || side == height,
        [a, b] => (a, b) == (width, height) || (b, a) == (width, height),
        _ => size.is_empty(),
    };
    // A header may count the cells that the tiles draw.
    let counts_cells = width % 2 == 1 && height % 2 == 1 && fits(width / 2, height / 2);
    if !fits(width, height) && !counts_cells {
        let claim = size.iter().map(usize::to_string).collect::<Vec<_>>().join(" by ");
        let message = error!(
            Input,
            "this is a short row, or a header that claims {claim} where {height} rows of {width} follow"
        );
        return Err(message.on_line(lines[0].number));
    }
    if let [_, start, end] = &header[..] {
        sheet.header_ends =
            Some([((start[1], start[0]), lines[1].number), ((end[1], end[0]), lines[2].number)]);
    }
    Ok(sheet)
}

/// The lines from the first row to the last, without comments.
fn grid_lines<'a>(text: &'a str, hints: &Hints) -> Result<Vec<Line<'a>>> {
    // A letter that makes up a fifth of the text is a tile, whatever it is.
    let mut letter_counts = [0_usize; 128];
    let sample = || text.bytes().take(1 << 20).filter(|byte| byte.is_ascii_graphic() || *byte >= 0xc0);
    sample().filter(u8::is_ascii_alphabetic).for_each(|letter| letter_counts[usize::from(letter)] += 1);
    let common = (sample().count() / 5).max(8);
    let is_tile = |letter: char| {
        let symbol = letter.to_string();
        letter_counts.get(letter as usize).is_some_and(|&count| count >= common)
            || hints.is_wall(&symbol)
            || hints.names(&symbol)
    };
    let all: Vec<Line<'a>> = text::lines(text).map(without_trailing_comment).collect();
    let is_wordless = |line: &Line<'_>| !has_word(line.text, is_tile);
    let model = all
        .iter()
        .filter(|line| !line.is_blank() && is_wordless(line))
        .map(|line| line.text)
        .max_by_key(|text| text.len());
    let model = model.ok_or_else(not_a_maze)?;
    let width = model.chars().count();
    // A line as long as the rows, and with their first and last symbol, is a row with a slip in it.
    let is_shaped_as_row = |text: &str| {
        let has_same_ends = text.chars().next() == model.chars().next()
            && text.chars().next_back() == model.chars().next_back();
        has_same_ends && text.chars().count() == width && !text.starts_with("# ")
    };
    let model_tokens = Line { number: 0, text: model }.tokens().count().max(4);
    // So is a line of many numbers with a stray word, such as NaN, among them.
    let is_mostly_numbers = |line: &Line<'_>| {
        let numbers = line.tokens().filter(|token| number(token).is_some()).count();
        numbers >= 2 && numbers + 1 >= model_tokens && line.tokens().count() <= numbers + 2
    };
    let is_prose = |line: &Line<'_>| {
        !is_wordless(line) && !is_shaped_as_row(line.text) && (line.is_comment() || !is_mostly_numbers(line))
    };
    let is_decoration = |line: &Line<'_>| {
        let mark = &line.text.trim()[..1];
        !hints.is_wall(mark)
            && !all.iter().any(|other| !other.is_rule() && is_wordless(other) && other.text.contains(mark))
    };
    let is_row =
        |line: &Line<'_>| !(line.is_blank() || is_prose(line) || line.is_rule() && is_decoration(line));
    let first = all.iter().position(is_row).ok_or_else(not_a_maze)?;
    let last = all.iter().rposition(is_row).unwrap_or(first);

    let has_blank_floor =
        all[first..=last].iter().any(|line| line.text.trim().contains("  ") && is_wordless(line));
    let mut rows = Vec::new();
    for line in &all[first..=last] {
        if line.is_blank() {
            // In a maze without a border, a row of nothing but floor is as long as the others.
            rows.extend(
                (has_blank_floor
                    && line.text.len() == width
                    && line.text.trim().is_empty()
                    && !model.contains(['0', '1']))
                .then_some(*line),
            );
        } else if !is_prose(line) {
            rows.push(*line);
        } else if !line.is_comment() && !rows.iter().all(|row| row.integers(2).is_some() && rows.len() <= 3) {
            let word = line.tokens().find(|token| has_word(token, is_tile)).unwrap_or(line.text);
            return Err(line.fault(
                word,
                "is no tile, so this is no maze; --from names another format, and --wall the wall symbols",
            ));
        }
    }
    if rows.len() < 3
        && all.iter().filter(|line| is_prose(line) && !line.is_comment()).count() > rows.len() + 1
    {
        return Err(not_a_maze());
    }
    Ok(rows)
}

fn without_trailing_comment(line: Line<'_>) -> Line<'_> {
    let is_numeric = line.text.trim_start().starts_with(|symbol: char| symbol.is_ascii_digit());
    let hash =
        is_numeric.then(|| line.text.find('#').filter(|&at| has_word(&line.text[at..], |_| false))).flatten();
    Line { text: &line.text[..line.text.find("//").or(hash).unwrap_or(line.text.len())], ..line }
}

/// How many lines give the size, or the size, the start and the end.
fn header_len(lines: &[Line<'_>]) -> usize {
    let Some((last, above)) = lines.split_last() else { return 0 };
    let counts: Vec<usize> = above.iter().take(3).map_while(|line| Some(line.integers(2)?.len())).collect();
    let shape = |line: &Line<'_>| match line.tokens().count() {
        1 => (1, line.text.trim().chars().count()),
        tokens => (tokens, 0),
    };
    let is_odd = |line: &Line<'_>| {
        shape(line) != shape(last)
            || line.text.contains(['4', '5', '6', '7', '8', '9', 'x'])
            || !last.text.contains(['0', '1'])
    };
    match counts[..] {
        [2, 2, 2]
            if is_odd(&lines[0])
                && (is_odd(&lines[1]) || lines[0].integers(2) == Some(vec![2, lines.len() - 3])) =>
        {
            3
        }
        // Rows of two numbers look like a header, but a row of tiles is not its own size.
        [2, ..]
            if lines[0].integers(2).is_some_and(|size| {
                size.contains(&2) && size.iter().product::<usize>() == 2 * above.len() && !size.contains(&1)
            }) =>
        {
            1
        }
        [1, 1, ..]
            if is_odd(&lines[0])
                && is_odd(&lines[1])
                && lines[1].text.trim().len() < 6
                && !lines[1].text.trim().starts_with('0') =>
        {
            2
        }
        [_, ..] if is_odd(&lines[0]) && !is_plain_row(&lines[0], above.len()) => 1,
        _ => 0,
    }
}

/// Whether a line of only 0s and 1s is better taken for a row than for a size such as 10 or 11 11.
fn is_plain_row(line: &Line<'_>, rows_below: usize) -> bool {
    let sizes = line.integers(2).unwrap_or_default();
    line.tokens().all(|token| token.bytes().all(|digit| digit <= b'1'))
        && !sizes.iter().any(|&size| size == rows_below || size == rows_below / 2 && size > 1)
}

fn fields<'a>(line: &Line<'a>, delimiter: char) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
    let text = line.text.trim_end_matches([delimiter, ' ', '\t', '"', ';']);
    text.split(delimiter).map(|field| field.trim().trim_matches(['"', '\'']))
}

fn choose_split(lines: &[Line<'_>]) -> Split {
    if let Some(delimiter) = text::delimiter(lines.iter()) {
        let empty_fields = |line| fields(line, delimiter).take_while(|field| field.is_empty()).count();
        return Split::Fields(delimiter, lines.iter().map(empty_fields).min().unwrap_or(0));
    }
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let words = |line: &Line<'_>| line.text.split_whitespace().count();
    // "0110" is four tiles, but "1.0" and "-1" are one.
    let is_run_together = |word: &str| {
        word.chars().nth(1).is_some()
            && (number(word).is_none() || word.bytes().all(|byte| matches!(byte, b'0'..=b'3')))
    };
    let sample = || filled().take(64).flat_map(|line| line.text.split_whitespace().take(256));
    let is_numeric = sample()
        .any(|word| word == "0" || word.len() > 1 && number(word).is_some() && !is_run_together(word));
    let has_floats = filled().take(64).any(|line| words(line) > 1)
        || sample().all(|word| word.matches('.').count() == 1 && word.len() > 2);
    if is_numeric
        && has_floats
        && 4 * sample().filter(|word| is_run_together(word)).count() <= sample().count()
    {
        return Split::Words;
    }
    let first_count = filled().next().map_or(0, words);
    let is_even = filled().all(|line| {
        words(line) == first_count && line.text.split_whitespace().all(|word| word.chars().count() == 1)
    });
    // With blanks as floor, "# #" over "# #" is three tiles wide. Only a floor symbol shows it to be two.
    if is_even && first_count > 1 && sample().any(|word| ".-_oO01".contains(word)) {
        return Split::Words;
    }
    let indent = filled().map(|line| line.text.len() - line.text.trim_start().len()).min().unwrap_or(0);
    let is_spaced =
        filled().all(|line| line.text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace));
    Split::Characters { indent, step: if is_spaced && first_count > 2 { 2 } else { 1 } }
}

fn read_rows(lines: &[Line<'_>]) -> Result<Sheet> {
    let (split, lines) = without_index(choose_split(lines), lines);
    let mut sheet = Sheet::new(match split {
        Split::Fields(',', _) => ",",
        Split::Fields(';', _) => ";",
        Split::Fields(..) => "\t",
        Split::Words | Split::Characters { step: 2, .. } => " ",
        Split::Characters { .. } => "",
    });
    for line in lines {
        match split {
            Split::Fields(delimiter, skipped) => {
                for field in fields(line, delimiter).skip(skipped) {
                    sheet.push(if field.is_empty() { BLANK } else { field }, || line.place_of(field))?;
                }
            }
            Split::Words => line
                .text
                .trim_end_matches([';', ' '])
                .split_ascii_whitespace()
                .try_for_each(|word| sheet.push(word, || line.place_of(word)))?,
            Split::Characters { indent, step } => {
                let row = line.text.get(indent..).unwrap_or_default().trim_end();
                let unquoted =
                    row.trim_end_matches(',').strip_prefix('"').and_then(|row| row.strip_suffix('"'));
                sheet.push_each(unquoted.unwrap_or(row), step, (line.number, indent + 1))?;
            }
        }
        sheet.end_row(line.number);
    }
    Ok(sheet)
}

/// Drops the numbered columns and rows that pandas and R put round a table.
fn without_index<'a, 'b>(split: Split, lines: &'a [Line<'b>]) -> (Split, &'a [Line<'b>]) {
    let (Split::Fields(delimiter, skipped), [top, below @ ..]) = (split, lines) else {
        return (split, lines);
    };
    let counts_up = |labels: Vec<&str>, least: usize| {
        let first = labels
            .first()
            .and_then(|label| integer(label.trim_start_matches('V')))
            .filter(|&first| first <= 1);
        labels.len() >= least
            && first.is_some_and(|first| {
                (first..).zip(&labels).all(|(n, label)| integer(label.trim_start_matches('V')) == Some(n))
            })
    };
    let has_corner = fields(top, delimiter).nth(skipped) == Some("");
    let row_labels =
        || below.iter().map(|line| fields(line, delimiter).nth(skipped).unwrap_or_default()).collect();
    match (has_corner, fields(top, delimiter).skip(skipped + usize::from(has_corner)).collect::<Vec<_>>()) {
        (true, labels) if counts_up(labels.clone(), 2) && counts_up(row_labels(), 1) => {
            (Split::Fields(delimiter, skipped + 1), below)
        }
        (false, labels) if counts_up(labels.clone(), 5) => (split, below),
        _ => (split, lines),
    }
}
