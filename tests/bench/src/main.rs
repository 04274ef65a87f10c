//! Runs mazekit and its peers in turn, and prints the tables of `docs/performance.md`.

mod counting;
mod games;
mod kinds;
mod photo;
mod process;

use std::fs;
use std::path::Path;

use process::{Outcome, Program, median};

const USAGE: &str =
    "usage: mazekit-bench MAZEKIT MAPS_FOLDER [peers|memory|scaling|kinds|counting|games|photo|other]...";
const RUNS: usize = 5;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [binary, maps, parts @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let scratch = tempfile::tempdir()?;
    let mazekit = Program { path: fs::canonicalize(binary)?, folder: scratch.path() };
    let peer = Program { path: std::env::current_exe()?.with_file_name("peer"), folder: scratch.path() };
    let all =
        ["peers", "memory", "scaling", "kinds", "counting", "games", "photo", "other"].map(str::to_owned);
    for part in if parts.is_empty() { &all } else { parts } {
        match &**part {
            "peers" => against_peers(&mazekit, &peer, Path::new(maps)),
            "memory" => memory(&mazekit),
            "scaling" => scaling(&mazekit),
            "kinds" => kinds::measure(&mazekit, RUNS),
            "counting" => counting::measure(&mazekit, RUNS),
            "games" => games::measure(RUNS),
            "photo" => photo::measure(&mazekit, RUNS),
            "other" => other(&mazekit),
            _ => Err(USAGE.into()),
        }?;
        println!();
    }
    Ok(())
}

/// Copies a map, and so many of its scenarios, evenly spread from the shortest to the longest.
fn sample_scenarios(maps: &Path, name: &str, count: usize, folder: &Path) -> Outcome {
    fs::write(folder.join(format!("{name}.map")), fs::read(maps.join(format!("{name}.map")))?)?;
    let text = fs::read_to_string(maps.join(format!("{name}.map.scen")))?;
    let lines: Vec<&str> = text.lines().skip(1).filter(|line| !line.trim().is_empty()).collect();
    let sample: Vec<&str> =
        (0..count).map(|index| lines[(2 * index + 1) * lines.len() / (2 * count)]).collect();
    Ok(fs::write(folder.join(format!("{name}.scen")), format!("version 1\n{}\n", sample.join("\n")))?)
}

fn against_peers(mazekit: &Program<'_>, peer: &Program<'_>, maps: &Path) -> Outcome {
    mazekit.seconds(&["gen --seed 1 --size 2000 --algorithm kruskal -o kruskal.txt"])?;
    for (name, count) in [("maze512-4-0", 100), ("8room_000", 100), ("random512-10-0", 200)] {
        sample_scenarios(maps, name, count, mazekit.folder)?;
    }
    let jobs: [(&str, &[&str], &[&str]); 8] = [
        (
            "backtracker 3000², to a PNG",
            &["gen --seed 1 --size 3000 --tiles -o out.png"],
            &["backtracker 3000 out.png"],
        ),
        (
            "Kruskal 2000², to a PNG",
            &["gen --seed 1 --size 2000 --algorithm kruskal --tiles -o out.png"],
            &["kruskal 2000"],
        ),
        (
            "Eller 2000², to a PNG",
            &["gen --seed 1 --size 2000 --algorithm eller --tiles -o out.png"],
            &["eller 2000 out.png"],
        ),
        (
            "sidewinder 3000², to a PNG",
            &["gen --seed 1 --size 3000 --algorithm sidewinder --tiles -o out.png"],
            &["sidewinder 3000 out.png"],
        ),
        (
            "text of a 2000² maze, `bfs`",
            &["solve kruskal.txt --algorithm bfs --summary"],
            &["bfs kruskal.txt"],
        ),
        ("the same, `dfs`", &["solve kruskal.txt --summary"], &["dfs kruskal.txt"]),
        (
            "200 scenarios, maze512-4-0 and 8room_000",
            &[
                "solve maze512-4-0.map --scenarios maze512-4-0.scen",
                "solve 8room_000.map --scenarios 8room_000.scen",
            ],
            &["astar maze512-4-0.map maze512-4-0.scen", "astar 8room_000.map 8room_000.scen"],
        ),
        (
            "200 scenarios, random512-10-0",
            &["solve random512-10-0.map --scenarios random512-10-0.scen"],
            &["astar random512-10-0.map random512-10-0.scen"],
        ),
    ];
    println!(
        "| work | mazekit, ms | peer, ms | ratio | mazekit, MiB | peer, MiB |\n|---|---|---|---|---|---|"
    );
    for (work, ours, theirs) in jobs {
        let pairs: Vec<(f64, f64)> =
            (0..RUNS).map(|_| Ok((mazekit.seconds(ours)?, peer.seconds(theirs)?))).collect::<Outcome<_>>()?;
        let [our_time, their_time, ratio] = [|(a, _)| 1e3 * a, |(_, b)| 1e3 * b, |(a, b)| b / a]
            .map(|pick: fn((f64, f64)) -> f64| median(pairs.iter().copied().map(pick).collect()));
        let (our_peak, their_peak) =
            (mazekit.peak_mebibytes(ours[0], None)?, peer.peak_mebibytes(theirs[0], None)?);
        println!(
            "| {work} | {our_time:.0} | {their_time:.0} | {ratio:.1}× | {our_peak:.0} | {their_peak:.0} |"
        );
    }
    Ok(())
}

