//! A graph as a program has it: `graph = {'A': [('B', 2)], …}` or `edges = [(0, 1), …]`. With brackets for
//! its tuples, such a literal is YAML.

use std::ops::Range;

use super::document::Syntax;
use super::foreign;
use crate::error::Notes;
use crate::format::codecs::tiles::grid;
use crate::format::source::{Draft, Source};
use crate::puzzle::Puzzle;
use crate::text::plain::{Line, WIDEST_EDGE, lines};
use crate::text::tree::Tree;

/// The name must hold one of these, since a table of directions may name its own keys too.
const NAMES: [&str; 8] = ["graph", "adj", "map", "maze", "network", "neighbo", "edges", "tree"];
const EDGE_NAMES: [&str; 6] = ["edge", "arcs", "links", "roads", "flights", "connections"];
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
    // Printed alone, it has no name, and only its tuples set it apart from JSON and YAML.
    let is_printed = text.starts_with('{') && text.contains("('");
    let opens = |line: &Line<'_>| opens_dictionary(line) || is_printed && line.number == 1;
    let mut graphs = lines(text).filter(opens).take(MOST_TRIED).filter_map(graph_at);
    let (mut draft, own_notes, own_lines) = graphs.next()?;
    notes.extend(own_notes);
    let other_list = || lines(text).find(opens_lists).map(|line| line.number);
    if let Some(other) = graphs.next().map(|(.., other)| other.start).or_else(other_list) {
        let own = own_lines.start;
        notes
            .warn(format!("this holds several graphs; the one at line {own} is taken, and not line {other}"));
    }
    pass_over_code(text, own_lines, &mut draft, notes);
    Some(draft)
}

/// A list of two names, and perhaps a weight, for each edge. A literal that reads as a maze is left alone.
pub(in crate::format) fn read_edges(source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    let text = Some(source.text).filter(|text| text.len() <= MOST_BYTES && text.contains(['[', '{']))?;
    let is_printed = text.starts_with("[(") || text.starts_with("[[");
    let first = if is_printed { 1 } else { lines(text).find(opens_edges)?.number };
    let yaml = as_yaml(text, first)?;
    // A set has braces.
    let edges = Syntax::Yaml.tree(&format!("[{}]", &yaml[1..yaml.len() - 1])).ok()?;
    let is_edge = |edge: &Tree| matches!(edge.items(), [from, to] | [from, to, _] if from.text().is_some() && from.text() != to.text());
    // Without a name, two or three lists of numbers may be rows of tiles or of a matrix.
    let is_bare = is_printed && !source.is_forced && !text.contains(char::is_alphabetic);
    let least = if is_bare && text.starts_with("[[") { WIDEST_EDGE + 1 } else { 2 };
    let is_list = edges.items().len() >= least && edges.items().iter().all(is_edge);
    if !is_list || !source.is_forced && is_maze(source, is_printed) {
        return None;
    }
    let mut own_notes = Notes::default();
    let mut draft =
        foreign::read(&Tree::Map([("edges".into(), edges)].into()), source, &mut own_notes).ok()?;
    notes.extend(own_notes);
    if is_bare {
        notes.warn("each item of the list is taken for an edge, though nothing says that they are no places");
    }
    pass_over_code(text, first..first + yaml.lines().count(), &mut draft, notes);
    Some(draft)
}

/// Whether the text reads as tiles: this very list if it is alone, or else a wider one.
fn is_maze(source: &Source<'_>, is_alone: bool) -> bool {
    let puzzle = grid::read(source, &mut Notes::default()).map(|draft| draft.puzzle);
    matches!(puzzle, Ok(Puzzle::Maze(maze)) if is_alone || maze.width() > WIDEST_EDGE)
}

/// Such as `adj = [[1, 2],`, which may be a matrix or each vertex's neighbours.
fn opens_lists(line: &Line<'_>) -> bool {
    let is_graph = |name: &str| name.starts_with("adj") || name.starts_with("graph");
    line.text
        .split_once("= [[")
        .is_some_and(|(_, rest)| rest.starts_with(|first: char| first.is_ascii_digit()))
        && !line.is_comment()
        && variable(line).is_some_and(|name| is_graph(&name.to_lowercase()))
}

fn opens_edges(line: &Line<'_>) -> bool {
    let is_edges = |name: &str| name == "e" || EDGE_NAMES.iter().any(|word| name.contains(word));
    value_of(line.text).is_some()
        && !line.is_comment()
        && variable(line).is_some_and(|name| is_edges(&name.to_lowercase()))
}

/// The name that a line assigns to, without its keyword or its type.
fn variable<'a>(line: &Line<'a>) -> Option<&'a str> {
    line.text.split_once('=')?.0.split(':').next()?.split_whitespace().next_back()
}

/// Accounts for the lines round a literal. Those outside any block may go on to change it.
fn pass_over_code(text: &str, own: Range<usize>, draft: &mut Draft, notes: &mut Notes) {
    for line in lines(text).filter(|line| !own.contains(&line.number)) {
        draft.skipped.by_rule(line.number, "outside the literal");
    }
    let Some(name) = lines(text).nth(own.start - 1).as_ref().and_then(variable) else { return };
    let changes = |line: &Line<'_>| {
        line.text.starts_with("weights =")
            || line
                .text
                .strip_prefix(name)
                .is_some_and(|rest| rest.starts_with(['.', '[']) || rest.starts_with(" +="))
    };
    if let Some(Line { number, .. }) = lines(text).skip(own.end - 1).find(changes) {
        notes.warn(format!("line {number} seems to add to the graph, but code is not run"));
    }
}

fn opens_dictionary(line: &Line<'_>) -> bool {
    line.text.split_once('=').is_some_and(|(name, value)| {
        value.trim_start().starts_with('{')
            && !line.is_comment()
            && !name.contains(['{', '"', '\''])
            && NAMES.iter().any(|word| name.to_lowercase().contains(word))
    })
}

/// From the first bracket of the value on this line to the one that closes it.
fn as_yaml(text: &str, first_line: usize) -> Option<String> {
    let (mut yaml, mut depth) = (String::new(), 0_usize);
    for line in lines(text).skip(first_line - 1) {
        let code = if depth == 0 { value_of(line.text)? } else { line.text };
        let mut quote = None;
        for symbol in code.chars() {
            match (quote, symbol) {
                (Some(_), _) => quote = quote.filter(|&open| open != symbol),
                (_, '\'' | '"') => quote = Some(symbol),
                (_, '#' | '/') => break,
                // What is called or computed cannot be known.
                (_, '(' | '[') if yaml.ends_with(char::is_alphanumeric) => return None,
                (_, '{' | '[') => depth += 1,
                (_, '}' | ']') => depth -= 1,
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

/// A name may have brackets of its own, as in `graph: dict[str, list] = {`.
fn value_of(line: &str) -> Option<&str> {
    let value = if line.starts_with(['{', '[']) { line } else { line.split_once('=')?.1.trim_start() };
    value.starts_with(['{', '[']).then_some(value)
}
