//! The interface through which a task reads and writes.

mod memory;

use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

pub use memory::MemoryFiles;

/// What a path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileKind {
    /// A file of so many bytes.
    File(u64),
    /// A folder.
    Folder,
    /// A device or a pipe.
    Stream,
}

/// The files that a [`Task`](crate::Task) may use. A path of `None` is standard input or standard output.
///
/// The methods that have defaults are for stores with folders and links, such as a disk.
pub trait Files: Sync {
    /// Opens a file to read.
    fn open(&self, path: Option<&Path>) -> io::Result<Box<dyn Read + '_>>;

    /// Begins a file, and leaves an old one of that name as it is until the new one is kept.
    fn create(&self, path: Option<&Path>) -> io::Result<Box<dyn NewFile + '_>>;

    /// What is at a path, if anything.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// Keeps all the files of a task that has succeeded.
    fn keep(&self, files: Vec<Box<dyn NewFile + '_>>) -> io::Result<()> {
        files.into_iter().try_for_each(NewFile::keep)
    }

    /// The one spelling of a path, whether or not anything is there.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(without_dots(path))
    }

    /// Whether writing `output` would overwrite `input`.
    fn is_same(&self, output: &Path, input: Option<&Path>) -> bool {
        input.is_some_and(|input| self.resolve(input).ok() == self.resolve(output).ok())
    }

    /// Makes a folder whose parent exists.
    fn make_folder(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Takes back a folder that [`make_folder`](Self::make_folder) made, if it is still empty.
    fn remove_folder(&self, _path: &Path) {}
}

/// A file that is being written. Dropping it throws it away.
pub trait NewFile: Write {
    /// Gives the file its name, in place of any old one.
    fn keep(self: Box<Self>) -> io::Result<()>;

    /// Ends the writing. A million closed files may wait to be kept.
    fn close(&mut self) -> io::Result<()> {
        self.flush()
    }

    /// Whether a person reads this as it is written. It then gets no binary data and no progress.
    fn is_terminal(&self) -> bool {
        false
    }

    /// Whether a path may be picked out with a terminal's colours.
    fn shows_colour(&self) -> bool {
        false
    }
}

/// The path with each `.` and `..` worked out. It begins with `.` unless it leads up out of the root.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::from(".");
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            Component::ParentDir => plain = plain.strip_prefix(".").unwrap_or(&plain).join(".."),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    plain
}
