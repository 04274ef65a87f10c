//! Square cells drawn with box-drawing characters.

use crate::format::codec::{Codec, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::notation::ArtStyle;
use crate::format::wall_art::{self, Posts};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| wall_art::posts_of(source) == Some(Posts::Box),
    read: Some(|source, _| wall_art::read(source, Conventions::Plain)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::UNICODE.write(maze, None, out),
        Holds::marks(Conventions::Plain),
    ),
};
