//! The lines of an edge list that say something of the others: headings, tags, bullets, the direction and closing marks.

use crate::format::codecs::graphs::listed::split_at_arrow;
use crate::text::plain::{Line, integer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Vertices,
    Edges,
    Arcs,
    Start,
    Ends,
}

/// What programs look for to stop reading. As an edge, none would lead anywhere.
pub(super) fn is_closing_mark(line: &Line<'_>, above: &[Line<'_>]) -> bool {
    let Some((first, edges)) = above.split_first() else { return false };
    // Elsewhere a 0 is a vertex.
    let is_counted_from_one = first.integers(2).is_some_and(|counts| counts.get(1) == Some(&edges.len()))
        && edges.iter().all(|edge| edge.tokens().take(2).filter(|&name| name != "0").count() == 2);
    ["end of input", "the end"].iter().any(|mark| line.text.trim().eq_ignore_ascii_case(mark))
        || line.tokens().all(|word| word == "-1")
        || line.tokens().eq(["0"; 3])
        || is_counted_from_one && line.tokens().all(|word| word == "0")
}

/// What `directed` or `undirected graph` says.
pub(super) fn direction(line: &Line<'_>) -> Option<bool> {
    let words = line.tokens().map(|word| word.trim_end_matches(':').to_lowercase());
    let mut words = words.filter(|word| !["graph", "weighted", "unweighted", "true"].contains(&&**word));
    match (words.next()?.as_str(), words.next()) {
        ("directed", None) => Some(true),
        ("undirected", None) => Some(false),
        _ => None,
    }
}

/// A line's first word, and the rest of it.
pub(super) fn tag<'a>(line: &Line<'a>) -> (&'a str, Line<'a>) {
    let (tag, text) = line.text.trim().split_once([' ', '\t']).unwrap_or((line.text.trim(), ""));
    (tag, Line { text, ..*line })
}

/// The edges that `p KIND VERTICES EDGES` claims.
pub(super) fn dimacs_count(line: &Line<'_>) -> Option<usize> {
    match line.tokens().take(5).collect::<Vec<_>>()[..] {
        ["p", "sp" | "edge" | "edges" | "col", vertices, edges] => integer(vertices).and(integer(edges)),
        _ => None,
    }
}

/// `EDGES:`, `[edges]` or `*Edges`. The word alone could be a vertex, so it counts only if `may_be_bare`.
pub(super) fn heading(line: &Line<'_>, may_be_bare: bool) -> Option<Section> {
    let text = line.text.trim();
    let word = match text.strip_prefix('*') {
        Some(rest) => rest.split_whitespace().next()?,
        None => {
            Some(text.trim_matches(['[', ']', ':'])).filter(|word| may_be_bare || word.len() < text.len())?
        }
    };
    let sections = [
        ("nodes", Section::Vertices),
        ("vertices", Section::Vertices),
        ("edges", Section::Edges),
        ("links", Section::Edges),
        ("arcs", Section::Arcs),
    ];
    sections.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, section)| section)
}

/// `Origin:` or `Destinations:`, with the names on the lines below.
pub(super) fn heading_of_ends(line: &Line<'_>) -> Option<Section> {
    match line.text.trim().strip_suffix(':')?.to_lowercase().trim_end_matches('s') {
        "start" | "source" | "origin" => Some(Section::Start),
        "end" | "goal" | "target" | "destination" => Some(Section::Ends),
        _ => None,
    }
}

/// Takes off `1.`, `2)` or a bullet, if each line but perhaps a title has one before an edge.
pub(super) fn strip_items(lines: &mut [Line<'_>]) {
    fn item<'a>(line: &Line<'a>, count: usize) -> Option<Line<'a>> {
        let (mark, rest) = tag(line);
        let is_item = match mark {
            "-" | "*" | "•" => split_at_arrow(rest.text).is_some() && !rest.text.contains(['[', '{']),
            _ => mark.strip_suffix(['.', ')']).and_then(integer) == Some(count) && rest.tokens().count() > 1,
        };
        is_item.then_some(rest)
    }
    let titles = usize::from(lines.first().is_some_and(|first| item(first, 1).is_none()));
    let items: Option<Vec<_>> =
        lines[titles..].iter().zip(1..).map(|(line, count)| item(line, count)).collect();
    if let Some(items) = items.filter(|items| items.len() > 1) {
        lines[titles..].copy_from_slice(&items);
    }
}
