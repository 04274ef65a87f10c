//! How much longer ten times the work takes, and how much more memory.

use std::fmt::Write;
use std::fs;

use crate::process::{Outcome, Program};

/// A command line that reads a file and does next to nothing with it.
pub fn only_reading(file: &str, place: &str) -> String {
    format!("solve {file} -q --count --limit 1 --start {place} --end {place}")
}

/// An edge list in which each vertex has three edges to others that are scattered by a hash.
fn scattered_graph(vertices: u64) -> Outcome<String> {
    let mut text = String::new();
    for edge in 0..3 * vertices {
        let hash = (edge * edge).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        writeln!(text, "v{} v{}", edge / 3, hash % vertices)?;
    }
    Ok(text)
}

/// `#` in a command line stands for the size, which mostly is the side of the maze.
pub fn measure(mazekit: &Program<'_>, runs: usize) -> Outcome {
    const SIDES: [&str; 2] = ["632", "2000"];
    /// These give a matrix ten times the entries.
    const MATRIX_SIDES: [&str; 2] = ["90", "160"];
    const SOLID_SIDES: [&str; 2] = ["63", "200"];
    const VERTICES: [&str; 2] = ["1000", "10000"];
    const MAZE_COUNTS: [&str; 2] = ["2000", "20000"];
    let measure = |work: String, line: &str, sides: [&str; 2]| -> Outcome {
        let [small, large] = sides.map(|side| line.replace('#', side));
        let times = [mazekit.median_seconds(runs, &small)?, mazekit.median_seconds(3, &large)?];
        let growth = mazekit.peak_mebibytes(&large, None)? / mazekit.peak_mebibytes(&small, None)?;
        println!("| {work} | {:.0} | {:.1} | {growth:.1} |", 1e3 * times[1], times[1] / times[0]);
        Ok(())
    };
    let generate = |options: &str, sides: [&str; 2]| {
        let line = format!("gen --seed 1 --size # {options}");
        sides.iter().try_for_each(|side| mazekit.seconds(&[&line.replace('#', side)]).map(drop))
    };
    println!("| ten times the size | ms | times as long | times the memory |\n|---|---|---|---|");

    let generators = "backtracker hunt-and-kill growing-tree prim kruskal wilson eller sidewinder \
                      binary-tree division scatter";
    for name in generators.split(' ') {
        let line = format!("gen --seed 1 --size # --algorithm {name} --tiles --to png");
        measure(format!("`gen` {name}"), &line, SIDES)?;
    }

    // In these two mazes, a search makes about nine to ten times the operations in the larger.
    generate("--algorithm kruskal -o #.txt", SIDES)?;
    for name in
        "dfs bfs dijkstra astar wall-follower dead-end-fill greedy bidirectional jps tremaux".split(' ')
    {
        measure(format!("`solve` {name}"), &format!("solve #.txt --summary --algorithm {name}"), SIDES)?;
    }

    let mazes = "grid csv blocks movingai npy tiled ascii unicode underscore micromouse maz num wall-bits \
                 pyamaze tmx json yaml png gif jpeg";
    for (formats, place, sides) in [
        (mazes, "1,1", SIDES),
        ("edges adjacency dot graphml gml", "S", SIDES),
        ("matrix table", "S", MATRIX_SIDES),
    ] {
        for name in formats.split(' ') {
            generate(&format!("--to {name} -o #.{name}"), sides)?;
            measure(format!("read {name}"), &only_reading(&format!("#.{name}"), place), sides)?;
        }
    }
    for (name, option, place) in [("levels", "--levels 2", "0,1,1"), ("costs", "--terrain 9", "1,1")] {
        generate(&format!("{option} --to {name} -o #.{name}"), SIDES)?;
        measure(format!("read {name}"), &only_reading(&format!("#.{name}"), place), SIDES)?;
    }
    measure("read pixels".to_owned(), &only_reading("#.png --from pixels", "1,1"), SIDES)?;
    measure("`to-graph --to edges`".to_owned(), "to-graph #.grid --to edges", SIDES)?;
    measure("write stl".to_owned(), "gen --seed 1 --size # --to stl", SOLID_SIDES)?;

    for vertices in VERTICES {
        fs::write(mazekit.folder.join(format!("{vertices}.graph")), scattered_graph(vertices.parse()?)?)?;
    }
    measure(
        "a graph with three edges a vertex, to a PNG".to_owned(),
        "render #.graph out.png -q --from edges",
        VERTICES,
    )?;
    for count in MAZE_COUNTS {
        let recipe = format!(
            "{{seed: 1, count: {count}, unique: graph, gen: {{size: 10}}, outputs: [{{file: unique.npy}}]}}"
        );
        fs::write(mazekit.folder.join(format!("{count}.recipe")), recipe)?;
    }
    measure("`unique: graph`, mazes of 10x10".to_owned(), "batch #.recipe", MAZE_COUNTS)
}
