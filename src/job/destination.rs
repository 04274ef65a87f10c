//! Writes a file whole or not at all: into a temporary file beside it, which is renamed at the very end.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::interrupt::leftovers;
use super::paths::resolve;
use crate::error::{Error, Result};

const BUFFER: usize = 1 << 16;
const STANDARD_OUTPUT: [&str; 3] = ["-", "/dev/stdout", "/dev/fd/1"];

enum Sink {
    Standard(io::Stdout),
    File(File),
}

pub(crate) struct Destination {
    sink: BufWriter<Sink>,
    staged: Staged,
}

/// A finished file that does not have its name yet. Dropping it removes it.
#[derive(Default)]
pub(crate) struct Staged(Option<(TempPath, PathBuf)>);

impl Destination {
    /// Standard output, unless there is a path. Devices and pipes are written directly.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let is_standard = |path: &&Path| STANDARD_OUTPUT.iter().any(|name| *path == Path::new(name));
        let (sink, staged) = match path.filter(|path| !is_standard(path)) {
            Some(path) => open_file(path).map_err(|cause| Error::from(cause).in_file(path.display()))?,
            None => (Sink::Standard(io::stdout()), Staged::default()),
        };
        Ok(Self { sink: BufWriter::with_capacity(BUFFER, sink), staged })
    }

    pub(crate) fn stage(self) -> Result<Staged> {
        let mut sink = self.sink.into_inner().map_err(io::IntoInnerError::into_error)?;
        sink.flush()?;
        // An old file is given up only once the new one is safely on the disk.
        if let (Sink::File(file), Some((_, target))) = (&sink, &self.staged.0)
            && target.exists()
        {
            file.sync_data()?;
        }
        Ok(self.staged)
    }
}

fn open_file(path: &Path) -> io::Result<(Sink, Staged)> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok((Sink::File(File::options().write(true).open(path)?), Staged::default()));
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = resolve(path)?;
    let Some(folder) = target.parent().filter(|folder| folder.is_dir()) else {
        return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
    };
    let mut leftovers = leftovers();
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".mazekit-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    leftovers.files.insert(temporary.to_path_buf());
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((Sink::File(file), Staged(Some((temporary, target)))))
}

impl Staged {
    /// Gives the files their names. An interruption waits until all have them.
    pub(crate) fn commit(files: impl IntoIterator<Item = Self>) -> Result<()> {
        let files: Vec<_> = files.into_iter().filter_map(|staged| staged.0).collect();
        if files.is_empty() {
            return Ok(());
        }
        let mut leftovers = leftovers();
        for (temporary, target) in files {
            leftovers.files.remove(&*temporary);
            temporary
                .persist(&target)
                .map_err(|failure| Error::from(failure.error).in_file(target.display()))?;
        }
        Ok(())
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Self::Standard(out) = self { out.flush() } else { Ok(()) }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
