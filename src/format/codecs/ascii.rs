//! Square cells drawn with `+`, `-` and `|`.

use crate::format::codec::{Codec, Holds, Writer};
use crate::format::source::Custom;
use crate::format::wall_art::{ArtStyle, first_post, read_art, write_art};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| matches!(first_post(source), Some('+' | '.')),
    read: Some(|source, _| read_art(source, Custom::Plain)),
    write: Writer::Cells(
        |maze, out, _| write_art(maze, &ArtStyle::ASCII, None, out),
        Holds::marks(Custom::Plain),
    ),
};
