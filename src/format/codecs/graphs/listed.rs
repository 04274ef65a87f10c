//! What the two kinds of list share: from names and links to a graph, and the arrows between names.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::error::{Result, error};
use crate::graph::{Graph, Parts};
use crate::text::plain::{Decimals, Line, is_failed_formula, number};
use crate::text::table::{Field, bare_symbols};

/// A list's form is judged by this many lines.
pub(super) const SAMPLE: usize = 200;
/// How many lines of titles may come before a list.
pub(super) const MOST_TITLES: usize = 3;
/// Detection looks at no more bytes than this.
const SAMPLE_BYTES: usize = 1 << 16;

/// The whole lines at the top of a text.
pub(super) fn beginning(text: &str) -> &str {
    let top = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    top.rsplit_once('\n').filter(|_| top.len() < text.len()).map_or(top, |(lines, _)| lines)
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) weight: f64,
}

/// Names, numbered as they come.
#[derive(Default)]
pub(super) struct Names<'a> {
    indices: HashMap<Cow<'a, str>, usize>,
    /// Each with the line where it first stands.
    pub(super) in_order: Vec<(Cow<'a, str>, usize)>,
}

impl<'a> Names<'a> {
    pub(super) fn index(&mut self, line: &Line<'a>, name: &Field<'a>) -> Result<usize> {
        if let Some(index) = self.find(&name.text) {
            return Ok(index);
        }
        if name.text.is_empty() {
            return Err(error!(Input, "a vertex has no name").at(line.place_of(name.raw)));
        } else if is_failed_formula(name.raw) {
            return Err(line.fault(name.raw, "is a spreadsheet's error, not a name"));
        } else if name.raw.starts_with('"') && name.raw == name.text {
            return Err(line.fault(name.raw, "has no quote at its end"));
        }
        self.indices.insert(name.text.clone(), self.in_order.len());
        self.in_order.push((name.text.clone(), line.number));
        Ok(self.in_order.len() - 1)
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.indices.get(name).copied()
    }

    /// `order` holds each name's index once.
    pub(super) fn graph(&self, order: Vec<usize>, links: Vec<Link>, directed: bool) -> Result<Graph> {
        let (mut parts, mut vertices) = (Parts::default(), vec![0; order.len()]);
        parts.directed = directed;
        for index in order {
            let (name, line) = &self.in_order[index];
            vertices[index] = parts.add_vertex(name, None).map_err(|error| error.on_line(*line))?;
        }
        for Link { from, to, weight } in links {
            parts.add_edge(vertices[from], vertices[to], weight);
        }
        Ok(Graph::new(parts))
    }
}

pub(super) fn weight_of(line: &Line<'_>, field: &Field<'_>, decimals: Decimals) -> Result<f64> {
    if let Some(doubt) = decimals.doubt(&field.text) {
        return Err(line.fault(field.raw, doubt));
    }
    match number(&field.text) {
        // The absolute value turns -0 into 0.
        Some(weight @ 0.0..) => Ok(weight.abs()),
        _ => Err(line.fault(field.raw, "is no weight: a number that is 0 or more")),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrow {
    Forward,
    Backward,
    BothWays,
}

/// An arrow comes before any other that it begins with.
const ARROWS: [(&str, Arrow); 16] = [
    ("<-->", Arrow::BothWays),
    ("<->", Arrow::BothWays),
    ("<=>", Arrow::BothWays),
    ("↔", Arrow::BothWays),
    ("-->", Arrow::Forward),
    ("->", Arrow::Forward),
    ("=>", Arrow::Forward),
    ("→", Arrow::Forward),
    ("<--", Arrow::Backward),
    ("<-", Arrow::Backward),
    ("←", Arrow::Backward),
    ("---", Arrow::BothWays),
    ("--", Arrow::BothWays),
    (" - ", Arrow::BothWays),
    (" – ", Arrow::BothWays),
    (" — ", Arrow::BothWays),
];

/// The first arrow that has a name on its left, and the text on each side of it.
pub(super) fn split_at_arrow(line: &str) -> Option<(&str, Arrow, &str)> {
    let mut before_any_mark = bare_symbols(line).take_while(|&(_, symbol)| !",;|{".contains(symbol));
    let found = before_any_mark.find_map(|(at, _)| {
        ARROWS.iter().find_map(|&(text, arrow)| Some((&line[..at], arrow, line[at..].strip_prefix(text)?)))
    });
    found.filter(|(left, ..)| left.contains(char::is_alphanumeric))
}
