//! JPEG pictures.

use crate::format::codec::{Codec, Writer};
use crate::format::vision;
use crate::render::Picture;

pub(super) const CODEC: Codec = Codec {
    extensions: &["jpg", "jpeg"],
    recognise: |source| source.bytes.starts_with(b"\xff\xd8\xff"),
    read: Some(vision::read_grid),
    write: Writer::Picture(Picture::Jpeg),
};
