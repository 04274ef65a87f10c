use std::io::Read;
use std::ops::RangeInclusive;

use mazekit::{
    Algorithm, Difficulty, Ends, Error, Generator, Mask, Maze, Measure, Position, Puzzle, Shape, Stats,
};

use super::{cloned, small_maze};

fn new_mask(width: usize, height: usize, is_inside: impl FnMut(Position) -> bool) -> Result<Mask, Error> {
    Mask::new(width, height, is_inside)
}

fn read_mask(input: impl Read) -> Result<Mask, Error> {
    Mask::read(input)
}

fn stats_of(puzzle: impl Into<Puzzle>) -> Stats {
    Stats::of(puzzle)
}

fn measure(maze: &Maze, measure: Measure) -> usize {
    let get: fn(&Stats, Measure) -> Option<usize> = Stats::get;
    get(&stats_of(maze), measure).unwrap()
}

#[test]
fn a_generator_takes_its_options() {
    let new: fn(usize, usize) -> Generator = Generator::new;
    let shape: fn(Generator, Shape) -> Generator = Generator::shape;
    let algorithm: fn(Generator, Algorithm) -> Generator = Generator::algorithm;
    let seed: fn(Generator, u64) -> Generator = Generator::seed;
    let [braid, newest, density]: [fn(Generator, f64) -> Generator; 3] =
        [Generator::braid, Generator::newest, Generator::density];
    let ends: fn(Generator, Ends) -> Generator = Generator::ends;
    let exits: fn(Generator, usize) -> Generator = Generator::exits;
    let solvable: fn(Generator, bool) -> Generator = Generator::solvable;
    let require: fn(Generator, Measure, RangeInclusive<usize>) -> Generator = Generator::require;
    let difficulty: fn(Generator, Difficulty) -> Generator = Generator::difficulty;
    let generate: fn(&Generator) -> Result<Maze, Error> = Generator::generate;
    let made = |generator: Generator| generate(&cloned(&generator)).unwrap();
    let usual = || seed(new(9, 7), 1);

    assert_eq!(made(seed(algorithm(new(3, 2), Algorithm::Prim), 1)), small_maze());
    assert_eq!(made(shape(usual(), Shape::Hex)).shape(), Shape::Hex);
    assert_eq!(measure(&made(braid(usual(), 1.0)), Measure::DeadEnds), 0);
    assert_eq!(made(ends(usual(), Ends::Centre)).ends().collect::<Vec<_>>(), [(3, 4)]);
    assert_eq!(made(exits(usual(), 3)).ends().count(), 3);
    assert_eq!(measure(&made(require(usual(), Measure::DeadEnds, 5..=5)), Measure::DeadEnds), 5);

    let growing = |share| made(newest(algorithm(usual(), Algorithm::GrowingTree), share));
    assert!(measure(&growing(0.0), Measure::DeadEnds) > measure(&growing(1.0), Measure::DeadEnds));
    let level = |level| measure(&made(difficulty(usual(), level)), Measure::Difficulty);
    assert!(level(Difficulty::Easy) < level(Difficulty::Hard));
    let solid = density(algorithm(usual(), Algorithm::Scatter), 1.0);
    assert_eq!(measure(&made(solvable(solid, true)), Measure::SolutionSteps), 14);

    let drawn = made(new(9, 7));
    assert_eq!(made(seed(new(9, 7), drawn.seed().unwrap())), drawn);
}

#[test]
fn a_mask_is_built_or_read() {
    let mask: fn(Generator, Mask) -> Generator = Generator::mask;
    for outline in [new_mask(3, 2, |position| position != (0, 1)), read_mask("#.#\n###".as_bytes())] {
        let maze = mask(Generator::new(3, 2), cloned(&outline.unwrap())).generate().unwrap();
        assert_eq!(maze.cells().collect::<Vec<_>>(), [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2)]);
    }
}

#[test]
fn stats_measure_and_compare() {
    use Measure::*;
    fn same<T: Eq>(first: T, second: T) -> bool {
        first == second
    }
    let maze = small_maze();
    let measures = [
        Cells,
        DeadEnds,
        Junctions,
        Vertices,
        Loops,
        Components,
        SolutionSteps,
        Decisions,
        LongestDeadEnd,
        Difficulty,
    ];
    assert_eq!(measures.map(|name| measure(&maze, name)), [6, 1, 1, 4, 0, 1, 3, 1, 2, 2]);
    assert!(same(cloned(&stats_of(&maze)), stats_of(maze.to_tiles().unwrap())));
    let blocked = stats_of(crate::oracle::maze("S#E\n.#."));
    assert!(blocked.get(SolutionSteps).is_none() && !same(blocked, stats_of(maze)));
}
