//! `mazekit batch`

use std::num::NonZero;
use std::path::PathBuf;

use crate::error::{Result, error};
use crate::job::Console;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazekit batch samples/class-pack.yaml
  mazekit batch samples/data-set.yaml --jobs 4")]
pub(super) struct Args {
    /// The recipe; its paths are relative to its own folder
    recipe: PathBuf,
    /// How many threads to use; the result is the same [default: all cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
    /// Let the recipe write outside its own folder
    #[arg(long)]
    allow_outside: bool,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.map_or(0, |jobs| jobs.get().into()));
    let pool =
        threads.build().map_err(|cause| error!(Io, "cannot start the threads: {cause}; lower --jobs"))?;
    pool.install(|| crate::batch::run(&args.recipe, args.allow_outside, console))
}
