//! `mazekit gen`

use std::path::Path;

use super::saving::{SaveOptions, Saver};
use crate::error::Result;
use crate::generate::{Algorithm, Change, Sampler};
use crate::job::{Console, MazeOptions, Output, PictureOptions, format_for, listing};
use crate::random::fresh_seed;
use crate::search::Search;

/// Smaller mazes are done too soon for counting their doors to be worth the time.
const CELLS_FOR_A_BAR: usize = 20_000_000;

const EXAMPLES: &str = "\
Examples:
  mazekit gen --size 20x10 --seed 7 --to unicode
  mazekit gen --shape hex --algorithm wilson --braid 0.3 -o hex.svg --solve
  mazekit gen --require vertices=10..16 --to matrix";

#[derive(clap::Args)]
#[command(after_help = listing::<Algorithm>("Algorithms", EXAMPLES))]
pub(super) struct Args {
    /// The same seed always gives the same maze [default: drawn, and shown]
    #[arg(long, value_name = "N", help_heading = "Maze")]
    seed: Option<u64>,
    #[command(flatten)]
    maze: MazeOptions,
    #[command(flatten)]
    save: SaveOptions,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let (file, here) = (args.save.output.as_deref(), Path::new(""));
    let output = Output::new(
        format_for(args.save.to, file, Some(args.maze.shape))?,
        &args.picture,
        Search::DepthFirst,
    )?;
    let generator = args.maze.generator(here)?;
    let sieve =
        console.noting(|notes| console.progress("sampling", None, |_| Sampler::new(&generator, notes)))?;
    let mask = args.maze.mask_path(here);
    let saver = Saver::open(file, &Vec::from_iter(mask.as_deref().map(Some)))?;

    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        console.say(format_args!("seed: {seed}"));
    }
    // Watching would put Kruskal on its slow path.
    let is_watched = console.shows_progress()
        && sieve.cell_count() >= CELLS_FOR_A_BAR
        && args.maze.algorithm != Algorithm::Kruskal;
    let total = is_watched.then_some(sieve.cell_count() as u64);
    let maze = console.progress("generating", total, |bar| {
        let mut doors = 0_u64;
        let mut count_doors = |change| {
            doors += u64::from(matches!(change, Change::Open(..) | Change::Close(_)));
            if doors == 1 << 16 {
                bar.inc(std::mem::take(&mut doors));
            }
        };
        sieve.draw(seed, is_watched.then_some(&mut count_doors))
    })?;
    saver.save(&output, &maze.into(), console)
}
