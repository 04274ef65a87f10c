//! `mazekit convert`

use std::path::PathBuf;

use super::input::ReadOptions;
use super::saving::{SaveOptions, Saver};
use crate::error::Result;
use crate::format::{Format, Target};
use crate::job::{Console, Output, PictureOptions, format_for, listing};
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::search::Search;

const EXAMPLES: &str = "\
Examples:
  mazekit convert screenshot.png --to grid
  mazekit convert grid.txt -o level.tmj
  mazekit convert cheese.txt --seed 3 -o worksheet.png";

#[derive(clap::Args)]
#[command(after_help = listing::<Format>("Formats", EXAMPLES))]
pub(super) struct Args {
    /// A maze or a graph [default: standard input]
    input: Option<PathBuf>,
    /// Picks the layout when a graph becomes a maze [default: drawn, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    save: SaveOptions,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let (input, file) = (args.input.as_deref(), args.save.output.as_deref());
    let saver = Saver::open(file, &[input])?;
    let puzzle = args.read.load(input, "convert --to ascii", console)?.puzzle;
    let shape = if let Puzzle::Maze(maze) = &puzzle { Some(maze.shape()) } else { None };
    let output =
        Output::new(format_for(args.save.to, file, shape)?, &PictureOptions::default(), Search::DepthFirst)?;
    let puzzle = match (puzzle, output.format.target()) {
        (Puzzle::Graph(graph), Target::Maze | Target::Picture(_)) => {
            let seed = args.seed.unwrap_or_else(fresh_seed);
            let maze = console
                .noting(|notes| console.progress("laying out", None, |_| graph.lay_out(seed, notes)))?;
            if args.seed.is_none() {
                console.say(format_args!("seed: {seed}"));
            }
            maze.into()
        }
        (puzzle, _) => puzzle,
    };
    saver.save(&output, &puzzle, console)
}
