//! From pixels to a maze.
//!
//! `picture` tells wall from floor and finds the marks. On that, `grid` fits square tiles or cells, and
//! `pixels` takes each pixel as a tile.

mod grid;
mod mask;
mod picture;
mod pixels;

pub(crate) use grid::read_grid;
pub(crate) use mask::read_mask;
pub(crate) use pixels::read_pixels;
