//! A matrix of weights as R, pandas and spreadsheets save it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::entries::{Entries, lines_outside, numbered, row_entries};
use super::listed::{MOST_TITLES, beginning};
use super::packed::{has_labels, spaced_out};
use super::{adjacency, edges};
use crate::error::{ErrorKind, Notes, Result, error, quoted};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::format::codecs::tiles::grid;
use crate::format::codecs::tiles::lookalike::grid_or_matrix;
use crate::format::codecs::tiles::npy::as_matrix_text;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::text::plain::{Decimals, WIDEST_EDGE, content, integer, lines, number, tidy_around_names};
use crate::text::table::{Table, is_name, weight};
use crate::text::tree::is_among;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["csv"],
    recognise,
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Square),
};

/// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];
/// Stands for a corridor of no length, since 0 means no edge.
const NEARLY_ZERO: f64 = 1e-9;
/// A table's width is judged by this many lines.
const SAMPLE: usize = 8;
/// A line of up to this many bytes may be a single cell.
const WIDEST_CELL: usize = 24;
/// How many lines of titles and notes a table may have besides its rows.
const SPARE_LINES: usize = 16;
/// Under the header of an edge list, no larger text than this is searched for a matrix.
const MOST_BYTES_IN_DOUBT: usize = 1 << 20;
/// What graphs' files are called, in several languages.
const GRAPH_NAMES: [&str; 3] = ["graph", "graf", "adj"];
/// What a title or a variable calls a matrix.
const MATRIX_WORDS: [&str; 4] = ["adjacency", "adj", "adjmatrix", "adjacencymatrix"];
/// In a smaller table, every pair may well have an edge.
const LEAST_SPARSE_SIZE: usize = 4;
/// What programs write for no edge, and how many times any real weight a large one is.
const GAPS: [&str; 7] = ["-1", "999", "9999", "99999", "999999", "1000000000", "2147483647"];
const GAP_RATIO: f64 = 5.0;
/// What a vertex is called if its name is blank.
const BLANK_NAME: &str = "(blank)";

fn recognise(source: &Source<'_>) -> Fit {
    if edges::has_usual_header(source.text) || adjacency::is_table_of_rooms(source.text) {
        // A matrix may have vertices named `u` and `v`, or `start` and `end`.
        let is_matrix = |table: Table| {
            // Without their first column, two edges may mirror each other by chance.
            let is_likely = !table.is_labelled || table.values().next().and_then(weight) == Some(0.0);
            is_likely && table.has_uniform_diagonal() && table.is_symmetric() || table.has_matching_names()
        };
        return Fit::Evident.when(
            source.text.len() < MOST_BYTES_IN_DOUBT && Table::find(source.text).is_some_and(is_matrix),
        );
    }
    if (is_called_graph(source) || has_labels(source.text))
        && let Some(text) = &spaced_out(source.text)
    {
        return recognise(&source.with_text(text));
    }
    if has_named_rows_and_columns(source.text) {
        return if Table::find(source.text).is_some() { Fit::Evident } else { Fit::Plausible };
    }
    // A table has no more lines than its first ones have characters, unless it has one cell a line.
    let widest = content(source.text).take(SAMPLE).map(|line| line.text.len()).max().unwrap_or(0);
    let is_too_long = widest > WIDEST_CELL && content(source.text).nth(widest + SPARE_LINES).is_some();
    if source.hints.wall.is_some() || is_too_long {
        return Fit::No;
    }
    Table::find(&tidy_around_names(source.exact_text)).map_or(Fit::No, |table| {
        // A title may have just as many words as a grid has columns.
        let may_be_titled_grid =
            !table.is_labelled && !source.text.contains([',', ';', '\t']) && !table.has_uniform_diagonal();
        let may_be_edges = table.rows.len() <= WIDEST_EDGE
            && !table.is_symmetric()
            && !table.has_matching_names()
            && !table
                .row(0)
                .next()
                .is_some_and(|first| weight(first) == Some(0.0) && table.has_uniform_diagonal());
        let is_one_stray_cell = table.rows.len() == 1 && !table.has_matching_names();
        match table.is_no_grid() && !may_be_titled_grid && !is_one_stray_cell {
            true if may_be_edges => Fit::Plausible,
            true => Fit::Evident,
            false => Fit::Evident.when(is_settled_by_name(&table, source)),
        }
    })
}

pub(in crate::format) fn is_called_graph(source: &Source<'_>) -> bool {
    let top = lines(beginning(source.text)).take(MOST_TITLES);
    let mut words = top.flat_map(|line| line.text.split(|symbol: char| !symbol.is_alphabetic()).take(SAMPLE));
    source.is_named(&GRAPH_NAMES) || words.any(|word| is_among(word, &MATRIX_WORDS))
}

