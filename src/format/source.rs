//! What a codec is given, and what it hands back.

use super::conventions::Conventions;
use crate::puzzle::Puzzle;
use crate::text::hints::Hints;
use crate::text::notation::Notation;
use crate::text::sheet::TileMaze;

pub(super) struct Source<'a> {
    pub(super) bytes: &'a [u8],
    /// The text exactly as it was saved, but for its line ends. Empty if the bytes are not text.
    pub(super) exact_text: &'a str,
    /// The same with its spaces made plain.
    pub(super) text: &'a str,
    pub(super) hints: &'a Hints,
    /// Whether `from` named the format, which settles any doubt about it.
    pub(super) is_forced: bool,
}

/// A maze or graph with only the ends that its file marks.
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    pub(super) conventions: Conventions,
    /// How the file was written, if it is made of symbols.
    pub(super) notation: Option<Notation>,
}

impl Draft {
    pub(super) fn new(puzzle: impl Into<Puzzle>, conventions: Conventions) -> Self {
        Self { puzzle: puzzle.into(), conventions, notation: None }
    }
}

impl From<TileMaze> for Draft {
    fn from(TileMaze { maze, style, is_numeric }: TileMaze) -> Self {
        let conventions = if is_numeric { Conventions::Numeric } else { Conventions::Plain };
        Self { notation: Some(Notation::Tiles(style)), ..Self::new(maze, conventions) }
    }
}
