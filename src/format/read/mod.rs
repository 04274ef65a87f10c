//! The ways in: mazes and graphs, sets of them, masks, scenarios and predicted paths.

mod asides;
mod detect;
mod first_part;
mod head;
mod loaded;
mod mask;
mod obstacle;
mod predictions;
mod reader;
mod scenarios;
mod second_look;
mod set;
mod settle;
mod surface;

pub(crate) use loaded::Loaded;
pub(crate) use predictions::Predictions;
pub use reader::Reader;
pub(crate) use scenarios::read_scenarios;
pub(crate) use set::{Contents, Set};
