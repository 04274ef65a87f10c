//! An edge list: `NAME NAME [WEIGHT]` on each line, and a name alone for a vertex without edges.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::Write;

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, GraphHolds, Writer};
use crate::format::matrix_graph::{word_or_quoted, words};
use crate::format::source::{Custom, Draft, Source};
use crate::format::text::{self, Line, integer, number};
use crate::graph::{Graph, Parts};

pub(super) const CODEC: Codec = Codec {
    extensions: &["edges", "edgelist"],
    recognise,
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Edges),
};

/// The lines after any title, column names, or count of vertices and edges.
fn body<'a>(source: &Source<'a>) -> impl Iterator<Item = Line<'a>> + Clone {
    let is_comment = |line: &Line<'_>| {
        line.text.trim_start().starts_with('#') || line.is_comment() && !line.text.starts_with('"')
    };
    let lines =
        text::lines(source.text).filter(move |line| !line.is_blank() && !is_comment(line) && !line.is_rule());
    let is_heading = |line: &Line<'_>| {
        let words: Vec<String> = words(line.text).take(4).map(|(word, _)| word.to_lowercase()).collect();
        let is_columns = words.len() > 1
            && ["source", "from", "node1", "src"].contains(&&*words[0])
            && ["target", "to", "node2", "dst"].contains(&&*words[1]);
        is_columns || words.len() > 2 && number(&words[2]).is_none()
    };
    let headings = lines.clone().take(3).take_while(is_heading).count();
    let counts = lines
        .clone()
        .nth(headings)
        .and_then(|line| line.integers(2))
        .filter(|counts| counts.len() == 2 && counts[0] > 2);
    let rest = lines.clone().skip(headings + 1);
    let has_counts = counts.is_some_and(|counts| {
        rest.clone().count() == counts[1]
            && rest.clone().all(|line| {
                line.tokens().take(2).all(|name| integer(name).is_none_or(|name| name <= counts[0]))
            })
    });
    lines.skip(headings + usize::from(has_counts))
}

