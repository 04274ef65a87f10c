//! The ways in: mazes and graphs, masks, and scenarios.

mod detect;
mod head;
mod loaded;
mod mask;
mod reader;
mod scenarios;
mod second_look;
mod settle;
mod surface;

pub(crate) use loaded::Loaded;
pub use reader::Reader;
pub(crate) use scenarios::read_scenarios;
