//! Detection, and whichever parser it picks. What is read must then survive being solved and stored.
#![no_main]

use mazekit::{Format, Puzzle, Reader, Solver, Stats};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(puzzle) = Reader::new().read(bytes) else { return };
    // A few bytes can be a large picture, which would only slow the search down.
    if matches!(&puzzle, Puzzle::Maze(maze) if maze.width() * maze.height() > 10_000) {
        return;
    }
    let mut stored = Vec::new();
    Format::Json.write(&puzzle, &mut stored).expect("JSON holds anything");
    let again = Reader::new().read(&stored[..]).expect("and is read back");
    let steps = |puzzle| Solver::new().solve(puzzle).expect("depth first takes anything").steps();
    assert_eq!((steps(&puzzle), Stats::of(&puzzle)), (steps(&again), Stats::of(&again)));
});
