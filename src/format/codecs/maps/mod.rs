//! Tiles as the maps of editors and benchmarks.

pub(in crate::format) mod movingai;
pub(in crate::format) mod scenarios;
pub(in crate::format) mod tiled;
