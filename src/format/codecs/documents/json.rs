//! Documents as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

use super::document::{self, Syntax, document};
use super::fence::Listing;
use super::{foreign, fragment};
use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::codecs::tiles::grid;
use crate::format::source::{Draft, Source};
use crate::puzzle::Puzzle;

pub(in crate::format) const CODEC: Codec =
    Codec { extensions: &["json"], recognise, read: Some(read), write: Writer::Lossless(write) };

const LABELS: [&str; 3] = ["json", "json5", "jsonc"];

/// An object begins with a key and a colon, which tells it from a C array of strings. Source code has looser
/// keys too, so with those it matters whether the whole text parses.
fn fit(source: &Source<'_>) -> Fit {
    let Some((key, _)) = first_object(source.text).and_then(|inside| inside.split_once(':')) else {
        return Fit::No;
    };
    let key = key.trim_end();
    if key.starts_with('"') && key.ends_with('"') && key.matches('"').count() == 2
        || Syntax::Json.tree(source.exact_text).is_ok()
    {
        Fit::Signed
    } else {
        Fit::Evident.when(foreign::is_data_key(key.trim_matches('\'')))
    }
}

fn listing(source: &Source<'_>) -> Option<Listing> {
    Listing::find(source.exact_text, &LABELS).filter(|_| first_object(source.text).is_none())
}

fn recognise(source: &Source<'_>) -> Fit {
    if fragment::read(source, &mut Notes::default()).is_some() {
        return Fit::Signed;
    }
    listing(source).map_or_else(|| fit(source), |listing| fit(&listing.as_source(source)))
}

/// What follows the first brace, if only brackets and comments come before it.
fn first_object(text: &str) -> Option<&str> {
    let mut rest = after_comments(text);
    while let Some(inside) = rest.strip_prefix('[') {
        rest = after_comments(inside);
    }
    rest.strip_prefix('{').map(after_comments)
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let closed = |(open, close)| Some(text.strip_prefix::<&str>(open)?.split_once::<&str>(close)?.1);
        match [("//", "\n"), ("/*", "*/")].into_iter().find_map(closed) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    match listing(source) {
        Some(listing) => listing.read(source, |inner| read_bare(inner, notes)),
        None => fragment::read(source, notes).map_or_else(|| read_bare(source, notes), Ok),
    }
}

fn read_bare(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if source.text.trim_start().starts_with('[') && first_object(source.text).is_none() {
        return grid::read(source, notes);
    }
    document::read(source, Syntax::Json, notes)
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
