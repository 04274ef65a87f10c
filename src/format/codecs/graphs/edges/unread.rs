//! Warns of what an edge list holds besides its edges, where that may bear on the route.

use super::columns::{is_numbered, names_both_ends};
use super::outline::Outline;
use super::rows::{Row, is_chained};
use super::top::Top;
use crate::error::{Notes, quoted};
use crate::format::codecs::graphs::listed::SAMPLE;
use crate::text::plain::{Line, integer, number};

/// A name may begin with a comment's mark, and programs write it without quotes.
pub(super) fn warn_of_remarks_like_edges(outline: &Outline<'_>, top: &Top, notes: &mut Notes) {
    let Some(&first) = outline.edges.get(top.height) else { return };
    let width = top.syntax.row(first).fields.len();
    let is_like_edge = |line: &&Line<'_>| {
        let row = top.syntax.row(**line);
        let is_among_edges = line.number > outline.edges[0].number
            || top.syntax.mark().is_some()
            || row.has_number(2)
            || row.attributes.is_some();
        row.fields.len() == width
            && row.text(0).len() > 1
            && !row.text(0).contains("# ")
            && is_among_edges
            && !names_both_ends(&row)
    };
    if let Some(line) = outline.remarks.iter().find(is_like_edge) {
        notes.warn(format!(
            "line {}: {} is taken for a comment; if it is an edge, put its first name in quotes",
            line.number,
            quoted(line.text)
        ));
    }
}

pub(super) fn warn_of_unread_fields(
    outline: &Outline<'_>,
    top: &Top,
    is_weightless: bool,
    notes: &mut Notes,
) {
    let has_place = |line: &&Line<'_>| line.tokens().skip(1).filter_map(number).count() > 1;
    if let Some(line) = outline.vertices.first().filter(|line| is_weightless && has_place(line)) {
        notes.warn(format!(
            "line {}: the places of the vertices are not read, so every edge weighs 1",
            line.number
        ));
    }
    if let Some(&line) = outline.edges.get(top.height).filter(|_| is_weightless)
        && let Some(name) = top.syntax.row(line).numeric_attribute()
    {
        notes.warn(format!(
            "no attribute is named weight, so {} is not read and every edge weighs 1",
            quoted(&name.text)
        ));
    }
    let (last, what) = top.columns.weight.map_or((top.columns.target, "edges"), |column| (column, "weights"));
    if let Some(&line) = outline.edges.get(top.height).filter(|_| top.header.is_none())
        && let Some(label) = top.syntax.row(line).fields.get(last + 1)
    {
        notes.warn(format!("the words after the {what}, such as {}, are not read", quoted(&label.text)));
    }
}

/// A list of the rows and columns of walls looks like edges, but few graphs join a vertex to itself.
pub(super) fn warn_of_places(outline: &Outline<'_>, top: &Top, notes: &mut Notes) {
    let is_loop = |line: &&Line<'_>| {
        let row = top.syntax.row(**line);
        row.fields.len() == 2
            && row.arrow.is_none()
            && row.attributes.is_none()
            && row.text(0) == row.text(1)
            && integer(row.text(0)).is_some()
    };
    if top.header.is_none()
        && !outline.is_declared
        && let Some(line) = outline.edges[top.height..].iter().take(SAMPLE).find(is_loop)
    {
        notes.warn(format!(
            "line {}: {} is taken for an edge from a vertex to itself; if these are the places of walls, put the rows and columns of the maze on a line above them",
            line.number,
            quoted(line.text.trim())
        ));
    }
}

/// Without names, pandas numbers the columns and the rows, and those numbers look like any others.
pub(super) fn warn_of_labels(outline: &Outline<'_>, top: &Top, notes: &mut Notes) {
    let rows: Vec<Row<'_>> = outline.edges.iter().take(SAMPLE).map(|&line| top.syntax.row(line)).collect();
    let is_bare = top.height == 0 && top.columns.source == 0 && !outline.is_declared && rows.len() > 2;
    if is_bare && rows[0].line.text.trim() == "0,1,2" {
        let line = rows[0].line.number;
        notes
            .warn(format!("line {line}: '0,1,2' is taken for an edge; if it numbers the columns, remove it"));
    } else if is_bare && is_numbered(&rows) && rows.iter().all(|row| row.has_number(2)) && !is_chained(&rows)
    {
        notes.warn(
            "the first column is taken for vertices; if it numbers the rows, put a line `id from to` on top",
        );
    }
}
