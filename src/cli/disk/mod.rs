//! The real files: the disk, and the process's standard streams.

mod interrupt;
mod new_file;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use interrupt::remove_unfinished_files;
use new_file::{Stream, Temporary};
use same_file::Handle;

use crate::task::{FileKind, Files, NewFile};

/// How many links and missing folders a path may lead through.
const MOST_HOPS: usize = 256;

/// The [`Files`] that the command uses. A file is written whole or not at all, and a read-only one never.
/// Links are followed, and devices and pipes are written directly. An output named `-` is standard output.
/// It needs the `cli` feature.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    /// Only the command may take over Ctrl-C.
    catches_interruptions: bool,
}

impl Disk {
    /// Paths are relative to the process's folder.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn of_command() -> Self {
        Self { catches_interruptions: true }
    }

    /// A handler costs a thread, so there is none until there is something to clean up.
    fn prepare_to_leave_something(&self) {
        if self.catches_interruptions {
            interrupt::catch_interruptions();
        }
    }
}

impl Files for Disk {
    fn open(&self, path: Option<&Path>) -> io::Result<Box<dyn Read + '_>> {
        Ok(match path {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin().lock()),
        })
    }

    fn create(&self, path: Option<&Path>) -> io::Result<Box<dyn NewFile + '_>> {
        let Some(file) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Box::new(Stream { out: io::stdout(), is_standard: path.is_none() }));
        };
        // The shell has opened this already, perhaps to add to a log.
        match descriptor(file) {
            Some(1) => return Ok(Box::new(Stream { out: io::stdout(), is_standard: false })),
            Some(2) => return Ok(Box::new(Stream { out: io::stderr(), is_standard: false })),
            Some(_) => {
                return Ok(Box::new(Stream {
                    out: File::options().append(true).open(file)?,
                    is_standard: false,
                }));
            }
            None if is_folder_name(file) => {
                return Err(io::Error::new(io::ErrorKind::IsADirectory, "this names a folder, not a file"));
            }
            None => {}
        }
        let old = fs::metadata(file).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Box::new(Stream { out: File::options().write(true).open(file)?, is_standard: false }));
        }
        self.prepare_to_leave_something();
        Ok(Box::new(Temporary::beside(self.resolve(file)?, old)?))
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        match fs::metadata(path) {
            Ok(found) if found.is_file() => Some(FileKind::File(found.len())),
            Ok(found) if found.is_dir() => Some(FileKind::Folder),
            Ok(_) => Some(FileKind::Stream),
            // A link to nothing takes up its name too.
            Err(_) => path.is_symlink().then_some(FileKind::File(0)),
        }
    }

    fn keep(&self, files: Vec<Box<dyn NewFile + '_>>) -> io::Result<()> {
        let _naming = interrupt::naming();
        files.into_iter().try_for_each(NewFile::keep)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let (mut existing, mut missing) = (std::path::absolute(path)?, Vec::new());
        for _ in 0..MOST_HOPS {
            if let Ok(mut found) = existing.canonicalize() {
                for part in missing.into_iter().rev() {
                    if part == ".." {
                        found.pop();
                    } else {
                        found.push(part);
                    }
                }
                return Ok(found);
            }
            // A link may lead to something that does not exist yet.
            let link = fs::read_link(&existing).ok();
            if link.is_none() {
                missing.extend(existing.iter().next_back().map(ToOwned::to_owned));
            }
            existing.pop();
            existing.extend(link);
        }
        Err(io::Error::other("too many levels of links or folders"))
    }

    fn is_same(&self, output: &Path, input: Option<&Path>) -> bool {
        // Opening a pipe to compare it would block.
        output.is_file() && input.is_none_or(Path::is_file) && {
            let input = input.map_or_else(Handle::stdin, Handle::from_path);
            input.and_then(|input| Ok(input == Handle::from_path(output)?)).unwrap_or(false)
        }
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        self.prepare_to_leave_something();
        let mut leftovers = interrupt::leftovers();
        fs::create_dir_all(path)?;
        leftovers.folders.insert(path.to_owned());
        Ok(())
    }

    fn remove_folder(&self, path: &Path) {
        let mut leftovers = interrupt::leftovers();
        leftovers.folders.remove(path);
        let _ = fs::remove_dir(path);
    }
}

/// The number of the open file that a path such as `/dev/stderr` or `/dev/fd/3` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_HOPS).find_map(|path| {
        let number = path.file_name()?.to_str()?.parse().ok()?;
        (path.parent()?.canonicalize().ok()? == fs::canonicalize("/dev/fd").ok()?).then_some(number)
    })
}

/// Whether it ends in a separator or a dot part, which a [`Path`]'s own methods pass over.
fn is_folder_name(path: &Path) -> bool {
    matches!(path.to_string_lossy().rsplit(std::path::is_separator).next(), Some("" | "." | ".."))
}
