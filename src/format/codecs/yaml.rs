//! mazekit's own documents as YAML.

use std::io::Write;

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Writer};
use crate::format::document::{self, Syntax, document};
use crate::format::source::{Draft, Source};
use crate::format::text::content;
use crate::limits;
use crate::puzzle::Puzzle;

pub(super) const CODEC: Codec =
    Codec { extensions: &["yaml", "yml"], recognise, read: Some(read), write: Writer::Lossless(write) };

fn recognise(source: &Source<'_>) -> bool {
    let keys = ["format:", "version:", "nodes:", "edges:", "rows:", "ends:", "directed:"];
    let has_key = |key: &&str| {
        content(source.text)
            .take(200)
            .any(|line| line.text.trim_start().replacen('"', "", 2).starts_with(key))
    };
    source.text.contains(':')
        && (source.text.contains("mazekit-") || source.text.contains("nodes:"))
        && keys.iter().any(has_key)
        || content(source.text).take(4).any(|line| line.text.contains(": &"))
}

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    document::read(source, Syntax::Yaml)?.ok_or_else(|| {
        error!(Input, "this YAML is no maze or graph document; a recipe goes to `mazekit batch`")
    })
}

/// What could not be read again is not written.
fn write(puzzle: &Puzzle, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let least_bytes = match puzzle {
        Puzzle::Maze(maze) => maze.layout.node_count(),
        Puzzle::Graph(graph) => 20 * (graph.vertex_count() + graph.edges().len()),
    };
    let text =
        (least_bytes <= limits::YAML_BYTES).then(|| serde_yaml::to_string(&document(puzzle))).transpose();
    match text.map_err(|cause| error!(Unsupported, "cannot write this as YAML: {cause}"))? {
        Some(text) if text.len() <= limits::YAML_BYTES => Ok(out.write_all(text.as_bytes())?),
        _ => Err(error!(Limit, "this would be past the limit of 16 MiB for YAML; use --to json")),
    }
}
