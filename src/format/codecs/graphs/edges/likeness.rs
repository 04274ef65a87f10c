//! How much the beginning of a text looks like an edge list.

use std::borrow::Cow;
use std::collections::HashSet;

use super::outline::Outline;
use super::rows::{Row, Syntax};
use super::top::{Header, Top};
use super::{NO_EDGES, usual_rank};
use crate::error::Notes;
use crate::format::codec::Fit;
use crate::format::codecs::documents::dictionary;
use crate::format::codecs::graphs::listed::{SAMPLE, beginning};
use crate::format::codecs::graphs::{adjacency, table};
use crate::format::codecs::tiles::grid;
use crate::format::source::Source;
use crate::text::plain::{has_word, integer, is_failed_formula, number};
use crate::text::sheet::HIGHEST_TILE;
use crate::text::table::is_name;

/// A list of any length is varied if more than half this many of its edges differ.
const VARIETY_SAMPLE: usize = 20;
/// Up to this, numbers are a grid's floor, wall, start and end.
const HIGHEST_MARK: f64 = 3.0;

/// Whether the columns are named as a source and a target, in whole words.
pub(in crate::format::codecs::graphs) fn has_usual_header(text: &str) -> bool {
    let Ok(mut outline) = Outline::of(beginning(text)) else { return false };
    Top::of(&mut outline, false, &mut Notes::default()).header == Some(Header::Usual)
}

pub(super) fn recognise(source: &Source<'_>) -> Fit {
    let text = beginning(source.text);
    // These begin or open documents, markup and source code.
    let is_other_syntax = text.trim_start().starts_with(['{', '<'])
        || text.lines().next().is_some_and(|line| line.contains("= [["))
        || text.lines().any(|line| line.trim_end().ends_with(['{', '[']));
    if source.hints.wall.is_none() && dictionary::read_edges(source, &mut Notes::default()).is_some() {
        return Fit::Evident;
    } else if source.hints.wall.is_some() || text.is_empty() || is_other_syntax {
        return Fit::No;
    } else if text.starts_with(NO_EDGES) {
        return Fit::Evident;
    }
    let Ok(mut outline) = Outline::of(text) else { return Fit::Conceivable };
    let top = Top::of(&mut outline, false, &mut Notes::default());
    let rows: Vec<Row<'_>> =
        outline.edges[top.height..].iter().take(SAMPLE).map(|&line| top.syntax.row(line)).collect();
    let edges: Vec<Vec<Cow<'_, str>>> = rows.iter().filter_map(|row| as_edge(row, &top)).collect();
    let edges: Vec<&[Cow<'_, str>]> = edges.iter().map(Vec::as_slice).collect();
    let longer_lines = rows.iter().filter(|row| row.fields.len() > 1).count();
    // Rows of `#` walls pass for comments.
    let walls =
        outline.remarks.iter().filter(|line| line.text.matches('#').count() > 1 && !has_word(line.text));
    if walls.count() > rows.len() {
        return Fit::No;
    } else if top.header.is_some() && table::is_surely_matrix(source.text)
        || top.header == Some(Header::Other)
            && heads_rows(&top.syntax.row(outline.edges[top.height - 1]), &rows)
    {
        return Fit::Conceivable;
    } else if top.header == Some(Header::Usual) && longer_lines > 0
        || (outline.is_declared || outline.is_directed) && !edges.is_empty() && 2 * edges.len() > longer_lines
    {
        return Fit::Evident;
    } else if edges.is_empty() || 4 * edges.len() < 3 * longer_lines {
        // Three in four of the lines that are more than a name must be edges.
        return Fit::No;
    } else if top.header == Some(Header::Places) || adjacency::recognise(source) == Fit::Evident {
        return Fit::Conceivable;
    }
    let is_from_maze =
        edges.iter().all(|edge| edge.len() == 3) && names(&edges).all(|name| usual_rank(name).is_some());
    let has_arrows = matches!(top.syntax, Syntax::Arrows { .. } | Syntax::WeightedArrows)
        && names(&edges).all(|name| name.contains(char::is_alphanumeric));
    if is_from_maze
        || has_own_kind_of_weights(&edges)
        || has_arrows && is_no_prose(&edges)
        || rows.iter().any(|row| row.attributes.is_some())
    {
        return Fit::Evident;
    }
    // Rows of tiles with blanks in them fall into a word or two as well.
    let reads_as_tiles = || {
        edges.len() < rows.len() && !is_simple(&edges) && grid::read(source, &mut Notes::default()).is_ok()
    };
    // Rows of digits with a pair of places under them are lone names and edges too.
    let is_mostly_names = 2 * edges.len() <= rows.len() && edges.iter().all(|edge| edge.len() == 2);
    // Walls of one letter, with blanks for floor, fall into words that are runs of it.
    let mut letters = names(&edges).flat_map(str::chars).filter(|symbol| symbol.is_alphabetic());
    let is_one_letter = letters.next().is_some_and(|first| letters.all(|letter| letter == first))
        && names(&edges).all(|name| integer(name).is_some() || name.chars().all(char::is_alphabetic))
        && edges.iter().any(|edge| edge[0] == edge[1]);
    // After a colon come neighbours or a value.
    let are_keys = edges.iter().all(|edge| edge[0].ends_with(':') && !edge[1].ends_with(':'));
    if !is_no_prose(&edges) || is_one_letter || are_keys || reads_as_tiles() {
        Fit::Conceivable
    } else if is_no_grid(&edges) && !is_mostly_names {
        // What sets these rows apart from tiles says nothing against a matrix, or cells as digits.
        if (grid::GRID.recognise)(source) == Fit::Plausible { Fit::Evident } else { Fit::Plausible }
    } else if is_simple(&edges) || is_no_grid(&edges) {
        Fit::Plausible
    } else {
        Fit::Conceivable
    }
}

/// Whether a header has the names that begin the rows, as that of a matrix does even if some are misspelt.
fn heads_rows(header: &Row<'_>, rows: &[Row<'_>]) -> bool {
    let labels: HashSet<&str> = rows.iter().map(|row| row.text(0)).filter(|label| is_name(label)).collect();
    let has_corner = header.text(0).is_empty();
    let shared = header.fields.iter().filter(|field| labels.contains(&*field.text)).count();
    shared > usize::from(!has_corner)
}

