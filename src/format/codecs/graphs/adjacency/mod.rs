//! An adjacency list: each vertex, and then its neighbours.

mod compass;
mod lines;

use std::collections::{HashMap, HashSet};
use std::io::{BufWriter, Write};

use lines::{Entry, Joint};

use super::listed::{Link, Names, beginning, weight_of};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::text::plain::{self, Line, Skipped, number, tidy_around_names, word_or_quoted};
use crate::text::table::{before_remark, is_remark, is_underline};

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["adjlist"],
    recognise,
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Edges),
};

/// Without this, a list of few neighbours could be one of edges.
const HEADING: &str = "# adjacency list";
/// The second line that NetworkX writes begins so.
const NETWORKX_DATE: &str = "# GMT ";

fn data_lines<'a>(text: &'a str, skipped: &mut Skipped) -> Vec<Line<'a>> {
    let is_data = |line: &Line<'_>| {
        let is_comment = is_remark(line) || is_underline(line);
        if is_comment {
            skipped.by_rule(line.number, "a comment");
        }
        !is_comment
    };
    plain::lines(text).filter(|line| !line.is_blank()).filter(is_data).map(before_remark).collect()
}

pub(super) fn is_table_of_rooms(text: &str) -> bool {
    compass::entries(&data_lines(beginning(text), &mut Skipped::default())).is_some()
}

pub(super) fn recognise(source: &Source<'_>) -> Fit {
    let text = beginning(source.text);
    if source.hints.wall.is_some() || text.trim_start().starts_with(['{', '[', '<']) {
        return Fit::No;
    }
    let is_from_networkx = text.lines().nth(1).is_some_and(|line| line.starts_with(NETWORKX_DATE));
    if text.starts_with(HEADING) || is_from_networkx || is_table_of_rooms(text) {
        return Fit::Evident;
    }
    let entries = lines::entries(&data_lines(text, &mut Skipped::default()));
    let vertices: HashSet<&str> = entries.iter().map(|entry| &*entry.vertex.text).collect();
    let pairs: HashSet<(&str, &str)> = entries.iter().flat_map(|entry| entry.neighbours.iter().map(|(name, _)| (&*entry.vertex.text, &*name.text))).collect();
    if pairs.is_empty() || vertices.len() < entries.len() || entries.len() < 2 || !vertices.iter().all(|name| name.contains(char::is_alphanumeric)) {
        return Fit::No;
    }
    let is_cut_short = text.len() < source.text.len();
    let known = pairs.iter().filter(|(from, to)| from != to && vertices.contains(to)).count();
    let widths: HashSet<usize> = entries.iter().map(|entry| entry.neighbours.len()).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    // A number after the second name may be the weight of an edge.
    let could_be_edges = widest <= 2 && entries.iter().all(|entry| entry.neighbours.get(1).is_none_or(|(name, _)| number(&name.text).is_some()));
    let is_mutual = pairs.iter().all(|&(from, to)| from != to && pairs.contains(&(to, from)));
    let is_joined = |joint| 2 * entries.iter().filter(|entry| entry.joint == joint).count() > entries.len();
    let is_linked = 3 * known >= pairs.len() || is_cut_short && known > 0;
    let is_closed = known == pairs.len();
    // Rows of tiles repeat their symbols.
    let has_repeats = pairs.len() < entries.iter().map(|entry| entry.neighbours.len()).sum();
    if is_joined(Joint::Colon) {
        // A list in brackets may be YAML.
        if !is_linked { Fit::Conceivable } else if text.contains(['[', '{']) { Fit::Plausible } else { Fit::Evident }
    } else if is_joined(Joint::Arrow) {
        if is_linked && (!could_be_edges || widths.len() > 1 && (is_closed || widths.contains(&0))) { Fit::Evident } else { Fit::Conceivable }
    } else if has_repeats || widest < 2 {
        Fit::Conceivable
    } else if is_mutual && (widths.len() > 1 || widest > 2) || is_closed && (!could_be_edges || widths.contains(&0)) {
        Fit::Evident
    } else if is_closed && widths.len() > 1 || !could_be_edges && widths.len() > 1 && (2 * known > pairs.len() || is_cut_short && is_linked) {
        Fit::Plausible
    } else {
        Fit::Conceivable
    }
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let (text, mut skipped) = (tidy_around_names(source.exact_text), Skipped::default());
    let lines = data_lines(&text, &mut skipped);
    let entries = compass::entries(&lines).unwrap_or_else(|| Ok(lines::entries(&lines)))?;
    let joint = entries.iter().map(|entry| entry.joint).find(|&joint| joint != Joint::Gap);
    let mut names = Names::default();
    for Entry { line, vertex, neighbours, joint: own } in &entries {
        if joint.is_some() && *own == Joint::Gap && (!neighbours.is_empty() || vertex.raw.contains(' ')) {
            return Err(error!(Input, "this line lacks the colon or the arrow that the others have").on_line(line.number));
        }
        names.index(line, vertex)?;
    }
    let (listed, mut links) = (names.in_order.len(), Vec::new());
    if listed == 0 {
        return Err(error!(Input, "there are no vertices here"));
    }
    for Entry { line, vertex, neighbours, .. } in &entries {
        let from = names.index(line, vertex)?;
        for (name, weight) in neighbours {
            if name.raw.starts_with('{') || ["->", "→"].contains(&name.raw) {
                return Err(line.fault(name.raw, "is no neighbour's name"));
            }
            let weight = weight.as_ref().map_or(Ok(1.0), |weight| weight_of(line, weight, false))?;
            links.push(Link { from, to: names.index(line, name)?, weight });
        }
    }
    if listed < names.in_order.len() {
        let strangers = first_few(names.in_order[listed..].iter().map(|(name, _)| quoted(name)));
        notes.warn(format!("some neighbours have no line of their own: {strangers}"));
    }
    let directed = source.hints.directed || joint == Some(Joint::Arrow);
    if !directed {
        let count = links.len();
        let one_sided = merge_mirror_images(&mut links);
        // NetworkX lists each edge once, and people list each twice.
        if !one_sided.is_empty() && (links.len() < count || joint.is_some()) {
            let name = |index: usize| &names.in_order[index].0;
            let pairs = first_few(one_sided.iter().map(|link| format!("{}–{}", name(link.from), name(link.to))));
            notes.warn(format!("one-sided pairs are taken as connected both ways: {pairs}; `directed` reads them as one-way"));
        }
    }
    let graph = names.graph((0..names.in_order.len()).collect(), links, directed)?;
    Ok(Draft { skipped, ..Draft::new(graph, Conventions::Plain) })
}

