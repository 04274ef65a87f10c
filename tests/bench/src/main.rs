//! Runs mazekit and its peers in turn, and prints the tables of `docs/performance.md`.

mod billion;
mod counting;
mod games;
mod kinds;
mod photo;
mod process;
mod release;
mod scaling;

use std::fs;
use std::path::Path;

use process::{Outcome, Program, in_turn, median};

const USAGE: &str = "usage: mazekit-bench MAZEKIT MAPS_FOLDER \
                     [peers|memory|scaling|kinds|counting|games|photo|other|billion|release=OLD_MAZEKIT]...";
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
            "scaling" => scaling::measure(&mazekit, RUNS),
            "kinds" => kinds::measure(&mazekit, RUNS),
            "counting" => counting::measure(&mazekit, RUNS),
            "games" => games::measure(RUNS),
            "photo" => photo::measure(&mazekit, RUNS),
            "other" => other(&mazekit),
            "billion" => billion::measure(&mazekit),
            _ => {
                let path = fs::canonicalize(part.strip_prefix("release=").ok_or(USAGE)?)?;
                release::measure(&mazekit, &Program { path, folder: scratch.path() }, Path::new(maps), RUNS)
            }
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
        let [our_time, their_time, ratio] = in_turn(RUNS, || mazekit.seconds(ours), || peer.seconds(theirs))?;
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
