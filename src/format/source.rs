//! What a codec is given, and what it hands back.

use super::conventions::Conventions;
use super::hints::Hints;
use super::notation::Notation;
use crate::error::{Error, error};
use crate::puzzle::Puzzle;

pub(super) struct Source<'a> {
    pub(super) bytes: &'a [u8],
    /// The text exactly as it was saved, but for its line ends. Empty if the bytes are not text.
    pub(super) exact_text: &'a str,
    /// The same with its spaces made plain.
    pub(super) text: &'a str,
    pub(super) hints: &'a Hints,
    /// Whether `--from` named the format, which settles any doubt about it.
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

pub(super) fn not_a_maze() -> Error {
    error!(
        Input,
        "this is no maze or graph in a known format; --from names the format, and --wall the wall symbols"
    )
}

pub(super) fn grid_or_matrix() -> Error {
    error!(
        Ambiguous,
        "this square table could be a maze or an adjacency matrix; say which with --from grid or --from \
         matrix (for CSV, --from csv or --from table)"
    )
}
