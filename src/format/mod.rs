//! Files: the table of formats, a codec for each, and the ways in and out.
//!
//! Each module uses only those before it: `conventions`, `source`, `codec`, `codecs`, `table`, and then
//! `read`, `write` and `embedded`.

mod codec;
mod codecs;
mod conventions;
mod embedded;
mod read;
mod source;
mod table;
mod write;

pub(crate) use codecs::documents::document;
pub(crate) use codecs::documents::line::number_of;
pub(crate) use codecs::maps::scenarios::Queries;
pub(crate) use codecs::maps::tiled::{TILESET_FILE, tileset};
pub(crate) use codecs::tiles::array::npy_header;
pub use read::Reader;
pub(crate) use read::{Contents, Loaded, Predictions, Set, read_scenarios};
pub(crate) use source::Location;
pub use table::Format;
pub(crate) use write::{Annotation, Needs, Target};
