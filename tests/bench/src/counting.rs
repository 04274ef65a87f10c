//! Exact counts of paths, beside Graphillion. That needs `pip install graphillion`.

use std::fs;

use crate::process::{Outcome, Program, median};

/// From corner to corner of a room. The edges are taken row by row, as its default order needs many gigabytes.
const PEER: &str = "from graphillion import GraphSet, tutorial
GraphSet.set_universe(tutorial.grid(11, 11), traversal='as-is')
assert GraphSet.paths(1, 144).len() == 182413291514248049241470885236
";

pub fn measure(mazekit: &Program<'_>, runs: usize) -> Outcome {
    for side in [12, 14, 15, 20, 300] {
        fs::write(mazekit.folder.join(format!("room{side}.txt")), ("0 ".repeat(side) + "\n").repeat(side))?;
    }
    fs::write(mazekit.folder.join("room12.py"), PEER)?;
    mazekit.seconds(&["gen --size 50 --braid 1 --seed 1 -o braided50.txt"])?;
    println!("| count | ms | MiB |\n|---|---|---|");

    let peer = Program { path: "python3".into(), folder: mazekit.folder };
    let pair = |_| Ok((mazekit.seconds(&["solve room12.txt --count"])?, peer.seconds(&["room12.py"])?));
    let pairs: Vec<(f64, f64)> = (0..runs).map(pair).collect::<Outcome<_>>()?;
    let [time, ratio] = [|(_, b)| 1e3 * b, |(a, b)| b / a]
        .map(|pick: fn((f64, f64)) -> f64| median(pairs.iter().copied().map(pick).collect()));
    let peak = peer.peak_mebibytes("room12.py", None)?;
    println!("| room12 by Graphillion, {ratio:.1} times as long | {time:.0} | {peak:.0} |");

    for (file, runs) in
        [("room12", runs), ("braided50", runs), ("room14", 1), ("room15", 1), ("room20", 1), ("room300", 1)]
    {
        let line = format!("solve {file}.txt --count");
        let (seconds, peak) = (mazekit.median_seconds(runs, &line)?, mazekit.peak_mebibytes(&line, None)?);
        println!("| {file} | {:.0} | {peak:.0} |", 1e3 * seconds);
    }
    Ok(())
}
