//! What each format must define.

use std::io::Write;

use super::conventions::Conventions;
use super::source::{Draft, Source};
use crate::error::{Notes, Result};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::puzzle::Puzzle;
use crate::render::Picture;

pub(super) struct Codec {
    /// Where formats share an extension, the first in the table that suits the data gets it.
    pub(super) extensions: &'static [&'static str],
    /// Whether the content looks like this format. A damaged file should too, to get the better error.
    pub(super) recognise: fn(&Source<'_>) -> bool,
    pub(super) read: Option<ReadFn>,
    pub(super) write: Writer,
}

pub(super) type ReadFn = fn(&Source<'_>, &mut Notes) -> Result<Draft>;
pub(super) type WriteFn<T> = fn(&T, &mut dyn Write, &mut Notes) -> Result<()>;

pub(super) enum Writer {
    None,
    /// Is given a maze of tiles, whose start and ends are there only if they need marks.
    Tiles(WriteFn<Maze>, Holds),
    /// The same, for a maze of square cells.
    Cells(WriteFn<Maze>, Holds),
    Graph(WriteFn<Graph>, GraphHolds),
    Lossless(WriteFn<Puzzle>),
    Picture(Picture),
}

/// What a maze format can keep, and what it assumes.
#[derive(Clone, Copy)]
pub(super) struct Holds {
    pub(super) marks: MarkRoom,
    /// Whether a cell can be missing.
    pub(super) masks: bool,
    pub(super) conventions: Conventions,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MarkRoom {
    None,
    /// One start and one end, each on a cell.
    OneCellEach,
    /// Marks can go anywhere, and are written only if the rules would not find them.
    WhenNeeded,
    Always,
}

impl Holds {
    pub(super) const fn marks(conventions: Conventions) -> Self {
        Self { marks: MarkRoom::WhenNeeded, masks: true, conventions }
    }

    pub(super) const fn walls_only(conventions: Conventions) -> Self {
        Self { marks: MarkRoom::None, masks: false, conventions }
    }
}

/// What a graph format can keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GraphHolds {
    /// A cell for each pair of vertices, so no parallel edges and no loops.
    Square,
    /// Every edge, but neither their direction nor which vertices are the start and the ends.
    Edges,
    Everything,
}
