//! Writes a maze in symbols, with its marks and, for a solution, its path.

mod art;
mod costs;
mod tiles;
mod trail;

pub(crate) use art::{ArtStyle, box_arms, box_glyph};
pub(crate) use costs::write_costs;
pub(crate) use tiles::TileStyle;
pub(crate) use trail::Trail;

/// The symbols that a file was written in.
#[derive(Clone, Debug)]
pub(crate) enum Notation {
    Tiles(TileStyle),
    Art(&'static ArtStyle),
    Costs,
}
