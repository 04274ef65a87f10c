//! Any text as an answer to a maze of cells, to its tiles and to its graph.
#![no_main]

use std::sync::LazyLock;

use mazekit::{Generator, Graph, Judge};

static JUDGES: LazyLock<[Judge; 3]> = LazyLock::new(|| {
    let maze = Generator::new(4, 3).braid(0.5).seed(1).generate().expect("a small maze");
    let tiles = maze.to_tiles().expect("squares have tiles");
    [Judge::of(&maze), Judge::of(&tiles), Judge::of(Graph::from_maze(&maze))]
        .map(|judge| judge.expect("it has ends").conventions(true))
});

libfuzzer_sys::fuzz_target!(|answer: &str| {
    for judge in JUDGES.iter() {
        let _ = judge.check(answer);
    }
});
