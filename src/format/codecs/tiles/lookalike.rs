//! A square grid of numbers can look just like an adjacency matrix. Such a file is refused, not guessed at.

use crate::error::{Error, Notes, Result, error};
use crate::maze::{Maze, Tiles, Topology};
use crate::text::sheet::{Sheet, TileMaze};

/// A shorter diagonal is often all floor by chance.
const LEAST_TELLING_DIAGONAL: usize = 5;
/// In a smaller field, all the obstacles may lie on one side of the diagonal by chance.
const LEAST_TELLING_TRIANGLE: usize = 10;

pub(in crate::format) fn grid_or_matrix() -> Error {
    error!(
        Ambiguous,
        "this square table could be a maze or an adjacency matrix; say which with `from: grid` or \
         `from: matrix` (for CSV, `from: csv` or `from: table`)"
    )
}

/// Refuses a sheet that could as well be a matrix, with or without weights.
pub(super) fn check_sheet(sheet: &Sheet, tiles: &TileMaze, notes: &mut Notes) -> Result<()> {
    if sheet.holds_only(&["0", "1"]) {
        let (maze, side) = (&tiles.maze, tiles.maze.width());
        let has_open_diagonal = side == maze.height() && (0..side).all(|index| maze.is_floor((index, index)));
        if has_open_diagonal && side >= LEAST_TELLING_DIAGONAL && sheet.is_counted {
            notes.warn(
                "this is read as tiles, but with nothing on its diagonal it could be a one-way graph; \
                 `from: matrix` with `directed` reads that",
            );
        }
        check_no_matrix(tiles)
    } else if sheet.holds_only(&["0", "1", "2"]) && sheet.is_symmetric() {
        // The 2s may be weights as well as a drawn path.
        Err(grid_or_matrix())
    } else {
        Ok(())
    }
}

/// Refuses a bare grid of 0s and 1s that could as well be an adjacency matrix.
pub(in crate::format) fn check_no_matrix(TileMaze { maze, is_numeric, .. }: &TileMaze) -> Result<()> {
    let is_unmarked = maze.start.is_none() && maze.ends.is_empty();
    if *is_numeric && is_unmarked && could_be_matrix(maze) { Err(grid_or_matrix()) } else { Ok(()) }
}

/// Whether tiles are square, with a uniform diagonal, and the other walls are mostly mirrored or all on one
/// side of it.
pub(in crate::format) fn could_be_matrix(maze: &Maze) -> bool {
    let (side, tiles) = (maze.width(), Tiles { width: maze.width(), height: maze.height() });
    let is_wall = |position| !maze.open.get(tiles.node(position));
    if tiles.height != side || (1..side).any(|index| is_wall((index, index)) != is_wall((0, 0))) {
        return false;
    }
    let (mut walls, mut mirrored, mut above) = (0_usize, 0_usize, 0);
    for row in 0..side {
        for column in (0..side).filter(|&column| column != row && is_wall((row, column))) {
            walls += 1;
            above += usize::from(column > row);
            mirrored += usize::from(is_wall((column, row)));
        }
    }
    2 * mirrored > walls || side >= LEAST_TELLING_TRIANGLE && walls >= side && [0, walls].contains(&above)
}
