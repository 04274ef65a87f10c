//! `mazekit render`

use std::path::PathBuf;

use super::input::ReadOptions;
use super::saving::{SaveOptions, Saver};
use crate::error::{Result, error};
use crate::format::{Format, Target};
use crate::job::{Console, Output, PictureOptions};
use crate::search::Search;

#[derive(clap::Args)]
#[command(
    override_usage = "mazekit render [OPTIONS] [INPUT] OUTPUT",
    after_help = "\
Examples:
  mazekit gen | mazekit render maze.png --solve
  mazekit render grid.txt lesson.svg --labels --graph
  mazekit render grid.txt search.gif --animate solve"
)]
pub(super) struct Args {
    /// The input [default: standard input], then the picture to write
    #[arg(value_name = "FILE", num_args = 0..=2)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    save: SaveOptions,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let (input, file) = match (&args.files[..], &args.save.output) {
        ([], Some(file)) | ([file], None) => (None, file),
        ([input], Some(file)) | ([input, file], None) => (Some(input.as_path()), file),
        _ => return Err(error!(Usage, "name one picture to write, as in: mazekit render grid.txt maze.png")),
    };
    let format = args
        .save
        .to
        .or_else(|| Format::for_path(file, false))
        .filter(|format| matches!(format.target(), Target::Picture(_)));
    let format = format.ok_or_else(|| {
        error!(Usage, "the output must end in .png, .svg, .pdf, .gif or .jpg, or --to must name one of those")
            .in_file(file.display())
    })?;
    let mut output = Output::new(format, &args.picture, Search::DepthFirst)?;
    let saver = Saver::open(Some(file), &[input])?;
    let loaded = args.read.load(input, "render maze.png", console)?;
    // Depth first would scribble over every corridor that is many pixels wide.
    if loaded.format == Format::Pixels {
        output = Output::new(format, &args.picture, Search::BreadthFirst)?;
    }
    saver.save(&output, &loaded.puzzle, console)
}
