//! Matrix text: the number of vertices, the rows of the adjacency matrix, and the names.

use std::io::Write;

use super::entries::{Entries, lines_outside, numbered, row_entries};
use super::packed::spaced_out;
use super::sized::SizedMatrix;
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::format::codecs::tiles::npy::as_matrix_text;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::text::plain::{
    Line, after_titles, integer, is_failed_formula, number, tidy_around_names, word_or_quoted, words,
};

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["txt"],
    recognise: |source| {
        Fit::Evident
            .when(recognise(source) || stray_word(source).is_some() || SizedMatrix::of(source).is_some())
    },
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Square),
};

struct Parsed<'a> {
    size: usize,
    size_line: usize,
    /// The lines of numbers, the last one cut where the names begin.
    rows: Vec<Line<'a>>,
    names: Vec<String>,
    names_line: usize,
}

impl<'a> Parsed<'a> {
    /// Returns nothing unless the text begins with a size, and has its names before or after all its numbers.
    fn of(text: &'a str) -> Option<Self> {
        let mut lines = after_titles(text).filter(|line| !line.is_rule()).peekable();
        let first = lines.next()?;
        let size = first.tokens().next()?;
        // The size has a line to itself, unless everything is on one.
        if first.tokens().count() > 1 && lines.peek().is_some() {
            return None;
        }
        let (_, after_size) = first.split_at(size);
        let mut parsed = Self {
            size: integer(size)?,
            size_line: first.number,
            rows: Vec::new(),
            names: Vec::new(),
            names_line: 0,
        };
        for line in [Line { text: &after_size[size.len()..], ..first }].into_iter().chain(lines) {
            parsed.add_line(line)?;
        }
        if parsed.names.len() < parsed.size && parsed.names.iter().all(|name| is_run_of_names(name)) {
            parsed.names = parsed.names.iter().flat_map(|run| split_run(run)).map(str::to_owned).collect();
        }
        Some(parsed)
    }

    fn add_line(&mut self, line: Line<'a>) -> Option<()> {
        let is_plain = line.text.bytes().all(|byte| b"01 ".contains(&byte));
        let first_name = if is_plain { None } else { line.tokens().find(|token| !is_number(token)) };
        let (numbers, names) = first_name.map_or((line.text, ""), |name| line.split_at(name));
        let numbers = Line { text: numbers, ..line };
        if !numbers.is_blank() {
            // A letter between rows of numbers is a mark in a grid.
            if self.rows.first().is_some_and(|first| self.names_line >= first.number) {
                return None;
            }
            self.rows.push(numbers);
        }
        if !names.is_empty() && self.names.len() < self.size {
            self.names_line = line.number;
            self.names.extend(words(names).map(|(name, _)| name.into_owned()));
        }
        Some(())
    }

    fn number_count(&self) -> usize {
        self.rows.iter().map(|row| row.tokens().count()).sum()
    }

    fn is_full(&self) -> bool {
        self.size > 0 && self.size.checked_mul(self.size) == Some(self.number_count())
    }

    fn check(&self) -> Result<()> {
        let size = self.size;
        let uneven = self.rows.iter().find(|row| row.tokens().count() != size);
        if self.rows.len() == size
            && let Some(row) = uneven
        {
            let count = row.tokens().count();
            Err(error!(Input, "this row has {count} numbers, and the size is {size}").on_line(row.number))
        } else if !self.is_full() {
            let count = self.number_count();
            let error = error!(
                Input,
                "the size claims {size} rows of {size} numbers, but the file holds {count} numbers"
            );
            Err(error.on_line(self.size_line))
        } else if !self.names.is_empty() && self.names.len() != size {
            let count = self.names.len();
            Err(error!(Input, "there are {count} names for {size} vertices").on_line(self.names_line))
        } else {
            Ok(())
        }
    }
}

fn is_number(token: &str) -> bool {
    number(token).is_some() || token.eq_ignore_ascii_case("inf") || is_failed_formula(token)
}

