//! Which cells touch, worked out from the shapes that `docs/formats.md` describes. It asks a maze only for
//! its floor and its walls, never for its neighbours.

use std::f64::consts::TAU;

use mazekit::{Maze, Moves, Position, Shape};

/// Rows down and columns right, clockwise from north.
const COMPASS: [(isize, isize); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// A ring doubles before its cells get this many times as wide as they are deep.
const WIDEST_CELL: f64 = 1.5;

/// Anywhere above or left of the maze wraps round to far outside it.
fn moved((row, column): Position, (down, right): (isize, isize)) -> Position {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
}

pub fn ring_len(ring: usize) -> usize {
    let mut cells = if ring == 0 { 1 } else { 6 };
    while TAU * ring as f64 / cells as f64 >= WIDEST_CELL {
        cells *= 2;
    }
    cells
}

fn round_sides(rings: usize, (ring, cell): Position) -> Vec<Position> {
    let cells = ring_len(ring);
    let is_rim = ring > 0 && ring + 1 == rings;
    let outward = if is_rim { 1 } else { ring_len(ring + 1) / cells };
    let mut sides: Vec<Position> = (0..outward).map(|side| (ring + 1, cell * outward + side)).collect();
    if ring > 0 {
        let inward = (ring - 1, cell * ring_len(ring - 1) / cells);
        sides.extend([(ring, (cell + 1) % cells), inward, (ring, (cell + cells - 1) % cells)]);
    }
    sides
}

/// What lies beyond each side, in the order of `Maze::walls`, even if that is outside the maze.
pub fn sides(maze: &Maze, at: Position) -> Vec<Position> {
    let [north, _, east, _, south, _, west, _] = COMPASS;
    let shift = (at.0 % 2) as isize;
    let steps: &[(isize, isize)] = match maze.shape() {
        Shape::Square => &[north, east, south, west],
        Shape::Triangle if (at.0 + at.1).is_multiple_of(2) => &[east, south, west],
        Shape::Triangle => &[north, east, west],
        Shape::Hex => &[(-1, shift), east, (1, shift), (1, shift - 1), west, (-1, shift - 1)],
        Shape::Round => return round_sides(maze.height(), at),
        shape => panic!("the geometry of {shape} is not described here"),
    };
    steps.iter().map(|&step| moved(at, step)).collect()
}

/// Where one can go in one move, in the order that searches try.
pub fn ways(maze: &Maze, at: Position) -> Vec<Position> {
    if !maze.is_tiles() {
        let open = sides(maze, at).into_iter().zip(maze.walls(at)).filter(|&(_, is_wall)| !is_wall);
        return open.map(|(next, _)| next).filter(|&next| maze.is_floor(next)).collect();
    }
    let is_floor = |step| maze.is_floor(moved(at, step));
    let is_allowed = |(down, right)| match maze.moves() {
        _ if down == 0 || right == 0 => true,
        Moves::Four => false,
        Moves::Eight => true,
        Moves::EightStrict => is_floor((down, 0)) && is_floor((0, right)),
        moves => panic!("the moves {moves} are not described here"),
    };
    COMPASS
        .into_iter()
        .filter(|&step| is_floor(step) && is_allowed(step))
        .map(|step| moved(at, step))
        .collect()
}
