//! PDF pages.

use crate::format::codec::{Codec, Writer};
use crate::render::Picture;

pub(super) const CODEC: Codec = Codec {
    extensions: &["pdf"],
    recognise: |source| source.bytes.starts_with(b"%PDF"),
    read: None,
    write: Writer::Picture(Picture::Pdf),
};
