//! A matrix of weights as R, pandas and spreadsheets save it: with a header, row labels, both or neither,
//! or pasted one cell a line.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::Write;

use csv::StringRecord;

use crate::error::{Notes, Result, error, quoted};
use crate::format::codec::{Codec, GraphHolds, Writer};
use crate::format::matrix_graph::{Entries, numbered, row_entries, weight, words};
use crate::format::sheet;
use crate::format::source::{Custom, Draft, Source};
use crate::format::text::{self, Line, number};
use crate::graph::Graph;

pub(super) const CODEC: Codec = Codec {
    extensions: &["csv"],
    recognise,
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Square),
};

/// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\''];
/// Stands for a corridor of no length, since 0 means no edge.
const NEARLY_ZERO: f64 = 1e-9;

struct Row {
    line: usize,
    /// Without the empty ones at the end.
    cells: StringRecord,
}

struct Table {
    size: usize,
    header: Option<Vec<String>>,
    /// The rows of weights, each after its label if `labelled`.
    rows: Vec<Row>,
    labelled: bool,
}

fn rows(source: &Source<'_>) -> Vec<Row> {
    if let Some(rows) = sheet::literal_rows(source.text) {
        return rows.into_iter().map(|(line, cells)| Row { line, cells: cells.into() }).collect();
    }
    let is_markdown_rule =
        |line: &Line<'_>| line.text.contains("--") && line.text.chars().all(|symbol| "|-: ".contains(symbol));
    let is_comment = |line: &Line<'_>| {
        line.is_comment()
            && !line.text.starts_with([';', '"'])
            && line.tokens().last().and_then(number).is_none()
    };
    let lines: Vec<Line<'_>> = text::lines(source.text)
        .filter(|line| !line.is_blank() && !is_comment(line) && !line.is_rule() && !is_markdown_rule(line))
        .collect();
    let is_markdown = lines.last().is_some_and(|line| line.text.starts_with('|'));
    let delimiter = if is_markdown { Some('|') } else { text::delimiter(lines.iter()) };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(',') as u8)
        .from_reader(std::io::Cursor::new(&b""[..]));
    let mut rows = Vec::new();
    for line in lines {
        let mut cells = StringRecord::new();
        if delimiter.is_some() {
            *reader.get_mut() = std::io::Cursor::new(
                line.text.strip_prefix('|').filter(|_| is_markdown).unwrap_or(line.text).as_bytes(),
            );
            // Each line is a record of its own, so that a stray quote spoils no more than one.
            let _ = reader
                .seek_raw(std::io::SeekFrom::Start(0), csv::Position::new())
                .and_then(|()| reader.read_record(&mut cells));
            cells.trim();
        } else {
            cells.extend(words(line.text).map(|(word, _)| word));
        }
        cells.truncate(cells.len() - cells.iter().rev().take_while(|cell| cell.is_empty()).count());
        rows.push(Row { line: line.number, cells });
    }
    rows
}

fn is_name(cell: &str) -> bool {
    weight(cell).is_none()
}

impl Table {
    fn find(mut rows: Vec<Row>) -> Option<Self> {
        if rows.len() > 4 && rows.iter().rev().take(rows.len() - 3).all(|row| row.cells.len() == 1) {
            return Self::unstack(&rows);
        }
        let has_weights =
            |row: &Row| row.cells.iter().skip(1).all(|cell| !is_name(cell)) && row.cells.len() > 1;
        let notes_below = rows
            .iter()
            .rev()
            .take_while(|row| row.cells.iter().filter(|cell| is_name(cell)).count() > 1)
            .count();
        rows.truncate(if rows.len() > notes_below + 1 { rows.len() - notes_below } else { rows.len() });
        // Titles come first, and the table is what makes a square of the rest.
        (0..rows.len().min(6))
            .take_while(|&top| top == 0 || !has_weights(&rows[top - 1]) || rows[top - 1].cells.len() < 3)
            .find_map(|top| Self::shape(&rows[top..]))
            .map(|(size, header, labelled)| Self {
                size,
                header,
                labelled,
                rows: rows.split_off(rows.len() - size),
            })
    }

