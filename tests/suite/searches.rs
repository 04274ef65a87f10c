//! The orders of neighbours, the ways to push, and the searches that are not about one path's order.

use std::collections::HashSet;

use mazekit::{
    Algorithm, Ends, ErrorKind, Generator, Graph, Maze, Moves, Order, Position, Push, Reader, Search, Shape,
    Solver, Wrap,
};

use crate::geometry::ways;

/// A place's neighbours, in the order in which they are tried.
type Next<'a> = &'a dyn Fn(Position) -> Vec<Position>;

/// Mazes with loops, and scattered tiles with each set of moves.
fn mazes() -> impl Iterator<Item = Maze> {
    (0..400).map(|seed| {
        let generator = Generator::new(3 + seed % 11, 3 + seed % 7)
            .seed(seed as u64)
            .ends(Ends::Random)
            .exits(1 + seed % 5 / 4);
        match seed % 4 {
            0 => generator.braid(1.0).generate().unwrap(),
            moves => {
                let tiles = generator
                    .algorithm(Algorithm::Scatter)
                    .density(0.05 * (seed % 7) as f64)
                    .generate()
                    .unwrap();
                tiles.with_moves([Moves::Four, Moves::Eight, Moves::EightStrict][moves - 1])
            }
        }
    })
}

fn is_end(maze: &Maze, at: Position) -> bool {
    maze.ends().any(|end| end == at)
}

/// By textbook recursion. Returns whether the path reaches an end.
fn recursing(maze: &Maze, next: Next<'_>, path: &mut Vec<Position>, seen: &mut HashSet<Position>) -> bool {
    let at = path[path.len() - 1];
    seen.insert(at);
    is_end(maze, at)
        || next(at).into_iter().any(|step| {
            !seen.contains(&step) && {
                path.push(step);
                recursing(maze, next, path, seen) || path.pop().is_none()
            }
        })
}

/// With a whole path in each entry of the stack. Returns the path, and the operations.
fn pushing_all(maze: &Maze, next: Next<'_>) -> (Vec<Position>, u64) {
    let (mut stack, mut seen, mut operations) = (vec![vec![maze.start().unwrap()]], HashSet::new(), 1);
    while let Some(path) = stack.pop() {
        operations += 1;
        let at = path[path.len() - 1];
        if !seen.insert(at) {
            continue;
        } else if is_end(maze, at) {
            return (path, operations);
        }
        for step in next(at).into_iter().filter(|step| !seen.contains(step)) {
            stack.push([&path[..], &[step]].concat());
            operations += 1;
        }
    }
    (Vec::new(), operations)
}

