//! What contest problems put under a counted list or after its counts: the start and the end, or other questions.

use std::collections::HashSet;

use crate::text::plain::{Line, integer};

/// Fewer lines than this could be anything.
const LEAST_EDGES: usize = 3;
/// The two counts, the start and the end.
const MOST_SPARE_LINES: usize = 4;

pub(super) struct Query<'a> {
    /// The start, and perhaps the end.
    pub(super) names: Vec<Line<'a>>,
    pub(super) edges: Vec<Line<'a>>,
    /// Whether the file counts the edges, and not only the vertices.
    pub(super) is_counted: bool,
}

impl<'a> Query<'a> {
    pub(super) fn find(lines: &[Line<'a>]) -> Option<Self> {
        let counts = lines.first()?.integers(MOST_SPARE_LINES)?;
        let width = lines[lines.len() / 2].tokens().count();
        let is_spare = |line: &&Line<'_>| line.tokens().count() < width;
        let (mut above, mut below) =
            (lines.iter().take_while(is_spare).count(), lines.iter().rev().take_while(is_spare).count());
        if above == 0 && (counts.len() > width || width == 2) {
            above = 1;
            // Among pairs, only the count sets the last one apart.
            below +=
                usize::from(width == 2 && below == 0 && counts.get(1).copied() == lines.len().checked_sub(2));
        }
        let (top, rest) = lines.split_at(above);
        let (edges, bottom) = rest.split_at(rest.len().checked_sub(below)?);
        if above == 0
            || above + below > MOST_SPARE_LINES
            || edges.len() < LEAST_EDGES
            || !(2..=3).contains(&width)
        {
            return None;
        }
        let spare =
            top.iter().chain(bottom).flat_map(|&line| line.tokens().map(move |text| Line { text, ..line }));
        let spare: Vec<Line<'a>> = spare.take(MOST_SPARE_LINES + 1).collect();
        let counts_edges =
            |count: &Line<'_>| count.number < edges[0].number && integer(count.text) == Some(edges.len());
        // With a start and an end on the same line, the count of the edges may come first.
        let is_usual = spare.get(1).is_some_and(counts_edges);
        let is_swapped = !is_usual && counts.len() == MOST_SPARE_LINES && counts_edges(&spare[0]);
        let (is_counted, most_vertices) = (is_usual || is_swapped, counts[usize::from(is_swapped)]);
        let names = &spare[1 + usize::from(is_counted)..];
        // Two numbers above the edges are counts, even where they are wrong.
        let is_query = match names {
            [_] => is_counted && (below > 0 || above == 1 || width == 3),
            [start, _] => {
                is_counted || width == 3 && start.number > top[0].number && (above == 1 || below == 0)
            }
            _ => false,
        };
        if !is_query {
            return None;
        }
        let mut vertices = HashSet::new();
        let is_edge = |line: &Line<'a>| {
            let words: Vec<&str> = line.tokens().collect();
            vertices.extend(words.iter().take(2).copied());
            // Rows of tiles begin with one symbol twice.
            words.len() == width && words[0] != words[1]
        };
        let is_sound = edges.iter().all(is_edge)
            && vertices.len() <= most_vertices
            && vertices.iter().all(|name| integer(name).is_none_or(|vertex| vertex <= most_vertices))
            && names.iter().all(|name| vertices.contains(name.text));
        is_sound.then(|| Self { names: names.to_vec(), edges: edges.to_vec(), is_counted })
    }
}

/// The edges that the first line counts, and the lines of another shape under them.
pub(super) fn counted_edges<'a, 'b>(lines: &'b [Line<'a>]) -> Option<(&'b [Line<'a>], &'b [Line<'a>])> {
    let (first, rest) = lines.split_first()?;
    let [vertices, count] = first.integers(2)?[..] else { return None };
    let (edges, below) = rest.split_at_checked(count).filter(|_| count >= LEAST_EDGES)?;
    let width = |line: &Line<'_>| line.tokens().count();
    let is_edge = |line: &Line<'_>| {
        let mut ends = line.tokens().map(|name| integer(name).filter(|&vertex| vertex <= vertices));
        let ends = ends.next().flatten().zip(ends.next().flatten());
        ends.is_some_and(|(from, to)| from != to) && width(line) == width(&edges[0])
    };
    let is_sound = (2..=3).contains(&width(&edges[0]))
        && edges.iter().all(is_edge)
        // A count of questions or a heading comes first. Names alone would be vertices.
        && width(below.first()?) == 1
        && below.iter().any(|line| width(line) > 1);
    is_sound.then_some((edges, below))
}
