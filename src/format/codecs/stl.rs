//! A solid to print, which `render` builds.

use crate::format::codec::{Codec, Fit, Writer};
use crate::render::STL_HEADER;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["stl"],
    // A binary STL has no signature, so only our own is known.
    recognise: |source| {
        let is_text = source.text.starts_with("solid") && source.text.contains("facet normal");
        Fit::Signed.when(is_text || source.bytes.starts_with(STL_HEADER.as_bytes()))
    },
    read: None,
    write: Writer::Solid,
};
