//! Splits the lines of a table into cells: CSV of any delimiter, Markdown, words or a list literal.

use std::io::{Cursor, SeekFrom};

use csv::StringRecord;

use super::fields::is_underline;
use crate::text::plain::{self, Line, number, words};
use crate::text::sheet::literal_rows;

pub(crate) struct Record {
    pub(crate) line: usize,
    /// Without the empty ones at the end.
    pub(crate) cells: StringRecord,
}

impl Record {
    pub(super) fn first(&self) -> &str {
        self.cells.get(0).unwrap_or_default()
    }
}

pub(super) fn records(text: &str) -> Vec<Record> {
    if let Some(rows) = literal_rows(text) {
        return rows.into_iter().map(|(line, cells)| Record { line, cells: cells.into() }).collect();
    }
    let lines: Vec<Line<'_>> = plain::lines(text).filter(|line| !is_passed_over(line)).collect();
    let is_markdown = lines.last().is_some_and(|line| line.text.starts_with('|'));
    let delimiter = if is_markdown { Some('|') } else { plain::delimiter(lines.iter()) };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(',') as u8)
        .from_reader(Cursor::new(""));
    let record = |line: &Line<'_>, mut cells: StringRecord| {
        cells.truncate(cells.len() - cells.iter().rev().take_while(|cell| cell.is_empty()).count());
        Record { line: line.number, cells }
    };
    let mut records = Vec::new();
    for line in &lines {
        let mut cells = StringRecord::new();
        if delimiter.is_some() {
            // Each line is read on its own, so that a stray quote spoils no more than one.
            *reader.get_mut() =
                Cursor::new(if is_markdown { line.text.trim_start_matches('|') } else { line.text });
            // Text in memory cannot fail to be read.
            let _ = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
            let _ = reader.read_record(&mut cells);
            cells.trim();
        } else {
            cells.extend(words(line.text).map(|(word, _)| word));
        }
        records.push(record(line, cells));
    }
    records
}

fn is_passed_over(line: &Line<'_>) -> bool {
    // A header may begin with an empty cell or a quote, and a label with a comment's mark.
    let is_comment = line.is_comment()
        && !line.text.starts_with([';', '"'])
        && line.tokens().last().and_then(number).is_none();
    line.is_blank() || is_underline(line) || is_comment
}
