//! Formats in which a wall takes up a tile. `lookalike` keeps them apart from matrices.

pub(in crate::format) mod grid;
pub(in crate::format) mod lookalike;
pub(in crate::format) mod movingai;
pub(in crate::format) mod npy;
pub(in crate::format) mod tiled;