    /// The size, the header and whether rows have labels, if these rows make a square.
    fn shape(rows: &[Row]) -> Option<(usize, Option<Vec<String>>, bool)> {
        let (top, below) = rows.split_first()?;
        let widest = |rows: &[Row]| rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let all_named = |rows: &[Row]| rows.iter().all(|row| row.cells.get(0).is_some_and(is_name));
        let header = |skip| Some(top.cells.iter().skip(skip).map(str::to_owned).collect::<Vec<_>>());
        let repeats_labels = |skip| {
            below.len() > 1
                && top.cells.iter().skip(skip).eq(below.iter().filter_map(|row| row.cells.get(0)))
                && top.cells.get(skip) != top.cells.get(skip + 1)
        };
        let (size, all_names) = (below.len(), top.cells.iter().all(is_name));
        let has_corner = top.cells.get(0).is_some_and(|corner| corner.is_empty() || is_name(corner));
        if top.cells.len() == size + 1
            && has_corner
            && (repeats_labels(1) || top.cells.iter().skip(1).all(is_name))
            && size > 0
        {
            Some((size, header(1), true))
        } else if top.cells.len() == size && (all_names || repeats_labels(0) && widest(below) == size + 1) {
            let counts_up = (1..).zip(below).all(|(n, row)| row.cells.get(0) == Some(&n.to_string()))
                && widest(below) > size;
            let labelled = all_named(below) || repeats_labels(0) || counts_up;
            (widest(below) <= size + usize::from(labelled)).then(|| (size, header(0), labelled))
        } else if top.cells.len() == size
            && size > 4
            && widest(below) == size
            && top
                .cells
                .iter()
                .zip(top.cells.iter().skip(1))
                .all(|(a, b)| number(a).zip(number(b)).is_some_and(|(a, b)| b == a + 1.0))
        {
            Some((size, header(0), false))
        } else if all_named(rows) {
            (widest(rows) == rows.len() + 1).then_some((rows.len(), None, true))
        } else {
            (widest(rows) == rows.len()).then_some((rows.len(), None, false))
        }
    }

    /// A table pasted one cell a line: the names, then each name again before its row.
    fn unstack(rows: &[Row]) -> Option<Self> {
        let size = (rows.len() + 1).isqrt() - 1;
        let cell = |row: &Row| row.cells.get(0).unwrap_or_default().to_owned();
        let (names, body) = rows[rows.len() - size * (size + 2)..].split_at(size);
        let rows: Vec<Row> = body
            .chunks(size + 1)
            .map(|row| Row { line: row[0].line, cells: row.iter().map(cell).collect() })
            .collect();
        let header: Vec<String> = names.iter().map(cell).collect();
        let is_sound = size > 1
            && header[0] != header[1]
            && header.iter().zip(&rows).all(|(name, row)| *name == cell(row))
            && header.iter().any(|name| is_name(name));
        is_sound.then_some(Self { size, header: Some(header), rows, labelled: true })
    }

    fn values(&self) -> impl Iterator<Item = (usize, usize, &str)> {
        let cells = self.rows.iter().map(|row| row.cells.iter().skip(usize::from(self.labelled)).enumerate());
        cells.enumerate().flat_map(|(row, cells)| cells.map(move |(column, cell)| (row, column, cell)))
    }

    /// Names tell a matrix from a grid. Without them, only weights that no tile can have do.
    fn is_no_grid(&self) -> bool {
        let count =
            |test: fn(f64) -> bool| self.values().filter(|(.., cell)| number(cell).is_some_and(test)).count();
        let words = self.values().filter(|(.., cell)| is_name(cell)).count();
        let labels: HashSet<&str> =
            self.rows.iter().filter(|_| self.labelled).filter_map(|row| row.cells.get(0)).collect();
        let are_marks = labels.iter().all(|label| ["S", "E", "X", "#"].contains(label));
        if self.header.is_some() || labels.len() == self.size && !are_marks {
            return count(|_| true) > 3 * words;
        }
        let has_weights = count(|value| ![0.0, 1.0, 2.0, 3.0].contains(&value)) > 1
            || count(|value| value == 3.0) > 0 && count(|value| value == 2.0) != 1;
        !self.labelled && words == 0 && has_weights && self.has_uniform_diagonal()
    }

    fn has_uniform_diagonal(&self) -> bool {
        let diagonal = |row: usize| {
            weight(self.rows[row].cells.get(row + usize::from(self.labelled)).unwrap_or_default())
        };
        (1..self.size).all(|row| diagonal(row) == diagonal(0))
    }
}

/// Whether a header of names stands over named rows of numbers, square or not.
fn looks_labelled(source: &Source<'_>) -> bool {
    let is_long_name =
        |token: &str| is_name(token) && token.len() > 1 && token.contains(char::is_alphanumeric);
    let mut lines = text::content(source.text);
    let has_header = lines.next().is_some_and(|line| {
        line.text.starts_with([',', ';']) && line.tokens().filter(|token| is_long_name(token)).count() > 1
    });
    has_header && lines.take(3).any(|line| line.tokens().next().is_some_and(is_long_name))
}

