//! What the two matrix formats share: from cells to edges, and back.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::error::{Notes, Result, error, first_few, quoted};
use crate::graph::{Graph, Parts};
use crate::text::plain::{self, Skipped};
use crate::text::table::weight;

#[derive(Clone, Copy)]
struct Entry {
    row: usize,
    column: usize,
    weight: f64,
}

/// The cells of a matrix that are off the diagonal and not 0.
#[derive(Default)]
pub(super) struct Entries(Vec<Entry>);

impl Entries {
    /// Fails with what is wrong with the token.
    #[inline]
    pub(super) fn add(&mut self, row: usize, column: usize, token: &str) -> Result<(), &'static str> {
        match weight(token).ok_or("is not a number")? {
            _ if row == column => {}
            0.0 => {}
            ..0.0 => return Err("is negative; a weight is above 0, and 0 means no edge"),
            weight => self.0.push(Entry { row, column, weight }),
        }
        Ok(())
    }

    pub(super) fn into_graph(mut self, names: &[String], directed: bool, notes: &mut Notes) -> Result<Graph> {
        let (mut parts, mut seen) = (Parts::default(), HashSet::new());
        parts.directed = directed;
        for name in names {
            parts.add_vertex(name, None)?;
            if !seen.insert(name) {
                return Err(error!(Input, "two vertices are named {}", quoted(name)));
            }
        }
        let pair = |&Entry { row, column, .. }: &Entry| {
            if directed { (row, column) } else { (row.min(column), row.max(column)) }
        };
        self.0.sort_by_key(pair);
        let (mut one_sided, mut unequal) = (Vec::new(), Vec::new());
        for entries in self.0.chunk_by(|a, b| pair(a) == pair(b)) {
            let (first, last) = (entries[0], entries[entries.len() - 1]);
            let (source, target) = pair(&first);
            parts.add_edge(source, target, first.weight.min(last.weight));
            if entries.len() == 1 && !directed {
                one_sided.push(first);
            } else if first.weight != last.weight {
                unequal.push(first);
            }
        }
        let list = |entries: &[Entry]| {
            first_few(entries.iter().map(|entry| format!("{}–{}", names[entry.row], names[entry.column])))
        };
        if !one_sided.is_empty() {
            let pairs = list(&one_sided);
            notes.warn(format!(
                "one-sided pairs are taken as connected both ways: {pairs}; `directed` reads row to column"
            ));
        }
        if !unequal.is_empty() {
            notes.warn(format!(
                "pairs with two weights get the lower: {}; `directed` keeps both",
                list(&unequal)
            ));
        }
        Ok(Graph::new(parts))
    }
}

/// The titles above a matrix and the notes below it.
pub(super) fn lines_outside(text: &str, matrix: RangeInclusive<usize>) -> Skipped {
    let mut skipped = Skipped::default();
    for line in plain::lines(text).filter(|line| !matrix.contains(&line.number) && !line.is_blank()) {
        if line.is_comment() || line.is_rule() {
            skipped.by_rule(line.number, "a comment");
        } else {
            skipped.by_guess(line.number, if line.number < *matrix.start() { "a title" } else { "a note" });
        }
    }
    skipped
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
