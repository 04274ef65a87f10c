//! mazekit's own documents as YAML.

use std::io::Write;

use super::document::{self, Syntax, document};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::plain::{Line, content};

/// Detection looks for an anchor in this many lines, and for a key in `KEY_LINES`.
const ANCHOR_LINES: usize = 4;
const KEY_LINES: usize = 200;
/// No vertex or edge is written in fewer bytes.
const LEAST_ITEM_BYTES: usize = 20;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["yaml", "yml"],
    recognise: |source| Fit::Signed.when(recognise(source)),
    read: Some(read),
    write: Writer::Lossless(write),
};

fn recognise(source: &Source<'_>) -> bool {
    const KEYS: [&str; 7] = ["format:", "version:", "nodes:", "edges:", "rows:", "ends:", "directed:"];
    let has_key = |line: Line<'_>| {
        let line = line.text.trim_start().replacen('"', "", 2);
        KEYS.iter().any(|key| line.starts_with(key))
    };
    let could_be_document = source.text.contains("mazekit-") || source.text.contains("nodes:");
    let has_anchor = content(source.text).take(ANCHOR_LINES).any(|line| line.text.contains(": &"));
    has_anchor || could_be_document && content(source.text).take(KEY_LINES).any(has_key)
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
        Puzzle::Graph(graph) => LEAST_ITEM_BYTES * (graph.vertex_count() + graph.edges().len()),
    };
    if least_bytes <= limits::YAML_BYTES {
        let text = serde_yaml::to_string(&document(puzzle))
            .map_err(|cause| error!(Unsupported, "cannot write this as YAML: {cause}"))?;
        if text.len() <= limits::YAML_BYTES {
            return Ok(out.write_all(text.as_bytes())?);
        }
    }
    Err(error!(Limit, "this would be past the limit of 16 MiB for YAML; use `to: json`"))
}
