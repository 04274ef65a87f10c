//! `mazekit stats`

use std::path::PathBuf;

use super::input::ReadOptions;
use super::saving::Saver;
use crate::choice::Choice;
use crate::error::Result;
use crate::job::Console;
use crate::stats::{Measure, Stats};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazekit stats grid.txt
  mazekit gen --algorithm prim | mazekit stats --json")]
pub(super) struct Args {
    /// A maze or a graph [default: standard input]
    input: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let saver = Saver::open(args.output.as_deref(), &[args.input.as_deref()])?;
    let puzzle = args.read.load(args.input.as_deref(), "stats", console)?.puzzle;
    let stats = console.progress("measuring", None, |_| Stats::of(puzzle));
    saver.write(|out| {
        if args.json {
            serde_json::to_writer(&mut *out, &stats.as_json()).map_err(std::io::Error::from)?;
            return Ok(writeln!(out)?);
        }
        for &(measure, name, meaning) in Measure::VALUES {
            let value = stats.get(measure).map_or("none".to_owned(), |value| value.to_string());
            writeln!(out, "{name:<16} {value:>9}  {meaning}")?;
        }
        Ok(())
    })
}
