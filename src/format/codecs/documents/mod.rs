//! mazekit's own documents, the same in JSON and in YAML. They are lossless and carry a version.
//! Other programs' are read by `foreign`.

pub(in crate::format) mod dictionary;
mod document;
mod extras;
mod fence;
mod foreign;
mod fragment;
mod graph;
pub(in crate::format) mod json;
pub(in crate::format) mod line;
mod maze;
mod names;
mod version;
pub(in crate::format) mod yaml;

pub(crate) use document::document;
pub(in crate::format) use foreign::{cells_of, names_a_side};
