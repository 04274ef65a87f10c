use super::*;
use crate::maze::samples::{drawn_cells, with_any_ends};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::search::{Order, Solution, Solver, begin};

fn facts(solution: &Solution) -> (bool, Vec<usize>, [u64; 3]) {
    (
        solution.is_solved(),
        solution.ports().collect(),
        [solution.pushes(), solution.pops(), solution.expanded()],
    )
}

fn watched(solver: &Solver, puzzle: &Puzzle) -> Solution {
    solver.solve_observed(puzzle, Some(&mut |_| {})).unwrap()
}

#[test]
fn buckets_give_the_routes_and_counts_of_the_heap() {
    let mut random = Random::new(1);
    for round in 0..600 {
        let tiles = drawn_cells(&mut random, 16);
        let maze = match round % 3 {
            0 => tiles.to_cells().unwrap(),
            1 => tiles,
            _ => Maze::from_tiles(tiles.width(), tiles.height(), |at| {
                at == (1, 1) || random.below(8) >= round % 4
            })
            .unwrap(),
        };
        let puzzle = Puzzle::from(with_any_ends(&maze, &mut random));
        for solver in [Search::Dijkstra, Search::AStar].map(|search| Solver::new().algorithm(search)) {
            assert_eq!(
                facts(&solver.solve(&puzzle).unwrap()),
                facts(&watched(&solver, &puzzle)),
                "round {round}"
            );
        }
    }
}

#[test]
fn pruning_gives_the_route_and_counts_of_the_whole_walk() {
    let mut random = Random::new(1);
    for round in 0..200 {
        // Some span several blocks.
        let maze = drawn_cells(&mut random, if round % 4 == 0 { 150 } else { 30 });
        let maze = with_any_ends(&maze, &mut random);
        let (tiles, puzzle) = (maze.layout.tile_grid().unwrap(), Puzzle::from(&maze));
        let order: Order = ["forward", "reverse", "S,E,N,W"][round % 3].parse().unwrap();
        let mut run = begin(&puzzle, None).unwrap();
        let route = pruning::first_route(tiles, &maze.open, order.of_ports(&puzzle).unwrap(), &mut run);
        let plain = watched(&Solver::new().order(order), &puzzle);
        assert_eq!(facts(&Solution::new(&puzzle, route, Some(&run))), facts(&plain), "round {round}");
    }
}
