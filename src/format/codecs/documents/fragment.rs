//! A piece of a graph's JSON, copied without the brackets that stood round it.

use super::document::{self, Syntax};
use crate::error::Notes;
use crate::format::source::{Draft, Source};
use crate::puzzle::Puzzle;

/// Detection reads the whole piece, which in a larger file would be felt.
const MOST_BYTES: usize = 1 << 22;

/// The graph of `"edges": […]`, or of `{…}, {…}`.
pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    let text = Some(source.text.trim_end()).filter(|text| text.len() <= MOST_BYTES)?;
    let first = text.lines().map(str::trim).find(|line| !line.is_empty())?;
    let [open, close] = match first.split_once(':')? {
        (key, value) if key.starts_with('"') && value.trim_start().starts_with('[') => ['{', '}'],
        _ if first.starts_with('{') && first.ends_with("},") => ['[', ']'],
        _ => return None,
    };
    let text = &format!("{open}{}\n{close}", source.exact_text.trim_end().trim_end_matches(','));
    let mut own_notes = Notes::default();
    let draft = document::read(&Source { text, exact_text: text, ..*source }, Syntax::Json, &mut own_notes);
    draft.ok().filter(|draft| matches!(draft.puzzle, Puzzle::Graph(_))).inspect(|_| notes.extend(own_notes))
}
