//! Which columns of an edge list hold the two ends and the weight.

use std::collections::HashSet;

use super::rows::{Row, is_chained};
use crate::error::{Notes, quoted};
use crate::text::plain::integer;
use crate::text::table::is_name;
use crate::text::tree::is_among;

const SOURCES: [&str; 13] = [
    "source", "from", "von", "desde", "src", "origin", "origem", "origen", "origine", "start", "parent",
    "node1", "u",
];
const TARGETS: [&str; 13] = [
    "target",
    "to",
    "nach",
    "hasta",
    "dst",
    "dest",
    "destination",
    "destino",
    "destinazione",
    "end",
    "child",
    "node2",
    "v",
];
/// Of several such columns, the first in this list is the weight.
pub(super) const WEIGHTS: [&str; 11] =
    ["weight", "weights", "cost", "distance", "dist", "length", "len", "w", "value", "time", "km"];
const INDICES: [&str; 9] = ["", "id", "index", "unnamed0", "edge", "edgeid", "no", "key", "type"];
/// These add nothing to a column's name, as in `FromNodeId`.
const FILLERS: [&str; 10] =
    ["id", "name", "node", "vertex", "edge", "city", "town", "station", "room", "airport"];

/// A column of nothing but these, such as `blocked`, holds no weights.
const FLAGS: [&str; 6] = ["0", "1", "true", "false", "yes", "no"];

/// What a column of directions or of states may hold.
const BARS: [&str; 7] = ["one-way", "oneway", "one way", "forward", "backward", "closed", "blocked"];

/// A shorter word after a weight may be its unit.
const SHORTEST_LABEL: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) source: usize,
    pub(super) target: usize,
    pub(super) weight: Option<usize>,
    /// Gephi's column that says `Directed` or `Undirected`.
    pub(super) kind: Option<usize>,
    pub(super) count: usize,
}

impl Columns {
    /// For a list without a header. Its rows may be numbered, if its names are not numbers.
    pub(super) fn unnamed(rows: &[Row<'_>]) -> Self {
        let is_weightless =
            rows.iter().all(|row| row.fields.len() > 2 && !row.has_number(1) && !row.has_number(2));
        let source = usize::from(is_weightless && is_numbered(rows) || is_numbered_by_r(rows));
        let is_labelled = |row: &Row<'_>| {
            row.fields.len() == 3
                && (0..2).all(|end| integer(row.text(end)).is_some())
                && row.text(2).starts_with(char::is_alphabetic)
                && !row.has_number(2)
        };
        if rows.len() > 3 && rows.iter().all(is_labelled) && is_chained(rows) {
            return Self { source: 0, target: 1, weight: None, kind: None, count: 3 };
        }
        let has_label = |row: &Row<'_>| {
            row.fields.len() == 4
                && row.has_number(2)
                && row.text(3).len() >= SHORTEST_LABEL
                && row.text(3).starts_with(char::is_alphabetic)
        };
        let count = source + 3 + usize::from(rows.iter().all(has_label) && is_chained(rows));
        Self { source, target: source + 1, weight: Some(source + 2), kind: None, count }
    }

    pub(super) fn named(header: &Row<'_>, rows: &[Row<'_>], notes: &mut Notes) -> Self {
        // R and pandas print no name above the numbers of the rows.
        let is_one_short =
            !rows.is_empty() && rows.iter().all(|row| row.fields.len() == header.fields.len() + 1);
        let shift = usize::from(
            is_one_short
                && (is_numbered(rows)
                    || !rows.iter().any(|row| row.has_number(2))
                    || header.fields.len() > 2),
        );
        let mut names: Vec<String> = vec![String::new(); shift];
        names.extend(header.fields.iter().map(|field| plain_name(&field.text)));
        if is_one_short && shift == 0 {
            names.push(WEIGHTS[0].to_owned());
        }
        let (count, named_weight) = (names.len(), find(&names, &WEIGHTS));
        // Beside two ends and a weight, a column that counts up numbers the rows, whatever it is called.
        let first =
            usize::from(count > 3 && rows.len() > 3 && is_numbered(rows) && has_ends_after_first(rows));
        let others = || {
            (first..count)
                .filter(|&column| !INDICES.contains(&&*names[column]) && Some(column) != named_weight)
        };
        let (source, target) = find(&names, &SOURCES)
            .zip(find(&names, &TARGETS))
            .or_else(|| likely_ends(&others().collect::<Vec<_>>(), &names, rows))
            .unwrap_or((0, 1));
        let is_numeric = |&column: &usize| {
            ![source, target].contains(&column) && rows.iter().any(|row| row.has_number(column))
        };
        let is_flag = |&column: &usize| {
            ![source, target].contains(&column) && rows.iter().all(|row| is_among(row.text(column), &FLAGS))
        };
        let numeric: Vec<usize> = others().filter(|column| is_numeric(column) && !is_flag(column)).collect();
        let named_weight = named_weight.filter(|column| ![source, target].contains(column));
        let name = |column: usize| quoted(header.text(column - shift));
        if let Some(column) = others().find(is_flag).filter(|_| !rows.is_empty()) {
            notes.warn(format!(
                "{} says yes or no of each edge, and is not read; it may bear on the route",
                name(column)
            ));
        }
        let is_spare = |column: &usize| *column >= shift && ![source, target].contains(column);
        let holds = |column: usize, is_such: fn(&str) -> bool| {
            rows.iter().any(|row| is_such(&row.text(column).to_lowercase()))
        };
        if let Some(column) =
            (0..count).filter(is_spare).find(|&column| holds(column, |text| BARS.contains(&text)))
        {
            notes.warn(format!(
                "{} seems to close some edges, or make them one-way, and is not read",
                name(column)
            ));
        }
        // In `distance_km` or `avg_cost`, one word of the name tells.
        let has_word = |column: usize, word: &str| {
            header
                .text(column - shift)
                .split(|sign: char| !sign.is_alphabetic())
                .any(|own| own.eq_ignore_ascii_case(word))
        };
        let partly_named =
            || WEIGHTS.iter().find_map(|word| numeric.iter().find(|&&column| has_word(column, word)));
        let only = numeric.first().filter(|&&column| numeric.len() == 1 && !names[column].ends_with("id"));
        let is_amounts = |column: &usize| !is_flag(column) && holds(*column, is_amount);
        let weight = named_weight.or(only.or_else(partly_named).copied());
        match weight {
            Some(column) if named_weight.is_none() && numeric.len() > 1 => notes
                .warn(format!("no column is named weight, so the weights are taken from {}", name(column))),
            Some(column) if !numeric.is_empty() => {
                notes.note(format!("the weights are those under {}", name(column)))
            }
            None if !numeric.is_empty() => notes.warn("no column is named weight, so every edge weighs 1"),
            None if let Some(column) = others().filter(is_spare).find(is_amounts) => {
                notes.warn(format!(
                    "the amounts under {} are no plain numbers, so every edge weighs 1",
                    name(column)
                ));
            }
            _ => {}
        }
        Self { source, target, weight, kind: find(&names, &["type"]), count }
    }
}

