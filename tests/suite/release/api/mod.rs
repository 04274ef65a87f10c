//! Every public item in use. Signatures and traits are held by the compiler, and results by assertions.

// A signature is spelled out in full in order to hold it.
#![allow(clippy::type_complexity)]

mod choices;
mod errors;
mod files;
mod generator;
mod graph;
mod maze;
mod renderer;
mod solver;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use mazekit::Maze;

/// What every public type is.
trait Plain: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

/// A clone, of a type that must be [`Plain`].
fn cloned<T: Plain + Clone>(value: &T) -> T {
    value.clone()
}

const ART: &str = "+--+--+--+\n         |\n+--+--+  +\n|         \n+--+--+--+\n";

/// Three by two cells, with a junction at the exit and a dead end at the bottom left.
fn small_maze() -> Maze {
    crate::oracle::maze(ART)
}
