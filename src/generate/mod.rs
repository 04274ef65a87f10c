//! Maze generation: the algorithms, masks, braiding, the placement of ends, and demands on the result.

mod algorithms;
mod carving;
mod chosen;
mod conflicts;
mod generator;
mod hidden;
mod mask;
mod openings;
mod placement;
mod plan;
mod sampler;
mod stairs;
mod steps;
mod terrain;
mod unsolvable;
mod weave;

pub use algorithms::Algorithm;
pub(crate) use carving::{Change, uncarved};
pub use generator::{Difficulty, Generator};
pub use mask::{Mask, MaskParts, Outline};
pub use placement::Ends;
pub(crate) use plan::Plan;
pub(crate) use sampler::Sampler;
pub use steps::{Carving, CarvingStep};
