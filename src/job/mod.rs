//! What the command line and recipes share: the options, each declared once, and safe ways to the disk and
//! the terminal.

mod answer;
mod console;
mod destination;
mod folders;
mod interrupt;
mod maze_options;
mod optional;
mod output;
mod paths;
mod picture_options;
mod values;

pub(crate) use answer::{write_answer, write_path};
pub(crate) use console::Console;
pub(crate) use destination::{Destination, Staged};
pub(crate) use folders::Folders;
pub(crate) use maze_options::MazeOptions;
pub(crate) use optional::Optional;
pub(crate) use output::{Output, format_for};
pub(crate) use paths::{check_not_input, resolve};
pub(crate) use picture_options::PictureOptions;
pub(crate) use values::{choice, listing, millimetres};
