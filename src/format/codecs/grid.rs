//! Tiles as 1 for wall and 0 for floor, between single spaces. Any text that no other format claims is read
//! as tiles, in whatever form it has.

use crate::format::codec::{Codec, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::notation::TileStyle;
use crate::format::sheet;

pub(super) const CODEC: Codec = Codec {
    extensions: &["txt"],
    recognise: |source| !source.text.is_empty(),
    read: Some(sheet::read),
    write: Writer::Tiles(
        |maze, out, _| TileStyle::new("1", "0", " ").write(maze, None, out),
        Holds::marks(Conventions::Numeric),
    ),
};
