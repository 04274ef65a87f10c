//! What stands above the edges: titles, counts and the names of the columns.

use std::collections::HashSet;

use super::columns::{Columns, is_numbered_by_r, names_both_ends, plain_name};
use super::outline::Outline;
use super::rows::{Row, Syntax};
use crate::error::{Error, Notes, error, quoted};
use crate::format::codecs::graphs::listed::{MOST_TITLES, SAMPLE};
use crate::text::plain::{Line, integer, is_failed_formula};
use crate::text::table::is_name;

/// Above so few edges, another edge may begin with their count by chance.
const LEAST_FLAGGED: usize = 4;
/// So many words are a sentence, even if they name some vertices.
const LEAST_SENTENCE: usize = 6;
const JOINING_WORDS: [&str; 7] = ["in", "of", "per", "the", "for", "with", "between"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    /// It names a source and a target.
    Usual,
    /// It only differs from the rows below.
    Other,
    /// It names coordinates, so the rows are hardly edges.
    Places,
}

pub(super) struct Top {
    pub(super) syntax: Syntax,
    pub(super) columns: Columns,
    pub(super) header: Option<Header>,
    /// How many lines come before the edges.
    pub(super) height: usize,
    /// The vertices that a count above the edges claims, and that line.
    pub(super) vertex_count: Option<(usize, usize)>,
    /// Why the first line can be taken neither for a header nor for an edge.
    pub(super) doubt: Option<Error>,
}

impl Top {
    /// `is_bare` says that the file is of a kind that has no counts.
    pub(super) fn of(outline: &mut Outline<'_>, is_bare: bool, notes: &mut Notes) -> Self {
        let sample = &outline.edges[..outline.edges.len().min(SAMPLE)];
        let syntax = Syntax::of(sample);
        let rows: Vec<Row<'_>> = sample.iter().map(|&line| syntax.row(line)).collect();
        let mut top = Self {
            syntax,
            columns: Columns::unnamed(&rows),
            header: None,
            height: 0,
            vertex_count: None,
            doubt: None,
        };
        while let [row, below @ ..] = &rows[top.height..]
            && top.height <= MOST_TITLES
            && !below.is_empty()
            && row.arrow.is_none()
            && row.attributes.is_none()
        {
            let (line, rest) = (row.line, &outline.edges[top.height + 1..]);
            let neighbours = Below::of(below);
            if let Some(header) = top.header_in(row, &neighbours, notes) {
                (top.header, top.columns) = (Some(header), Columns::named(row, below, notes));
                top.height += 1;
                break;
            } else if let Some(counts) =
                line.integers(3).filter(|_| outline.claim.is_none() && !outline.is_declared)
            {
                let is_matrix_market =
                    outline.remarks.first().is_some_and(|first| first.text.starts_with("%%MatrixMarket"));
                match counts[..] {
                    [_, _, edges] if is_matrix_market => outline.claim = Some((edges, line.number)),
                    // A flag may say whether the graph is one-way. No vertex has a number as high as `edges`.
                    [vertices, edges, flag @ (0 | 1)]
                        if edges == rest.len()
                            && edges > vertices
                            && neighbours.may_number(vertices)
                            && edges > LEAST_FLAGGED =>
                    {
                        notes.warn(format!("line {}: the {flag} after the counts is not read; `directed` makes the edges one-way", line.number));
                    }
                    [vertices, edges]
                        if neighbours.width > 2
                            && below.len() > 1
                            && below.iter().all(|row| row.fields.len() > 2) =>
                    {
                        let are_swapped = vertices == rest.len() && edges != rest.len();
                        let (vertices, edges) =
                            if are_swapped { (edges, vertices) } else { (vertices, edges) };
                        (top.vertex_count, outline.claim) =
                            (Some((vertices, line.number)), Some((edges, line.number)));
                    }
                    [vertices, edges] if are_counts((vertices, edges), &line, rest, is_bare, notes) => {
                        top.vertex_count = Some((vertices, line.number));
                    }
                    // The count of the edges may come first.
                    [edges, vertices]
                        if edges == rest.len() && edges > vertices && neighbours.may_number(vertices) => {}
                    [count] if count == rest.len() => {}
                    [count] if neighbours.may_number(count) => {
                        top.vertex_count = top.vertex_count.or(Some((count, line.number)))
                    }
                    // The count of the edges may have a line of its own.
                    [_] if rest.first().and_then(|next| integer(next.text.trim()))
                        == Some(rest.len() - 1) => {}
                    _ => break,
                }
            } else if is_title(row, &neighbours, notes) {
                outline.skipped.by_guess(line.number, "a title");
            } else {
                break;
            }
            top.height += 1;
            top.columns = Columns::unnamed(below);
        }
        top
    }

