//! Formats in which a wall takes up a tile. `lookalike` keeps them apart from matrices.

pub(in crate::format) mod array;
pub(in crate::format) mod grid;
pub(in crate::format) mod layered;
pub(in crate::format) mod lookalike;
pub(in crate::format) mod npy;
