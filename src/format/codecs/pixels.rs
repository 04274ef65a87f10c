//! Any picture with each pixel as a tile, for mazes that have no grid. It is never detected.

use crate::format::codec::{Codec, Writer};
use crate::format::vision;

pub(super) const CODEC: Codec =
    Codec { extensions: &[], recognise: |_| false, read: Some(vision::read_pixels), write: Writer::None };
