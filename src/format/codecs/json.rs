//! mazekit's own documents as JSON. Node-link graphs from elsewhere are read too, and so is any object that
//! holds one grid.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Map, Value};

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Writer};
use crate::format::document::{self, Syntax, document};
use crate::format::sheet;
use crate::format::source::{Draft, Source};
use crate::puzzle::Puzzle;

pub(super) const CODEC: Codec =
    Codec { extensions: &["json"], recognise, read: Some(read), write: Writer::Lossless(write) };

/// An object begins with a key and a colon, which tells it from a C array of strings.
fn recognise(source: &Source<'_>) -> bool {
    let key = source.text.trim_start().strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|rest| rest.split_once('"')).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if source.text.trim_start().starts_with('[') {
        return sheet::read(source, notes);
    }
    if let Some(draft) = document::read(source, Syntax::Json)? {
        return Ok(draft);
    }
    let object: Map<String, Value> = Syntax::Json.parse(source.exact_text)?;
    let is_rows = |value: &&Value| {
        value.as_array().and_then(|rows| rows.first()).is_some_and(|row| row.is_array() || row.is_string())
    };
    let named = ["grid", "maze", "map", "tiles", "rows", "layout"]
        .iter()
        .find_map(|key| object.get(*key).filter(is_rows));
    let rows = named.ok_or_else(|| {
        error!(Input, "this JSON has no mazekit document, no nodes, and no grid, maze, map or tiles")
    })?;
    let text = rows.to_string();
    let mut draft = sheet::read(&Source { text: &text, is_forced: true, ..*source }, notes)?;
    if let Puzzle::Maze(maze) = &mut draft.puzzle {
        let given = |keys: &[&str], role| keys.iter().find_map(|key| position(object.get(*key)?, key, role));
        let start = given(&["start", "entrance"], "start").filter(|_| source.hints.start.is_none());
        let end = given(&["end", "goal", "exit", "finish"], "end").filter(|_| source.hints.ends.is_empty());
        for (at, role, note) in start.into_iter().chain(end) {
            let spot = maze.spot_at(at, role)?;
            if role == "start" {
                maze.start = Some(spot)
            } else {
                maze.ends = vec![spot]
            }
            note.into_iter().for_each(|note| notes.note(note));
        }
    }
    Ok(draft)
}

/// A position, with a note if its order had to be assumed.
fn position<'a>(
    value: &Value,
    key: &str,
    role: &'a str,
) -> Option<((usize, usize), &'a str, Option<String>)> {
    let whole = |value: &Value| usize::try_from(value.as_u64()?).ok();
    let at = whole(&value["row"]).zip(whole(&value["col"])).or(whole(&value["y"]).zip(whole(&value["x"])));
    let pair = whole(&value[0]).zip(whole(&value[1]));
    let note = pair
        .filter(|(row, column)| row != column)
        .map(|_| format!("taking \"{key}\" as [row, col]; --{role} picks another"));
    Some((at.or(pair)?, role, note))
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
        let gap: &[u8] = if self.depth == 1 { b",\n  " } else { b", " };
        out.write_all(if !first {
            gap
        } else if self.depth == 1 {
            &gap[1..]
        } else {
            b""
        })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(&b",\n    "[usize::from(first)..])
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"\n  ]")
    }
}
