//! What one grid makes of a picture, and how far that can be believed.

use crate::error::Notes;
use crate::maze::{Maze, Mesh, Position, Tiles};

/// A maze has at most this many gaps in its outer wall.
const FEW_GAPS: usize = 6;
/// Two pitches that differ by less than this share are the same.
const SAME_PITCH: f64 = 0.04;

pub(in crate::vision) struct Reading {
    pub(in crate::vision) maze: Maze,
    pub(in crate::vision) mesh: Mesh,
    /// The width of a corridor, in pixels.
    pub(in crate::vision) corridor: f64,
    /// Whether every place was plainly wall or plainly floor.
    pub(in crate::vision) is_clear: bool,
    /// Whether a line round the tiles shows where they end.
    pub(in crate::vision) is_bounded: bool,
    /// Whether light tiles were taken for wall only because dark made no better maze.
    pub(in crate::vision) is_negative: bool,
    pub(in crate::vision) notes: Notes,
}

impl Reading {
    pub(super) fn draws_cells(&self) -> bool {
        self.maze.to_cells().is_ok()
    }

    /// The negative of a maze draws cells too, but it leaks all round.
    fn is_tight(&self) -> bool {
        self.gaps() <= FEW_GAPS
    }

    fn has_ends(&self) -> bool {
        self.is_tight() && (self.gaps() > 0 || self.maze.start.is_some())
    }

    fn gaps(&self) -> usize {
        let border = self.maze.layout.tile_grid().into_iter().flat_map(Tiles::border);
        border.filter(|&tile| self.maze.open.get(tile)).count()
    }

    /// Whether this is the whole of a maze with a corridor all round `inner`, and no frame round that.
    pub(super) fn continues(&self, inner: &Self) -> bool {
        let (maze, is_even) = (&self.maze, (self.corridor / inner.corridor - 1.0).abs() < SAME_PITCH);
        let is_corner = |(row, column): Position| {
            (row == 0 || row + 1 == maze.height()) && (column == 0 || column + 1 == maze.width())
        };
        let is_used =
            self.gaps() > 0 || inner.gaps() > 2 || maze.start().into_iter().chain(maze.ends()).any(is_corner);
        !maze.is_tiles() && is_even && self.is_clear && self.has_ends() && is_used
    }

    /// Whether no other guess could do better. Blur alone can spoil the pattern of cells.
    pub(super) fn is_beyond_doubt(&self, is_sharp: bool) -> bool {
        self.is_clear && is_enclosed(&self.maze) && self.has_ends() && (is_sharp || self.draws_cells())
    }

    /// How much this looks like a maze: whether it is enclosed, and then how many other signs it has.
    pub(super) fn merit(&self) -> (bool, usize) {
        let signs = [self.is_clear, self.draws_cells(), self.is_tight(), self.has_ends()];
        (is_enclosed(&self.maze), signs.into_iter().filter(|&sign| sign).count())
    }
}

pub(super) fn is_enclosed(maze: &Maze) -> bool {
    !maze.is_tiles() || maze.layout.tile_grid().is_some_and(|tiles| tiles.is_walled(&maze.open))
}
