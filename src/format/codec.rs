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
    /// How much the content looks like this format. A damaged file should fit as well as a sound one, so that
    /// it gets this format's error and not another's reading. It looks at a bounded part of a large file.
    pub(super) recognise: fn(&Source<'_>) -> Fit,
    pub(super) read: Option<ReadFn>,
    pub(super) write: Writer,
}

/// How well a file fits a format. Only the formats that fit best are read. An extension that belongs to one
/// format alone raises its fit by a step, up to `Evident`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    No,
    /// It might parse, but nothing suggests it. Such a reading is offered, and never chosen.
    Conceivable,
    /// Files of this format look like this, but so may others.
    Plausible,
    /// Something that chance would hardly give says so: a header, names, or walls that agree.
    Evident,
    /// The file has the format's signature, so no other is asked.
    Signed,
}

impl Fit {
    pub(super) fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::No }
    }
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
    Solid,
    /// Queries on a maze, in place of the maze.
    Queries,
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
