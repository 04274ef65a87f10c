//! What can be seen in a picture before any maze is: its shades, its ink, its edges and its marks.

pub(super) mod blobs;
pub(super) mod guesses;
pub(super) mod ink;
pub(super) mod png;
pub(super) mod profile;
pub(super) mod runs;
pub(super) mod shades;
pub(super) mod slant;
