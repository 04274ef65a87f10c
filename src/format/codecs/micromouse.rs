//! Micromouse contest mazes: `o` for posts, `S` for the start and `G` for each goal cell.

use crate::format::codec::{Codec, Holds, MarkRoom, Writer};
use crate::format::source::Custom;
use crate::format::wall_art::{ArtStyle, first_post, read_art, write_art};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| first_post(source) == Some('o'),
    read: Some(|source, _| read_art(source, Custom::Micromouse)),
    write: Writer::Cells(
        |maze, out, _| write_art(maze, &ArtStyle::MICROMOUSE, None, out),
        Holds { marks: MarkRoom::Always, ..Holds::marks(Custom::Micromouse) },
    ),
};