/// Keeps one of each two links that mirror each other, and returns those that nothing mirrors.
fn merge_mirror_images(links: &mut Vec<Link>) -> Vec<Link> {
    let key = |from: usize, to: usize, link: &Link| (from, to, link.weight.to_bits());
    let mut unmatched: HashMap<_, usize> = HashMap::new();
    links.retain(|link| {
        if let Some(count @ 1..) = unmatched.get_mut(&key(link.to, link.from, link)) {
            *count -= 1;
            return false;
        }
        *unmatched.entry(key(link.from, link.to, link)).or_default() += usize::from(link.from != link.to);
        true
    });
    links.iter().copied().filter(|link| unmatched[&key(link.from, link.to, link)] > 0).collect()
}

/// As NetworkX does: a line for every vertex, and each edge once.
fn write(graph: &Graph, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    if graph.is_weighted() {
        notes.warn("an adjacency list cannot hold the weights; `to: edges` can");
    }
    let ordered = |(a, b, _): (usize, usize, f64)| if graph.is_directed() { (a, b) } else { (a.min(b), a.max(b)) };
    let mut pairs: Vec<_> = graph.edges().map(ordered).collect();
    pairs.sort_by_key(|&(source, _)| source);
    let (mut pairs, mut out) = (pairs.into_iter().peekable(), BufWriter::new(out));
    writeln!(out, "{HEADING}")?;
    for (vertex, name) in graph.names().enumerate() {
        write!(out, "{}", word_or_quoted(name))?;
        while let Some((_, target)) = pairs.next_if(|&(source, _)| source == vertex) {
            write!(out, " {}", word_or_quoted(graph.name_of(target)))?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
