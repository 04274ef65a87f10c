//! PNG pictures.

use crate::format::codec::{Codec, Writer};
use crate::format::vision;
use crate::render::Picture;

pub(super) const CODEC: Codec = Codec {
    extensions: &["png"],
    recognise: |source| source.bytes.starts_with(b"\x89PNG"),
    read: Some(vision::read_grid),
    write: Writer::Picture(Picture::Png),
};
