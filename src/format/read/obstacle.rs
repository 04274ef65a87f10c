//! Says what stands in the way of reading a file that no format claims.

use super::detect::Reading;
use crate::error::{Error, error};
use crate::format::codecs::graphs::edges::names_axes;
use crate::format::codecs::graphs::table::is_called_graph;
use crate::format::source::Source;
use crate::format::table::Format;
use crate::text::plain::{Line, WIDEST_EDGE, content, is_not_a_maze};

/// The shape of a text is judged by this many lines.
const SAMPLE: usize = 64;
/// Reading a larger text twice more, only to refuse it, would be felt.
const MOST_BYTES: usize = 1 << 22;
/// A matrix may have its size or its names on a line of their own.
const SPARE_LINES: usize = 1;
const UNKNOWN: &str = "this is no maze or graph in a known format";

pub(super) fn obstacle(source: &Source<'_>) -> Error {
    if source.text.is_empty() {
        return error!(
            Input,
            "this is neither text nor a picture in a known format; `from` names the format"
        );
    }
    let lines: Vec<Line<'_>> = content(source.text).take(SAMPLE).collect();
    let Some(first) = lines.first() else {
        return error!(Input, "this has only comments and blank lines, so it is no maze or graph");
    };
    let mut widths: Vec<usize> = lines.iter().map(width).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let is_table =
        usual > WIDEST_EDGE && 2 * widths.iter().filter(|&&own| own == usual).count() > lines.len();
    let fault =
        |problem| first.fault(first.text.trim(), problem).after(UNKNOWN).advising("`from` names the format");
    let (table, attempt) = match is_called_graph(source) {
        true if usual.abs_diff(lines.len()) <= SPARE_LINES => (Format::Table, "a matrix"),
        true => (Format::Edges, "a list of edges"),
        false => (Format::Grid, "rows of tiles"),
    };
    match lines.len() {
        _ if first.text.trim_start().starts_with('<') => {
            fault("is markup, of which only GraphML and Tiled maps are read")
        }
        _ if let Some(chain) = lines.iter().find(|line| line.text.matches("->").count() > 1) => chain
            .fault(chain.text.trim(), "may be a chain of edges or a vertex and its neighbours; write an edge a line, or `A -> B, C`")
            .after(UNKNOWN),
        _ if names_coordinates(first) => fault("names coordinates, so these are places, with no walls or edges between them"),
        1 => fault("is the only line, and nothing parts it into rows or edges"),
        _ if widths.last() == Some(&1) && lines.iter().all(|line| is_one_value(line.text.trim())) => {
            fault("stands alone on its line, as all the values do, so they make neither rows nor edges")
        }
        _ => (is_table.then(|| refusal(table, attempt, source)).flatten())
            .or_else(|| refusal(Format::Edges, "a list of edges", source))
            .unwrap_or_else(|| {
                fault("and the lines below it are neither rows of tiles nor edges that join up")
            }),
    }
}

/// A spreadsheet's empty cells count too.
fn width(line: &Line<'_>) -> usize {
    match line.text.starts_with(',') || line.text.contains(",,") {
        true => line.text.split(',').take(SAMPLE).count(),
        false => line.tokens().take(SAMPLE).count(),
    }
}

fn names_coordinates(line: &Line<'_>) -> bool {
    let names = || line.tokens().take(SAMPLE).map(|name| name.trim_matches('"').to_lowercase());
    names().zip(names().skip(1)).any(|(first, second)| names_axes(&first, &second))
}

/// A word or a number, as against a row of symbols.
fn is_one_value(text: &str) -> bool {
    text.chars().all(char::is_alphabetic) || text.parse::<f64>().is_ok()
}

/// Where and why a format's reader gives up.
fn refusal(format: Format, attempt: &str, source: &Source<'_>) -> Option<Error> {
    let forced = &Source { is_forced: true, ..*source };
    let error = (source.bytes.len() <= MOST_BYTES).then(|| Reading::of(format, forced).err())??;
    (!is_not_a_maze(&error)).then(|| error.after(format!("{UNKNOWN}, and fails as {attempt}")))
}
