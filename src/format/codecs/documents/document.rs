//! Tells a maze's document from a graph's, and both from another program's, in either syntax.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{foreign, graph, maze, version};
use crate::error::{Notes, Result, error};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::text::plain::tidy;
use crate::text::tree::Tree;
use crate::text::{json_guard, yaml};

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Json,
    Yaml,
}

impl Syntax {
    pub(super) fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T> {
        match self {
            Self::Json => json_guard::parse_leniently(text),
            Self::Yaml => yaml::parse(text, limits::YAML_BYTES),
        }
    }

    pub(super) fn tree(self, text: &str) -> Result<Tree> {
        match self {
            Self::Json => Tree::APPETITE.check(text).and_then(|()| self.parse(text)),
            // A row such as 0110 is no number.
            Self::Yaml => {
                // Text pasted from a page has no-break spaces where YAML needs plain ones.
                let is_pasted = [":\u{a0}", "\n\u{a0}", "-\u{a0}"].iter().any(|gap| text.contains(gap));
                let text = if is_pasted { tidy(text) } else { text.into() };
                Tree::deserialize(yaml::parse_as_written(&text, limits::YAML_BYTES)?.0)
                    .map_err(|cause| error!(Input, "{cause}"))
            }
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

pub(super) fn read(source: &Source<'_>, syntax: Syntax, notes: &mut Notes) -> Result<Draft> {
    let text = source.exact_text;
    let is_ours = |heading: &Heading| heading.format.as_str().is_some_and(|name| name.starts_with("mazekit"));
    let Some(heading) = syntax.parse(text).ok().filter(is_ours) else {
        return foreign::read(&syntax.tree(text)?, source, notes);
    };
    version::check(&heading.version)?;
    if heading.nodes.is_some() {
        let stored: graph::Stored = syntax.parse(text)?;
        let stated = stored.stated();
        Ok(Draft { stated, ..Draft::new(stored.into_graph(source.hints.directed)?, Conventions::Plain) })
    } else {
        let stored: maze::Document = syntax.parse(text)?;
        let stated = stored.stated();
        Ok(Draft { stated, ..Draft::new(stored.into_maze()?, Conventions::Stated) })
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
