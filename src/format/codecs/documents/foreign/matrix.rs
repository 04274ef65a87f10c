//! Adjacency matrices, which only a key's name or a list of nodes tells from grids.

use super::fields::Fields;
use super::graph::{EDGE_KEYS, NODE_KEYS};
use super::network::{Link, Network};
use crate::error::{Notes, Result, error, quoted};
use crate::format::source::Draft;
use crate::text::hints::Hints;
use crate::text::tree::{Tree, is_among};

const MATRIX_KEYS: [&str; 4] = ["adjacencymatrix", "adjmatrix", "distancematrix", "weightmatrix"];
const NAME_KEYS: [&str; 2] = ["labels", "names"];
/// An edge as a list: its source, its target and its weight.
const TRIPLE: usize = 3;

fn is_square(matrix: &Tree) -> bool {
    let rows = matrix.items();
    !rows.is_empty() && rows.iter().all(|row| row.items().len() == rows.len())
}

/// Whether this is a square of values whose diagonal is all 0, all empty or all infinite, or all 1 among bits.
fn is_like_matrix(matrix: &Tree) -> bool {
    let rows = matrix.items();
    let values = || rows.iter().flat_map(Tree::items);
    let diagonal = || rows.iter().enumerate().map(|(index, row)| &row.items()[index]);
    let is_value = |value: &Tree| value.number().is_some() || matches!(value, Tree::Null);
    rows.len() >= TRIPLE
        && is_square(matrix)
        && values().all(is_value)
        && (diagonal()
            .all(|value| value.number().is_none_or(|weight| weight == 0.0 || weight == f64::INFINITY))
            || values().all(|value| value.truth().is_some())
                && diagonal().all(|value| value.truth() == Some(true)))
}

fn is_symmetric_about_zeros(matrix: &Tree) -> bool {
    let at = |row: usize, column: usize| matrix.items()[row].items()[column].number();
    let is_mirrored =
        |row| at(row, row) == Some(0.0) && (0..row).all(|column| at(row, column) == at(column, row));
    is_square(matrix) && (0..matrix.items().len()).all(is_mirrored)
}

/// Returns nothing if there is no such matrix. Zero, null and infinity are no edge.
pub(super) fn read(fields: &Fields<'_>, hints: &Hints, notes: &mut Notes) -> Result<Option<Draft>> {
    let is_names = |list: &Tree| list.has_children() && list.items().iter().all(|name| name.text().is_some());
    let names = || fields.take_if(&NODE_KEYS, is_names).or_else(|| fields.take_if(&NAME_KEYS, is_names));
    let has_names = fields
        .unread()
        .any(|(key, list)| (is_among(key, &NODE_KEYS) || is_among(key, &NAME_KEYS)) && is_names(list));
    let named = || fields.take_if(&["matrix"], |matrix| has_names && is_square(matrix));
    let matrix = match fields.take(&MATRIX_KEYS).or_else(named) {
        Some(matrix) => matrix,
        None => match fields.take_if(&EDGE_KEYS, is_like_matrix) {
            Some(edges) if edges.items().len() == TRIPLE && !is_symmetric_about_zeros(edges) => {
                return Err(error!(
                    Ambiguous,
                    "these edges could be a matrix or three triples; call them adjacency_matrix, or give each a source and a target"
                ));
            }
            Some(edges) => edges,
            None => return Ok(None),
        },
    };
    let rows = matrix.items();
    let names: Vec<_> = match names() {
        Some(names) => names.items().iter().map(Tree::name).collect(),
        None => (0..rows.len()).map(|index| index.to_string()).collect(),
    };
    if !is_square(matrix) || names.len() != rows.len() {
        return Err(error!(
            Input,
            "the matrix needs a row and a column for each of its {} nodes",
            names.len()
        ));
    }
    let mut network = Network { is_listed_from_both_ends: true, ..Network::default() };
    for (source, row) in names.iter().zip(rows) {
        network.nodes.push((source.clone(), &Tree::Null));
        for (target, value) in names.iter().zip(row.items()) {
            let is_absent = value.truth() == Some(false)
                || matches!(value, Tree::Null)
                || value.number().is_some_and(|weight| weight == 0.0 || weight == f64::INFINITY);
            let data = if value.truth().is_some() { &Tree::Null } else { value };
            if !is_absent {
                network.links.push(Link { source: source.clone(), target: target.clone(), data });
            }
        }
    }
    network.finish(fields, hints, notes).map(Some)
}

/// Refuses a grid under a key that says little, if it is symmetric with zeros down its diagonal.
pub(super) fn check_is_none(key: &str, grid: &Tree, hints: &Hints) -> Result<()> {
    if hints.wall.is_none() && is_symmetric_about_zeros(grid) {
        return Err(error!(
            Ambiguous,
            "{} could be a grid or a graph's matrix; call it grid or adjacency_matrix",
            quoted(key)
        ));
    }
    Ok(())
}
