//! Tiled and Moving AI maps.
