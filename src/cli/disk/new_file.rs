//! Writes a file whole or not at all: into a temporary file beside it, which is renamed at the very end.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};

use super::interrupt::leftovers;
use crate::task::NewFile;

/// Standard output, a device or a pipe, which are written directly.
pub(super) struct Stream<W> {
    pub(super) out: W,
    pub(super) is_standard: bool,
}

impl<W: Write> Write for Stream<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl<W: Write> NewFile for Stream<W> {
    fn keep(self: Box<Self>) -> io::Result<()> {
        Ok(())
    }

    fn is_terminal(&self) -> bool {
        self.is_standard && io::stdout().is_terminal()
    }

    fn shows_colour(&self) -> bool {
        self.is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }
}

pub(super) struct Temporary {
    /// Nothing once it is closed.
    file: Option<File>,
    /// It is among the leftovers until the file is kept or removed.
    path: PathBuf,
    target: PathBuf,
}

impl Temporary {
    /// `target` must have its links resolved.
    pub(super) fn beside(target: PathBuf, old: Option<fs::Metadata>) -> io::Result<Self> {
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let Some(folder) = target.parent().filter(|folder| folder.is_dir()) else {
            return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
        };
        let (file, path) = {
            let mut leftovers = leftovers();
            let mut builder = tempfile::Builder::new();
            let made =
                builder.prefix(".mazekit-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
            let (file, path) = made.keep()?;
            leftovers.files.insert(path.clone());
            (file, path)
        };
        let permitted = old.map_or(Ok(()), |old| file.set_permissions(old.permissions()));
        let temporary = Self { file: Some(file), path, target };
        permitted.map(|()| temporary)
    }
}

impl Write for Temporary {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_mut().ok_or_else(|| io::Error::other("the file is closed"))?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Temporary {
    fn close(&mut self) -> io::Result<()> {
        // An old file is given up only once the new one is safely on the disk.
        self.file.take().filter(|_| self.target.exists()).map_or(Ok(()), |file| file.sync_data())
    }

    fn keep(mut self: Box<Self>) -> io::Result<()> {
        self.close()?;
        fs::rename(&self.path, &self.target).map_err(|cause| named(&self.target, &cause))?;
        leftovers().files.remove(&self.path);
        Ok(())
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        // Windows cannot remove a file that is open.
        self.file = None;
        let mut leftovers = leftovers();
        if leftovers.files.remove(&self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn named(path: &Path, cause: &io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
}
