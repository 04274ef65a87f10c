//! Tells a maze's document from a graph's, in either syntax.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{graph, maze, version};
use crate::error::Result;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::{json_guard, yaml};

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Json,
    Yaml,
}

impl Syntax {
    pub(super) fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T> {
        match self {
            Self::Json => json_guard::parse(text),
            Self::Yaml => yaml::parse(text, limits::YAML_BYTES),
        }
    }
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
