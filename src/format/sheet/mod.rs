//! Tile text in all its forms. Rows or a list literal give a sheet of symbols, and the symbols are then
//! given their meanings.

mod body;
mod header;
mod literal;
mod meaning;
mod rows;
mod stream;
mod symbols;

pub(super) use literal::literal_rows;
pub(super) use meaning::interpret;
pub(super) use stream::{Streamed, stream};
pub(super) use symbols::Sheet;

use super::conventions::Conventions;
use super::source::{Draft, Source, grid_or_matrix};
use crate::error::{Notes, Result};
use crate::maze::{Maze, Tiles, Topology};
use crate::puzzle::Puzzle;

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let sheet = match literal::parse(source.text)? {
        Some(sheet) => sheet,
        None => rows::parse(source.text, source.hints)?,
    };
    let draft = interpret(&sheet, source.hints, notes)?;
    if source.is_forced || source.hints.wall.is_some() || sheet.header_ends.is_some() {
        return Ok(draft);
    }
    if sheet.holds_only(&["0", "1"]) {
        check_no_matrix(&draft)?;
    } else if sheet.holds_only(&["0", "1", "2"]) && sheet.is_symmetric() {
        // The 2s may be weights as well as a drawn path.
        return Err(grid_or_matrix());
    }
    Ok(draft)
}

/// Refuses a bare grid of 0s and 1s that could as well be an adjacency matrix.
pub(super) fn check_no_matrix(draft: &Draft) -> Result<()> {
    let is_unmarked = |maze: &Maze| maze.start.is_none() && maze.ends.is_empty();
    match (&draft.puzzle, draft.conventions) {
        (Puzzle::Maze(maze), Conventions::Numeric) if is_unmarked(maze) && could_be_matrix(maze) => {
            Err(grid_or_matrix())
        }
        _ => Ok(()),
    }
}

/// Whether tiles are square, with a uniform diagonal, and most walls off the diagonal are mirrored.
pub(super) fn could_be_matrix(maze: &Maze) -> bool {
    let (side, tiles) = (maze.width(), Tiles { width: maze.width(), height: maze.height() });
    let is_wall = |position| !maze.open.get(tiles.node(position));
    if tiles.height != side || (1..side).any(|index| is_wall((index, index)) != is_wall((0, 0))) {
        return false;
    }
    let (mut walls, mut mirrored) = (0_usize, 0_usize);
    for row in 0..side {
        for column in (0..side).filter(|&column| column != row && is_wall((row, column))) {
            walls += 1;
            mirrored += usize::from(is_wall((column, row)));
        }
    }
    2 * mirrored > walls
}