fn recognise(source: &Source<'_>) -> bool {
    let head: Vec<Vec<Cow<'_, str>>> =
        body(source).take(200).map(|line| words(line.text).take(4).map(|(word, _)| word).collect()).collect();
    let is_edge =
        |words: &&[Cow<'_, str>]| words.len() == 2 || words.len() == 3 && number(&words[2]).is_some();
    let edges: Vec<&[Cow<'_, str>]> = head.iter().map(Vec::as_slice).filter(is_edge).collect();
    let is_mostly_edges = 3 * head.iter().filter(|words| words.len() > 1).count() <= 4 * edges.len();
    let is_from_maze =
        edges.iter().all(|edge| edge.len() == 3 && edge[..2].iter().all(|name| usual_rank(name).is_some()));
    source.hints.wall.is_none()
        && is_mostly_edges
        && !edges.is_empty()
        && (is_from_maze || is_no_grid(&edges) && is_no_prose(&edges))
}

fn names<'a>(edges: &'a [&[Cow<'_, str>]]) -> impl Iterator<Item = &'a str> {
    edges.iter().flat_map(|edge| &edge[..2]).map(|name| &**name)
}

/// A narrow grid repeats its rows, and has only a few symbols.
fn is_no_grid(edges: &[&[Cow<'_, str>]]) -> bool {
    let is_lettered = |name: &str| {
        name.contains(char::is_alphabetic) && !["X", "O", "x", "o"].contains(&name) && number(name).is_none()
    };
    let is_no_tile = |word: &str| {
        number(word).map_or(is_lettered(word) && word.len() > 1 && !word.contains('#'), |value| value > 3.0)
    };
    let has_two_twos =
        edges.iter().all(|edge| edge.len() == 2) && names(edges).filter(|name| *name == "2").count() > 1;
    let pairs: HashSet<_> = edges.iter().filter(|edge| edge[0] != edge[1]).map(|edge| &edge[..2]).collect();
    names(edges).all(is_lettered)
        || 2 * pairs.len() > edges.len().min(20)
            && (has_two_twos || edges.iter().copied().flatten().any(|word| is_no_tile(word)))
}

/// Two words a line may be prose, but prose has no weights and seldom chains its words.
fn is_no_prose(edges: &[&[Cow<'_, str>]]) -> bool {
    let distinct: HashSet<&str> = names(edges).collect();
    edges.len() > 1
        && (edges.iter().all(|edge| edge.len() == 3)
            || 4 * distinct.len() <= 3 * names(edges).count()
            || distinct.contains("S") && distinct.contains("E"))
}

/// The place of a name in a maze's graph: `S`, dead ends or cells, junctions, then ends.
fn usual_rank(name: &str) -> Option<(usize, usize, usize)> {
    let (letter, digits) = name.split_at_checked(1)?;
    let kind = ["S", "D", "r", "G", "E"].iter().position(|known| *known == letter)?;
    let (first, second) = digits.split_once('c').unwrap_or((digits, "0"));
    Some((kind, if first.is_empty() { 0 } else { integer(first)? }, integer(second)?))
}

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let (mut numbers, mut names, mut edges): (HashMap<Cow<'_, str>, usize>, Vec<_>, Vec<_>) =
        Default::default();
    for line in body(source) {
        let mut words = words(line.text).take_while(|(_, raw)| !raw.starts_with('#'));
        let mut vertex = || {
            words.next().map(|(name, _)| {
                *numbers.entry(name).or_insert_with_key(|name| {
                    names.push((name.clone(), line.number));
                    names.len() - 1
                })
            })
        };
        let (Some(from), Some(to)) = (vertex(), vertex()) else { continue };
        let weight = match words.next() {
            Some((word, raw)) => number(&word)
                .filter(|weight| *weight >= 0.0)
                .ok_or_else(|| line.fault(raw, "is no weight: a number that is 0 or more"))?,
            None => 1.0,
        };
        if let Some((_, raw)) = words.next() {
            return Err(line.fault(
                raw,
                "is one field too many for NAME NAME [WEIGHT]; put a name with spaces in quotes",
            ));
        }
        edges.push((from, to, weight + 0.0));
    }
    // A maze's vertices get their usual order back, since a search depends on it. Others stay as they came.
    let mut order: Vec<usize> = (0..names.len()).collect();
    if let Some(ranks) = names.iter().map(|(name, _)| usual_rank(name)).collect::<Option<Vec<_>>>() {
        order.sort_by_key(|&index| ranks[index]);
    }
    let (mut parts, mut vertices) = (Parts::default(), vec![0; names.len()]);
    parts.directed = source.hints.directed;
    for index in order {
        vertices[index] =
            parts.add_vertex(&names[index].0, None).map_err(|error| error.on_line(names[index].1))?;
    }
    // A list that gives every edge both ways round means each once.
    let key = |&(from, to, weight): &(usize, usize, f64)| (from, to, weight.to_bits());
    let forward: HashSet<_> =
        edges.iter().filter(|edge| !parts.directed && vertices[edge.0] > vertices[edge.1]).map(key).collect();
    let is_symmetric = !forward.is_empty()
        && 2 * forward.len() == edges.len()
        && edges.iter().all(|&(from, to, weight)| {
            forward.contains(&key(&(from, to, weight))) || forward.contains(&key(&(to, from, weight)))
        });
    for (from, to, weight) in edges.into_iter().filter(|edge| !is_symmetric || !forward.contains(&key(edge)))
    {
        parts.add_edge(vertices[from], vertices[to], weight);
    }
    if names.is_empty() {
        return Err(error!(Input, "there are no edges here"));
    }
    Ok(Draft::new(Graph::new(parts), Custom::Plain))
}

fn write(graph: &Graph, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let mut has_edge = vec![false; graph.vertex_count()];
    let name = |vertex| word_or_quoted(graph.name_of(vertex));
    let mut out = std::io::BufWriter::new(out);
    for (source, target, weight) in graph.edges() {
        (has_edge[source], has_edge[target]) = (true, true);
        let (source, target) =
            if graph.is_directed() { (source, target) } else { (source.min(target), source.max(target)) };
        match weight as u32 {
            // Whole numbers print several times faster.
            whole if f64::from(whole) == weight => writeln!(out, "{} {} {whole}", name(source), name(target)),
            _ => writeln!(out, "{} {} {weight}", name(source), name(target)),
        }?;
    }
    (0..graph.vertex_count())
        .filter(|&vertex| !has_edge[vertex])
        .try_for_each(|vertex| writeln!(out, "{}", name(vertex)))?;
    Ok(out.flush()?)
}
