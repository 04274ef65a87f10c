//! Grids of tiles.
