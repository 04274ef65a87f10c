//! Files: decoding, detection by content, and one codec for each format.

mod cell_walls;
mod codec;
mod codecs;
mod document;
mod matrix_graph;
mod notation;
mod reader;
mod scenarios;
mod sheet;
mod source;
mod text;
mod vision;
mod wall_art;
mod writer;
pub(crate) mod yaml_guard;

pub use codecs::Format;
pub(crate) use codecs::{TILESET_FILE, npy_header, npy_tiles, tileset};
pub(crate) use document::document;
pub(crate) use reader::Loaded;
pub use reader::Reader;
pub(crate) use scenarios::read_scenarios;
pub(crate) use text::decode;
pub(crate) use writer::Target;
