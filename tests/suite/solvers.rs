use std::ops::ControlFlow;

use mazekit::{Algorithm, Generator, Graph, Maze, Moves, Position, Reader, Search, Solver};
use proptest::prelude::*;

use crate::geometry::ways;
use crate::oracle::{self, any_mazes, cell_mazes, fewest_steps, graph, maze, open_room, seeded, tile_mazes};

fn listed(maze: &Maze, limit: usize) -> Vec<Vec<Position>> {
    let mut paths = Vec::new();
    Solver::each_path(maze, |path| {
        paths.push(path.positions().collect());
        if paths.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    paths
}

fn least_cost(search: Search, puzzle: impl Into<mazekit::Puzzle>) -> Option<i64> {
    Solver::new().algorithm(search).solve(puzzle).unwrap().cost().map(|cost| (cost * 1e6).round() as i64)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_solver_agrees_with_the_oracle_and_its_path_is_walkable(maze in any_mazes(9)) {
        let fewest = fewest_steps(&maze);
        for search in Search::all().filter(|&search| search != Search::JumpPoints || maze.shape() == mazekit::Shape::Square) {
            let solution = Solver::new().algorithm(search).solve(&maze).unwrap();
            let path: Vec<Position> = solution.positions().collect();
            let may_give_up = search == Search::WallFollower && !solution.is_solved();
            prop_assert!(solution.is_solved() == fewest.is_some() || may_give_up, "{search}");
            if let Some(last) = path.last() {
                prop_assert!(Some(path[0]) == maze.start() && maze.ends().any(|end| end == *last));
                let is_move = |pair: &[Position]| ways(&maze, pair[0]).contains(&pair[1]);
                prop_assert!(path.windows(2).all(is_move), "{search}");
            }
            if matches!(search, Search::BreadthFirst | Search::DeadEndFill) {
                prop_assert_eq!(solution.steps(), fewest);
            }
        }
    }

    #[test]
    fn a_maze_and_its_graphs_agree_on_reachability_and_cost(maze in any_mazes(9)) {
        let cost = least_cost(Search::Dijkstra, &maze);
        prop_assert_eq!(least_cost(Search::AStar, &maze), cost);
        for graph in [Graph::from_maze(&maze), Graph::from_every_cell(&maze)] {
            prop_assert_eq!(least_cost(Search::Dijkstra, &graph), cost);
            for search in [Search::DepthFirst, Search::BreadthFirst, Search::AStar, Search::DeadEndFill] {
                prop_assert_eq!(least_cost(search, &graph).is_some(), fewest_steps(&maze).is_some());
            }
        }
    }

    #[test]
    fn the_wall_follower_solves_any_maze_with_both_ends_on_the_outer_wall(
        shape in prop::sample::select(oracle::SHAPES),
        (width, height) in (2..10_usize, 2..10_usize),
        seed in any::<u64>(),
    ) {
        let generator = Generator::new(width, height).shape(shape).ends(mazekit::Ends::Sides);
        let maze = generator.braid(0.7).seed(seed).generate().unwrap();
        for maze in maze.to_tiles().into_iter().chain([maze]) {
            prop_assert!(Solver::new().algorithm(Search::WallFollower).solve(&maze).unwrap().is_solved());
        }
    }

    #[test]
    fn backtracking_lists_what_textbook_recursion_does(
        maze in prop_oneof![tile_mazes(4), cell_mazes(oracle::SHAPES, 3)],
    ) {
        prop_assume!(maze.moves() == Moves::Four || maze.cells().count() < 13);
        let mut expected = Vec::new();
        oracle::all_paths(&maze, &mut vec![maze.start().unwrap()], &mut expected);
        prop_assert_eq!(&listed(&maze, usize::MAX), &expected);
        let last: Vec<Position> = Solver::last_path(&maze).positions().collect();
        prop_assert_eq!(last, expected.last().cloned().unwrap_or_default());
        prop_assert_eq!(Solver::count_paths(Graph::from_maze(&maze), u64::MAX), expected.len() as u64);
    }

    #[test]
    fn jump_points_cost_the_same_as_dijkstra(
        maze in tile_mazes(80),
        picks in prop::array::uniform8(any::<prop::sample::Index>()),
    ) {
        let (maze, cells) = (maze.with_moves(Moves::EightStrict), maze.cells().collect::<Vec<_>>());
        let pairs: Vec<_> =
            picks.chunks(2).map(|pair| (*pair[0].get(&cells), *pair[1].get(&cells))).collect();
        for (&(start, end), cost) in pairs.iter().zip(Solver::least_costs(&maze, &pairs)) {
            let expected = least_cost(Search::Dijkstra, maze.with_ends(start, [end]).unwrap());
            prop_assert_eq!(cost.map(|cost| (cost * 1e6).round() as i64), expected);
        }
    }
}

/// OEIS A007764, and its twin for king's moves.
#[test]
fn open_rooms_have_the_published_numbers_of_paths() {
    let count = |side, moves| Solver::count_paths(open_room(side).with_moves(moves), u64::MAX);
    assert_eq!([2, 3, 4, 5, 6].map(|side| count(side, Moves::Four)), [2, 12, 184, 8512, 1_262_816]);
    assert_eq!([2, 3, 4].map(|side| count(side, Moves::Eight)), [5, 235, 96_371]);
}

#[test]
fn backtracking_never_stalls_in_a_large_room() {
    assert_eq!(listed(&open_room(60), 50).len(), 50);
    assert!(Solver::last_path(open_room(60)).is_solved());
    let shut_in = Maze::from_tiles(60, 60, |at| at != (58, 59) && at != (59, 58)).unwrap();
    assert!(listed(&shut_in.with_ends((0, 0), [(59, 59)]).unwrap(), 1).is_empty());
}

#[test]
fn one_way_edges_are_listed_only_forwards() {
    let graph = Reader::new().directed(true).read("S A\nS B\nA B\nB C\nC A\nA E\nE B".as_bytes()).unwrap();
    // S A E, and S B C A E.
    assert_eq!(Solver::count_paths(graph, 99), 2);
}

#[test]
fn weights_are_honoured() {
    let graph = graph("S E 10\nS A 2\nA B 2.5\nB E 3");
    assert_eq!(Solver::new().algorithm(Search::Dijkstra).solve(&graph).unwrap().cost(), Some(7.5));
    assert_eq!(Solver::new().algorithm(Search::BreadthFirst).solve(&graph).unwrap().cost(), Some(10.0));
}

#[test]
fn diagonals_squeeze_only_when_not_strict() {
    let steps = |moves| {
        Solver::new()
            .algorithm(Search::BreadthFirst)
            .solve(maze("S#.\n#..\n..E").with_moves(moves))
            .unwrap()
            .steps()
    };
    assert_eq!([Moves::Four, Moves::Eight, Moves::EightStrict].map(steps), [None, Some(2), None]);
}

#[test]
fn a_corridor_of_a_million_cells_needs_no_call_stack() {
    let corridor = Generator::new(1, 1_000_000).algorithm(Algorithm::Backtracker).generate().unwrap();
    let tiles = maze(oracle::written(mazekit::Format::Grid, corridor));
    assert_eq!(Solver::new().solve(tiles).unwrap().steps(), Some(2_000_000));
}

/// As tiles, each opening is a place of its own, so there the count cannot depend on how cells treat them.
#[test]
fn a_path_may_pass_one_exit_on_its_way_to_another() {
    let paths = |maze: &mazekit::Maze| {
        let mut paths = Vec::new();
        Solver::each_path(maze, |path| {
            paths.push(path.positions().collect::<Vec<_>>());
            std::ops::ControlFlow::Continue(())
        });
        paths
    };
    let three = mazekit::Generator::new(3, 3).seed(1).exits(3).generate().unwrap();
    assert_eq!(Solver::count_paths(three, u64::MAX), 3);
    for seed in 0..60 {
        let generator = mazekit::Generator::new(3, 2 + seed as usize % 3).braid(0.5 * (seed % 2) as f64);
        let maze = generator.exits(2 + seed as usize % 5).seed(seed).generate().unwrap();
        let listed = paths(&maze);
        assert_eq!(listed.len(), paths(&maze.to_tiles().unwrap()).len(), "seed {seed}");
        assert_eq!(listed.len() as u64, Solver::count_paths(mazekit::Graph::from_maze(&maze), u64::MAX));
        assert!(Solver::new().solve(&maze).unwrap().positions().eq(listed[0].iter().copied()));
        assert!(Solver::last_path(&maze).positions().eq(listed[listed.len() - 1].iter().copied()));
    }
}
