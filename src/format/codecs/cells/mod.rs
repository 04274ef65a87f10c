//! Formats of cells with thin walls between them. `walls` builds a maze from each cell's sides.

pub(in crate::format) mod art;
pub(in crate::format) mod maz;
pub(in crate::format) mod num;
pub(in crate::format) mod pyamaze;
mod records;
pub(in crate::format) mod tokens;
pub(in crate::format) mod underscore;
pub(in crate::format) mod wall_bits;
mod wall_numbers;
pub(in crate::format) mod walls;
