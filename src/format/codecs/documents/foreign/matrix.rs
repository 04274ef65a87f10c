//! Adjacency matrices, which only a key's name or a list of nodes tells from grids.

use super::fields::Fields;
use super::graph::NODE_KEYS;
use super::network::{Link, Network};
use crate::error::{Notes, Result, error, quoted};
use crate::format::source::Draft;
use crate::text::hints::Hints;
use crate::text::tree::{Tree, is_among};

const MATRIX_KEYS: [&str; 4] = ["adjacencymatrix", "adjmatrix", "distancematrix", "weightmatrix"];
const NAME_KEYS: [&str; 2] = ["labels", "names"];

fn is_square(matrix: &Tree) -> bool {
    let rows = matrix.items();
    !rows.is_empty() && rows.iter().all(|row| row.items().len() == rows.len())
}

/// Returns nothing if there is no such matrix. Zero, null and infinity are no edge.
pub(super) fn read(fields: &Fields<'_>, hints: &Hints, notes: &mut Notes) -> Result<Option<Draft>> {
    let is_names = |list: &Tree| list.has_children() && list.items().iter().all(|name| name.text().is_some());
    let names = || fields.take_if(&NODE_KEYS, is_names).or_else(|| fields.take_if(&NAME_KEYS, is_names));
    let has_names = fields
        .unread()
        .any(|(key, list)| (is_among(key, &NODE_KEYS) || is_among(key, &NAME_KEYS)) && is_names(list));
    let named = || fields.take_if(&["matrix"], |matrix| has_names && is_square(matrix));
    let Some(matrix) = fields.take(&MATRIX_KEYS).or_else(named) else { return Ok(None) };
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
    let (size, at) =
        (grid.items().len(), |row: usize, column: usize| grid.items()[row].items()[column].number());
    let is_mirrored =
        |row| at(row, row) == Some(0.0) && (0..row).all(|column| at(row, column) == at(column, row));
    if hints.wall.is_none() && is_square(grid) && (0..size).all(is_mirrored) {
        return Err(error!(
            Ambiguous,
            "{} could be a grid or a graph's matrix; call it grid or adjacency_matrix",
            quoted(key)
        ));
    }
    Ok(())
}
