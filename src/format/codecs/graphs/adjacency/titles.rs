//! The count or the titles above an adjacency list. Only colons or arrows can set its own lines apart from titles.

use super::lines::{Entry, Joint, entries};
use crate::error::{Notes, quoted};
use crate::format::codecs::graphs::listed::{MOST_TITLES, SAMPLE};
use crate::text::plain::{Line, Skipped, has_word, integer};

pub(super) fn after_titles<'a, 'b>(
    mut lines: &'b [Line<'a>],
    skipped: &mut Skipped,
    notes: &mut Notes,
) -> &'b [Line<'a>] {
    if let [count, below @ ..] = lines
        && (is_count(count, below) || is_roll(count, below))
    {
        return below;
    }
    for _ in 0..MOST_TITLES {
        let [line, below @ ..] = lines else { break };
        let sample = &below[..below.len().min(SAMPLE)];
        let is_number = integer(line.text.trim()).is_some() && sample.len() > 1 && are_lettered(sample);
        if !is_number && !is_title(line, &entries(sample)) {
            break;
        }
        if line.tokens().count() == 1 {
            notes.warn(format!(
                "line {}: {} is taken for a title, not a vertex",
                line.number,
                quoted(line.text)
            ));
        }
        skipped.by_guess(line.number, "a title");
        lines = below;
    }
    lines
}

/// Whether this counts the lines below, which are numbered or else have no number for a name.
fn is_count(line: &Line<'_>, below: &[Line<'_>]) -> bool {
    let own = |line: &Line<'_>| integer(line.tokens().next()?.trim_end_matches(':'));
    let counts_up = |first: usize| (first..).zip(below).all(|(vertex, line)| own(line) == Some(vertex));
    integer(line.text.trim()) == Some(below.len()) && (counts_up(0) || counts_up(1) || are_lettered(below))
}

fn are_lettered(lines: &[Line<'_>]) -> bool {
    lines
        .iter()
        .all(|line| line.text.contains([':', '>']) && line.text.trim_start().starts_with(char::is_alphabetic))
}

/// Whether this names the vertices of the lines below, in their order.
fn is_roll(line: &Line<'_>, below: &[Line<'_>]) -> bool {
    let vertices = below.iter().map(|line| line.tokens().next().map(|vertex| vertex.trim_end_matches(':')));
    below.len() > 2
        && vertices.zip(line.tokens()).filter(|&(own, named)| own == Some(named)).count() == below.len()
}

/// A line that has any of the list's names is no title, but an entry with a fault.
fn is_title(line: &Line<'_>, below: &[Entry<'_>]) -> bool {
    let joined = || below.iter().filter(|entry| entry.joint != Joint::Gap);
    let names = || {
        let neighbours = joined().flat_map(|entry| &entry.neighbours).map(|(name, _)| name);
        joined().map(|entry| &entry.vertex).chain(neighbours).map(|name| &*name.text)
    };
    let text = line.text.trim().trim_end_matches([',', ';']);
    let words = text.trim_end_matches(':');
    let is_known =
        |name: &str| name == words || line.tokens().any(|token| token.trim_end_matches(':') == name);
    // `Old Town:` is a vertex without neighbours, if other names have spaces too.
    let is_entry = words.contains([':', '>', '→'])
        || words != text && (!words.contains(' ') || names().any(|name| name.contains(' ')));
    2 * joined().count() > below.len() && has_word(words) && !is_entry && !names().any(is_known)
}