    fn header_in(&mut self, row: &Row<'_>, below: &Below<'_>, notes: &mut Notes) -> Option<Header> {
        let width = row.fields.len();
        let is_worded = |column: usize| {
            !row.text(column).starts_with(|first: char| first.is_ascii_digit() || "-+.#".contains(first))
        };
        let reused = (0..width.min(2)).filter(|&column| below.names.contains(row.text(column))).count();
        // pandas numbers the columns that have no names.
        let has_corner = row.text(0).is_empty();
        let counts_up = (0..)
            .zip(&row.fields[usize::from(has_corner).min(width)..])
            .all(|(n, field)| integer(&field.text) == Some(n));
        if width < 2
            || self.syntax.mark().is_none() && is_sentence(row, below)
            || !(width..=width + 1).contains(&below.width) && !names_both_ends(row)
        {
            return None;
        } else if counts_up {
            return (has_corner || self.syntax.mark().is_some() && below.numeric_names == 0)
                .then_some(Header::Other);
        } else if !(0..width).all(is_worded) {
            return None;
        }
        let (first, place) = (quoted(row.line.text), row.line.number);
        if names_both_ends(row) {
            match reused {
                0 => {}
                _ if width > below.width => return None,
                _ if below.width > 2 && row.text(0).len() > 1 => {}
                _ if width == 2 && row.text(0).len() == 1 && self.syntax.mark().is_none() => return None,
                _ if reused == 1 || width > 2 => notes.warn(format!("line {place}: {first} is taken for the columns' names, though one is a vertex's too")),
                _ => self.doubt = Some(error!(Ambiguous, "{first} could name the columns or be an edge; put a line `from to` above it or in its place").on_line(place)),
            }
            return Some(Header::Usual);
        }
        let [one, other] = [0, 1].map(|column| plain_name(row.text(column)));
        let stem = one
            .strip_suffix(['1', 'a'])
            .filter(|stem| !stem.is_empty() && other.strip_suffix(['2', 'b']) == Some(stem));
        let is_pair =
            stem.is_some_and(|stem| !below.names.iter().any(|name| plain_name(name).starts_with(stem)));
        let is_over_numbers = below.numeric_names == below.names.len()
            || width > 2 && below.rows[0].has_number(width - 1) && is_name(row.text(width - 1));
        let is_from_r = width + 1 == below.width && is_numbered_by_r(below.rows);
        if has_corner || is_from_r || reused == 0 && (width == below.width && is_over_numbers || is_pair) {
            let is_place = ["x", "y", "row", "lat", "latitude"].contains(&&*one)
                || [&*one, &*other] == ["w", "h"]
                || names_axes(&other, &plain_name(row.text(2)))
                || one.strip_prefix('x').is_some_and(|rest| other.strip_prefix('y') == Some(rest));
            return Some(if is_place { Header::Places } else { Header::Other });
        }
        if reused == 0 && width == 2 && below.width == 2 && below.rows.len() > 1 {
            notes.warn(format!("line {place}: {first} is taken for an edge, though it joins no other; if it names the columns, call them source and target"));
        }
        None
    }
}

/// What the rows under a line are like.
struct Below<'a> {
    rows: &'a [Row<'a>],
    /// Those of the first two columns.
    names: HashSet<&'a str>,
    numeric_names: usize,
    /// That of the middle row, when they are sorted by it.
    width: usize,
}

