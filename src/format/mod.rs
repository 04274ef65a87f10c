//! Files: the table of formats, a codec for each, and the ways in and out.
//!
//! Each module uses only those before it: `conventions`, `source`, `codec`, `codecs`, `table`, and then
//! `read` and `write`.

mod codec;
mod codecs;
mod conventions;
mod read;
mod source;
mod table;
mod write;

pub(crate) use codecs::documents::document;
pub(crate) use codecs::tiles::npy::npy_header;
pub(crate) use codecs::tiles::tiled::{TILESET_FILE, tileset};
pub use read::Reader;
pub(crate) use read::{Loaded, read_scenarios};
pub use table::Format;
pub(crate) use write::Target;
