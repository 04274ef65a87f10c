//! What the codecs of text parse and write with. Nothing here knows of a format.
//!
//! `plain` gives lines, words and numbers. `sheet`, `table` and `wall_art` find tiles, matrices and thin
//! walls among them, as the `hints` and the `marks` direct, and `notation` writes a maze back in the same
//! symbols. `cost_grid` reads a number for each tile, and `floors` parts a text into levels. The guards stand
//! before the parsers of JSON and YAML.

pub(crate) mod cost_grid;
pub(crate) mod floors;
pub(crate) mod hints;
pub(crate) mod json_guard;
mod lone_letters;
pub(crate) mod marks;
pub(crate) mod notation;
pub(crate) mod plain;
pub(crate) mod sheet;
pub(crate) mod table;
pub(crate) mod tree;
pub(crate) mod wall_art;
pub(crate) mod xml;
pub(crate) mod yaml;

pub(crate) use plain::decode;
