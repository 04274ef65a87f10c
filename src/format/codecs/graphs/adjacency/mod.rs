//! An adjacency list: each vertex, and then its neighbours.

mod column;
mod compass;
mod likeness;
mod lines;
mod numbered;
mod titles;

use std::collections::HashMap;
use std::io::{BufWriter, Write};

pub(super) use likeness::recognise;
use lines::{Entry, Joint};
use titles::after_titles;

use super::listed::{Link, Names, beginning, weight_of};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::codec::{Codec, GraphHolds, Writer};
use crate::format::codecs::documents::dictionary;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::text::marks::{Role, named_vertex};
use crate::text::plain::{self, Decimals, Line, Skipped, has_word, tidy_around_names, word_or_quoted};
use crate::text::table::{before_remark, is_remark, is_underline};

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["adjlist"],
    recognise,
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Edges),
};

/// Without this, a list of few neighbours could be one of edges.
const HEADING: &str = "# adjacency list";
const CLOSERS: [&str; 3] = [" !", " $", " ."];

fn data_lines<'a>(text: &'a str, skipped: &mut Skipped) -> Vec<Line<'a>> {
    let is_data = |line: &Line<'_>| {
        let is_comment = is_remark(line) || is_underline(line);
        if is_comment {
            skipped.by_rule(line.number, "a comment");
        }
        !is_comment
    };
    let mut lines: Vec<_> =
        plain::lines(text).filter(|line| !line.is_blank()).filter(is_data).map(before_remark).collect();
    take_ends(&mut lines, skipped);
    // Programs print `Vertex 0: 1 2`.
    let unlabelled = |line: &Line<'a>| {
        line.text.strip_prefix("Vertex ").or(line.text.strip_prefix("Node ")).filter(|rest| !has_word(rest))
    };
    if lines.iter().all(|line| unlabelled(line).is_some()) {
        lines.iter_mut().for_each(|line| line.text = unlabelled(line).unwrap_or_default());
    }
    // A sign that ends every line only closes it.
    let before = |line: &Line<'a>, sign| line.text.trim_end().strip_suffix(sign);
    if let Some(sign) =
        CLOSERS.into_iter().find(|&sign| lines.iter().all(|line| before(line, sign).is_some()))
    {
        lines.iter_mut().for_each(|line| line.text = before(line, sign).unwrap_or_default());
    }
    lines
}

/// Leaves out `Start: B` and `End: C`, above or below the list, unless other lines have such vertices.
fn take_ends(lines: &mut Vec<Line<'_>>, skipped: &mut Skipped) {
    let Some(last_two) = lines.len().checked_sub(2) else { return };
    let are_ends = |&at: &usize| {
        let (pair, others) = (&lines[at..at + 2], lines[..at].iter().chain(&lines[at + 2..]));
        let labels = [0, 1].map(|index| pair[index].text.split([':', '=']).next().unwrap_or_default().trim());
        let has_role = |index: usize, role| {
            named_vertex(&pair[index]).is_some_and(|(own, name)| {
                own == role && !name.contains([' ', ',', '(', '[']) && !name.is_empty()
            })
        };
        has_role(0, Role::Start)
            && has_role(1, Role::End)
            && !others.into_iter().any(|line| labels.iter().any(|label| line.text.contains(label)))
    };
    if let Some(at) = [0, last_two].into_iter().find(are_ends) {
        lines.drain(at..at + 2).for_each(|line| skipped.by_rule(line.number, "the start or the end"));
    }
}

pub(in crate::format) fn is_table_of_rooms(text: &str) -> bool {
    let skipped = &mut Skipped::default();
    let lines = data_lines(beginning(text), skipped);
    compass::entries(&lines, skipped, &mut Notes::default()).is_some() || column::entries(&lines).is_some()
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(draft) = dictionary::read(source, notes) {
        return Ok(draft);
    }
    let (text, mut skipped) = (tidy_around_names(source.exact_text), Skipped::default());
    let lines = data_lines(&text, &mut skipped);
    let entries = match compass::entries(&lines, &mut skipped, notes) {
        Some(entries) => entries?,
        None => column::entries(&lines)
            .or_else(|| numbered::entries(&lines, &mut skipped, notes))
            .unwrap_or_else(|| lines::entries(after_titles(&lines, &mut skipped, notes))),
    };
    let joint = entries.iter().map(|entry| entry.joint).find(|&joint| joint != Joint::Gap);
    let mut names = Names::default();
    for Entry { line, vertex, neighbours, joint: own } in &entries {
        if joint.is_some() && *own == Joint::Gap && (!neighbours.is_empty() || vertex.raw.contains(' ')) {
            return Err(error!(Input, "this line lacks the colon or the arrow that the others have")
                .on_line(line.number));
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
            } else if name.raw == name.text && name.raw.contains('(') && !name.raw.contains(')') {
                return Err(
                    line.fault(name.raw, "lacks its closing bracket; a weight must have no comma in it")
                );
            }
            let weight =
                weight.as_ref().map_or(Ok(1.0), |weight| weight_of(line, weight, Decimals::default()))?;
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
            let pairs =
                first_few(one_sided.iter().map(|link| format!("{}–{}", name(link.from), name(link.to))));
            notes.warn(format!(
                "one-sided pairs are taken as connected both ways: {pairs}; `directed` reads them as one-way"
            ));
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
    let ordered =
        |(a, b, _): (usize, usize, f64)| if graph.is_directed() { (a, b) } else { (a.min(b), a.max(b)) };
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
