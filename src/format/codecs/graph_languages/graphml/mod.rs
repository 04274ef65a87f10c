//! GraphML, for NetworkX, Gephi and yEd.

mod read;

use std::io::Write;

use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, GraphHolds, Writer};
use crate::graph::Graph;
use crate::render::escape_xml;
use crate::text::xml;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["graphml"],
    recognise: |source| Fit::Signed.when(xml::has_root(source.text, "graphml")),
    read: Some(read::read),
    write: Writer::Graph(write, GraphHolds::Everything),
};

fn write(graph: &Graph, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let name = |vertex| escape_xml(graph.name_of(vertex));
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    for (key, owner, kind) in [
        ("kind", "node", "string"),
        ("row", "node", "int"),
        ("col", "node", "int"),
        ("weight", "edge", "double"),
    ] {
        writeln!(out, r#"  <key id="{key}" for="{owner}" attr.name="{key}" attr.type="{kind}"/>"#)?;
    }
    writeln!(
        out,
        r#"  <graph edgedefault="{}">"#,
        if graph.is_directed() { "directed" } else { "undirected" }
    )?;
    for vertex in 0..graph.vertex_count() {
        write!(out, r#"    <node id="{}"><data key="kind">{}</data>"#, name(vertex), graph.kind_of(vertex))?;
        if let Some((row, column)) = graph.position(vertex) {
            write!(out, r#"<data key="row">{row}</data><data key="col">{column}</data>"#)?;
        }
        writeln!(out, "</node>")?;
    }
    for (source, target, weight) in graph.edges() {
        writeln!(
            out,
            r#"    <edge source="{}" target="{}"><data key="weight">{weight}</data></edge>"#,
            name(source),
            name(target)
        )?;
    }
    Ok(writeln!(out, "  </graph>\n</graphml>")?)
}
