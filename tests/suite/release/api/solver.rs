use std::ops::ControlFlow;

use mazekit::{Error, Graph, Maze, Position, Puzzle, Search, Solution, Solver};

use super::{cloned, small_maze};
use crate::oracle::{maze, open_room};

fn solve(solver: &Solver, puzzle: impl Into<Puzzle>) -> Result<Solution, Error> {
    Solver::solve(solver, puzzle)
}

fn each_path(puzzle: impl Into<Puzzle>, visit: impl FnMut(Solution) -> ControlFlow<()>) {
    Solver::each_path(puzzle, visit)
}

fn count_paths(puzzle: impl Into<Puzzle>, limit: u64) -> u64 {
    Solver::count_paths(puzzle, limit)
}

fn last_path(puzzle: impl Into<Puzzle>) -> Solution {
    Solver::last_path(puzzle)
}

fn positions(solution: &Solution) -> Vec<Position> {
    Solution::positions(solution).collect()
}

#[test]
fn a_solution_tells_its_path_and_its_work() {
    let [new, default]: [fn() -> Solver; 2] = [Solver::new, Solver::default];
    let algorithm: fn(Solver, Search) -> Solver = Solver::algorithm;
    let is_solved: fn(&Solution) -> bool = Solution::is_solved;
    let steps: fn(&Solution) -> Option<usize> = Solution::steps;
    let cost: fn(&Solution) -> Option<f64> = Solution::cost;
    let counts: [fn(&Solution) -> u64; 3] = [Solution::pushes, Solution::pops, Solution::operations];

    let found = &cloned(&solve(&cloned(&new()), small_maze()).unwrap());
    assert_eq!((is_solved(found), steps(found), cost(found)), (true, Some(3), Some(3.0)));
    assert_eq!((positions(found), found.names().count()), (vec![(0, 0), (0, 1), (0, 2), (1, 2)], 0));

    let found = &solve(&default(), Graph::from_maze(&small_maze())).unwrap();
    assert_eq!(
        (Solution::names(found).collect::<Vec<&str>>(), positions(found)),
        (vec!["S", "G1", "E"], vec![])
    );
    assert_eq!(counts.map(|count| count(found)), [4, 1, 5]);

    let none = &solve(&new(), maze("S#E\n.#.")).unwrap();
    assert_eq!((is_solved(none), steps(none), cost(none), positions(none)), (false, None, None, vec![]));

    let room = open_room(3).with_ends((0, 0), [(2, 0)]).unwrap();
    let solvers = [new(), algorithm(new(), Search::BreadthFirst)];
    assert_eq!(solvers.map(|solver| steps(&solve(&solver, &room).unwrap())), [Some(8), Some(2)]);
}

#[test]
fn paths_are_listed_counted_and_costed() {
    let least_costs: fn(&Maze, &[(Position, Position)]) -> Vec<Option<f64>> = Solver::least_costs;
    let mut paths = Vec::new();
    each_path(open_room(2), |path| {
        paths.push(positions(&path));
        ControlFlow::Continue(())
    });
    assert_eq!(paths, [[(0, 0), (0, 1), (1, 1)], [(0, 0), (1, 0), (1, 1)]]);
    assert_eq!(positions(&last_path(open_room(2))), paths[1]);
    assert_eq!([5, 99].map(|limit| count_paths(open_room(3), limit)), [5, 12]);
    assert_eq!(least_costs(&small_maze(), &[((0, 0), (1, 0)), ((0, 0), (7, 7))]), [Some(5.0), None]);
}
