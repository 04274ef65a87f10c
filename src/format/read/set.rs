//! Files that hold many mazes: JSON Lines, tokens with a maze a line, and a stack of arrays.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::loaded::Loaded;
use super::reader::Reader;
use super::settle::settle;
use crate::error::{Error, Notes, Result, error};
use crate::format::codec::Fit;
use crate::format::codecs::cells::tokens::{OPENING, has_tokens};
use crate::format::codecs::documents::line::{Entry, number_of};
use crate::format::codecs::tiles::array::{Array, MAGIC};
use crate::format::codecs::tiles::npy::{check_stack, read_slice};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::format::table::Format;
use crate::text::notation::{Notation, TileStyle};
use crate::text::plain::{Line, content, lines, tidy};

const REASON: &str = "it is one of a set";

/// What a file holds.
pub(crate) enum Contents {
    One(Box<Loaded>),
    Set(Set),
}

impl From<Loaded> for Contents {
    fn from(loaded: Loaded) -> Self {
        Self::One(Box::new(loaded))
    }
}

impl Contents {
    /// A set of one is a maze like any other.
    pub(crate) fn into_one(self, notes: &mut Notes) -> Result<Loaded> {
        match self {
            Self::One(loaded) => Ok(*loaded),
            Self::Set(set) if set.count() == 1 => set.load(0, notes),
            Self::Set(set) => Err(error!(
                Unsupported,
                "this is a set of {} mazes, where one is needed; check, inspect, solve and stats take a set",
                set.count()
            )),
        }
    }
}

/// Mazes that are each read when they are asked for, so that a bad one does not hide the rest.
pub(crate) struct Set {
    reader: Reader,
    is_forced: bool,
    members: Members,
}

enum Members {
    /// Each with the number of its line.
    Json(Vec<(usize, String)>),
    Tokens(Vec<(usize, String)>),
    /// The whole file, and the number of its slices.
    Stack(Vec<u8>, usize),
}

impl Set {
    pub(super) fn find(
        reader: &Reader,
        format: Option<Format>,
        source: &Source<'_>,
        notes: &mut Notes,
    ) -> Result<Option<Self>> {
        let may_be = |own: Format| format.is_none_or(|format| format == own);
        let owned = |line: Line<'_>| (line.number, line.text.to_owned());
        let members = if may_be(Format::Npy) && source.bytes.starts_with(MAGIC) {
            let stack = Array::parse(source.bytes)?;
            if stack.count == 1 {
                return Ok(None);
            } else if !source.is_forced {
                check_stack(stack, notes)?;
            }
            Members::Stack(source.bytes.to_vec(), stack.count)
        } else if may_be(Format::Json) && is_json_lines(source) {
            Members::Json(content(source.exact_text).map(owned).collect())
        } else if may_be(Format::Tokens) && is_token_lines(source) {
            let mut lines: Vec<Line<'_>> =
                content(source.text).skip_while(|line| !has_tokens(line)).collect();
            lines.truncate(lines.iter().rposition(has_tokens).map_or(0, |last| last + 1));
            Members::Tokens(lines.into_iter().map(owned).collect())
        } else {
            return Ok(None);
        };
        Ok(Some(Self { reader: reader.clone(), is_forced: source.is_forced, members }))
    }

    pub(crate) fn count(&self) -> usize {
        match &self.members {
            Members::Json(lines) | Members::Tokens(lines) => lines.len(),
            Members::Stack(_, count) => *count,
        }
    }

    /// A line's `n`, or else the maze's place in the set from 1.
    pub(crate) fn number(&self, index: usize) -> Value {
        let own = if let Members::Json(lines) = &self.members { number_of(&lines[index].1) } else { None };
        own.unwrap_or_else(|| (index + 1).into())
    }

    /// Puts an error at a maze's line, if it has one.
    pub(crate) fn locate(&self, index: usize, error: Error) -> Error {
        match (&self.members, error.column()) {
            (Members::Tokens(lines), Some(column)) => error.at((lines[index].0, column)),
            (Members::Json(lines) | Members::Tokens(lines), _) => error.unplaced().on_line(lines[index].0),
            (Members::Stack(..), _) => error.quoted_whole().after(format!("maze {}", index + 1)),
        }
    }

    pub(crate) fn load(&self, index: usize, notes: &mut Notes) -> Result<Loaded> {
        let loaded = match &self.members {
            Members::Json(lines) => self.load_json(&lines[index].1, notes),
            Members::Tokens(lines) => self.load_text(Format::Tokens, &lines[index].1, notes),
            Members::Stack(bytes, _) => self.load_slice(bytes, index, notes),
        };
        loaded.map_err(|error| self.locate(index, error))
    }

    fn source<'a>(&'a self, exact_text: &'a str, text: &'a str) -> Source<'a> {
        let (hints, is_forced) = (&self.reader.hints, self.is_forced);
        Source { bytes: exact_text.as_bytes(), exact_text, text, hints, is_forced, location: None }
    }

    fn load_json(&self, line: &str, notes: &mut Notes) -> Result<Loaded> {
        let Some(entry) = Entry::of(line) else { return self.load_text(Format::Json, line, notes) };
        match entry.document() {
            Some(document) => self.load_text(Format::Json, &document, notes),
            None => {
                let loaded =
                    self.settled(Format::Json, Draft::new(entry.tiles()?, Conventions::Stated), notes)?;
                Ok(Loaded {
                    notation: Some(Notation::Tiles(TileStyle::new("1", "0", "").unmarked())),
                    ..loaded
                })
            }
        }
    }

    fn load_text(&self, format: Format, text: &str, notes: &mut Notes) -> Result<Loaded> {
        let loaded = self.reader.clone().format(format).load_whole(&self.source(text, &tidy(text)), notes)?;
        Ok(Loaded { reason: REASON, ..loaded })
    }

    fn load_slice(&self, bytes: &[u8], index: usize, notes: &mut Notes) -> Result<Loaded> {
        let draft = read_slice(Array::parse(bytes)?.slice(index), &self.source("", ""), notes)?;
        // All of a set have the same moves, so one without a path does not get diagonals.
        self.settled(Format::Npy, Draft { conventions: Conventions::Plain, ..draft }, notes)
    }

    fn settled(&self, format: Format, mut draft: Draft, notes: &mut Notes) -> Result<Loaded> {
        self.reader.warn_of_idle_options(format, &draft, notes);
        settle(&mut draft, &self.reader.hints, notes)?;
        Ok(Loaded::new(format, REASON, draft))
    }
}

/// One line alone is a JSON file, and a damaged first line hides the rest, unless the extension says otherwise.
fn is_json_lines(source: &Source<'_>) -> bool {
    let opens = |line: &Line<'_>| line.text.trim_start().starts_with('{');
    if !lines(source.exact_text)
        .find(|line| !line.text.trim().is_empty() && !line.is_comment())
        .is_some_and(|first| opens(&first))
    {
        return false;
    }
    let is_named = matches!(source.extension().as_deref(), Some("jsonl" | "ndjson"));
    let is_object = |line: &Line<'_>| opens(line) && serde_json::from_str::<IgnoredAny>(line.text).is_ok();
    match &content(source.exact_text).take(2).collect::<Vec<_>>()[..] {
        [only] => is_named && is_object(only),
        [first, second] => {
            opens(second) && is_object(first) || is_named && [first, second].into_iter().any(is_object)
        }
        _ => false,
    }
}

fn is_token_lines(source: &Source<'_>) -> bool {
    (Format::Tokens.codec().recognise)(source) == Fit::Signed
        && content(source.text).filter(|line| line.text.contains(OPENING)).nth(1).is_some()
}
