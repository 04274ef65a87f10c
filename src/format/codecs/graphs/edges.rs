//! An edge list: `NAME NAME [WEIGHT]` on each line, and a name alone for a vertex without edges.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::{BufWriter, Write};

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::format::codecs::tiles::grid;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::graph::{Graph, Parts};
use crate::text::plain::{self, Line, integer, number, word_or_quoted, words};
use crate::text::sheet::HIGHEST_TILE;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["edges", "edgelist"],
    recognise: |source| Fit::Plausible.when(recognise(source)),
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Edges),
};

/// Detection looks at this many lines.
const SAMPLE: usize = 200;
/// How many lines of titles and column names may come before the edges.
const MOST_HEADINGS: usize = 3;
/// A list of any length is varied if more than half this many of its edges differ.
const VARIETY_SAMPLE: usize = 20;

/// The lines after any titles, column names, or count of vertices and edges.
fn body(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_comment =
        |line: &Line<'_>| line.is_comment() && !line.text.starts_with('"') || line.text.trim() == "#";
    let lines =
        plain::lines(text).filter(move |line| !line.is_blank() && !is_comment(line) && !line.is_rule());
    let headings = lines.clone().take(MOST_HEADINGS).take_while(is_heading).count();
    let lines = lines.skip(headings);
    lines.clone().skip(usize::from(begins_with_counts(lines)))
}

fn is_heading(line: &Line<'_>) -> bool {
    let words: Vec<String> = fields(line).take(3).map(|(word, _)| word.to_lowercase()).collect();
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["source" | "from" | "node1" | "src", "target" | "to" | "node2" | "dst", ..] => true,
        [_, _, third] => number(third).is_none(),
        _ => false,
    }
}

/// Whether the first line gives the numbers of vertices and of edges, as contest problems do.
fn begins_with_counts<'a>(mut lines: impl Iterator<Item = Line<'a>> + Clone) -> bool {
    let counts = lines.next().and_then(|line| line.integers(2));
    let Some(&[vertices @ (3..), edges]) = counts.as_deref() else { return false };
    let is_in_range = |name| integer(name).is_none_or(|vertex| vertex <= vertices);
    lines.clone().count() == edges && lines.all(|line| line.tokens().take(2).all(is_in_range))
}

/// A line's words up to any comment, each with the slice that it was read from.
fn fields<'a>(line: &Line<'a>) -> impl Iterator<Item = (Cow<'a, str>, &'a str)> + use<'a> {
    words(line.text).take_while(|(_, raw)| !raw.starts_with('#'))
}

