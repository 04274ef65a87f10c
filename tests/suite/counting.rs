//! Exact counts of paths, against published figures and against backtracking.

use mazekit::{Ends, Generator, Maze, Moves, Reader, Shape, Solver, Wrap};

fn room(width: usize, height: usize) -> Maze {
    Maze::from_tiles(width, height, |_| true).unwrap().with_ends((0, 0), [(height - 1, width - 1)]).unwrap()
}

fn count(maze: &Maze) -> String {
    Solver::count_all_paths(maze).to_string()
}

/// OEIS A007764.
#[test]
fn open_rooms_have_the_published_counts() {
    assert_eq!(count(&room(7, 7)), "575780564");
    assert_eq!(count(&room(10, 10)), "41044208702632496804");
    assert_eq!(count(&room(12, 12)), "182413291514248049241470885236");
    assert_eq!(count(&room(14, 14)), "69450664761521361664274701548907358996488");
}

/// OEIS A140518.
#[test]
fn rooms_with_diagonals_have_the_published_counts() {
    for (side, paths) in [(5, "447544629"), (6, "22132498074021"), (7, "10621309947362277575")] {
        assert_eq!(count(&room(side, side).with_moves(Moves::Eight)), paths);
    }
}

/// Counted by Graphillion and by a second program.
#[test]
fn braided_mazes_have_the_counts_that_other_programs_find() {
    for (side, paths) in [
        (20, "148832376"),
        (30, "84435355148124449102400"),
        (50, "37456675667552998609755846879382472521559114314937770512256"),
    ] {
        assert_eq!(count(&Generator::new(side, side).braid(1.0).seed(1).generate().unwrap()), paths);
    }
}

#[test]
fn every_kind_of_maze_has_the_count_that_backtracking_finds() {
    let kinds = [
        Generator::new(12, 12).exits(3),
        Generator::new(11, 11).ends(Ends::Random).exits(2),
        Generator::new(10, 9).shape(Shape::Hex),
        Generator::new(6, 6).shape(Shape::Round).exits(2),
        Generator::new(10, 10).weave(0.8),
        Generator::new(8, 7).levels(2),
        Generator::new(10, 10).wrap(Wrap::Both),
    ];
    let mut most = 0;
    for (seed, kind) in (0..3).flat_map(|seed| kinds.iter().map(move |kind| (seed, kind))) {
        let maze = kind.clone().braid(1.0).seed(seed).generate().unwrap();
        let walked = Solver::count_paths(&maze, u64::MAX);
        assert_eq!(
            Solver::count_all_paths(&maze).to_u128(),
            Some(walked.into()),
            "{kind:?} with seed {seed}"
        );
        most = most.max(walked);
    }
    assert!(most > 5000, "{most} paths are few enough to be walked");
}

/// Between the corners of a ladder of n rungs there are 2^(n-1) paths. If its rails run one way, the same.
#[test]
fn a_count_may_have_any_length() {
    let two_to_the_200 = "1606938044258990275541962092341162602522202993782792835301376";
    assert_eq!(count(&room(201, 2)), two_to_the_200);
    let rails = (0..200).map(|n| format!("a{n} a{}\nb{n} b{}\n", n + 1, n + 1));
    let edges: String = rails.chain((0..=200).map(|n| format!("a{n} b{n}\nb{n} a{n}\n"))).collect();
    let graph = Reader::new().directed(true).start("a0").end("b200").read(edges.as_bytes()).unwrap();
    assert_eq!(Solver::count_all_paths(graph).to_string(), two_to_the_200);
}

#[test]
fn a_room_that_is_too_wide_gets_a_lower_bound() {
    let bound = Solver::count_all_paths(room(300, 300));
    assert!(!bound.is_exact() && bound.to_string().starts_with("at least ") && bound.to_u128() > Some(100));
}
