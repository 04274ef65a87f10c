//! A matrix of weights under its size, as courses set it: with a line for the start and the end, or with `#` or
//! `x` for no edge.

use super::entries::{Entries, lines_outside};
use crate::error::{Notes, Result, error};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::text::plain::{Line, after_titles, number};
use crate::text::sheet::HIGHEST_TILE;
use crate::text::table::weight;

/// Elsewhere these are walls.
const CROSSES: [&str; 3] = ["#", "x", "X"];
/// Two rows of two could be the ends themselves.
const LEAST_SIZE: usize = 3;

pub(super) struct SizedMatrix<'a> {
    size_line: usize,
    rows: Vec<Line<'a>>,
    /// The start and the end, and their line.
    ends: Option<([usize; 2], usize)>,
}

fn cells<'a>(row: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    row.tokens().map(|token| if CROSSES.contains(&token) { "-" } else { token })
}

impl<'a> SizedMatrix<'a> {
    pub(super) fn of(source: &Source<'a>) -> Option<Self> {
        let mut lines = after_titles(source.text);
        let first = lines.next().filter(|_| source.hints.wall.is_none())?;
        let (size, mut ends) = match first.integers(3)?[..] {
            [size] => (size, None),
            [size, start, end] => (size, Some(([start, end], first.number))),
            _ => return None,
        };
        let mut rows = Vec::new();
        for line in lines {
            match line.integers(2).as_deref() {
                Some(&[start, end]) if ends.is_none() => ends = Some(([start, end], line.number)),
                // No vertex has an edge to itself.
                _ if line.tokens().count() == size
                    && cells(&line).nth(rows.len()).and_then(weight) == Some(0.0) =>
                {
                    rows.push(line);
                }
                _ => return None,
            }
        }
        let tokens = || rows.iter().flat_map(Line::tokens);
        let highest_tile = if tokens().all(|token| number(token).is_some()) { HIGHEST_TILE } else { 1 };
        let is_matrix = size >= LEAST_SIZE
            && rows.len() == size
            && (ends.is_some() || tokens().any(|token| CROSSES.contains(&token)))
            && rows.iter().flat_map(cells).all(|cell| weight(cell).is_some())
            && tokens().filter_map(number).any(|value| value > f64::from(highest_tile));
        is_matrix.then_some(Self { size_line: first.number, rows, ends })
    }

    pub(super) fn read(&self, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
        let (mut entries, size) = (Entries::default(), self.rows.len());
        for (row, line) in self.rows.iter().enumerate() {
            for (column, cell) in cells(line).enumerate() {
                entries.add(row, column, cell).map_err(|problem| line.fault(cell, problem))?;
            }
        }
        let lowest = usize::from(self.ends.is_some_and(|(ends, _)| ends.contains(&size)));
        let names: Vec<String> = (lowest..lowest + size).map(|vertex| vertex.to_string()).collect();
        let mut graph = entries.into_graph(&names, source.hints.directed, notes)?;
        let mut last_line = self.rows[size - 1].number;
        if let Some(([start, end], line)) = self.ends {
            if ![start, end].iter().all(|vertex| (lowest..lowest + size).contains(vertex)) {
                return Err(
                    error!(Input, "{start} and {end} are not two of the {size} vertices").on_line(line)
                );
            }
            notes.warn(format!(
                "line {line}: taking {start} for the start and {end} for the end, with the rows counted from {lowest}"
            ));
            graph.start = Some(start - lowest);
            graph.set_ends(vec![end - lowest]);
            last_line = last_line.max(line);
        }
        let skipped = lines_outside(source.text, self.size_line..=last_line);
        Ok(Draft { skipped, ..Draft::new(graph, Conventions::Plain) })
    }
}
