//! Graphviz's language. A corridor's cost is its label and its `cost`, since Graphviz has a `weight` of
//! its own.

mod parser;
mod words;

use std::io::Write;

use super::scanner::Scanner;
use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::format::source::Source;
use crate::graph::{Graph, VertexKind};

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["dot", "gv"],
    recognise,
    read: Some(parser::read),
    write: Writer::Graph(write, GraphHolds::Everything),
};

fn recognise(source: &Source<'_>) -> Fit {
    let mut scanner = Scanner::opening(source.exact_text);
    match parser::header(&mut scanner) {
        Ok(_) if scanner.accept("{") => Fit::Signed,
        // The brace may be lost, or this may be an edge from a vertex called `graph`.
        Ok(_) if source.text.trim_end().ends_with('}') => Fit::Evident,
        _ => Fit::Evident.when(source.extension().is_some_and(|own| CODEC.extensions.contains(&&*own))),
    }
}

fn write(graph: &Graph, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    // Graphviz reads entities and backslash codes even inside quotes.
    let name =
        |vertex| graph.name_of(vertex).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    let (keyword, line) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
    writeln!(out, "{keyword} maze {{\n  rankdir=LR;")?;
    for vertex in 0..graph.vertex_count() {
        let kind = graph.kind_of(vertex);
        let position = graph.position(vertex).map_or(String::new(), |(row, column)| {
            format!(", row={row}, col={column}, pos=\"{column},-{row}\"")
        });
        let rim = if matches!(kind, VertexKind::Start | VertexKind::End) { ", peripheries=2" } else { "" };
        writeln!(out, "  \"{}\" [kind=\"{kind}\"{position}{rim}];", name(vertex))?;
    }
    let is_weighted = graph.is_weighted();
    for (source, target, weight) in graph.edges() {
        // The label is rounded to two decimals, and the cost is exact.
        let label = if is_weighted {
            format!(", label=\"{}\"", (weight * 100.0).round() / 100.0)
        } else {
            String::new()
        };
        writeln!(out, "  \"{}\" {line} \"{}\" [cost={weight}{label}];", name(source), name(target))?;
    }
    Ok(writeln!(out, "}}")?)
}
