//! The flags of every command that reads a maze or a graph.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::error::{Result, error};
use crate::format::{Format, Loaded, Reader};
use crate::job::{Console, terse_choice};
use crate::maze::Moves;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub(super) struct ReadOptions {
    /// The input's format, as `convert --help` lists them [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = terse_choice::<Format>(), hide_possible_values = true)]
    from: Option<Format>,
    /// The wall symbols; all others are then floor or marks
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The start: ROW,COL from 0, a symbol or a vertex name
    #[arg(long, value_name = "PLACE", allow_negative_numbers = true)]
    start: Option<String>,
    /// An end, given in the same way; repeatable
    #[arg(long, value_name = "PLACE", allow_negative_numbers = true)]
    end: Vec<String>,
    /// The moves between tiles [default: 4]
    #[arg(long, value_parser = terse_choice::<Moves>())]
    moves: Option<Moves>,
    /// Read a matrix from row to column, and edges as one-way
    #[arg(long)]
    directed: bool,
}

/// The input's path, or nothing for standard input.
pub(super) fn file_of(input: Option<&Path>) -> Option<&Path> {
    input.filter(|path| *path != Path::new("-"))
}

impl ReadOptions {
    /// `example` is shown instead of waiting at a terminal.
    pub(super) fn load(&self, input: Option<&Path>, example: &str, console: Console) -> Result<Loaded> {
        let reader = self.from.into_iter().fold(Reader::new().directed(self.directed), Reader::format);
        let reader = self.moves.into_iter().fold(reader, Reader::moves);
        let reader = self.wall.as_deref().into_iter().fold(reader, Reader::wall);
        let reader = self.start.as_deref().into_iter().fold(reader, Reader::start);
        let reader = self.end.iter().map(String::as_str).fold(reader, Reader::end);
        console.noting(|notes| match file_of(input) {
            Some(path) => {
                let size = path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
                let load =
                    |bar: &indicatif::ProgressBar| reader.load(&mut bar.wrap_read(File::open(path)?), notes);
                console.progress("reading", size, load).map_err(|error| error.in_file(path.display()))
            }
            None if io::stdin().is_terminal() => Err(error!(
                Usage,
                "no input; name a file or pipe one in, as in: mazekit gen | mazekit {example}"
            )),
            None => console
                .progress("reading", None, |_| reader.load(&mut io::stdin().lock(), notes))
                .map_err(|error| error.in_file("standard input")),
        })
    }
}
