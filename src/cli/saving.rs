//! Where a command's result goes.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::input::file_of;
use crate::error::{ErrorKind, Result, error};
use crate::format::Format;
use crate::job::{Console, Destination, Output, Staged, check_not_input, choice};
use crate::puzzle::Puzzle;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct SaveOptions {
    /// Write this file; its extension picks the format
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// The output's format; `convert --help` lists them
    #[arg(long, value_name = "FORMAT", value_parser = choice::<Format>(), hide_possible_values = true)]
    pub(super) to: Option<Format>,
}

/// An output that is opened before the work begins, so that a bad path costs no time.
pub(super) struct Saver<'a> {
    file: Option<&'a Path>,
    destination: Destination,
}

impl<'a> Saver<'a> {
    /// An input of nothing is standard input.
    pub(super) fn open(file: Option<&'a Path>, inputs: &[Option<&Path>]) -> Result<Self> {
        let file = file_of(file);
        if let Some(file) = file {
            inputs.iter().try_for_each(|input| check_not_input(file, file_of(*input)))?;
        }
        Ok(Self { file, destination: Destination::open(file)? })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.file.is_none() && std::io::stdout().is_terminal()
    }

    pub(super) fn save(self, output: &Output, puzzle: &Puzzle, console: Console) -> Result<()> {
        if self.is_terminal() && output.is_binary() {
            return Err(error!(
                Usage,
                "{} is not text, and standard output is a terminal; -o FILE names a file", output.format
            ));
        }
        console.noting(|notes| {
            let companion = output.companion(self.file, notes)?;
            // Progress must not cut into the result.
            let console = console.quiet_if(self.is_terminal());
            self.write(|out| console.progress("writing", None, |_| output.write(puzzle, out, notes)))?;
            Staged::commit(companion)
        })
    }

    /// Keeps what `work` writes only if it succeeds.
    pub(super) fn write<T>(mut self, work: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let name = self.file.unwrap_or(Path::new("standard output")).display();
        let outcome = work(&mut self.destination)
            .and_then(|value| Staged::commit([self.destination.stage()?]).map(|()| value));
        outcome.map_err(|error| if error.kind() == ErrorKind::Io { error.in_file(name) } else { error })
    }
}
