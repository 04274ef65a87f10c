//! mazekit's own documents, the same in JSON and in YAML. They are lossless and carry a version.

mod graph;
mod maze;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::source::{Custom, Draft, Source};
use super::text::{Place, place_at};
use super::yaml_guard;
use crate::error::{Error, Result, error};
use crate::limits;
use crate::puzzle::Puzzle;

const VERSION: u64 = 1;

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

/// A parser's error, with its place moved from the end of the message to the front.
pub(super) fn syntax_error(cause: &impl std::fmt::Display, place: Option<Place>) -> Error {
    let message = cause.to_string();
    let message: String = message.split(" at line ").next().unwrap_or_default().chars().take(300).collect();
    place.into_iter().fold(error!(Input, "{message}"), Error::at)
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
    format: Option<serde_json::Value>,
    version: Option<serde_json::Value>,
    nodes: Option<IgnoredAny>,
}

/// Returns nothing for a well-formed document of some other program.
pub(super) fn read(source: &Source<'_>, syntax: Syntax) -> Result<Option<Draft>> {
    let heading: Heading = syntax.parse(source.exact_text)?;
    let format = heading
        .format
        .as_ref()
        .and_then(|format| format.as_str())
        .filter(|format| format.starts_with("mazekit"));
    if format.is_some()
        && heading.version.as_ref().and_then(|version| version.as_f64()) != Some(VERSION as f64)
    {
        let version = heading.version.map_or("none".to_owned(), crate::error::quoted);
        return Err(error!(
            Unsupported,
            "this document's version is {version}, and this mazekit reads version {VERSION}; a newer one may read it"
        ));
    }
    Ok(match (format, heading.nodes) {
        (_, Some(_)) => Some(Draft::new(
            syntax.parse::<graph::Stored>(source.exact_text)?.into_graph(source.hints.directed)?,
            Custom::Plain,
        )),
        (Some(_), None) => {
            Some(Draft::new(syntax.parse::<maze::Document>(source.exact_text)?.into_maze()?, Custom::Stated))
        }
        (None, None) => None,
    })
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
