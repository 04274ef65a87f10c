//! Levels, wrapping and weaves, alone and together.

use std::collections::HashSet;

use mazekit::{
    Algorithm, Ends, ErrorKind, Format, Generator, Graph, Mask, Maze, Measure, Moves, Reader, Search, Shape,
    Solver, Stats, Wrap,
};

use super::model::Model;
use crate::geometry::sides;
use crate::oracle::written;

const FOR_ANY_SHAPE: [Algorithm; 7] = {
    use Algorithm::*;
    [Backtracker, HuntAndKill, GrowingTree, Prim, Kruskal, Wilson, AldousBroder]
};

/// Every mix of the three.
fn kinds() -> impl Iterator<Item = Generator> {
    let wraps = [None, Some(Wrap::X), Some(Wrap::Y), Some(Wrap::Both)];
    let mixes = wraps.into_iter().flat_map(|wrap| {
        [(1, 0.0), (3, 0.0), (1, 1.0), (2, 0.6)].map(|(levels, weave)| (wrap, levels, weave))
    });
    mixes.skip(1).map(|(wrap, levels, weave)| {
        let generator = Generator::new(7, 6).levels(levels).weave(weave);
        wrap.into_iter().fold(generator, Generator::wrap)
    })
}

fn read_back(format: Format, maze: &Maze) -> Maze {
    Reader::new().read_maze(&written(format, maze)[..]).unwrap()
}

#[test]
fn every_algorithm_spans_every_kind() {
    let notch = Mask::new(7, 6, |(row, column)| row > 1 || column != 3).unwrap();
    for (seed, (kind, algorithm)) in
        (0..).zip(kinds().flat_map(|kind| FOR_ANY_SHAPE.map(|algorithm| (kind.clone(), algorithm))))
    {
        let whole = kind.algorithm(algorithm).seed(seed);
        for generator in [whole.clone().mask(notch.clone()), whole] {
            let maze = generator.generate().unwrap();
            assert!(Model::of(&maze).is_spanning_tree(), "{generator:?}");
            assert_eq!(Stats::of(&maze).get(Measure::Loops), Some(0), "{generator:?}");
            assert_eq!(Stats::of(&maze).get(Measure::Cells), Some(maze.cells().count()));
        }
    }
    for algorithm in [Algorithm::Eller, Algorithm::Sidewinder, Algorithm::BinaryTree, Algorithm::Division] {
        let generator = Generator::new(9, 8).algorithm(algorithm).seed(1);
        assert!(Model::of(&generator.clone().weave(0.7).generate().unwrap()).is_spanning_tree());
        assert_eq!(generator.levels(2).generate().unwrap_err().kind(), ErrorKind::Unsupported);
    }
}

#[test]
fn other_shapes_stack_and_wrap() {
    for (shape, algorithm) in [Shape::Hex, Shape::Triangle, Shape::Round]
        .into_iter()
        .flat_map(|shape| FOR_ANY_SHAPE.map(|algorithm| (shape, algorithm)))
    {
        let generator = Generator::new(6, 4).shape(shape).algorithm(algorithm).seed(2);
        let wrapped = (shape != Shape::Round).then(|| generator.clone().wrap(Wrap::Both));
        for maze in wrapped
            .into_iter()
            .chain([generator.levels(3).stairs(1.0)])
            .map(|generator| generator.generate().unwrap())
        {
            let (rows, stats) = (maze.height() / maze.levels(), Stats::of(&maze));
            assert_eq!(
                [Measure::Loops, Measure::Components].map(|measure| stats.get(measure)),
                [Some(0), Some(1)]
            );
            assert_eq!(read_back(Format::Json, &maze), maze);
            for (cell, next) in
                maze.cells().flat_map(|cell| maze.neighbours(cell).map(move |next| (cell, next)))
            {
                let wrap =
                    |(row, column): (usize, usize)| (row.wrapping_add(4) % 4, column.wrapping_add(6) % 6);
                let touches = match maze.wrap() {
                    Some(_) => sides(&maze, cell).into_iter().any(|side| wrap(side) == next),
                    None => {
                        cell.0 / rows == next.0 / rows || cell.0.abs_diff(next.0) == rows && cell.1 == next.1
                    }
                };
                assert!(
                    touches && maze.neighbours(next).any(|back| back == cell),
                    "{shape} {cell:?} {next:?}"
                );
            }
        }
    }
}

/// How many different mazes turn up, until `expected` have and for a while after.
fn different_mazes(generator: Generator, expected: usize) -> usize {
    let generator = generator.algorithm(Algorithm::Wilson).ends(Ends::Corners);
    let doors = |seed| {
        let maze = generator.clone().seed(seed).generate().unwrap();
        maze.cells().map(|cell| maze.neighbours(cell).collect()).collect::<Vec<Vec<_>>>()
    };
    // Collecting all of n equally likely things takes about n ln n draws.
    let draws = (expected as f64 * ((expected as f64).ln() + 4.0)) as u64;
    (0..draws).map(doors).collect::<HashSet<_>>().len()
}

