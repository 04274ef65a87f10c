//! Each kind of maze at a million cells or tiles, and at a tenth of that.

use crate::process::{Outcome, Program};

/// `#` stands for the side, which is 1000 and 316, or half of those on four levels.
const KINDS: [&str; 12] = [
    "--size # --weave 1",
    "--size # --levels 4",
    "--size # --levels 4 --shape hex --algorithm kruskal",
    "--size # --wrap both",
    "--size # --terrain 9",
    "--size # --algorithm rooms",
    "--size # --algorithm caves",
    "--size # --algorithm contest",
    "--size # --outline heart",
    "--size # --text MAZE",
    "--size # --solution-picture heart.txt",
    "--size # --unsolvable",
];

pub fn measure(mazekit: &Program<'_>, runs: usize) -> Outcome {
    std::fs::write(mazekit.folder.join("heart.txt"), include_str!("../../../samples/heart.txt"))?;
    println!("| a million cells, to JSON | ms | times a tenth's time |\n|---|---|---|");
    for kind in KINDS {
        let time = |side: usize| {
            let side = if kind.contains("--levels") { side / 2 } else { side };
            mazekit.median_seconds(
                runs,
                &format!("gen --seed 1 --to json {}", kind.replace('#', &side.to_string())),
            )
        };
        let (large, small) = (time(1000)?, time(316)?);
        println!("| `{}` | {:.0} | {:.1} |", kind.replace("--size # ", ""), 1e3 * large, large / small);
    }
    Ok(())
}
