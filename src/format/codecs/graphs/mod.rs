//! Formats of vertices and edges. `entries` is what `matrix` and `table` share.

pub(in crate::format) mod adjacency;
pub(in crate::format) mod edges;
mod entries;
pub(in crate::format) mod matrix;
pub(in crate::format) mod table;