/// Whether a table could be tiles as well as a matrix, and it or its file is called a graph.
fn is_settled_by_name(table: &Table, source: &Source<'_>) -> bool {
    let size = content(source.text).next().and_then(|line| integer(line.text.trim()));
    let is_like_matrix =
        table.rows.len() > WIDEST_EDGE && (has_no_loops(table) || size == Some(table.rows.len()));
    let is_full =
        || table.values().filter_map(number).filter(|&value| value >= 0.0).count() == table.rows.len().pow(2);
    let is_ambiguous =
        || grid::read(source, &mut Notes::default()).is_err_and(|error| error.kind() == ErrorKind::Ambiguous);
    is_called_graph(source) && (is_like_matrix && is_full() || is_ambiguous())
}

/// Whether the rows have the names of the columns, or mirror them round a diagonal of 0s.
pub(super) fn is_surely_matrix(text: &str) -> bool {
    let is_mirrored = |table: &Table| table.rows.len() > 2 && has_no_loops(table) && table.is_symmetric();
    text.len() < MOST_BYTES_IN_DOUBT
        && Table::find(text).is_some_and(|table| table.has_matching_names() || is_mirrored(&table))
}

fn has_no_loops(table: &Table) -> bool {
    table.has_uniform_diagonal() && table.values().next().and_then(weight) == Some(0.0)
}

/// Such a file is a table even if it is not square.
fn has_named_rows_and_columns(text: &str) -> bool {
    let is_long_name =
        |token: &str| is_name(token) && token.len() > 1 && token.contains(char::is_alphanumeric);
    let mut lines = content(text);
    let has_header = lines.next().is_some_and(|line| {
        line.text.starts_with([',', ';']) && line.tokens().filter(|token| is_long_name(token)).count() > 1
    });
    has_header && lines.take(3).any(|line| line.tokens().next().is_some_and(is_long_name))
}

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(text) = &spaced_out(source.text) {
        return read(&source.with_text(text), notes);
    }
    if let Some(text) = &as_matrix_text(source.bytes)? {
        let draft = read(&source.with_text(text), notes)?;
        // An array has no lines to pass over.
        return Ok(Draft::new(draft.puzzle, Conventions::Plain));
    }
    let Some(table) = Table::find(&tidy_around_names(source.exact_text)) else {
        return Err(error!(Input, "a matrix needs as many rows as columns, and this table is not square"));
    };
    let (names, vertex_of_row) = name_vertices(&table)?;
    // pandas numbers the rows and columns of a maze just as it does those of a matrix.
    let has_named_rows = table.labels().is_some_and(|labels| labels.iter().any(|label| is_name(label)));
    let is_prefix = |letter: char| "VX".contains(letter) || !has_named_rows && !letter.is_ascii_digit();
    let is_settled = !source.is_forced && is_settled_by_name(&table, source);
    let could_be_grid = !source.is_forced
        && !is_settled
        && !table.has_uniform_diagonal()
        && names.iter().all(|name| number(name.trim_start_matches(is_prefix)).is_some())
        && table.values().all(|cell| matches!(weight(cell), Some(0.0 | 1.0)));
    if could_be_grid {
        return Err(grid_or_matrix());
    }

    if is_settled && !table.is_no_grid() {
        notes.warn("this is read as a matrix because of its name or title; `from: grid` reads it as tiles");
    }

    let gap = number_for_no_edge(&table);
    if let Some(gap) = gap {
        notes.warn(format!("taking {gap} for no edge"));
    }

    // Where a blank means no edge, a row may end in blanks, and so seem short.
    let has_blanks =
        table.values().any(str::is_empty) || source.text.contains(",\n") || source.text.contains(";\n");
    // A table of distances may stop each row at the diagonal.
    let has_blanks = has_blanks || (0..names.len()).all(|row| table.row(row).count() == row + 1);
    let decimals = Decimals::of(table.values(), source.text.contains(';'));
    let (mut entries, size) = (Entries::default(), names.len());
    for (row, &vertex) in vertex_of_row.iter().enumerate() {
        let (line, count) = (table.rows[row].line, table.row(row).count());
        if count > size || count < size && !has_blanks {
            return Err(error!(Input, "this row has {count} values for {size} vertices").on_line(line));
        }
        for (column, cell) in table.row(row).enumerate().filter(|&(_, cell)| Some(cell) != gap) {
            let added = decimals.doubt(cell).map_or_else(|| entries.add(vertex, column, cell), Err);
            added.map_err(|problem| {
                error!(Input, "{} under {} {problem}", quoted(cell), quoted(&names[column])).on_line(line)
            })?;
        }
    }
    let mut names: Vec<String> = names.iter().map(|name| unguarded(name).to_owned()).collect();
    if let Some(blank) = names.iter_mut().find(|name| name.is_empty()) {
        notes.warn(format!("a vertex has no name, so it is called {BLANK_NAME}"));
        BLANK_NAME.clone_into(blank);
    }
    let graph = entries.into_graph(&names, source.hints.directed, notes)?;
    Ok(Draft { skipped: lines_outside(source.text, table.lines), ..Draft::new(graph, Conventions::Plain) })
}

