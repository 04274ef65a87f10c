//! Square cells drawn with box-drawing characters.

use crate::format::codec::{Codec, Holds, Writer};
use crate::format::source::Custom;
use crate::format::wall_art::{ArtStyle, first_post, read_art, write_art};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| first_post(source).is_some_and(|post| !post.is_ascii()),
    read: Some(|source, _| read_art(source, Custom::Plain)),
    write: Writer::Cells(
        |maze, out, _| write_art(maze, &ArtStyle::UNICODE, None, out),
        Holds::marks(Custom::Plain),
    ),
};
