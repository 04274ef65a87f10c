//! A task's files and context together, and the ways in which every verb uses them.

use std::io::{self, Read};
use std::path::Path;

use super::context::Context;
use super::files::{FileKind, Files};
use crate::error::{Error, Notes, Result, error};
use crate::memory;

/// Is told of each further amount of a stage that is done.
pub(super) type Meter<'a> = Option<&'a (dyn Fn(u64) + Sync)>;

#[derive(Clone, Copy)]
pub(super) struct World<'a> {
    pub(super) files: &'a dyn Files,
    context: &'a dyn Context,
    /// Whether notes and progress are held back.
    is_quiet: bool,
}

impl<'a> World<'a> {
    pub(super) fn new(files: &'a dyn Files, context: &'a dyn Context) -> Self {
        Self { files, context, is_quiet: false }
    }

    pub(super) fn quiet_if(self, is_quiet: bool) -> Self {
        Self { is_quiet: self.is_quiet || is_quiet, ..self }
    }

    pub(super) fn say(self, line: &str) {
        if !self.is_quiet {
            self.context.note(line);
        }
    }

    pub(super) fn warn(self, message: &str) {
        self.noting(|notes| notes.warn(message));
    }

    /// Runs `work`, and then passes its notes on whether or not it succeeded.
    pub(super) fn noting<T>(self, work: impl FnOnce(&mut Notes) -> T) -> T {
        let mut notes = Notes::default();
        let outcome = work(&mut notes);
        notes.into_lines().iter().for_each(|line| self.say(line));
        outcome
    }

    /// Runs one stage of the work, unless the task has been cancelled.
    pub(super) fn stage<T>(
        self,
        name: &'static str,
        total: Option<u64>,
        work: impl FnOnce(Meter<'_>) -> Result<T>,
    ) -> Result<T> {
        self.check_not_cancelled()?;
        let meter = if self.is_quiet { None } else { self.context.progress(name, total) };
        work(meter.as_deref())
    }

    pub(super) fn check_not_cancelled(self) -> Result<()> {
        if self.context.is_cancelled() { Err(error!(Cancelled, "cancelled")) } else { Ok(()) }
    }

    /// Hands a file to `read`, with progress, and names the file in any error.
    pub(super) fn read<T>(
        self,
        path: Option<&Path>,
        read: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        let size = match path.and_then(|path| self.files.kind(path)) {
            Some(FileKind::File(size)) => Some(size),
            _ => None,
        };
        let outcome = self.stage("reading", size, |meter| {
            read(&mut Reading { file: self.files.open(path)?, meter, world: self })
        });
        outcome.map_err(|error: Error| error.in_file(path.unwrap_or(Path::new("standard input")).display()))
    }

    pub(super) fn read_whole(self, path: &Path) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read(Some(path), |file| memory::read_rest(file, &mut bytes))?;
        Ok(bytes)
    }

    /// An input of nothing is standard input, which may be a file too.
    pub(super) fn check_not_input(self, output: &Path, input: Option<&Path>) -> Result<()> {
        if self.files.is_same(output, input) {
            let error =
                error!(Usage, "this is an input too, and an input is never overwritten; name another output");
            return Err(error.in_file(output.display()));
        }
        Ok(())
    }
}

struct Reading<'a> {
    file: Box<dyn Read + 'a>,
    meter: Meter<'a>,
    world: World<'a>,
}

impl Read for Reading<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.world.check_not_cancelled().map_err(io::Error::other)?;
        let count = self.file.read(buffer)?;
        self.meter.inspect(|advance| advance(count as u64));
        Ok(count)
    }
}
