//! Writes a maze in symbols, with its marks and, for a solution, its path.

mod art;
mod tiles;
mod trail;

pub(super) use art::{ArtStyle, box_arms};
pub(super) use tiles::TileStyle;
pub(super) use trail::Trail;

/// The symbols that a file was written in.
#[derive(Clone, Debug)]
pub(super) enum Notation {
    Tiles(TileStyle),
    Art(&'static ArtStyle),
}
