//! The same commands with an older mazekit, run in turn.

use std::fs;
use std::path::Path;

use crate::process::{Outcome, Program, in_turn};
use crate::scaling::only_reading;

const MAPS: [&str; 3] = ["maze512-4-0", "8room_000", "random512-10-0"];

pub fn measure(mazekit: &Program<'_>, release: &Program<'_>, maps: &Path, runs: usize) -> Outcome {
    let folder = mazekit.folder;
    fs::write(folder.join("data-set.yaml"), include_str!("../../../samples/data-set.yaml"))?;
    for output in ["-o kruskal.txt", "-o kruskal.png", "--to unicode -o kruskal.unicode"] {
        mazekit.seconds(&[&format!("gen --seed 1 --size 2000 --algorithm kruskal {output}")])?;
    }
    let mut jobs = Vec::new();
    for name in ["bfs", "dfs", "dijkstra", "astar"] {
        let line = format!("solve kruskal.txt --summary --algorithm {name}");
        jobs.push((format!("`{name}`, text of a 2000² Kruskal maze"), line));
    }
    jobs.extend([
        ("`to-graph --to edges` of it".into(), "to-graph kruskal.txt --to edges".into()),
        ("`stats` of it".into(), "stats kruskal.txt".into()),
        ("reading it from the default PNG".into(), only_reading("kruskal.png", "1,1")),
        ("reading it from `unicode`".into(), only_reading("kruskal.unicode", "1,1")),
        ("`batch samples/data-set.yaml`".into(), "batch data-set.yaml".into()),
    ]);
    for (name, side) in
        [("kruskal", 2000), ("kruskal", 3000), ("backtracker", 3000), ("eller", 2000), ("sidewinder", 3000)]
    {
        let line = format!("gen --seed 1 --size {side} --algorithm {name} --tiles -o out.png");
        jobs.push((format!("{name} {side}², to a `--tiles` PNG"), line));
    }

    println!(
        "| work | ms | release, ms | ratio | MiB | release, MiB | ratio |\n|---|---|---|---|---|---|---|"
    );
    let compare = |work: &str, line: &str, time: &dyn Fn(&Program<'_>) -> Outcome<f64>| -> Outcome {
        let [ours, theirs, ratio] = in_turn(runs, || time(mazekit), || time(release))?;
        let (our_peak, their_peak) =
            (mazekit.peak_mebibytes(line, None)?, release.peak_mebibytes(line, None)?);
        let saving = their_peak / our_peak;
        println!(
            "| {work} | {ours:.0} | {theirs:.0} | {ratio:.1}× | {our_peak:.0} | {their_peak:.0} | {saving:.1}× |"
        );
        Ok(())
    };
    for (work, line) in jobs {
        compare(&work, &line, &|program| program.seconds(&[&line]))?;
    }
    for name in MAPS {
        for file in [format!("{name}.map"), format!("{name}.map.scen")] {
            fs::write(folder.join(&file), fs::read(maps.join(&file))?)?;
        }
        let line = format!("solve {name}.map --scenarios {name}.map.scen");
        compare(&format!("all scenarios of {name}, CPU time"), &line, &|program| {
            Ok(program.usage(&line, None)?.cpu_seconds)
        })?;
    }
    Ok(())
}
