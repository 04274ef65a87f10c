//! Formats of vertices and edges. `entries` is what `matrix` and `table` share, and `listed` what `edges` and
//! `adjacency` do.

pub(in crate::format) mod adjacency;
pub(in crate::format) mod edges;
mod entries;
mod listed;
pub(in crate::format) mod matrix;
mod packed;
mod sized;
pub(in crate::format) mod table;
