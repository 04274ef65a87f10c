//! Square cells drawn as posts and thin walls.

use crate::error::Result;
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::text::notation::{ArtStyle, Notation};
use crate::text::wall_art::{self, Posts};

/// Micromouse contest mazes: `o` for posts, `S` for the start and `G` for each goal cell.
pub(in crate::format) const MICROMOUSE: Codec = Codec {
    extensions: &[],
    recognise: |source| Fit::Evident.when(posts_of(source) == Some(Posts::Drawn('o'))),
    read: Some(|source, _| read(source, Conventions::Micromouse)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::MICROMOUSE.write(maze, None, out),
        Holds { marks: MarkRoom::Always, ..Holds::marks(Conventions::Micromouse) },
    ),
};

/// Square cells drawn with `+`, `-` and `|`. Dots and stars are read as posts too.
pub(in crate::format) const ASCII: Codec = Codec {
    extensions: &[],
    recognise: |source| Fit::Evident.when(matches!(posts_of(source), Some(Posts::Drawn(_)))),
    read: Some(|source, _| read(source, Conventions::Plain)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::ASCII.write(maze, None, out),
        Holds::marks(Conventions::Plain),
    ),
};

/// Square cells drawn with box-drawing characters.
pub(in crate::format) const UNICODE: Codec = Codec {
    extensions: &[],
    recognise: |source| Fit::Evident.when(posts_of(source) == Some(Posts::Box)),
    read: Some(|source, _| read(source, Conventions::Plain)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::UNICODE.write(maze, None, out),
        Holds::marks(Conventions::Plain),
    ),
};

/// The posts of a file that is wall art. `wall` asks for tiles instead.
fn posts_of(source: &Source<'_>) -> Option<Posts> {
    if source.hints.wall.is_some() { None } else { Posts::of(source.text) }
}

fn read(source: &Source<'_>, conventions: Conventions) -> Result<Draft> {
    let (maze, style) = wall_art::read(source.text, source.hints)?;
    Ok(Draft { notation: Some(Notation::Art(style)), ..Draft::new(maze, conventions) })
}