#[test]
fn every_order_and_way_to_push_does_what_the_textbook_does() {
    for maze in mazes().filter(|maze| maze.moves() == Moves::Four) {
        let listed = |at: Position| {
            let rank =
                |to: &Position| [to.0 > at.0, to.1 > at.1, to.0 < at.0, true].iter().position(|&holds| holds);
            let mut next = ways(&maze, at);
            next.sort_by_key(rank);
            next
        };
        let orders: [(&str, Next<'_>); 3] = [
            ("forward", &|at| ways(&maze, at)),
            ("reverse", &|at| ways(&maze, at).into_iter().rev().collect()),
            ("down, right, up, left", &listed),
        ];
        for (order, next) in orders {
            let solver = Solver::new().order(order.parse().unwrap());
            let (mut path, mut seen) = (vec![maze.start().unwrap()], HashSet::new());
            if !recursing(&maze, next, &mut path, &mut seen) {
                path.clear();
            }
            let one = solver.solve(&maze).unwrap();
            assert_eq!(
                (one.positions().collect::<Vec<_>>(), one.expanded()),
                (path.clone(), seen.len() as u64)
            );
            assert_eq!(one.operations() as usize, 2 * seen.len() - path.len());
            let all = solver.clone().push(Push::All).solve(&maze).unwrap();
            assert_eq!((all.positions().collect(), all.operations()), pushing_all(&maze, next), "{order}");
            assert!(solver.clone().algorithm(Search::Tremaux).solve(&maze).unwrap().positions().eq(path));
            assert_eq!(
                solver.algorithm(Search::BreadthFirst).solve(&maze).unwrap().steps(),
                crate::oracle::fewest_steps(&maze)
            );
        }
    }
}

#[test]
fn an_order_must_list_the_directions_of_its_maze() {
    let refusal = |order: &str, shape: Shape| {
        let maze = Generator::new(4, 4).shape(shape).generate().unwrap();
        order
            .parse()
            .and_then(|order: Order| Solver::new().order(order).solve(maze))
            .err()
            .map(|error| error.to_string())
    };
    assert_eq!([refusal("SENW", Shape::Square), refusal("e,se,sw,w,nw,ne", Shape::Hex)], [None, None]);
    assert!(refusal("S,E", Shape::Square).unwrap().contains("N,E,S,W"));
    assert!(refusal("S,E,N,W", Shape::Hex).unwrap().contains("NE,E,SE,SW,W,NW"));
    assert!(refusal("S,E,N,W", Shape::Round).unwrap().contains("forward or reverse"));
    assert!(refusal("S,E,S,W", Shape::Square).unwrap().contains("twice"));
}

#[test]
fn jump_points_and_both_ends_find_the_least_cost_and_greedy_some_path() {
    for maze in mazes() {
        let solve = |search: Search| Solver::new().algorithm(search).solve(&maze).unwrap();
        let least = solve(Search::Dijkstra).cost();
        for search in [Search::JumpPoints, Search::Bidirectional, Search::Greedy] {
            let (found, path) = (solve(search), solve(search).positions().collect::<Vec<_>>());
            assert_eq!(found.is_solved(), least.is_some(), "{search} on {maze:?}");
            assert!(
                path.windows(2).all(|pair| ways(&maze, pair[0]).contains(&pair[1]))
                    && path.last().is_none_or(|&last| is_end(&maze, last))
            );
            let excess = found.cost().zip(least).map_or(0.0, |(cost, least)| cost - least);
            assert!(excess > -1e-9 && (excess < 1e-9 || search == Search::Greedy), "{search} on {maze:?}");
            assert!(found.expanded() as usize <= maze.cells().count());
        }
    }
}

#[test]
fn both_ends_keep_to_one_way_edges() {
    let graph = Reader::new().directed(true).read("S A 1\nE A 1\nA B 2\nB E 2\nS E 9\n".as_bytes()).unwrap();
    let found = Solver::new().algorithm(Search::Bidirectional).solve(&graph).unwrap();
    assert_eq!(found.names().collect::<Vec<_>>(), ["S", "A", "B", "E"]);
    assert_eq!(
        Solver::new().algorithm(Search::Tremaux).solve(&graph).unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn tremaux_walks_each_passage_twice_where_there_is_no_way_out() {
    let room =
        Maze::from_tiles(5, 3, |(_, column)| column != 3).unwrap().with_ends((0, 0), [(0, 4)]).unwrap();
    // A room of three by three has twelve passages. The start is pushed and popped too.
    assert_eq!(Solver::new().algorithm(Search::Tremaux).solve(&room).unwrap().operations(), 2 * 12 + 2);
}

#[test]
fn the_better_informed_search_expands_fewer_places() {
    let map = Generator::new(60, 60)
        .algorithm(Algorithm::Scatter)
        .density(0.15)
        .solvable(true)
        .seed(1)
        .generate()
        .unwrap();
    let expanded = [Search::BreadthFirst, Search::AStar, Search::JumpPoints, Search::Greedy].map(|search| {
        Solver::new().algorithm(search).solve(map.with_moves(Moves::EightStrict)).unwrap().expanded()
    });
    assert!(expanded.is_sorted_by(|more, fewer| more > fewer), "{expanded:?}");
}

#[test]
fn jump_points_need_one_flat_grid() {
    let plain = Generator::new(5, 5);
    for maze in
        [plain.clone().shape(Shape::Hex), plain.clone().wrap(Wrap::X)].map(|kind| kind.generate().unwrap())
    {
        assert_eq!(
            Solver::new().algorithm(Search::JumpPoints).solve(maze).unwrap_err().kind(),
            ErrorKind::Unsupported
        );
    }
    assert!(
        Solver::new()
            .algorithm(Search::JumpPoints)
            .solve(Graph::from_maze(&plain.generate().unwrap()))
            .is_err()
    );
}
