//! GIF pictures. Only the first frame is read.

use crate::format::codec::{Codec, Writer};
use crate::format::vision;
use crate::render::Picture;

pub(super) const CODEC: Codec = Codec {
    extensions: &["gif"],
    recognise: |source| source.bytes.starts_with(b"GIF8"),
    read: Some(vision::read_grid),
    write: Writer::Picture(Picture::Gif),
};
