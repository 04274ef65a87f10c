//! Files: decoding, detection by content, and one codec for each format.
//!
//! `reader` and `writer` are the ways in and out. `codecs` has a file for each format, and the other modules
//! hold what several formats share.

mod cell_walls;
mod codec;
mod codecs;
mod conventions;
mod document;
mod encoding;
mod hints;
mod loaded;
mod loss;
mod marks;
mod mask;
mod matrix_graph;
mod notation;
mod reader;
mod scenarios;
mod settle;
mod sheet;
mod source;
mod table;
mod text;
mod tiled_map;
mod vision;
mod wall_art;
mod words;
mod writer;
pub(crate) mod yaml_guard;

pub use codecs::Format;
pub(crate) use codecs::{TILESET_FILE, npy_header, tileset};
pub(crate) use document::document;
pub(crate) use encoding::decode;
pub(crate) use loaded::Loaded;
pub use reader::Reader;
pub(crate) use scenarios::read_scenarios;
pub(crate) use writer::Target;
