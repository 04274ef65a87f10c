//! Reads a tilted or photographed maze of squares as cells.

use super::trace::Tracing;
use crate::maze::{Maze, Mesh};

pub(super) fn cells(_tracing: &Tracing) -> Option<(Maze, Mesh)> {
    None
}
