//! TMX.

use crate::format::codec::{Codec, Fit, Writer};

pub(in crate::format) const CODEC: Codec =
    Codec { extensions: &[], recognise: |_| Fit::No, read: None, write: Writer::None };
