//! The titles above an adjacency list. Only colons or arrows can set the list's own lines apart from them.

use super::lines::{Entry, Joint, entries};
use crate::error::{Notes, quoted};
use crate::format::codecs::graphs::listed::{MOST_TITLES, SAMPLE};
use crate::text::plain::{Line, Skipped, has_word};

pub(super) fn after_titles<'a, 'b>(
    mut lines: &'b [Line<'a>],
    skipped: &mut Skipped,
    notes: &mut Notes,
) -> &'b [Line<'a>] {
    for _ in 0..MOST_TITLES {
        let [line, below @ ..] = lines else { break };
        if !is_title(line, &entries(&below[..below.len().min(SAMPLE)])) {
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
