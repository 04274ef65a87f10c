//! Micromouse contest mazes: `o` for posts, `S` for the start and `G` for each goal cell.

use crate::format::codec::{Codec, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::notation::ArtStyle;
use crate::format::wall_art::{self, Posts};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| wall_art::posts_of(source) == Some(Posts::Drawn('o')),
    read: Some(|source, _| wall_art::read(source, Conventions::Micromouse)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::MICROMOUSE.write(maze, None, out),
        Holds { marks: MarkRoom::Always, ..Holds::marks(Conventions::Micromouse) },
    ),
};