fn memory(mazekit: &Program<'_>) -> Outcome {
    println!("| 10000x10000 | file, MiB | pipe, MiB |\n|---|---|---|");
    let generate = "gen --seed 1 --size 10000";
    let peaks = [
        mazekit.peak_mebibytes(&format!("{generate} -o huge.txt"), None)?,
        mazekit.peak_mebibytes(generate, None)?,
    ];
    println!("| `gen` | {:.0} | {:.0} |", peaks[0], peaks[1]);
    for line in ["solve - --summary", "solve - --summary --algorithm bfs", "render - out.png --tiles"] {
        let from_file = mazekit.peak_mebibytes(&line.replacen(" - ", " huge.txt ", 1), None)?;
        println!(
            "| `{}` | {from_file:.0} | {:.0} |",
            line.replacen(" - ", " ", 1),
            mazekit.peak_mebibytes(line, Some("huge.txt"))?
        );
    }
    Ok(fs::remove_file(mazekit.folder.join("huge.txt"))?)
}

/// `#` in a command line stands for the side of the maze.
fn scaling(mazekit: &Program<'_>) -> Outcome {
    const SIDES: [&str; 2] = ["632", "2000"];
    /// These give a matrix ten times the entries.
    const MATRIX_SIDES: [&str; 2] = ["90", "160"];
    let measure = |work: String, line: &str, sides: [&str; 2]| -> Outcome {
        let [small, large] = sides.map(|side| line.replace('#', side));
        let times = [mazekit.median_seconds(RUNS, &small)?, mazekit.median_seconds(3, &large)?];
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
    for name in "dfs bfs dijkstra astar wall-follower dead-end-fill".split(' ') {
        measure(format!("`solve` {name}"), &format!("solve #.txt --summary --algorithm {name}"), SIDES)?;
    }

    let mazes = "grid csv blocks movingai npy tiled ascii unicode underscore micromouse maz num wall-bits \
                 pyamaze json yaml png gif jpeg";
    for (formats, place, sides) in
        [(mazes, "1,1", SIDES), ("edges", "S", SIDES), ("matrix table", "S", MATRIX_SIDES)]
    {
        for name in formats.split(' ') {
            generate(&format!("--to {name} -o #.{name}"), sides)?;
            let line = format!("solve #.{name} -q --count --limit 1 --start {place} --end {place}");
            measure(format!("read {name}"), &line, sides)?;
        }
    }
    measure(
        "read pixels".to_owned(),
        "solve #.png -q --from pixels --count --limit 1 --start 1,1 --end 1,1",
        SIDES,
    )?;
    measure("`to-graph --to edges`".to_owned(), "to-graph #.grid --to edges", SIDES)
}

fn other(mazekit: &Program<'_>) -> Outcome {
    fs::write(mazekit.folder.join("Maze1.txt"), include_str!("../../../samples/Maze1.txt"))?;
    fs::write(mazekit.folder.join("data-set.yaml"), include_str!("../../../samples/data-set.yaml"))?;
    mazekit.seconds(&["gen --seed 1 --size 3000 -o large.txt"])?;
    println!("| work | ms |\n|---|---|");
    // Wilson's time swings with the seed, so each generator gets several.
    for name in ["backtracker", "prim", "wilson"] {
        let time = |seed| {
            mazekit
                .seconds(&[&format!("gen --seed {seed} --size 3000 --algorithm {name} --tiles -o out.png")])
        };
        println!(
            "| {name} 3000², to a `--tiles` PNG | {:.0} |",
            1e3 * median((1..=7).map(time).collect::<Outcome<_>>()?)
        );
    }
    for (work, runs, line) in [
        ("`solve Maze1.txt`", 51, "solve Maze1.txt"),
        ("`render` 3000², default flags", 3, "render large.txt out.png"),
        ("`to-graph --to edges` 3000²", 3, "to-graph large.txt --to edges"),
        ("`batch data-set.yaml`, 100,000 mazes", 3, "batch data-set.yaml"),
    ] {
        println!("| {work} | {:.1} |", 1e3 * mazekit.median_seconds(runs, line)?);
    }
    Ok(())
}
