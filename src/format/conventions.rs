//! What a format's users take for granted where a file is silent.

use crate::error::Notes;
use crate::maze::{Fallback, Maze, Moves};
use crate::search::needs_diagonals;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conventions {
    Plain,
    /// A walled grid that is entered through an opening may need diagonals.
    Numeric,
    MovingAi,
    Micromouse,
    /// The file states its moves.
    Stated,
    /// A picture has the ends that it shows, and no others.
    Traced,
    /// The same, with a tile for each pixel.
    Pixels,
}

impl Conventions {
    pub(super) fn fallback(self) -> Fallback {
        if self == Self::Micromouse { Fallback::Micromouse } else { Fallback::FirstToLast }
    }

    /// The moves for a maze whose ends are settled.
    pub(super) fn moves(self, maze: &Maze, notes: &mut Notes) -> Moves {
        match self {
            Self::Stated => maze.moves,
            Self::MovingAi => Moves::EightStrict,
            Self::Numeric if maze.starts_at_opening() && needs_diagonals(maze) => {
                notes
                    .note("there is no path with 4 moves, so diagonals are allowed; `moves: 4` forbids them");
                Moves::Eight
            }
            _ => Moves::Four,
        }
    }
}
