//! What the two matrix formats share: from cells to edges, and back.

use std::collections::HashSet;

use super::text::number;
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::graph::{Graph, Parts};

/// A cell's weight, which is 0 where there is no edge. Nothing if the token is no weight at all.
#[inline]
pub(super) fn weight(token: &str) -> Option<f64> {
    const NO_EDGE: [&str; 9] = ["", "-", ".", "na", "nan", "inf", "infinity", "∞", "null"];
    number(token).or_else(|| NO_EDGE.iter().any(|blank| token.eq_ignore_ascii_case(blank)).then_some(0.0))
}

/// The cells of a matrix that are off the diagonal and not 0.
#[derive(Default)]
pub(super) struct Entries(Vec<(u32, u32, f64)>);

impl Entries {
    #[inline]
    pub(super) fn add(&mut self, row: usize, column: usize, token: &str) -> Result<(), &'static str> {
        match weight(token).ok_or("is not a number")? {
            _ if row == column => {}
            0.0 => {}
            ..0.0 => return Err("is negative; a weight is above 0, and 0 means no edge"),
            weight => self.0.push((row as u32, column as u32, weight)),
        }
        Ok(())
    }

    pub(super) fn into_graph(
        mut self,
        names: &[impl AsRef<str>],
        directed: bool,
        notes: &mut Notes,
    ) -> Result<Graph> {
        let (mut parts, mut seen) = (Parts::default(), HashSet::new());
        parts.directed = directed;
        for name in names.iter().map(AsRef::as_ref) {
            parts.add_vertex(name, None)?;
            if !seen.insert(name) {
                return Err(error!(Input, "two vertices are named {}", quoted(name)));
            }
        }
        let pair = |&(row, column, _): &(u32, u32, f64)| {
            if directed { (row, column) } else { (row.min(column), row.max(column)) }
        };
        self.0.sort_by_key(pair);
        let (mut one_sided, mut unequal) = (Vec::new(), Vec::new());
        for entries in self.0.chunk_by(|a, b| pair(a) == pair(b)) {
            let (first, last) = (entries[0], entries[entries.len() - 1]);
            parts.add_edge(pair(&first).0 as usize, pair(&first).1 as usize, first.2.min(last.2));
            one_sided.extend((!directed && entries.len() == 1).then_some(first));
            unequal.extend((first.2 != last.2).then_some(first));
        }
        let list =
            |pairs: Vec<(u32, u32, f64)>| {
                first_few(pairs.into_iter().map(|(a, b, _)| {
                    format!("{}–{}", names[a as usize].as_ref(), names[b as usize].as_ref())
                }))
            };
        if !one_sided.is_empty() {
            notes.warn(format!(
                "one-sided pairs are taken as connected both ways: {}; --directed reads row to column",
                list(one_sided)
            ));
        }
        if !unequal.is_empty() {
            notes.warn(format!(
                "pairs with two weights get the lower: {}; --directed keeps both",
                list(unequal)
            ));
        }
        Ok(Graph::new(parts))
    }
}

/// The names of a matrix that has none.
pub(super) fn numbered(count: usize) -> Vec<String> {
    (0..count).map(|vertex| vertex.to_string()).collect()
}

/// The columns that a row connects to, in rising order, each with its lightest edge.
pub(super) fn row_entries(graph: &Graph, row: usize) -> impl Iterator<Item = (usize, f64)> {
    let parallels = graph.adjacency().links(row).chunk_by(|a, b| a.neighbour == b.neighbour);
    parallels
        .filter_map(|links| links.iter().find(|link| link.passable))
        .map(|link| (link.neighbour as usize, link.weight))
}

/// A name in double quotes, as CSV writes them, unless it is plainly one word.
pub(super) fn word_or_quoted(name: &str) -> std::borrow::Cow<'_, str> {
    if name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_') {
        name.into()
    } else {
        format!("\"{}\"", name.replace('"', "\"\"")).into()
    }
}

/// Splits a line at spaces, commas and semicolons that are outside double quotes. Each word comes with the
/// slice that it was read from.
pub(super) fn words(line: &str) -> impl Iterator<Item = (std::borrow::Cow<'_, str>, &str)> {
    let mut in_quotes = false;
    let is_gap = move |symbol: char| {
        in_quotes ^= symbol == '"';
        !in_quotes && (symbol.is_whitespace() || symbol == ',' || symbol == ';')
    };
    line.split(is_gap).filter(|raw| !raw.is_empty()).map(|raw| {
        match raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) => (inner.replace("\"\"", "\"").into(), raw),
            None => (raw.into(), raw),
        }
    })
}
