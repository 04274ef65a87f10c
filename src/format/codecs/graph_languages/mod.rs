//! Graphs in the languages of other programs.

mod attributes;
mod builder;
pub(in crate::format) mod dot;
pub(in crate::format) mod gml;
pub(in crate::format) mod graphml;
pub(in crate::format) mod mermaid;
mod scanner;
