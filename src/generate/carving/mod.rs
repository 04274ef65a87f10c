//! What every algorithm works with: the surface that it carves, the way it is run, and the braiding after it.

mod braid;
mod carver;
mod digging;
mod method;
mod parts;
mod replay;

pub(super) use braid::braid;
pub(crate) use carver::Change;
pub(super) use carver::{CELLS_PER_WORD, Carver, Tuning, Watcher, walk_too_long};
pub(super) use digging::{ground, inner};
pub(super) use method::{Blank, Method, any_shape};
pub(super) use parts::Parts;
pub(crate) use replay::uncarved;