fn is_run_of_names(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Splits `SD1D10G1E` before each letter.
fn split_run(run: &str) -> impl Iterator<Item = &str> {
    run.as_bytes().chunk_by(|_, next| next.is_ascii_digit()).filter_map(|name| std::str::from_utf8(name).ok())
}

fn recognise(source: &Source<'_>) -> bool {
    let Some(parsed) = Parsed::of(source.text).filter(|_| source.hints.wall.is_none()) else { return false };
    let is_usual = |name: &String| {
        name.strip_prefix(['S', 'D', 'G', 'E'])
            .is_some_and(|digits| digits.is_empty() || integer(digits).is_some())
    };
    let is_separated = parsed.rows.first().is_some_and(|row| row.tokens().count() > 1 || parsed.size == 1);
    // "S 0 0" is a row of tiles, not of names, if the numbers are short without it.
    let is_row_of_tiles = || parsed.names.iter().any(|name| is_number(name)) && !parsed.is_full();
    let has_names = parsed.names.len() == parsed.size && !is_row_of_tiles()
        || parsed.names.len() > 1 && parsed.names.iter().all(is_usual);
    // So is a text of one line, unless it has just the numbers that it claims.
    let is_one_row_of_tiles = parsed.names_line <= parsed.size_line && !(parsed.size > 1 && parsed.is_full());
    is_separated && has_names && !is_one_row_of_tiles
}

/// A word in a row, where the size above and a run of as many names below show that this is a matrix.
fn stray_word<'a>(source: &Source<'a>) -> Option<(Line<'a>, &'a str)> {
    let mut lines = after_titles(source.text);
    let size = integer(lines.next()?.text.trim()).filter(|_| source.hints.wall.is_none())?;
    let run = lines.clone().nth(size)?.text.trim();
    let is_usual = |name: &str| name.starts_with(['S', 'D', 'G', 'E']);
    if !is_run_of_names(run) || split_run(run).count() != size || !split_run(run).all(is_usual) {
        return None;
    }
    let is_word = |token: &&str| !is_number(token) && token.contains(char::is_alphabetic);
    lines.take(size).find_map(|line| Some((line, line.tokens().find(is_word)?)))
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(text) = &as_matrix_text(source.bytes)?.or_else(|| spaced_out(source.text)) {
        return read(&source.with_text(text), notes);
    }
    if let Some((line, word)) = stray_word(source) {
        return Err(line.fault(word, "is no number"));
    }
    if let Some(matrix) = SizedMatrix::of(source) {
        return matrix.read(source, notes);
    }
    let text = tidy_around_names(source.exact_text);
    let Some(parsed) = Parsed::of(&text) else { return super::table::read(source, notes) };
    parsed.check()?;
    let Parsed { size, rows, names, names_line, size_line } = parsed;
    let last_line = rows.last().map_or(names_line, |row| row.number.max(names_line));
    let (mut entries, mut row, mut column) = (Entries::default(), 0, 0);
    for line in &rows {
        for token in line.tokens() {
            entries.add(row, column, token).map_err(|problem| line.fault(token, problem))?;
            (row, column) = if column + 1 == size { (row + 1, 0) } else { (row, column + 1) };
        }
    }
    let names = if names.is_empty() { numbered(size) } else { names };
    let graph = entries.into_graph(&names, source.hints.directed, notes);
    let draft = Draft::new(graph.map_err(|error| error.on_line(names_line))?, Conventions::Plain);
    Ok(Draft { skipped: lines_outside(&text, size_line..=last_line), ..draft })
}

fn write(graph: &Graph, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    // A maze's graph always has lengths, and its matrix is wanted without them.
    if graph.is_weighted() && graph.position(graph.vertex_count() - 1).is_none() {
        notes.warn("a matrix cannot hold the weights; `to: table` or `to: edges` can");
    }
    let size = graph.vertex_count();
    writeln!(out, "{size}")?;
    for row in 0..size {
        let mut line = b"0 ".repeat(size);
        line[2 * row] = b'1';
        for (column, _) in row_entries(graph, row) {
            line[2 * column] = b'1';
        }
        line[2 * size - 1] = b'\n';
        out.write_all(&line)?;
    }
    let can_run_together = graph.names().all(|name| is_run_of_names(name) && split_run(name).count() == 1);
    let spelled = |name| if is_number(name) { format!("\"{name}\"").into() } else { word_or_quoted(name) };
    let names: Vec<_> = graph.names().map(spelled).collect();
    Ok(writeln!(out, "{}", names.join(if can_run_together { "" } else { " " }))?)
}
