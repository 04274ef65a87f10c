//! A graph that a program assigns to a name, as in `graph = {'A': [('B', 2)], …}`. With brackets for its
//! tuples, such a dictionary is YAML.

use super::document::Syntax;
use super::foreign;
use crate::error::Notes;
use crate::format::source::{Draft, Source};
use crate::text::plain::{Line, lines};

/// The name must hold one of these, since a table of directions may name its own keys too.
const NAMES: [&str; 8] = ["graph", "adj", "map", "maze", "network", "neighbo", "edges", "tree"];
/// A program is no larger than this, and no more of its dictionaries are tried.
const MOST_BYTES: usize = 1 << 20;
const MOST_TRIED: usize = 8;

/// The first dictionary that gives each vertex its neighbours.
pub(in crate::format) fn read(source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    let text = Some(source.text).filter(|text| text.len() <= MOST_BYTES && text.contains('{'))?;
    let graph_at = |line: Line<'_>| {
        let (yaml, mut notes) = (as_yaml(text, line.number)?, Notes::default());
        let draft = foreign::graph_of_neighbours(&Syntax::Yaml.tree(&yaml).ok()?, source.hints, &mut notes)?;
        Some((draft, notes, line.number..line.number + yaml.lines().count()))
    };
    let mut graphs = lines(text).filter(opens_dictionary).take(MOST_TRIED).filter_map(graph_at);
    let (mut draft, own_notes, own_lines) = graphs.next()?;
    notes.extend(own_notes);
    if let Some((_, _, other)) = graphs.next() {
        let (own, other) = (own_lines.start, other.start);
        notes
            .warn(format!("this holds several graphs; the one at line {own} is taken, and not line {other}"));
    }
    for line in lines(text).filter(|line| !own_lines.contains(&line.number)) {
        draft.skipped.by_rule(line.number, "outside the dictionary");
    }
    Some(draft)
}

fn opens_dictionary(line: &Line<'_>) -> bool {
    line.text.split_once('=').is_some_and(|(name, value)| {
        value.trim_start().starts_with('{')
            && !line.is_comment()
            && !name.contains(['{', '"', '\''])
            && NAMES.iter().any(|word| name.to_lowercase().contains(word))
    })
}

/// From the first brace on this line to the one that closes it.
fn as_yaml(text: &str, first_line: usize) -> Option<String> {
    let (mut yaml, mut depth) = (String::new(), 0_usize);
    for line in lines(text).skip(first_line - 1) {
        let code = if depth == 0 { &line.text[line.text.find('{')?..] } else { line.text };
        let mut quote = None;
        for symbol in code.chars() {
            match (quote, symbol) {
                (Some(_), _) => quote = quote.filter(|&open| open != symbol),
                (_, '\'' | '"') => quote = Some(symbol),
                (_, '#' | '/') => break,
                (_, '{') => depth += 1,
                (_, '}') => depth -= 1,
                // What is called or computed cannot be known.
                (_, '(' | '[') if yaml.ends_with(char::is_alphanumeric) => return None,
                _ => {}
            }
            match (quote, symbol) {
                (None, '(') => yaml.push('['),
                (None, ')') => yaml.push(']'),
                (None, ':') => yaml += ": ",
                (None, '\t') => yaml.push(' '),
                _ => yaml.push(symbol),
            }
            if depth == 0 {
                return Some(yaml);
            }
        }
        yaml += "\n ";
    }
    None
}
