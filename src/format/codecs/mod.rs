//! A codec for each format, by what the format holds.

pub(super) mod cells;
pub(super) mod documents;
pub(super) mod graph_languages;
pub(super) mod graphs;
pub(super) mod maps;
pub(super) mod pictures;
pub(super) mod stl;
pub(super) mod tiles;
