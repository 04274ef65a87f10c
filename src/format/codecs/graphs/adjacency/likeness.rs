//! How much the beginning of a text looks like an adjacency list.

use std::collections::HashSet;

use super::lines::{Entry, Joint, entries};
use super::titles::after_titles;
use super::{HEADING, data_lines, is_table_of_rooms, numbered};
use crate::error::Notes;
use crate::format::codec::Fit;
use crate::format::codecs::documents::dictionary;
use crate::format::codecs::graphs::listed::beginning;
use crate::format::source::Source;
use crate::text::plain::{Skipped, number};

/// The second line that NetworkX writes begins so.
const NETWORKX_DATE: &str = "# GMT ";
/// Fewer weighted edges than this may list each other from both ends by chance.
const LEAST_MUTUAL: usize = 4;

/// What tells a list of neighbours from other lines of words.
struct Signs {
    /// The share of the neighbours that have a line of their own.
    known: f64,
    /// Whether every pair is listed from both ends.
    is_mutual: bool,
    is_ragged: bool,
    has_lone_vertex: bool,
    most_neighbours: usize,
    /// Whether each line could be two names and a weight.
    could_be_edges: bool,
    /// Whether a line has a name twice, as rows of tiles do.
    has_repeats: bool,
}

impl Signs {
    /// Nothing unless each line begins with a name of its own.
    fn of(entries: &[Entry<'_>]) -> Option<Self> {
        let vertices: HashSet<&str> = entries.iter().map(|entry| &*entry.vertex.text).collect();
        let pairs: HashSet<(&str, &str)> = (entries.iter())
            .flat_map(|entry| entry.neighbours.iter().map(|(name, _)| (&*entry.vertex.text, &*name.text)))
            .collect();
        let are_names = vertices.iter().all(|name| name.contains(char::is_alphanumeric));
        let widths = || entries.iter().map(|entry| entry.neighbours.len());
        let could_be_edge = |entry: &Entry<'_>| match &entry.neighbours[..] {
            [] | [_] => true,
            [(_, None), (last, None)] => number(&last.text).is_some(),
            _ => false,
        };
        let known = pairs.iter().filter(|(from, to)| from != to && vertices.contains(to)).count();
        (are_names && entries.len() > 1 && vertices.len() == entries.len() && !pairs.is_empty()).then(|| {
            Self {
                known: known as f64 / pairs.len() as f64,
                is_mutual: pairs.iter().all(|&(from, to)| from != to && pairs.contains(&(to, from))),
                is_ragged: widths().min() != widths().max(),
                has_lone_vertex: widths().min() == Some(0),
                most_neighbours: widths().max().unwrap_or(0),
                could_be_edges: entries.iter().all(could_be_edge),
                has_repeats: pairs.len() < widths().sum(),
            }
        })
    }
}

pub(in crate::format::codecs::graphs) fn recognise(source: &Source<'_>) -> Fit {
    let text = beginning(source.text);
    if source.hints.wall.is_some() || text.trim_start().starts_with(['[', '<']) {
        return Fit::No;
    } else if dictionary::read(source, &mut Notes::default()).is_some() {
        return Fit::Evident;
    } else if text.trim_start().starts_with('{') {
        return Fit::No;
    }
    let is_from_networkx = text.lines().nth(1).is_some_and(|line| line.starts_with(NETWORKX_DATE));
    if text.starts_with(HEADING) || is_from_networkx || is_table_of_rooms(text) {
        return Fit::Evident;
    }
    let skipped = &mut Skipped::default();
    let lines = data_lines(text, skipped);
    if numbered::entries(&lines, skipped, &mut Notes::default()).is_some() {
        return Fit::Evident;
    }
    let entries = entries(after_titles(&lines, skipped, &mut Notes::default()));
    let Some(signs) = Signs::of(&entries) else { return Fit::No };
    // In a long list, most lines are past those that are looked at.
    let is_cut_short = text.len() < source.text.len();
    let is_linked = 3.0 * signs.known >= 1.0 || is_cut_short && signs.known > 0.0;
    let is_mostly_closed = 2.0 * signs.known > 1.0 || is_cut_short && is_linked;
    let is_closed = signs.known == 1.0;
    let is_usual =
        |&joint: &Joint| 2 * entries.iter().filter(|entry| entry.joint == joint).count() > entries.len();
    match [Joint::Colon, Joint::Arrow].into_iter().find(is_usual) {
        _ if source.extension().as_deref() == Some("adjlist") => Fit::Evident,
        Some(_) if !is_linked => Fit::Conceivable,
        // A list in brackets may be YAML.
        Some(Joint::Colon) if text.contains(['[', '{']) => Fit::Plausible,
        Some(Joint::Colon) => Fit::Evident,
        Some(_) if !signs.could_be_edges || signs.has_lone_vertex || signs.is_ragged && is_closed => {
            Fit::Evident
        }
        Some(_) => Fit::Conceivable,
        None if signs.is_ragged && !signs.could_be_edges && source.is_named(&["adj"]) => Fit::Evident,
        None if signs.has_repeats || !is_mostly_closed => Fit::No,
        None if signs.most_neighbours < 2 => Fit::Conceivable,
        None if signs.is_mutual && (signs.is_ragged || entries.len() >= LEAST_MUTUAL) => Fit::Evident,
        None if is_closed && (!signs.could_be_edges || signs.has_lone_vertex) => Fit::Evident,
        None if signs.is_ragged && (is_closed || !signs.could_be_edges) => Fit::Plausible,
        None => Fit::Conceivable,
    }
}
