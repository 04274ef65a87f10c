//! mazekit's own documents, the same in JSON and in YAML. They are lossless and carry a version.

mod graph;
mod maze;
mod version;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::conventions::Conventions;
use super::source::{Draft, Source};
use super::text::{place_at, syntax_error};
use super::yaml_guard;
use crate::error::Result;
use crate::limits;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Json,
    Yaml,
}

impl Syntax {
    pub(super) fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T> {
        match self {
            Self::Json => {
                check_json_depth(text)?;
                serde_json::from_str(text)
                    .map_err(|cause| syntax_error(&cause, Some((cause.line(), cause.column().max(1)))))
            }
            Self::Yaml => Ok(yaml_guard::parse(text, limits::YAML_BYTES)?.0),
        }
    }
}

fn check_json_depth(text: &str) -> Result<()> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => {
                depth += 1;
                limits::check_nesting(depth).map_err(|error| error.at(place_at(text, offset)))?;
            }
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// Just enough of a document to tell what it is.
#[derive(Deserialize)]
struct Heading {
    #[serde(default)]
    format: serde_json::Value,
    #[serde(default)]
    version: serde_json::Value,
    nodes: Option<IgnoredAny>,
}

/// Returns nothing for a well-formed document of some other program.
pub(super) fn read(source: &Source<'_>, syntax: Syntax) -> Result<Option<Draft>> {
    let heading: Heading = syntax.parse(source.exact_text)?;
    let is_ours = heading.format.as_str().is_some_and(|format| format.starts_with("mazekit"));
    if is_ours {
        version::check(&heading.version)?;
    }
    if heading.nodes.is_some() {
        let stored: graph::Stored = syntax.parse(source.exact_text)?;
        Ok(Some(Draft::new(stored.into_graph(source.hints.directed)?, Conventions::Plain)))
    } else if is_ours {
        let stored: maze::Document = syntax.parse(source.exact_text)?;
        Ok(Some(Draft::new(stored.into_maze()?, Conventions::Stated)))
    } else {
        Ok(None)
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Written<'a> {
    Maze(Box<maze::Document>),
    Graph(graph::View<'a>),
}

pub(crate) fn document(puzzle: &Puzzle) -> impl Serialize + '_ {
    match puzzle {
        Puzzle::Maze(maze) => Written::Maze(maze::Document::of(maze).into()),
        Puzzle::Graph(graph) => Written::Graph(graph::View(graph)),
    }
}
