//! The back ends, which turn a scene into the bytes of a file.

mod crowded;
mod gif;
mod jpeg;
mod palette;
mod paper;
mod pdf;
mod pdf_font;
mod pdf_resources;
mod png;
mod raster;
mod svg;

pub(super) use self::gif::{Film, short_sides, write_gif};
pub(super) use self::png::{write_png, write_tile_png};
pub(super) use jpeg::write_jpeg;
pub(crate) use paper::{Frame, LEAST_STROKE, MOST_STROKE_SHARE, Paper};
pub(crate) use pdf::Pdf;
pub(crate) use svg::escape_xml;
pub(super) use svg::{write_svg, write_svg_element};
