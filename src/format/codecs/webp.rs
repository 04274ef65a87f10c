//! WebP pictures.

use crate::format::codec::{Codec, Writer};
use crate::format::vision;

pub(super) const CODEC: Codec = Codec {
    extensions: &["webp"],
    recognise: |source| source.bytes.starts_with(b"RIFF") && source.bytes.get(8..12) == Some(b"WEBP"),
    read: Some(vision::read_grid),
    write: Writer::None,
};