fn recognise(source: &Source<'_>) -> bool {
    let first_fields = |line| fields(&line).take(4).map(|(word, _)| word).collect();
    let sample: Vec<Vec<Cow<'_, str>>> = body(source.text).take(SAMPLE).map(first_fields).collect();
    let is_edge =
        |words: &&[Cow<'_, str>]| words.len() == 2 || words.len() == 3 && number(&words[2]).is_some();
    let edges: Vec<&[Cow<'_, str>]> = sample.iter().map(Vec::as_slice).filter(is_edge).collect();
    let lone_names = sample.iter().filter(|words| words.len() == 1).count();
    // Three in four of the lines that are more than a name must be edges.
    if source.hints.wall.is_some() || edges.is_empty() || 4 * edges.len() < 3 * (sample.len() - lone_names) {
        return false;
    }
    let is_from_maze = edges.iter().all(|edge| edge.len() == 3)
        && sample.iter().flat_map(|words| words.iter().take(2)).all(|name| usual_rank(name).is_some());
    // Rows of tiles with blanks in them fall into a word or two as well.
    let reads_as_tiles = || edges.len() < sample.len() && grid::read(source, &mut Notes::default()).is_ok();
    is_from_maze || is_no_grid(&edges) && is_no_prose(&edges) && !reads_as_tiles()
}

fn names<'a>(edges: &'a [&[Cow<'_, str>]]) -> impl Iterator<Item = &'a str> {
    edges.iter().flat_map(|edge| &edge[..2]).map(|name| &**name)
}

/// A narrow grid repeats its rows, and has only a few symbols.
fn is_no_grid(edges: &[&[Cow<'_, str>]]) -> bool {
    let is_lettered = |name: &str| {
        name.starts_with(char::is_alphanumeric)
            && name.contains(char::is_alphabetic)
            && !["X", "O", "x", "o"].contains(&name)
            && number(name).is_none()
    };
    let is_no_tile = |word: &str| match number(word) {
        Some(value) => value > f64::from(HIGHEST_TILE),
        None => is_lettered(word) && word.len() > 1 && !word.contains('#'),
    };
    // A grid has only one start.
    let has_two_twos =
        edges.iter().all(|edge| edge.len() == 2) && names(edges).filter(|name| *name == "2").count() > 1;
    let pairs: HashSet<_> = edges.iter().filter(|edge| edge[0] != edge[1]).map(|edge| &edge[..2]).collect();
    let is_varied = 2 * pairs.len() > edges.len().min(VARIETY_SAMPLE);
    names(edges).all(is_lettered)
        || is_varied && (has_two_twos || edges.iter().copied().flatten().any(|word| is_no_tile(word)))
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

/// The indices of two names, and a weight.
type Listed = (usize, usize, f64);

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let mut indices: HashMap<Cow<'_, str>, usize> = HashMap::new();
    let (mut names, mut edges): (Vec<(Cow<'_, str>, usize)>, Vec<Listed>) = Default::default();
    for line in body(source.text) {
        let mut fields = fields(&line);
        let mut next_name = || {
            let index = indices.entry(fields.next()?.0).or_insert_with_key(|name| {
                names.push((name.clone(), line.number));
                names.len() - 1
            });
            Some(*index)
        };
        if let (Some(from), Some(to)) = (next_name(), next_name()) {
            edges.push((from, to, last_field_as_weight(&line, fields)?));
        }
    }
    if names.is_empty() {
        return Err(error!(Input, "there are no edges here"));
    }
    if !source.hints.directed {
        drop_mirror_images(&mut edges);
    }

    // A maze's vertices get their usual order back, since a search depends on it. Others stay as they came.
    let mut order: Vec<usize> = (0..names.len()).collect();
    if let Some(ranks) = names.iter().map(|(name, _)| usual_rank(name)).collect::<Option<Vec<_>>>() {
        order.sort_by_key(|&index| ranks[index]);
    }
    let (mut parts, mut vertices) = (Parts::default(), vec![0; names.len()]);
    parts.directed = source.hints.directed;
    for index in order {
        let (name, line) = &names[index];
        vertices[index] = parts.add_vertex(name, None).map_err(|error| error.on_line(*line))?;
    }
    for (from, to, weight) in edges {
        parts.add_edge(vertices[from], vertices[to], weight);
    }
    Ok(Draft::new(Graph::new(parts), Conventions::Plain))
}

fn last_field_as_weight<'a>(
    line: &Line<'a>,
    mut fields: impl Iterator<Item = (Cow<'a, str>, &'a str)>,
) -> Result<f64> {
    let Some((word, raw)) = fields.next() else { return Ok(1.0) };
    match (number(&word), fields.next()) {
        (Some(weight @ 0.0..), None) => Ok(weight.abs()),
        (Some(0.0..), Some((_, raw))) => {
            Err(line
                .fault(raw, "is one field too many for NAME NAME [WEIGHT]; put a name with spaces in quotes"))
        }
        _ => Err(line.fault(raw, "is no weight: a number that is 0 or more")),
    }
}

/// A list that gives every edge both ways round means each once.
fn drop_mirror_images(edges: &mut Vec<Listed>) {
    let is_forward = |&(from, to, _): &Listed| from < to;
    if 2 * edges.iter().filter(|edge| is_forward(edge)).count() != edges.len() {
        return;
    }
    let key = |&(from, to, weight): &Listed| (from, to, weight.to_bits());
    let listed: HashSet<_> = edges.iter().map(key).collect();
    if edges.iter().all(|&(from, to, weight)| from != to && listed.contains(&key(&(to, from, weight)))) {
        edges.retain(is_forward);
    }
}

fn write(graph: &Graph, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let mut has_edge = vec![false; graph.vertex_count()];
    let name = |vertex| word_or_quoted(graph.name_of(vertex));
    let mut out = BufWriter::new(out);
    for (source, target, weight) in graph.edges() {
        (has_edge[source], has_edge[target]) = (true, true);
        let (source, target) =
            if graph.is_directed() { (source, target) } else { (source.min(target), source.max(target)) };
        match weight as u32 {
            // Whole numbers print several times faster.
            whole if f64::from(whole) == weight => {
                writeln!(out, "{} {} {whole}", name(source), name(target))?
            }
            _ => writeln!(out, "{} {} {weight}", name(source), name(target))?,
        }
    }
    for vertex in (0..graph.vertex_count()).filter(|&vertex| !has_edge[vertex]) {
        writeln!(out, "{}", name(vertex))?;
    }
    Ok(out.flush()?)
}
