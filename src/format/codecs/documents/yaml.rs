//! Documents as YAML.

use std::io::Write;

use super::document::{self, Syntax, document};
use super::fence::Listing;
use super::foreign;
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::plain::{Line, content};
use crate::text::yaml::is_typed_in_yaml_1_1;

/// Detection looks for an anchor in this many lines, and for a key in `KEY_LINES`.
const ANCHOR_LINES: usize = 4;
const KEY_LINES: usize = 200;
/// No vertex or edge is written in fewer bytes.
const LEAST_ITEM_BYTES: usize = 20;

pub(in crate::format) const CODEC: Codec =
    Codec { extensions: &["yaml", "yml"], recognise, read: Some(read), write: Writer::Lossless(write) };

fn is_document(source: &Source<'_>) -> bool {
    const KEYS: [&str; 7] = ["format:", "version:", "nodes:", "edges:", "rows:", "ends:", "directed:"];
    let has_key = |line: Line<'_>| {
        let line = line.text.trim_start().replacen('"', "", 2);
        KEYS.iter().any(|key| line.starts_with(key))
    };
    let could_be_document = source.text.contains("mazekit-") || source.text.contains("nodes:");
    let has_anchor = content(source.text).take(ANCHOR_LINES).any(|line| line.text.contains(": &"));
    has_anchor || could_be_document && content(source.text).take(KEY_LINES).any(has_key)
}

/// Lines such as `maze:` and `start: 1,1` head plain text too, so without the extension it takes a list or a
/// block of text under a key that holds data, or nesting that makes a maze or a graph.
fn foreign_fit(source: &Source<'_>) -> Fit {
    let lines = || content(source.text).take(KEY_LINES).map(|line| line.text);
    let pairs = || lines().zip(lines().skip(1));
    let is_item = |line: &str| line.trim_start().starts_with("- ");
    let data_after = |line| {
        let (key, rest) = str::split_once(line, ':')?;
        foreign::is_data_key(key.trim()).then_some(rest.trim())
    };
    let opens_data = pairs().any(|(line, next)| {
        data_after(line).is_some_and(|rest| rest.starts_with('|') || rest.is_empty() && is_item(next))
    });
    let has_inline_data = lines().filter_map(data_after).any(|rest| rest.starts_with(['[', '{']));
    let nests = lines().any(|line| line.starts_with("- [") || is_item(line) && line.contains(": "))
        || pairs().any(|(line, next)| {
            line.ends_with(':') && (is_item(next) || next.starts_with("  ") && next.contains(':'))
        });
    let is_named = source.extension().is_some_and(|extension| CODEC.extensions.contains(&&*extension))
        && (nests || lines().any(|line| line.contains(':')));
    if !(is_named || opens_data || has_inline_data || nests) {
        return Fit::No;
    }
    match Syntax::Yaml.tree(source.exact_text) {
        Err(_) if is_named => Fit::Signed,
        Err(_) => Fit::Plausible.when(opens_data),
        Ok(tree) if !tree.has_children() => Fit::No,
        Ok(_) if opens_data || is_named && (nests || has_inline_data) => Fit::Signed,
        Ok(_) if has_inline_data => Fit::Evident,
        Ok(tree) if foreign::read(&tree, source, &mut Notes::default()).is_ok() => Fit::Evident,
        Ok(_) => Fit::Conceivable,
    }
}

fn fit(source: &Source<'_>) -> Fit {
    if is_document(source) { Fit::Signed } else { foreign_fit(source) }
}

fn recognise(source: &Source<'_>) -> Fit {
    let listing = Listing::find(source.exact_text, CODEC.extensions);
    listing.map_or_else(|| fit(source), |listing| fit(&listing.as_source(source)))
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let mut read = |source: &Source<'_>| document::read(source, Syntax::Yaml, notes);
    match Listing::find(source.exact_text, CODEC.extensions) {
        Some(listing) => listing.read(source, read),
        None => read(source),
    }
}

/// Quotes the names and the rows that an older reader would not take for text. Each has a line to itself.
fn quoted_for_all_readers(text: &str) -> String {
    const LEADS: [&str; 4] = ["- id: ", "- source: ", "  target: ", "- "];
    let line = |line: &str| match LEADS.iter().find_map(|lead| Some((lead, line.strip_prefix(lead)?))) {
        Some((lead, value)) if is_typed_in_yaml_1_1(value) => format!("{lead}'{value}'\n"),
        _ => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}

/// What could not be read again is not written.
pub(in crate::format) fn check_length(bytes: usize) -> Result<()> {
    if bytes > limits::YAML_BYTES {
        return Err(error!(Limit, "this would be past the limit of 16 MiB for YAML; use `to: json`"));
    }
    Ok(())
}

fn write(puzzle: &Puzzle, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    check_length(match puzzle {
        Puzzle::Maze(maze) => maze.layout.node_count(),
        Puzzle::Graph(graph) => LEAST_ITEM_BYTES * (graph.vertex_count() + graph.edges().len()),
    })?;
    let text = serde_yaml::to_string(&document(puzzle))
        .map(|text| quoted_for_all_readers(&text))
        .map_err(|cause| error!(Unsupported, "cannot write this as YAML: {cause}"))?;
    check_length(text.len())?;
    Ok(out.write_all(text.as_bytes())?)
}
