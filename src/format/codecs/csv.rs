//! Tiles as 1 and 0 between commas. They are detected and read as `grid`.

use crate::format::codec::{Codec, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::notation::TileStyle;
use crate::format::sheet;

pub(super) const CODEC: Codec = Codec {
    extensions: &["csv"],
    recognise: |_| false,
    read: Some(sheet::read),
    write: Writer::Tiles(
        |maze, out, _| TileStyle::new("1", "0", ",").write(maze, None, out),
        Holds::marks(Conventions::Numeric),
    ),
};
