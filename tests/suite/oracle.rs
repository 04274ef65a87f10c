//! Plain, slow ways to the right answer, and the seeded inputs that the properties run on.

use std::collections::{HashMap, VecDeque};

use mazekit::{Algorithm, Format, Generator, Graph, Maze, Moves, Position, Puzzle, Reader, Shape};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::geometry::ways;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn distances(maze: &Maze, from: Position) -> HashMap<Position, usize> {
    let (mut found, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(at) = queue.pop_front() {
        for next in ways(maze, at) {
            if !found.contains_key(&next) {
                found.insert(next, found[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

pub fn fewest_steps(maze: &Maze) -> Option<usize> {
    let found = distances(maze, maze.start()?);
    maze.ends().filter_map(|end| found.get(&end).copied()).min()
}

pub fn is_spanning_tree(maze: &Maze) -> bool {
    let cells: Vec<Position> = maze.cells().collect();
    let link_ends: usize = cells.iter().map(|&cell| ways(maze, cell).len()).sum();
    link_ends == 2 * (cells.len() - 1) && distances(maze, cells[0]).len() == cells.len()
}

/// Every simple path in the order of the neighbours, by textbook recursion.
pub fn all_paths(maze: &Maze, path: &mut Vec<Position>, found: &mut Vec<Vec<Position>>) {
    let at = path[path.len() - 1];
    if maze.ends().any(|end| end == at) {
        return found.push(path.clone());
    }
    for next in ways(maze, at) {
        if !path.contains(&next) {
            path.push(next);
            all_paths(maze, path, found);
            path.pop();
        }
    }
}

pub fn written(format: Format, puzzle: impl Into<Puzzle>) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(puzzle, &mut bytes).unwrap();
    bytes
}

pub fn text_of(format: Format, puzzle: impl Into<Puzzle>) -> String {
    String::from_utf8(written(format, puzzle)).unwrap()
}

pub fn maze(input: impl AsRef<[u8]>) -> Maze {
    let input = input.as_ref();
    Reader::new()
        .read_maze(input)
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(input)))
}

pub fn graph(input: impl AsRef<[u8]>) -> Graph {
    match Reader::new().read(input.as_ref()) {
        Ok(Puzzle::Graph(graph)) => graph,
        other => panic!("{other:?}\n{}", String::from_utf8_lossy(input.as_ref())),
    }
}

pub fn open_room(side: usize) -> Maze {
    Maze::from_tiles(side, side, |_| true).unwrap().with_ends((0, 0), [(side - 1, side - 1)]).unwrap()
}

/// Perfect or braided, with any placement of ends.
pub fn cell_mazes(shapes: &'static [Shape], most: usize) -> impl Strategy<Value = Maze> {
    let ends = prop::sample::select(mazekit::Ends::all().collect::<Vec<_>>());
    let algorithm = prop::sample::select(&[Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Prim]);
    (
        prop::sample::select(shapes),
        2..=most,
        2..=most,
        algorithm,
        prop::sample::select(&[0.0, 0.4, 1.0]),
        ends,
        any::<u32>(),
    )
        .prop_map(|(shape, width, height, algorithm, braid, ends, seed)| {
            Generator::new(width, height)
                .shape(shape)
                .algorithm(algorithm)
                .braid(braid)
                .ends(ends)
                .seed(seed.into())
                .generate()
                .unwrap()
        })
}

/// Random walls, often with no path, under any moves.
pub fn tile_mazes(most: usize) -> impl Strategy<Value = Maze> {
    let moves = prop::sample::select(Moves::all().collect::<Vec<_>>());
    (2..=most, 2..=most, 0.0..0.5, moves, any::<u32>()).prop_map(|(width, height, density, moves, seed)| {
        Generator::new(width, height)
            .algorithm(Algorithm::Scatter)
            .density(density)
            .seed(seed.into())
            .generate()
            .unwrap()
            .with_moves(moves)
    })
}

pub const SHAPES: &[Shape] = &[Shape::Square, Shape::Hex, Shape::Triangle, Shape::Round];

pub fn any_mazes(most: usize) -> impl Strategy<Value = Maze> {
    prop_oneof![cell_mazes(SHAPES, most), tile_mazes(2 * most)]
}
