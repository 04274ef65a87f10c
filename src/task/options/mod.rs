//! Plain options, and the one table of their keys that flags and recipes share.

mod key;
pub(super) mod keys;
mod look;
mod making;
mod maze;
mod optional;
mod picture;
mod reading;
mod recipe;
mod solving;
mod values;

pub use key::Key;
pub(super) use maze::MazeOptions;
pub(super) use picture::PictureOptions;
pub(super) use reading::ReadOptions;
use recipe::BookOptions;
pub(super) use recipe::{RecipeOptions, Unique};
pub(super) use solving::SolveOptions;

use crate::format::Format;

/// Whatever can be set by a key. A verb, or a mapping of a recipe, takes only some of the keys.
#[derive(Clone, Debug, Default)]
pub(super) struct Options {
    pub(super) seed: Option<u64>,
    pub(super) to: Option<Format>,
    /// Of scenarios.
    pub(super) count: Option<usize>,
    pub(super) marks: bool,
    pub(super) every_cell: bool,
    pub(super) lay_out: bool,
    pub(super) json: bool,
    pub(super) allow_outside: bool,
    pub(super) maze: MazeOptions,
    pub(super) read: ReadOptions,
    pub(super) solve: SolveOptions,
    pub(super) picture: PictureOptions,
    pub(super) book: BookOptions,
    pub(super) recipe: RecipeOptions,
}