/// Where only the diagonal has 0s, something else must stand for no edge.
fn number_for_no_edge(table: &Table) -> Option<&'static str> {
    let off_diagonal = |row: usize| table.row(row).enumerate().filter(move |&(column, _)| column != row);
    let cells = || (0..table.rows.len()).flat_map(off_diagonal).map(|(_, cell)| cell);
    let is_full = table.rows.len() >= LEAST_SPARSE_SIZE && cells().all(|cell| weight(cell) != Some(0.0));
    let stands_out = |gap: &&str| {
        let value = number(gap).unwrap_or_default();
        // A weight of 999 is like any other among weights of that size.
        let is_far = |other: f64| value < 0.0 || other == value || other * GAP_RATIO <= value;
        cells().filter(|cell| cell == gap).count() > 1 && cells().filter_map(number).all(is_far)
    };
    GAPS.into_iter().filter(|_| is_full).find(stands_out)
}

/// The names in the order of the columns, and the vertex that each row belongs to.
fn name_vertices(table: &Table) -> Result<(Vec<String>, Vec<usize>)> {
    let size = table.rows.len();
    let in_order = (0..size).collect();
    let (header, labels) = match (table.header.clone(), table.labels()) {
        (Some(header), Some(labels)) => (header, labels),
        (header, labels) => return Ok((header.or(labels).unwrap_or_else(|| numbered(size)), in_order)),
    };
    let columns: HashMap<&String, usize> = header.iter().zip(0..).collect();
    let in_any_case: HashMap<String, usize> =
        header.iter().map(|name| name.to_lowercase()).zip(0..).collect();
    let column =
        |label: &String| columns.get(label).or_else(|| in_any_case.get(&label.to_lowercase())).copied();
    if let Some(vertices) = labels.iter().map(column).collect::<Option<Vec<_>>>() {
        let mut is_listed = vec![false; size];
        for (row, &vertex) in vertices.iter().enumerate() {
            if std::mem::replace(&mut is_listed[vertex], true) {
                let error = error!(Input, "two vertices are named {}", quoted(&labels[row]));
                return Err(error.on_line(table.rows[row].line));
            }
        }
        return Ok((header, vertices));
    }
    // R numbers rows that have no names.
    if !labels.iter().any(|label| is_name(label)) && !header[0].starts_with('X') {
        return Ok((header, in_order));
    }
    // It also respells the header, with dots for signs and an X before a digit, but leaves the labels alone.
    let letters =
        |name: &str| name.trim_start_matches('X').replace(|symbol: char| !symbol.is_alphanumeric(), "");
    if let Some(row) = (0..size).find(|&row| letters(&labels[row]) != letters(&header[row])) {
        let (label, head) = (quoted(&labels[row]), quoted(&header[row]));
        return Err(
            error!(Input, "the row {label} does not match the column {head}").on_line(table.rows[row].line)
        );
    }
    Ok((labels, in_order))
}

/// Whether a name would be run as a formula, or be read as a comment or an empty cell.
fn needs_guard(name: &str) -> bool {
    name.starts_with(FORMULA_STARTS)
        || name.starts_with([' ', '#', '%', ';', '/'])
        || weight(name).is_some() && number(name).is_none()
}

fn guarded(name: &str) -> Cow<'_, str> {
    if needs_guard(name) { format!("'{name}").into() } else { name.into() }
}

fn unguarded(name: &str) -> &str {
    name.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(name)
}

fn write(graph: &Graph, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    if graph.edges().any(|(source, target, weight)| weight == 0.0 && source != target) {
        notes.warn(format!(
            "0 means no edge in a table, so a corridor of no length gets the weight {NEARLY_ZERO:e}"
        ));
    }
    let names: Vec<Cow<'_, str>> = graph.names().map(guarded).collect();
    // A bare semicolon in a name would pass for the delimiter.
    let has_semicolon = names.iter().any(|name| name.contains(';'));
    let quotes = if has_semicolon { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(out);
    let mut write_row = |label: &str, cells: &[Cow<'_, str>]| {
        writer.write_record([label].into_iter().chain(cells.iter().map(|cell| &**cell))).map_err(io_error)
    };
    write_row("", &names)?;
    for (row, name) in names.iter().enumerate() {
        let mut cells = vec![Cow::Borrowed("0"); names.len()];
        for (column, weight) in row_entries(graph, row) {
            cells[column] = if weight == 0.0 { NEARLY_ZERO } else { weight }.to_string().into();
        }
        write_row(name, &cells)?;
    }
    Ok(writer.flush()?)
}

/// csv's own conversion would hide a closed pipe.
fn io_error(cause: csv::Error) -> io::Error {
    match cause.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    }
}
