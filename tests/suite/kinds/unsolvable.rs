//! Mazes without a path.

use mazekit::{Algorithm, Difficulty, Ends, Format, Generator, Maze, Moves, Position, Reader, Shape, Wrap};

use super::model::Model;
use crate::oracle::{SHAPES, distances, fewest_steps, written};

/// How much of the maze the start and the ends can reach, in percent, whichever is less.
fn smaller_part(maze: &Maze) -> usize {
    let from_ends: std::collections::HashSet<Position> =
        maze.ends().flat_map(|end| distances(maze, end).into_keys()).collect();
    100 * distances(maze, maze.start().unwrap()).len().min(from_ends.len()) / maze.cells().count()
}

#[test]
fn every_algorithm_and_shape_is_cut_into_large_parts() {
    let squares = Algorithm::all().map(|algorithm| Generator::new(24, 20).algorithm(algorithm));
    let others = SHAPES.iter().flat_map(|&shape| {
        let base = Generator::new(14, 9).shape(shape).algorithm(Algorithm::Prim);
        [base.clone().braid(1.0), base.clone().exits(3), base.clone().ends(Ends::Random), base]
    });
    for generator in squares.chain(others) {
        for seed in 0..6 {
            let maze = generator.clone().unsolvable(true).seed(seed).generate().unwrap();
            assert_eq!(fewest_steps(&maze.with_moves(Moves::Eight)), None, "{seed} {generator:?}");
            let part = smaller_part(&maze.with_moves(Moves::Eight));
            assert!(part >= 20, "{part}% {seed} {generator:?}");
            assert!(maze.rooms().all(|(rows, columns)| {
                rows.into_iter().all(|row| columns.clone().all(|column| maze.is_floor((row, column))))
            }));
        }
    }
}

#[test]
fn weaves_levels_and_seams_leave_no_way_round() {
    let base = || Generator::new(9, 8).unsolvable(true);
    let kinds = [
        base().weave(1.0),
        base().levels(3),
        base().wrap(Wrap::Both),
        base().weave(1.0).levels(2).wrap(Wrap::X),
    ];
    for (kind, braid) in kinds.iter().flat_map(|kind| [(kind, 0.0), (kind, 1.0)]) {
        for seed in 0..15 {
            let maze = kind.clone().braid(braid).seed(seed).generate().unwrap();
            let mut model = Model::of(&maze);
            assert_eq!(model.least_cost(), None);
            let near = model.least_costs().len();
            model.start = model.ends[0];
            let far = model.least_costs().len();
            assert!(
                near + far == model.links.len() && 5 * near.min(far) >= near + far,
                "{near} {far} {seed} {kind:?}"
            );
            assert_eq!(Reader::new().read_maze(&written(Format::Json, &maze)[..]).unwrap(), maze);
        }
    }
}

#[test]
fn the_cut_of_a_perfect_maze_is_in_the_interior() {
    for (algorithm, seed) in [Algorithm::Backtracker, Algorithm::Wilson]
        .into_iter()
        .flat_map(|algorithm| (0..15).map(move |seed| (algorithm, seed)))
    {
        let generator = Generator::new(16, 16).algorithm(algorithm).seed(seed);
        let [whole, cut] =
            [false, true].map(|is_cut| generator.clone().unsolvable(is_cut).generate().unwrap());
        let has_new_wall =
            |&cell: &Position| cut.walls(cell).zip(whole.walls(cell)).any(|(now, before)| now && !before);
        assert!(
            cut.cells().filter(has_new_wall).all(|(row, column)| row % 15 != 0 && column % 15 != 0),
            "{algorithm} {seed}"
        );
    }
}

#[test]
fn what_needs_a_path_or_leaves_no_room_is_refused() {
    let base = |side| Generator::new(side, side).shape(Shape::Square).unsolvable(true);
    for generator in [
        base(1),
        base(5).solvable(true),
        base(5).difficulty(Difficulty::Easy),
        base(9).algorithm(Algorithm::Caves).start("4,4").end("5,5"),
    ] {
        assert!(generator.generate().unwrap_err().to_string().contains("`unsolvable`"), "{generator:?}");
    }
}
