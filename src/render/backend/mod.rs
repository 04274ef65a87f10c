//! The back ends, which turn a scene into the bytes of a file.

mod gif;
mod jpeg;
mod palette;
mod pdf;
mod pdf_font;
mod pdf_resources;
mod png;
mod raster;
mod svg;

pub(super) use self::gif::{Film, write_gif};
pub(super) use self::png::{write_png, write_tile_png};
pub(super) use jpeg::write_jpeg;
pub(crate) use pdf::{Frame, Paper, Pdf};
pub(crate) use svg::escape_xml;
pub(super) use svg::write_svg;
