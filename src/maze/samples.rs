//! Random mazes for the unit tests of modules that lie below the generators.

use super::{Maze, Position};
use crate::random::Random;

/// Tiles that draw up to `side` by `side` cells. Each cell opens north or west, which makes a tree with openings.
/// Some mazes then get loops, and some fall apart.
pub(crate) fn drawn_cells(random: &mut Random, side: usize) -> Maze {
    let [width, height] = [(); 2].map(|()| 1 + random.below(side));
    let [loops, gaps] = [(); 2].map(|()| [0, 0, 1, 20][random.below(4)]);
    let doors: Vec<[bool; 2]> = (0..width * height)
        .map(|cell| match random.below(100) {
            draw if draw < loops => [true; 2],
            draw if draw < loops + gaps => [false; 2],
            draw => {
                [draw % 2 == 0, draw % 2 == 1].map(|is_open| is_open || cell < width || cell % width == 0)
            }
        })
        .collect();
    let is_floor = |(row, column): Position| {
        row < 2 * height
            && column < 2 * width
            && match (row % 2, column % 2) {
                (0, 0) => false,
                (1, 1) => true,
                (side, _) => doors[row / 2 * width + column / 2][side],
            }
    };
    Maze::from_tiles(2 * width + 1, 2 * height + 1, is_floor).unwrap()
}

/// With a start and up to three ends, anywhere on the floor.
pub(crate) fn with_any_ends(maze: &Maze, random: &mut Random) -> Maze {
    let (floor, count) = (maze.cells().collect::<Vec<_>>(), [0, 1, 1, 1, 1, 2, 3][random.below(7)]);
    let mut pick = || floor[random.below(floor.len())];
    maze.with_ends(pick(), std::iter::repeat_with(pick).take(count)).unwrap()
}
