//! Warns of what an edge list holds besides its edges, where that may bear on the route.

use super::columns::names_both_ends;
use super::outline::Outline;
use super::top::Top;
use crate::error::{Notes, quoted};
use crate::text::plain::{Line, number};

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
    if let Some(&line) = outline.edges.get(top.height).filter(|_| top.header.is_none())
        && let Some(label) = top.syntax.row(line).fields.get(top.columns.source + 3)
    {
        notes.warn(format!("the words after the weights, such as {}, are not read", quoted(&label.text)));
    }
}
