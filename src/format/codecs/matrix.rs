//! Matrix text: the number of vertices, the rows of the adjacency matrix, and the names.

use std::io::Write;

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, GraphHolds, Writer};
use crate::format::matrix_graph::{Entries, numbered, row_entries, word_or_quoted, words};
use crate::format::source::{Custom, Draft, Source};
use crate::format::text::{Line, after_titles, integer, number};
use crate::graph::Graph;

pub(super) const CODEC: Codec = Codec {
    extensions: &["txt"],
    recognise,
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

fn parse<'a>(source: &Source<'a>) -> Option<Parsed<'a>> {
    let mut lines = after_titles(source.text).filter(|line| !line.is_rule());
    let first = lines.next()?;
    let size = first
        .tokens()
        .next()
        .and_then(integer)
        .filter(|_| first.tokens().count() == 1 || lines.clone().next().is_none())?;
    let after_size = Line {
        text: first.text.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit()),
        ..first
    };
    let mut parsed =
        Parsed { size, size_line: first.number, rows: Vec::new(), names: Vec::new(), names_line: 0 };
    for line in [after_size].into_iter().chain(lines) {
        let is_plain = line.text.bytes().all(|byte| b"01 ".contains(&byte));
        let first_name = if is_plain {
            None
        } else {
            line.tokens().find(|token| number(token).is_none() && !token.eq_ignore_ascii_case("inf"))
        };
        let cut =
            first_name.map_or(line.text.len(), |name| name.as_ptr() as usize - line.text.as_ptr() as usize);
        let numbers = Line { text: &line.text[..cut], ..line };
        // Names stand before all the numbers or after them. A letter among them is a mark in a grid.
        if !numbers.is_blank()
            && !parsed.names.is_empty()
            && (!parsed.rows.is_empty() && parsed.names_line >= parsed.rows[0].number)
        {
            return None;
        }
        parsed.rows.extend((!numbers.is_blank()).then_some(numbers));
        if first_name.is_some() && parsed.names.len() < size {
            parsed.names_line = line.number;
            parsed.names.extend(words(&line.text[cut..]).map(|(name, _)| name.into_owned()));
        }
    }
    if parsed.names.len() < size && parsed.names.iter().all(|name| is_run_of_names(name)) {
        parsed.names = parsed.names.iter().flat_map(|run| split_run(run)).map(str::to_owned).collect();
    }
    Some(parsed)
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
    source.hints.wall.is_none()
        && parse(source).is_some_and(|parsed| {
            let is_vertex_name = |name: &String| {
                name.starts_with(['S', 'D', 'G', 'E']) && name[1..].bytes().all(|byte| byte.is_ascii_digit())
            };
            let is_separated =
                parsed.rows.first().is_some_and(|row| row.tokens().count() > 1 || parsed.size == 1);
            is_separated
                && (parsed.names.len() == parsed.size
                    || parsed.names.len() > 1 && parsed.names.iter().all(is_vertex_name))
        })
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let Some(Parsed { size, size_line, rows, names, names_line }) = parse(source) else {
        return super::table::read(source, notes);
    };
    let count: usize = rows.iter().map(|row| row.tokens().count()).sum();
    let uneven = rows.iter().find(|row| row.tokens().count() != size).filter(|_| rows.len() == size);
    if let Some(row) = uneven {
        return Err(error!(Input, "this row has {} numbers, and the size is {size}", row.tokens().count())
            .on_line(row.number));
    } else if size == 0 || size.checked_mul(size) != Some(count) {
        return Err(error!(
            Input,
            "the size claims {size} rows of {size} numbers, but the file holds {count} numbers"
        )
        .on_line(size_line));
    } else if !names.is_empty() && names.len() != size {
        return Err(error!(Input, "there are {} names for {size} vertices", names.len()).on_line(names_line));
    }
    let (mut entries, mut at) = (Entries::default(), (0, 0));
    for line in &rows {
        for token in line.tokens() {
            entries.add(at.0, at.1, token).map_err(|problem| line.fault(token, problem))?;
            at = if at.1 + 1 == size { (at.0 + 1, 0) } else { (at.0, at.1 + 1) };
        }
    }
    let names = if names.is_empty() { numbered(size) } else { names };
    Ok(Draft::new(
        entries
            .into_graph(&names, source.hints.directed, notes)
            .map_err(|error| error.on_line(names_line))?,
        Custom::Plain,
    ))
}

fn write(graph: &Graph, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    // A maze's graph always has lengths, and its matrix is wanted without them.
    if graph.is_weighted() && graph.position(graph.vertex_count() - 1).is_none() {
        notes.warn("a matrix cannot hold the weights; --to table or --to edges can");
    }
    let size = graph.vertex_count();
    writeln!(out, "{size}")?;
    for row in 0..size {
        let mut line = b"0 ".repeat(size);
        row_entries(graph, row)
            .map(|(column, _)| column)
            .chain([row])
            .for_each(|column| line[2 * column] = b'1');
        line[2 * size - 1] = b'\n';
        out.write_all(&line)?;
    }
    let can_run_together = graph.names().all(|name| is_run_of_names(name) && split_run(name).count() == 1);
    let spelled = |name| {
        if number(name).is_some() || name.eq_ignore_ascii_case("inf") {
            format!("\"{name}\"").into()
        } else {
            word_or_quoted(name)
        }
    };
    Ok(writeln!(
        out,
        "{}",
        graph.names().map(spelled).collect::<Vec<_>>().join(if can_run_together { "" } else { " " })
    )?)
}
