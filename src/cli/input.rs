//! The flags of every command that reads a maze or a graph.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::error::{Result, error};
use crate::format::{Format, Loaded, Reader};
use crate::job::{Console, Optional, choice};
use crate::maze::Moves;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub(super) struct ReadOptions {
    /// The input's format; `convert --help` lists them [default: by content]
    #[arg(long, value_name = "FORMAT", value_parser = choice::<Format>(), hide_possible_values = true)]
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
    #[arg(long, value_parser = choice::<Moves>())]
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
        let reader = self.reader();
        let Some(path) = file_of(input) else {
            if io::stdin().is_terminal() {
                return Err(error!(
                    Usage,
                    "no input; name a file or pipe one in, as in: mazekit gen | mazekit {example}"
                ));
            }
            let load = |notes: &mut _| {
                console.progress("reading", None, |_| reader.load(&mut io::stdin().lock(), notes))
            };
            return console.noting(load).map_err(|error| error.in_file("standard input"));
        };
        let size = path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        let load = |notes: &mut _| {
            console.progress("reading", size, |bar| reader.load(&mut bar.wrap_read(File::open(path)?), notes))
        };
        console.noting(load).map_err(|error| error.in_file(path.display()))
    }

    fn reader(&self) -> Reader {
        let reader = Reader::new()
            .directed(self.directed)
            .maybe(self.from, Reader::format)
            .maybe(self.moves, Reader::moves)
            .maybe(self.wall.as_deref(), Reader::wall)
            .maybe(self.start.as_deref(), Reader::start);
        self.end.iter().fold(reader, |reader, end| reader.end(end))
    }
}
