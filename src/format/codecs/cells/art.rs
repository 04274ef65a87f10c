//! Square cells drawn as posts and thin walls.

use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::text::notation::{ArtStyle, Notation};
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
    let (maze, style, skipped) = wall_art::read(source.text, source.hints, notes)?;
    Ok(Draft { notation: Some(Notation::Art(style)), skipped, ..Draft::new(maze, conventions) })
}