fn recognise(source: &Source<'_>) -> bool {
    if looks_labelled(source) {
        return true;
    }
    // A table has no more lines than its first ones have characters, unless it has one cell a line.
    let widest = text::content(source.text).take(8).map(|line| line.text.len()).max().unwrap_or(0);
    let is_too_long = widest > 24 && text::content(source.text).nth(widest + 16).is_some();
    source.hints.wall.is_none()
        && !is_too_long
        && Table::find(rows(source)).is_some_and(|table| {
            // A title may have just as many words as a grid has columns.
            let may_be_titled =
                !table.labelled && !source.text.contains([',', ';', '\t']) && !table.has_uniform_diagonal();
            table.is_no_grid() && !may_be_titled
        })
}

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let table = Table::find(rows(source)).ok_or_else(|| {
        error!(Input, "a matrix needs as many rows as columns, and this table is not square")
    })?;
    let labels = table.labelled.then(|| {
        table.rows.iter().map(|row| row.cells.get(0).unwrap_or_default().to_owned()).collect::<Vec<_>>()
    });
    let header = table.header.clone().or(labels.clone()).unwrap_or_else(|| numbered(table.size));
    // pandas numbers the rows and columns of a maze just as it does those of a matrix.
    let is_only_tiles = || table.values().all(|(.., cell)| matches!(weight(cell), Some(0.0 | 1.0)));
    if !source.is_forced
        && !table.has_uniform_diagonal()
        && header.iter().all(|name| number(name.trim_start_matches('V')).is_some())
        && is_only_tiles()
    {
        return Err(sheet::grid_or_matrix());
    }
    let columns: HashMap<&str, usize> = header.iter().map(String::as_str).zip(0..).collect();
    let is_known = |label: &String| columns.contains_key(&**label);
    // R mangles the header but not the labels, and numbers rows that have no names.
    let by_name = labels.as_ref().filter(|labels| labels.iter().all(is_known));
    let names = match &labels {
        Some(labels)
            if by_name.is_none() && labels.iter().any(|label| is_name(label))
                || by_name.is_none() && header[0].starts_with('X') =>
        {
            let stripped = |name: &str| {
                name.trim_start_matches('X')
                    .chars()
                    .filter(|symbol| symbol.is_alphanumeric())
                    .collect::<String>()
            };
            if let Some(row) = (0..table.size).find(|&row| stripped(&labels[row]) != stripped(&header[row])) {
                return Err(error!(
                    Input,
                    "the row {} does not match the column {}",
                    quoted(&labels[row]),
                    quoted(&header[row])
                )
                .on_line(table.rows[row].line));
            }
            labels
        }
        _ => &header,
    };

    let has_blanks = table.values().any(|(.., cell)| cell.is_empty());
    let (mut entries, mut is_listed) = (Entries::default(), vec![false; table.size]);
    for (index, row) in table.rows.iter().enumerate() {
        let (vertex, count) = (
            by_name.map_or(index, |labels| columns[&*labels[index]]),
            row.cells.len().saturating_sub(usize::from(table.labelled)),
        );
        if std::mem::replace(&mut is_listed[vertex], true) {
            return Err(error!(Input, "two vertices are named {}", quoted(&names[vertex])).on_line(row.line));
        } else if count > table.size
            || count < table.size
                && !has_blanks
                && !source.text.contains(",\n")
                && !source.text.contains(";\n")
        {
            return Err(
                error!(Input, "this row has {count} values for {} vertices", table.size).on_line(row.line)
            );
        }
        for (column, cell) in row.cells.iter().skip(usize::from(table.labelled)).enumerate() {
            entries.add(vertex, column, cell).map_err(|problem| {
                error!(Input, "{} under {} {problem}", quoted(cell), quoted(&names[column])).on_line(row.line)
            })?;
        }
    }
    let names: Vec<&str> = names
        .iter()
        .map(|name| name.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(name))
        .collect();
    Ok(Draft::new(entries.into_graph(&names, source.hints.directed, notes)?, Custom::Plain))
}

/// Whether a name would be run as a formula, or be read as an empty cell.
fn needs_guard(name: &str) -> bool {
    name.starts_with(FORMULA_STARTS)
        || name.starts_with([' ', '#', '%', ';', '/'])
        || weight(name).is_some() && number(name).is_none()
}

fn write(graph: &Graph, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    if graph.edges().any(|(source, target, weight)| weight == 0.0 && source != target) {
        notes.warn(format!(
            "0 means no edge in a table, so a corridor of no length gets the weight {NEARLY_ZERO:e}"
        ));
    }
    let guarded = |name| if needs_guard(name) { Cow::Owned(format!("'{name}")) } else { Cow::Borrowed(name) };
    let names: Vec<Cow<'_, str>> = graph.names().map(guarded).collect();
    let mut writer = csv::Writer::from_writer(out);
    let mut write_row = |label: &str, cells: &[Cow<'_, str>]| {
        writer.write_record([label].into_iter().chain(cells.iter().map(|cell| &**cell))).map_err(|cause| {
            match cause.into_kind() {
                csv::ErrorKind::Io(cause) => cause.into(),
                other => error!(Unsupported, "cannot write this table: {other:?}"),
            }
        })
    };
    write_row("", &names)?;
    for (row, name) in names.iter().enumerate() {
        let mut cells = vec![Cow::Borrowed("0"); names.len()];
        row_entries(graph, row).for_each(|(column, weight)| {
            cells[column] = if weight == 0.0 { NEARLY_ZERO } else { weight }.to_string().into()
        });
        write_row(name, &cells)?;
    }
    Ok(writer.flush()?)
}
