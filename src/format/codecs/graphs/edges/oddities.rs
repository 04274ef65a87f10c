//! Warns of a list whose edges make an unlikely graph, which is a sign that its lines mean something else.

use super::outline::Outline;
use super::top::Top;
use crate::error::{Notes, quoted};
use crate::format::codecs::graphs::listed::{Link, Names};
use crate::text::marks::{Role, role_named};
use crate::text::plain::integer;

/// So few edges may well be unlike each other.
const LEAST_EDGES: usize = 5;
/// So short a list may begin with its own length by chance.
const LONGEST_SHORT_LIST: usize = 2;
/// A longer name is a word.
const LONGEST_SHORT_NAME: usize = 2;

pub(super) fn warn(names: &Names<'_>, links: &[Link], outline: &Outline<'_>, top: &Top, notes: &mut Notes) {
    let doubts = [apart(names, links), stray_word(names, links), counts_on_top(names, links, outline, top)];
    if let Some(doubt) = doubts.into_iter().flatten().next() {
        notes.warn(doubt);
    }
    let named = names.in_order.len();
    match top.vertex_count {
        Some((count, line)) if count < named => {
            notes.warn(format!("line {line} counts {count} vertices, but the edges name {named}"))
        }
        Some((count, line)) if count > named => {
            notes.note(format!(
                "line {line} counts {count} vertices; only the {named} that are named are read"
            ));
        }
        _ => {}
    }
}

fn apart(names: &Names<'_>, links: &[Link]) -> Option<String> {
    let is_apart = links
        .iter()
        .enumerate()
        .all(|(index, link)| link.from.min(link.to) == 2 * index && link.from != link.to);
    let (name, line) = names.in_order.get(1).filter(|_| is_apart && links.len() >= LEAST_EDGES)?;
    Some(format!("line {line}: {} is taken for one vertex, but then no two edges meet", quoted(name)))
}

/// Among letters or numbers, a word that no edge leads to may be a label, as in `Graph 2` or `total weight 12`.
fn stray_word(names: &Names<'_>, links: &[Link]) -> Option<String> {
    let is_word =
        |name: &str| name.chars().count() > LONGEST_SHORT_NAME && name.chars().all(char::is_alphabetic);
    let is_short = |name: &str| name.chars().count() <= LONGEST_SHORT_NAME || integer(name).is_some();
    let short = names.in_order.iter().filter(|(name, _)| is_short(name)).count();
    if 2 * (names.in_order.len() - short) > short {
        return None;
    }
    let mut is_target = vec![false; names.in_order.len()];
    links.iter().for_each(|link| is_target[link.to] = true);
    let is_stray = |name: &str| is_word(name) && role_named(name) != Some(Role::Start);
    let ((name, line), _) =
        names.in_order.iter().zip(is_target).find(|((name, _), is_target)| !is_target && is_stray(name))?;
    Some(format!(
        "line {line}: {} is taken for a vertex, though the others are letters or numbers",
        quoted(name)
    ))
}

/// A first line such as `7 0 6` may count the vertices, before the count of the edges or before the start and the end.
fn counts_on_top(names: &Names<'_>, links: &[Link], outline: &Outline<'_>, top: &Top) -> Option<String> {
    let line = outline.edges.first().filter(|_| top.height == 0 && !outline.is_declared)?;
    let [count, second, _] = line.integers(3)?[..] else { return None };
    let are_below = |limit: usize| {
        names.in_order[1..].iter().all(|(name, _)| integer(name).is_some_and(|vertex| vertex < limit))
    };
    let is_no_vertex = || links[1..].iter().all(|link| link.from != 0 && link.to != 0);
    let is_count =
        second > LONGEST_SHORT_LIST && second + 1 == links.len() && are_below(count.saturating_add(1))
            || links.len() >= LEAST_EDGES
                && names.in_order.len() - 1 == count
                && are_below(count)
                && is_no_vertex();
    is_count.then(|| {
        format!(
            "line {}: {} is taken for an edge, though it may count the vertices; if so, remove it",
            line.number,
            quoted(line.text.trim())
        )
    })
}
