//! A table with the neighbours of each vertex in one cell, under a header such as `node,neighbors`.

use super::lines::{Entry, Joint, joined_entries};
use crate::format::codecs::graphs::listed::SAMPLE;
use crate::text::plain::Line;
use crate::text::table::Separator;

const BEGINNINGS: [&str; 5] = ["neighbors", "neighbours", "adjacen", "connections", "successors"];

/// Nothing if this is no such table. Where no cell has two names, it is left to be read as edges.
pub(super) fn entries<'a>(lines: &[Line<'a>]) -> Option<Vec<Entry<'a>>> {
    let (header, rows) = lines.split_first()?;
    let separator = Separator::of([header.text].into_iter());
    let [_, name] = &separator.split(header.text)[..] else { return None };
    BEGINNINGS.iter().find(|beginning| name.text.to_lowercase().starts_with(*beginning))?;
    let split = |line: &'a str| {
        let vertex = separator.split(line).first()?.raw;
        let rest = line.split_once(vertex)?.1.trim();
        let cell = rest.strip_prefix([',', ';', '|']).unwrap_or(rest).trim_end_matches('|').trim();
        // Quotes round the whole cell are the table's, and not a name's.
        let inner = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        Some((vertex, Joint::Colon, inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)))
    };
    let entries = joined_entries(rows, split);
    let vertices: Vec<&str> = entries.iter().take(SAMPLE).map(|entry| &*entry.vertex.text).collect();
    let is_list = |entry: &Entry<'_>| {
        entry.neighbours.len() > 1 && entry.neighbours.iter().all(|(name, _)| vertices.contains(&&*name.text))
    };
    let is_table = entries.iter().take(SAMPLE).any(is_list);
    is_table.then_some(entries)
}
