//! Square cells drawn as posts and thin walls.

use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::text::marks::role_named;
use crate::text::notation::{ArtStyle, Notation};
use crate::text::plain::{self, Line, unread_place};
use crate::text::sheet::mark_places;
use crate::text::wall_art::{self, Posts};

/// Micromouse contest mazes: `o` for posts, `S` for the start and `G` for each goal cell.
pub(in crate::format) const MICROMOUSE: Codec = Codec {
    extensions: &[],
    recognise: |source| fit(source, |posts| posts == Posts::Drawn('o')),
    read: Some(|source, notes| read(source, Conventions::Micromouse, notes)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::MICROMOUSE.write(maze, None, out),
        Holds { marks: MarkRoom::Always, ..Holds::marks(Conventions::Micromouse) },
    ),
};

/// Square cells drawn with `+`, `-` and `|`. Dots and stars are read as posts too.
pub(in crate::format) const ASCII: Codec = Codec {
    extensions: &[],
    recognise: |source| fit(source, |posts| !matches!(posts, Posts::Box | Posts::Drawn('o'))),
    read: Some(|source, notes| read(source, Conventions::Plain, notes)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::ASCII.write(maze, None, out),
        Holds::marks(Conventions::Plain),
    ),
};

/// Square cells drawn with box-drawing characters.
pub(in crate::format) const UNICODE: Codec = Codec {
    extensions: &[],
    recognise: |source| fit(source, |posts| posts == Posts::Box),
    read: Some(|source, notes| read(source, Conventions::Plain, notes)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::UNICODE.write(maze, None, out),
        Holds::marks(Conventions::Plain),
    ),
};

/// `wall` asks for tiles, as do walls that are drawn freehand, so then wall art is only offered.
fn fit(source: &Source<'_>, is_own: fn(Posts) -> bool) -> Fit {
    if !wall_art::posts_of(source.text).is_some_and(is_own) {
        Fit::No
    } else if source.hints.wall.is_some() || wall_art::is_tiles(source.text) {
        Fit::Conceivable
    } else {
        Fit::Evident
    }
}

fn read(source: &Source<'_>, conventions: Conventions, notes: &mut Notes) -> Result<Draft> {
    let (mut maze, style, skipped) = wall_art::read(source.text, source.hints, notes)?;
    let has_place = |line: &Line<'_>| {
        let mut bracketed =
            line.text.split(['(', '[']).skip(1).filter_map(|rest| rest.split_once([')', ']']));
        bracketed.any(|(text, _)| Line { text, ..*line }.integers(2).is_some_and(|place| place.len() == 2))
    };
    // A size takes two numbers, and a start and an end four more.
    let has_ends = |line: &Line<'_>| line.integers(6).is_some_and(|numbers| numbers.len() > 3);
    let is_label = |line: &Line<'_>| role_named(line.text.trim()).is_some();
    let is_unread =
        |line: &Line<'_>| has_ends(line) || skipped.has(line.number) && (has_place(line) || is_label(line));
    // A line next to the walls belongs to the drawing, since it may hold a mark.
    let has_digit = |line: &Line<'_>| line.text.contains(|symbol: char| symbol.is_ascii_digit());
    let round = || plain::lines(source.text).filter(has_digit).collect::<Vec<_>>();
    let is_marked = maze.start.is_some()
        || source.hints.start.is_some()
        || maze.ends.is_empty() && mark_places(&round(), &mut maze, source.hints, notes)?;
    if !is_marked && let Some(line) = plain::lines(source.text).find(is_unread) {
        notes.warn(unread_place(line.number));
    }
    Ok(Draft { notation: Some(Notation::Art(style)), skipped, ..Draft::new(maze, conventions) })
}
