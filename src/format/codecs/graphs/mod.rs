//! Formats of vertices and edges. `entries` is what `matrix` and `table` share.

pub(in crate::format) mod dot;
pub(in crate::format) mod edges;
mod entries;
pub(in crate::format) mod graphml;
pub(in crate::format) mod matrix;
pub(in crate::format) mod mermaid;
pub(in crate::format) mod table;