/// OEIS A071763.
#[test]
fn a_cube_of_eight_cells_has_384_mazes() {
    assert_eq!(different_mazes(Generator::new(2, 2).levels(2), 384), 384);
}

/// OEIS A212800.
#[test]
fn a_torus_of_nine_cells_has_11664_mazes() {
    assert_eq!(different_mazes(Generator::new(3, 3).wrap(Wrap::Both), 11_664), 11_664);
}

#[test]
fn every_search_solves_every_kind_and_its_graph() {
    for (seed, kind) in
        (0..).zip(kinds().flat_map(|kind| [0.0, 0.5, 1.0].map(|braid| kind.clone().braid(braid))))
    {
        let maze = kind.ends(Ends::Random).exits(1 + seed as usize % 2).seed(seed).generate().unwrap();
        let least = Model::of(&maze).least_cost().unwrap() as f64;
        let cost = |search: Search| Solver::new().algorithm(search).solve(&maze).unwrap().cost();
        for search in [Search::BreadthFirst, Search::Dijkstra, Search::AStar, Search::DeadEndFill] {
            assert_eq!(cost(search), Some(least), "{search} on seed {seed}");
        }
        assert!(cost(Search::DepthFirst).unwrap() >= least);
        assert!(cost(Search::WallFollower).map_or(seed % 3 > 0, |cost| cost >= least));
        for graph in [Graph::from_maze(&maze), Graph::from_every_cell(&maze)] {
            assert_eq!(Solver::new().algorithm(Search::Dijkstra).solve(&graph).unwrap().cost(), Some(least));
            assert!(
                (0..graph.vertex_count()).all(|vertex| !maze.is_crossing(graph.position(vertex).unwrap()))
            );
        }
    }
}

#[test]
fn a_crossing_has_two_straight_passages() {
    let maze = Generator::new(12, 12).weave(1.0).seed(3).generate().unwrap();
    let crossings: Vec<_> = maze.cells().filter(|&cell| maze.is_crossing(cell)).collect();
    assert!((20..=25).contains(&crossings.len()), "{}", crossings.len());
    for (row, column) in crossings {
        let upper: Vec<_> = maze.neighbours((row, column)).collect();
        assert!(
            upper == [(row - 1, column), (row + 1, column)]
                || upper == [(row, column + 1), (row, column - 1)]
        );
        assert!(
            sides(&maze, (row, column))
                .into_iter()
                .all(|side| maze.neighbours(side).any(|back| back == (row, column)))
        );
    }
}

#[test]
fn documents_hold_every_kind_and_no_other_format_flattens_one() {
    for (seed, kind) in (0..).zip(kinds()) {
        let maze = kind.seed(seed).generate().unwrap();
        for format in [Format::Json, Format::Yaml] {
            assert_eq!(read_back(format, &maze), maze);
        }
        let only_wraps = maze.levels() == 1 && !maze.cells().any(|cell| maze.is_crossing(cell));
        for format in [Format::Grid, Format::Ascii, Format::Npy, Format::Tiled] {
            match format.write(&maze, std::io::sink()) {
                Ok(warnings) => {
                    assert!(only_wraps && warnings.iter().any(|line| line.contains("`wrap: ")), "{format}")
                }
                Err(error) => {
                    assert!(!only_wraps && error.kind() == ErrorKind::Unsupported, "{format}: {error}")
                }
            }
        }
    }
}

#[test]
fn levels_and_seams_go_to_tiles_and_back() {
    for generator in [
        Generator::new(5, 4).levels(3),
        Generator::new(5, 4).wrap(Wrap::X),
        Generator::new(5, 4).levels(2).wrap(Wrap::Both),
    ] {
        let maze = generator.seed(1).generate().unwrap();
        let tiles = maze.to_tiles().unwrap();
        assert_eq!((tiles.levels(), tiles.height()), (2 * maze.levels() - 1, 9 * (2 * maze.levels() - 1)));
        assert_eq!(tiles.to_cells().unwrap(), maze);
        assert_eq!(read_back(Format::Json, &tiles), tiles);
        assert_eq!(Solver::count_paths(&tiles, 5), 1);
    }
}

#[test]
fn diagonals_cross_the_corner_of_a_torus() {
    let open =
        Generator::new(5, 5).algorithm(Algorithm::Scatter).density(0.0).wrap(Wrap::Both).ends(Ends::Corners);
    let maze = open.generate().unwrap();
    for (moves, cost) in
        [(Moves::Four, 2.0), (Moves::Eight, 2_f64.sqrt()), (Moves::EightStrict, 2_f64.sqrt())]
    {
        assert_eq!(
            Solver::new().algorithm(Search::AStar).solve(maze.with_moves(moves)).unwrap().cost(),
            Some(cost)
        );
    }
    // With no wall to hold, the follower comes round to where it began.
    assert!(!Solver::new().algorithm(Search::WallFollower).solve(&maze).unwrap().is_solved());
}
