//! Masks: which cells of a shape belong to the maze, from a picture, an outline or words.

mod bridges;
mod figure;
mod grid;
mod joining;
mod outlines;
mod parts;
mod stencil;
mod words;

pub use grid::Mask;
pub use joining::MaskParts;
pub use outlines::Outline;
pub(super) use parts::largest_part;
pub(super) use stencil::Stencil;
