//! Mermaid flowcharts. Vertices get made-up ids, so that no name can be taken for a keyword.

use std::io::Write;

use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::graph::Graph;

const OPENINGS: [&str; 6] = ["flowchart ", "graph TD", "graph TB", "graph BT", "graph LR", "graph RL"];
/// Mermaid's `maxEdges`, unless a site raises it.
const MOST_EDGES: usize = 500;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["mmd", "mermaid"],
    recognise: |source| Fit::Signed.when(OPENINGS.iter().any(|opening| source.text.starts_with(opening))),
    read: None,
    write: Writer::Graph(write, GraphHolds::Everything),
};

fn write(graph: &Graph, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    if graph.edges().len() > MOST_EDGES {
        notes.warn(format!(
            "Mermaid draws at most {MOST_EDGES} edges by default, and this graph has {}; `to: dot` has no limit",
            graph.edges().len()
        ));
    }
    writeln!(out, "flowchart LR")?;
    for (vertex, name) in graph.names().enumerate() {
        // Labels are HTML and Markdown, so anything but a letter or digit is given by its code.
        let escape = |symbol: char| {
            if symbol.is_alphanumeric() || symbol == ' ' {
                symbol.to_string()
            } else {
                format!("#{};", u32::from(symbol))
            }
        };
        writeln!(out, "  v{vertex}([\"{}\"])", name.chars().map(escape).collect::<String>())?;
    }
    let (line, is_weighted) = (if graph.is_directed() { "-->" } else { "---" }, graph.is_weighted());
    for (source, target, weight) in graph.edges() {
        let label =
            if is_weighted { format!("|{}|", (weight * 1000.0).round() / 1000.0) } else { String::new() };
        writeln!(out, "  v{source} {line}{label} v{target}")?;
    }
    Ok(())
}
