//! The Graph Modelling Language, as NetworkX, igraph, Gephi and yEd write it: keys, each with a value or a
//! list in square brackets.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::io::Write;

use super::attributes::{EdgeAttributes, VertexAttributes, Way};
use super::builder::{Builder, Naming};
use super::scanner::Scanner;
use crate::error::{Notes, Result, error, quoted};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::limits;
use crate::text::xml::{Element, without_entities};

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["gml"],
    recognise: |source| Fit::Signed.when(opens_a_graph(&mut Scanner::opening(source.exact_text)).is_ok()),
    read: Some(read),
    write: Writer::Graph(write, GraphHolds::Everything),
};

/// Keys such as `Creator` may come first. The first key inside tells `graph [` from an array in a program.
fn opens_a_graph(scanner: &mut Scanner<'_>) -> Result<()> {
    while key(scanner)? != "graph" {
        value(scanner)?;
    }
    scanner.expect("[")?;
    key(scanner)?;
    scanner.expect("[").or_else(|_| value(scanner).map(drop))
}

fn key<'a>(scanner: &mut Scanner<'a>) -> Result<&'a str> {
    let rest = scanner.rest();
    if !rest.starts_with(|symbol: char| symbol.is_ascii_alphabetic() || symbol == '_') {
        return Err(scanner.expected("a key or ']'"));
    }
    Ok(scanner
        .take(rest.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').unwrap_or(rest.len())))
}

fn value<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let rest = scanner.rest();
    if let Some(inside) = rest.strip_prefix('"') {
        let length = inside.find('"').ok_or_else(|| scanner.fault("this quote is never closed"))?;
        scanner.take(length + 2);
        return Ok(without_entities(&inside[..length]));
    }
    match rest.find(|symbol: char| symbol.is_whitespace() || "[]\"".contains(symbol)).unwrap_or(rest.len()) {
        0 => Err(scanner.expected("a value")),
        length => Ok(scanner.take(length).into()),
    }
}

/// A list is an element, and its plain values are attributes. At depth 0 it is the whole file.
fn list(scanner: &mut Scanner<'_>, name: &str, line: usize, depth: usize) -> Result<Element> {
    limits::check_nesting(depth).map_err(|error| error.on_line(line))?;
    let mut element = Element { name: name.to_owned(), line, ..Element::default() };
    while !if depth == 0 { scanner.rest().is_empty() } else { scanner.accept("]") } {
        let (line, key) = (scanner.line, key(scanner)?);
        if scanner.accept("[") {
            element.children.push(list(scanner, key, line, depth + 1)?);
        } else {
            element.attributes.push((key.to_owned(), value(scanner)?.into_owned()));
        }
    }
    Ok(element)
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let mut scanner = Scanner::new(source.exact_text);
    let file = list(&mut scanner, "file", 1, 0)?;
    let graph = file.only_child("graph")?;
    let mut builder = Builder::default();
    builder.is_directed = is_directed(graph)?.unwrap_or(false);
    for node in graph.children_named("node") {
        let mut attributes = VertexAttributes::default();
        node.attributes.iter().for_each(|(key, value)| attributes.set(key, value));
        builder.declare(node.required("id")?, &attributes, node.line)?;
    }
    for edge in graph.children_named("edge") {
        let mut attributes = EdgeAttributes::default();
        for (key, value) in &edge.attributes {
            attributes.set(key, value).map_err(|error| error.on_line(edge.line))?;
        }
        attributes.way = is_directed(edge)?.map(Way::of);
        builder.join([edge.required("source")?, edge.required("target")?], attributes, edge.line);
    }
    // A list with both of an edge's ends is an edge whose key is damaged.
    let has_ends = |list: &&Element| list.attribute("source").and(list.attribute("target")).is_some();
    if let Some(stray) = graph.children.iter().filter(has_ends).find(|list| list.name != "edge") {
        return Err(error!(Input, "expected 'edge', not {}", quoted(&stray.name)).on_line(stray.line));
    }
    Ok(Draft { skipped: scanner.skipped, ..builder.finish(Naming::Labels, source.hints, notes)? })
}

fn is_directed(list: &Element) -> Result<Option<bool>> {
    list.choice("directed", &[("0", false), ("1", true), ("false", false), ("true", true)])
}

fn write(graph: &Graph, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    writeln!(out, "graph [\n  directed {}", u8::from(graph.is_directed()))?;
    // NetworkX refuses parallel edges unless it is told of them.
    let mut pairs = HashSet::new();
    let pair = |a: usize, b: usize| if graph.is_directed() || a < b { (a, b) } else { (b, a) };
    if !graph.edges().all(|(source, target, _)| pairs.insert(pair(source, target))) {
        writeln!(out, "  multigraph 1")?;
    }
    for (vertex, name) in graph.names().enumerate() {
        write!(out, "  node [ id {vertex} label \"{}\" kind \"{}\"", escaped(name), graph.kind_of(vertex))?;
        if let Some((row, column)) = graph.position(vertex) {
            write!(out, " row {row} col {column}")?;
        }
        writeln!(out, " ]")?;
    }
    for (source, target, weight) in graph.edges() {
        // A number without a point is an integer, which has only 32 bits.
        let point = if weight.fract() == 0.0 && weight > f64::from(i32::MAX) { ".0" } else { "" };
        writeln!(out, "  edge [ source {source} target {target} weight {weight}{point} ]")?;
    }
    Ok(writeln!(out, "]")?)
}

/// GML is ASCII, and has entities for all else.
fn escaped(name: &str) -> impl Display {
    fmt::from_fn(move |f| {
        name.chars().try_for_each(|symbol| match symbol {
            '"' => f.write_str("&quot;"),
            '&' => f.write_str("&amp;"),
            ' '..='~' => symbol.fmt(f),
            _ => write!(f, "&#{};", u32::from(symbol)),
        })
    })
}