/// The first two of these columns, unless a label comes before two that look like the ends of edges.
fn likely_ends(columns: &[usize], names: &[String], rows: &[Row<'_>]) -> Option<(usize, usize)> {
    let mut pairs = columns.windows(2).map(|pair| (pair[0], pair[1]));
    let shared = |(one, other): (usize, usize)| {
        let sources: HashSet<&str> = rows.iter().map(|row| row.text(one)).collect();
        rows.iter().map(move |row| row.text(other)).filter(move |name| sources.contains(name))
    };
    let is_named_pair = |(one, other): (usize, usize)| {
        let (one, other) = (&names[one], &names[other]);
        one.starts_with("from") && other.starts_with("to")
            || one.strip_suffix('1').is_some_and(|stem| other.strip_suffix('2') == Some(stem))
    };
    let first = pairs.next()?;
    let are_ends = |&pair: &(usize, usize)| {
        shared(pair).any(|name| is_named_pair(pair) || is_name(name) && !is_among(name, &FLAGS))
    };
    pairs.find(are_ends).filter(|_| shared(first).next().is_none() && !is_named_pair(first)).or(Some(first))
}

/// Such as `$3`, `1:30` or `3 min`, but not a date.
fn is_amount(text: &str) -> bool {
    text.trim_start_matches(['$', '€', '£']).starts_with(|first: char| first.is_ascii_digit())
        && !text.contains(['-', '/'])
}

/// Whether a row has the usual names of a source and a target.
pub(super) fn names_both_ends(row: &Row<'_>) -> bool {
    let names: Vec<String> = row.fields.iter().map(|field| plain_name(&field.text)).collect();
    find(&names, &SOURCES).and(find(&names, &TARGETS)).is_some()
}

/// In lower case, without its signs or a unit in brackets.
pub(super) fn plain_name(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or_default();
    name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

fn find(names: &[String], wanted: &[&str]) -> Option<usize> {
    let is_named = |name: &str, word: &str| {
        name == word
            || word.len() > 1
                && FILLERS.iter().fold(name.to_owned(), |name, filler| name.replace(filler, "")) == word
    };
    wanted.iter().find_map(|word| names.iter().position(|name| is_named(name, word)))
}

/// Whether the second and third columns share names, as the two ends of edges do.
fn has_ends_after_first(rows: &[Row<'_>]) -> bool {
    let sources: HashSet<&str> = rows.iter().map(|row| row.text(1)).collect();
    2 * rows.iter().filter(|row| sources.contains(row.text(2))).count() > rows.len()
}

/// Whether the first column counts up from 0 or 1.
pub(super) fn is_numbered(rows: &[Row<'_>]) -> bool {
    (0..=1).any(|first| (first..).zip(rows).all(|(expected, row)| integer(row.text(0)) == Some(expected)))
}

/// R puts the numbers of the rows in quotes, and no other numbers.
pub(super) fn is_numbered_by_r(rows: &[Row<'_>]) -> bool {
    let is_quoted = |row: &Row<'_>, column: usize| row.fields[column].raw.starts_with('"');
    rows.iter()
        .all(|row| row.fields.len() > 2 && is_quoted(row, 0) && !is_quoted(row, 1) && row.has_number(1))
        && is_numbered(rows)
}
