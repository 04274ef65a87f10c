//! mazekit's own documents as JSON. Node-link graphs from elsewhere are read too, and so is any object that
//! holds one grid.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Map, Value};

use super::document::{self, Syntax, document};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::codecs::tiles::grid;
use crate::format::source::{Draft, Source};
use crate::maze::Position;
use crate::puzzle::Puzzle;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["json"],
    recognise: |source| Fit::Signed.when(recognise(source)),
    read: Some(read),
    write: Writer::Lossless(write),
};

const GRID_KEYS: [&str; 6] = ["grid", "maze", "map", "tiles", "rows", "layout"];
const START_KEYS: [&str; 2] = ["start", "entrance"];
const END_KEYS: [&str; 4] = ["end", "goal", "exit", "finish"];

/// An object begins with a key and a colon, which tells it from a C array of strings.
fn recognise(source: &Source<'_>) -> bool {
    let key = source.text.trim_start().strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|rest| rest.split_once('"')).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if source.text.trim_start().starts_with('[') {
        return grid::read(source, notes);
    }
    match document::read(source, Syntax::Json)? {
        Some(draft) => Ok(draft),
        None => read_foreign(&Syntax::Json.parse(source.exact_text)?, source, notes),
    }
}

/// Another program's object, with a grid and perhaps a start and an end under the usual names.
fn read_foreign(object: &Map<String, Value>, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let is_rows = |value: &&Value| value[0].is_array() || value[0].is_string();
    let rows = GRID_KEYS.iter().find_map(|key| object.get(*key).filter(is_rows)).ok_or_else(|| {
        error!(Input, "this JSON has no mazekit document, no nodes, and no grid, maze, map or tiles")
    })?;
    let mut draft = grid::read(&Source { text: &rows.to_string(), is_forced: true, ..*source }, notes)?;
    let Puzzle::Maze(maze) = &mut draft.puzzle else { return Ok(draft) };
    if source.hints.start.is_none()
        && let Some(at) = position(object, &START_KEYS, notes)
    {
        maze.start = Some(maze.spot_at(at, "start")?);
    }
    if source.hints.ends.is_empty()
        && let Some(at) = position(object, &END_KEYS, notes)
    {
        maze.ends = vec![maze.spot_at(at, "end")?];
    }
    Ok(draft)
}

/// The position under one of these keys, the first of which is its flag's name.
fn position(object: &Map<String, Value>, keys: &[&str], notes: &mut Notes) -> Option<Position> {
    let whole = |value: &Value| usize::try_from(value.as_u64()?).ok();
    keys.iter().find_map(|&key| {
        let value = object.get(key)?;
        let named = |row, column| whole(&value[row]).zip(whole(&value[column]));
        let listed = whole(&value[0]).zip(whole(&value[1]));
        if listed.is_some_and(|(row, column)| row != column) {
            notes.note(format!("taking \"{key}\" as [row, col]; `{}` picks another", keys[0]));
        }
        listed.or_else(|| named("row", "col")).or_else(|| named("y", "x"))
    })
}

fn write(puzzle: &Puzzle, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let mut serializer =
        serde_json::Serializer::with_formatter(io::BufWriter::new(out), OneItemALine::default());
    document(puzzle).serialize(&mut serializer).map_err(io::Error::from)?;
    let mut out = serializer.into_inner();
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Gives a line to each key of the document and to each item of its lists.
#[derive(Default)]
struct OneItemALine {
    depth: usize,
}

impl Formatter for OneItemALine {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(match (self.depth, first) {
            (1, true) => b"\n  ",
            (1, false) => b",\n  ",
            (_, true) => b"",
            (_, false) => b", ",
        })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"\n    " } else { b",\n    " })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"\n  ]")
    }
}
