//! Writes a file whole or not at all: into a temporary file beside it, which is renamed at the very end.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use same_file::Handle;
use tempfile::TempPath;

use crate::error::{Error, Result, error};

const BUFFER: usize = 1 << 16;
/// The status of a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The temporary files that an interruption must remove.
static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    // Without a handler, only a hidden temporary file is left behind.
    HANDLER.call_once(|| {
        drop(ctrlc::try_set_handler(|| {
            let files = unfinished();
            files.iter().for_each(|file| drop(fs::remove_file(file)));
            std::process::exit(INTERRUPTED);
        }));
    });
}

/// Where a path leads through any links, even if the last parts of it do not exist yet.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let (mut existing, mut missing) = (std::path::absolute(path)?, Vec::new());
    for _ in 0..256 {
        if let Ok(found) = existing.canonicalize() {
            return Ok(missing.iter().rev().fold(found, |mut path, part| {
                if part == ".." {
                    path.pop();
                } else {
                    path.push(part);
                }
                path
            }));
        }
        let link = fs::read_link(&existing).ok();
        missing.extend(
            existing
                .components()
                .next_back()
                .filter(|_| link.is_none())
                .map(|part| part.as_os_str().to_owned()),
        );
        existing.pop();
        existing.extend(link);
    }
    Err(io::Error::other("too many levels of links or folders"))
}

/// `input` is nothing for standard input, which may be a file too.
pub(crate) fn check_not_input(output: &Path, input: Option<&Path>) -> Result<()> {
    // Opening a pipe to compare it would block.
    let is_same = output.is_file() && input.is_none_or(Path::is_file) && {
        let input = input.map_or_else(Handle::stdin, Handle::from_path);
        input.and_then(|input| Ok(input == Handle::from_path(output)?)).unwrap_or(false)
    };
    if is_same {
        return Err(error!(
            Usage,
            "this is an input too, and an input is never overwritten; name another output"
        )
        .in_file(output.display()));
    }
    Ok(())
}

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
        let (sink, staged) = match path
            .filter(|path| !["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| *path == Path::new(name)))
        {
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
    clean_up_on_interrupt();
    let mut unfinished = unfinished();
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".mazekit-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    unfinished.insert(temporary.to_path_buf());
    old.map(|old| file.set_permissions(old.permissions())).transpose()?;
    Ok((Sink::File(file), Staged(Some((temporary, target)))))
}

impl Staged {
    /// Gives the files their names. An interruption waits until all have them.
    pub(crate) fn commit(files: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut unfinished = unfinished();
        for (temporary, target) in files.into_iter().filter_map(|staged| staged.0) {
            unfinished.remove(&*temporary);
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
