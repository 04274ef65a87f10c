//! Each shape's cells touch as its geometry says.

use mazekit::{Format, Generator, Mask, Maze, Position, Shape};
use proptest::prelude::*;
use serde_json::Value;

use crate::geometry::{ring_len, sides, ways};
use crate::oracle::{SHAPES, any_mazes, seeded, written};

fn check_neighbours(maze: &Maze) {
    for cell in maze.cells() {
        let expected = ways(maze, cell);
        assert_eq!(maze.neighbours(cell).collect::<Vec<_>>(), expected, "{cell:?} of {maze:?}");
        assert_eq!(maze.walls(cell).count(), sides(maze, cell).len(), "{cell:?} of {maze:?}");
        for next in expected {
            assert!(ways(maze, next).contains(&cell), "one way from {cell:?} to {next:?} in {maze:?}");
        }
    }
}

/// The bit of a document's digits that each side has. A cell skips the bits of the sides that it lacks.
fn side_bits(maze: &Maze, (row, column): Position) -> Vec<usize> {
    match (maze.shape(), sides(maze, (row, column)).len()) {
        (Shape::Triangle, _) if (row + column).is_multiple_of(2) => vec![1, 2, 3],
        (Shape::Triangle, _) => vec![0, 1, 3],
        (Shape::Round, 4) => vec![0, 2, 3, 4],
        (_, count) => (0..count).collect(),
    }
}

fn check_document(maze: &Maze) {
    let digits = if matches!(maze.shape(), Shape::Hex | Shape::Round) { 2 } else { 1 };
    let text_of = |cell| {
        let bits = side_bits(maze, cell).into_iter().zip(maze.walls(cell));
        let walls: u8 = bits.map(|(bit, is_wall)| u8::from(is_wall) << bit).sum();
        if maze.is_floor(cell) { format!("{walls:0digits$X}") } else { ".".repeat(digits) }
    };
    let row_len = |row| if maze.shape() == Shape::Round { ring_len(row) } else { maze.width() };
    let rows: Vec<String> = (0..maze.height())
        .map(|row| (0..row_len(row)).map(|column| text_of((row, column))).collect())
        .collect();
    let document: Value = serde_json::from_slice(&written(Format::Json, maze)).unwrap();
    assert_eq!(document["rows"], Value::from(rows), "{maze:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn neighbours_are_beyond_the_open_sides(maze in any_mazes(9)) {
        check_neighbours(&maze);
    }
}

#[test]
fn wide_and_masked_mazes_keep_to_their_geometry_and_so_do_their_documents() {
    for &shape in SHAPES {
        for (width, height) in [(2, 1), (7, 6), (8, 7), (63, 5), (64, 13), (65, 50)] {
            let whole = Generator::new(width, height).shape(shape).braid(0.8).seed(1);
            let masked = whole.clone().mask(Mask::new(5, 5, |position| position != (1, 2)).unwrap());
            for maze in [whole, masked].map(|generator| generator.generate().unwrap()) {
                check_neighbours(&maze);
                check_document(&maze);
            }
        }
    }
}
