//! Lists of numbered vertices in which every line ends in -1.

use std::collections::HashSet;

use super::lines::{Entry, Joint};
use crate::error::Notes;
use crate::text::plain::{Line, integer};
use crate::text::table::Field;

const SENTINEL: &str = "-1";

/// Under a count, the lines may leave out their own vertices, and then stand in their order.
pub(super) fn entries<'a>(lines: &[Line<'a>], notes: &mut Notes) -> Option<Vec<Entry<'a>>> {
    let (first, rest) = lines.split_first()?;
    let is_counted = integer(first.text.trim()) == Some(rest.len());
    let lines = if is_counted { rest } else { lines };
    let rows: Vec<Vec<&str>> = lines.iter().map(before_sentinel).collect::<Option<_>>()?;
    // Lines of one length could be tiles, or edges with a negative weight.
    if rows.iter().all(|row| row.len() == rows[0].len()) {
        return None;
    }
    let counts_up =
        |from: usize| (from..).zip(&rows).all(|(n, row)| row.first().and_then(|own| integer(own)) == Some(n));
    let is_named = !is_counted || counts_up(0) || counts_up(1);
    let lowest = usize::from(rows.iter().flatten().any(|name| integer(name) == Some(rows.len())));
    if !is_named {
        notes.warn(format!("the lines are taken for the neighbours of vertex {lowest} and so on, in order"));
    }
    let entry = |(index, (&line, row)): (usize, (&Line<'a>, &Vec<&'a str>))| {
        let mut names = row.iter().map(|&name| Field::new(name));
        let vertex =
            if is_named { names.next()? } else { Field { text: index.to_string().into(), raw: line.text } };
        Some(Entry { line, vertex, neighbours: names.map(|name| (name, None)).collect(), joint: Joint::Gap })
    };
    (lowest..).zip(lines.iter().zip(&rows)).map(entry).collect()
}

/// The numbers of a line, if they all differ, as tiles do not.
fn before_sentinel<'a>(line: &Line<'a>) -> Option<Vec<&'a str>> {
    let (mut names, mut seen) = (line.tokens().collect::<Vec<_>>(), HashSet::new());
    let is_sound =
        names.pop()? == SENTINEL && names.iter().all(|&name| integer(name).is_some() && seen.insert(name));
    is_sound.then_some(names)
}
