//! A billion cells, made, read back and solved, beside a tenth of that. It takes some minutes and 2 GiB.

use crate::process::{Outcome, Program};

const SIDES: [u64; 2] = [10_000, 31_623];

pub fn measure(mazekit: &Program<'_>) -> Outcome {
    println!("| work | cells | s | ns a cell | MiB |\n|---|---|---|---|---|");
    for side in SIDES {
        let generate = format!("gen --seed 1 --size {side} --tiles -o huge.png");
        for (work, line) in [
            ("`gen` to a `--tiles` PNG", &*generate),
            ("`solve --summary` of it", "solve huge.png --summary"),
        ] {
            let (usage, cells) = (mazekit.usage(line, None)?, side * side);
            let nanoseconds = 1e9 * usage.seconds / cells as f64;
            println!(
                "| {work} | {cells} | {:.1} | {nanoseconds:.1} | {:.0} |",
                usage.seconds, usage.peak_mebibytes
            );
        }
        std::fs::remove_file(mazekit.folder.join("huge.png"))?;
    }
    Ok(())
}