/// The two names and any weight, if the row has the shape of an edge.
fn as_edge<'a>(row: &Row<'a>, top: &Top) -> Option<Vec<Cow<'a, str>>> {
    let columns = top.columns;
    let weight = columns.weight.filter(|&column| column < row.fields.len());
    let is_amount = |column| {
        row.text(column).starts_with(|first: char| first.is_ascii_digit())
            || row.has_number(column)
            || is_failed_formula(row.text(column))
    };
    let wanted = [columns.source, columns.target].into_iter().chain(weight);
    let edge = wanted.map(|column| Some(row.fields.get(column)?.text.clone())).collect();
    if row.fields.len() <= columns.count && weight.is_none_or(is_amount) { edge } else { None }
}

/// Whether the names are whole numbers and the weights have points. A grid spells all its numbers alike.
fn has_own_kind_of_weights(edges: &[&[Cow<'_, str>]]) -> bool {
    let weights = || edges.iter().filter_map(|edge| edge.get(2));
    let has_fraction = weights().filter_map(|weight| number(weight)).any(|weight| weight.fract() != 0.0);
    weights().next().is_some()
        && weights().all(|weight| (has_fraction || weight.contains('.')) && number(weight).is_some())
        && names(edges).all(|name| integer(name).is_some())
        && edges.iter().any(|edge| edge[0] != edge[1])
}

/// Whether no edge is a loop or a repeat, and there are more names than a grid has symbols.
fn is_simple(edges: &[&[Cow<'_, str>]]) -> bool {
    let pairs: HashSet<_> = edges.iter().filter(|edge| edge[0] != edge[1]).map(|edge| &edge[..2]).collect();
    let is_no_mark = |name: &str| {
        number(name)
            .map_or(name.len() > 1 && name.chars().all(char::is_alphanumeric), |value| value > HIGHEST_MARK)
    };
    pairs.len() == edges.len() && names(edges).any(is_no_mark)
}

fn names<'a>(edges: &'a [&[Cow<'_, str>]]) -> impl Iterator<Item = &'a str> {
    edges.iter().flat_map(|edge| &edge[..2]).map(|name| &**name)
}

/// A narrow grid repeats its rows, and has only a few symbols.
fn is_no_grid(edges: &[&[Cow<'_, str>]]) -> bool {
    let is_lettered = |name: &str| {
        name.starts_with(char::is_alphanumeric)
            && name.contains(char::is_alphabetic)
            && !["X", "O", "x", "o"].contains(&name)
            && number(name).is_none()
    };
    let is_no_tile = |word: &str| match number(word) {
        Some(value) => value > f64::from(HIGHEST_TILE),
        None => is_lettered(word) && word.len() > 1 && !word.contains('#'),
    };
    // A grid has only one start.
    let has_two_twos =
        edges.iter().all(|edge| edge.len() == 2) && names(edges).filter(|name| *name == "2").count() > 1;
    let pairs: HashSet<_> = edges.iter().filter(|edge| edge[0] != edge[1]).map(|edge| &edge[..2]).collect();
    let is_varied = 2 * pairs.len() > edges.len().min(VARIETY_SAMPLE);
    names(edges).all(is_lettered)
        || is_varied
            && (has_two_twos
                || edges.len() > 3 && is_simple(edges)
                || edges.iter().copied().flatten().any(|word| is_no_tile(word)))
}

/// Two words a line may be prose, but prose has no weights and seldom chains its words.
fn is_no_prose(edges: &[&[Cow<'_, str>]]) -> bool {
    let distinct: HashSet<&str> = names(edges).collect();
    edges.len() > 1
        && (edges.iter().all(|edge| edge.len() == 3)
            || 4 * distinct.len() <= 3 * names(edges).count()
            || distinct.contains("S") && distinct.contains("E"))
}
