//! BMP pictures.

use crate::format::codec::{Codec, Writer};
use crate::format::vision;

pub(super) const CODEC: Codec = Codec {
    extensions: &["bmp"],
    recognise: |source| source.bytes.starts_with(b"BM") && source.text.is_empty(),
    read: Some(vision::read_grid),
    write: Writer::None,
};
