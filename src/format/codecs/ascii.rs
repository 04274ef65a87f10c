//! Square cells drawn with `+`, `-` and `|`. Dots and stars are read as posts too.

use crate::format::codec::{Codec, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::notation::ArtStyle;
use crate::format::wall_art::{self, Posts};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| matches!(wall_art::posts_of(source), Some(Posts::Drawn(_))),
    read: Some(|source, _| wall_art::read(source, Conventions::Plain)),
    write: Writer::Cells(
        |maze, out, _| ArtStyle::ASCII.write(maze, None, out),
        Holds::marks(Conventions::Plain),
    ),
};
