//! Where a result goes: into a file that is kept only if all goes well.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::files::NewFile;
use super::request::Task;
use super::world::World;
use crate::error::{ErrorKind, Result};

const BUFFER: usize = 1 << 16;

/// A file that is written but does not have its name yet.
pub(super) type Closed<'a> = Box<dyn NewFile + 'a>;

/// A new file behind a buffer. It takes nothing more once the task is cancelled.
pub(super) struct OpenFile<'a> {
    file: Box<dyn NewFile + 'a>,
    world: World<'a>,
}

impl<'a> OpenFile<'a> {
    pub(super) fn create(world: World<'a>, path: Option<&Path>) -> Result<BufWriter<Self>> {
        let file = naming(path, || Ok(world.files.create(path)?))?;
        Ok(BufWriter::with_capacity(BUFFER, Self { file, world }))
    }

    pub(super) fn close(buffered: BufWriter<Self>) -> Result<Closed<'a>> {
        let mut file = buffered.into_inner().map_err(io::IntoInnerError::into_error)?.file;
        file.close()?;
        Ok(file)
    }
}

impl Write for OpenFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.world.check_not_cancelled().map_err(io::Error::other)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Names the output in a failure to write it. Other errors are not about the file.
fn naming<T>(path: Option<&Path>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let name = path.unwrap_or(Path::new("standard output")).display();
    work().map_err(|error| if error.kind() == ErrorKind::Io { error.in_file(name) } else { error })
}

/// A task's one output. It is opened before the work begins, so that a bad path costs no time.
pub(super) struct Saver<'a> {
    pub(super) path: Option<&'a Path>,
    file: BufWriter<OpenFile<'a>>,
}

impl<'a> Saver<'a> {
    /// An input of nothing is standard input.
    pub(super) fn open<'b>(
        task: &'a Task,
        inputs: impl IntoIterator<Item = Option<&'b Path>>,
        world: World<'a>,
    ) -> Result<Self> {
        let path = task.output.as_deref();
        if let Some(path) = path {
            inputs.into_iter().try_for_each(|input| world.check_not_input(path, input))?;
        }
        Ok(Self { path, file: OpenFile::create(world, path)? })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.file.get_ref().file.is_terminal()
    }

    pub(super) fn shows_colour(&self) -> bool {
        self.file.get_ref().file.shows_colour()
    }

    /// Keeps what `work` writes, and the `companion` file with it, only if it succeeds.
    pub(super) fn write<T>(
        mut self,
        companion: Option<Closed<'a>>,
        work: impl FnOnce(&mut dyn Write) -> Result<T>,
    ) -> Result<T> {
        let files = self.file.get_ref().world.files;
        let (value, file) = naming(self.path, || Ok((work(&mut self.file)?, OpenFile::close(self.file)?)))?;
        files.keep([file].into_iter().chain(companion).collect())?;
        Ok(value)
    }
}