impl<'a> Below<'a> {
    fn of(rows: &'a [Row<'a>]) -> Self {
        let edges = rows.iter().filter(|row| row.fields.len() > 1);
        let names: HashSet<&str> = edges.clone().flat_map(|row| [row.text(0), row.text(1)]).collect();
        let mut widths: Vec<usize> = edges.map(|row| row.fields.len()).collect();
        widths.sort_unstable();
        let numeric_names = names.iter().filter(|name| integer(name).is_some()).count();
        Self { rows, names, numeric_names, width: widths.get(widths.len() / 2).copied().unwrap_or(0) }
    }

    /// Whether the graph could have this many vertices.
    fn may_number(&self, count: usize) -> bool {
        self.width > 0
            && count >= self.names.len()
            && self.names.iter().all(|name| integer(name).is_none_or(|vertex| vertex <= count))
    }
}

/// Whether two numbers above unweighted edges count the vertices and the edges, as in contest problems.
fn are_counts(
    (vertices, edges): (usize, usize),
    line: &Line<'_>,
    rest: &[Line<'_>],
    is_bare: bool,
    notes: &mut Notes,
) -> bool {
    let numbers = || rest.iter().flat_map(|line| line.tokens().take(2)).filter_map(integer);
    if vertices < 3 || numbers().any(|vertex| vertex > vertices) {
        return false;
    }
    let could_be_edge = numbers().any(|vertex| vertex == vertices) && edges <= vertices;
    // Programs list the edges of one vertex together.
    let leads_on = rest.first().and_then(|next| next.tokens().next()).and_then(integer) == Some(vertices);
    let are_counts = edges == rest.len() && !(could_be_edge && (is_bare || leads_on && vertices != edges));
    let (text, place) = (quoted(line.text), line.number);
    if are_counts && could_be_edge {
        notes.warn(format!("line {place}: {text} is taken for the counts of vertices and edges; if it is an edge, put a line `from to` above it"));
    } else if !are_counts && (edges == rest.len() || !could_be_edge && edges.abs_diff(rest.len()) == 1) {
        notes.warn(format!(
            "line {place}: {text} is taken for an edge; if it counts the vertices and edges, remove it"
        ));
    }
    are_counts
}

/// A line that resembles the edges is no title, but an edge with a fault.
fn is_title(row: &Row<'_>, below: &Below<'_>, notes: &mut Notes) -> bool {
    let width = row.fields.len();
    let known = row.fields.iter().filter(|field| below.names.contains(&*field.text)).count();
    let has_amount = row.text(2).starts_with(|first: char| first.is_ascii_digit() || "-+.".contains(first))
        || is_failed_formula(row.text(2));
    let is_title = match width {
        _ if below.width == 0 || is_failed_formula(row.text(0)) => false,
        0 | 1 => {
            known == 0
                && (row.text(0).contains(' ')
                    || row.line.text.trim_end().ends_with([':', ',', ';'])
                    || names_both_ends(&below.rows[0]))
        }
        2 => {
            known == 0
                && below.rows.iter().all(|row| row.fields.len() > 2 || row.arrow.is_some())
                && below.rows.len() > 1
        }
        _ if is_sentence(row, below) => true,
        _ if width == below.width => {
            known == 0 && !has_amount && below.rows.iter().any(|row| row.has_number(2))
        }
        _ => !has_amount && (known == 0 || known == 1 && !row.has_number(width - 1)),
    };
    if is_title && width > 1 && (known > 0 || width == 2 || row.has_number(width - 1)) {
        notes.warn(format!(
            "line {}: {} is taken for a title, not an edge",
            row.line.number,
            quoted(row.line.text)
        ));
    }
    is_title
}

/// Whether words without numbers are too many for an edge, or are joined as in `Cost of roads` or `from A to D`.
fn is_sentence(row: &Row<'_>, below: &Below<'_>) -> bool {
    let (width, words) = (row.fields.len(), || row.fields.iter().map(|field| field.text.to_lowercase()));
    let has_from_and_to = words().zip(words().skip(2)).any(|(first, third)| first == "from" && third == "to");
    let is_joined = words().skip(1).take(width.saturating_sub(2)).any(|word| JOINING_WORDS.contains(&&*word));
    (width >= LEAST_SENTENCE && 2 * below.width <= width
        || is_joined
        || has_from_and_to && width > below.width)
        && !(0..width).any(|column| row.has_number(column))
}

/// Whether two columns hold the coordinates of a place.
pub(in crate::format) fn names_axes(first: &str, second: &str) -> bool {
    [first, second] == ["x", "y"]
        || first.starts_with("lat") && ["lon", "lng"].iter().any(|east| second.starts_with(east))
}
