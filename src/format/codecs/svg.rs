//! SVG pictures.

use crate::format::codec::{Codec, Writer};
use crate::render::Picture;

pub(super) const CODEC: Codec = Codec {
    extensions: &["svg"],
    recognise: |source| source.text.starts_with('<') && source.text.contains("<svg"),
    read: None,
    write: Writer::Picture(Picture::Svg),
};
