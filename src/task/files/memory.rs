//! Files that are kept in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{FileKind, Files, NewFile, without_dots};

/// [`Files`] for a program that has no disk, or does not want one touched. There is no standard input.
///
/// ```
/// use mazekit::{MemoryFiles, Task, Verb};
///
/// let files = MemoryFiles::new();
/// files.insert("pack.yaml", "{seed: 1, count: 3, outputs: [{file: 'mazes/{n}.svg'}]}");
/// Task::new(Verb::Batch).input("pack.yaml").run(&files, &())?;
/// assert_eq!(files.paths().len(), 4);
/// assert!(files.get("mazes/3.svg").is_some_and(|svg| svg.starts_with(b"<?xml")));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct MemoryFiles(Mutex<Contents>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    standard_output: Vec<u8>,
}

impl MemoryFiles {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it.
    pub fn insert(&self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.contents().files.insert(without_dots(path.as_ref()), bytes.into().into());
    }

    /// The bytes of a file.
    pub fn get(&self, path: impl AsRef<Path>) -> Option<Arc<[u8]>> {
        self.contents().files.get(&without_dots(path.as_ref())).cloned()
    }

    /// The path of every file, in order.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.contents().files.keys().map(|path| path.strip_prefix(".").unwrap_or(path).to_owned()).collect()
    }

    /// What tasks without an output file have written since this was last called.
    pub fn take_standard_output(&self) -> Vec<u8> {
        std::mem::take(&mut self.contents().standard_output)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for MemoryFiles {
    fn open(&self, path: Option<&Path>) -> io::Result<Box<dyn Read + '_>> {
        let bytes = path.and_then(|path| self.get(path));
        Ok(Box::new(Cursor::new(
            bytes.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "no such file"))?,
        )))
    }

    fn create(&self, path: Option<&Path>) -> io::Result<Box<dyn NewFile + '_>> {
        Ok(Box::new(NewBytes { files: self, path: path.map(Path::to_owned), bytes: Vec::new() }))
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.get(path).map(|bytes| FileKind::File(bytes.len() as u64))
    }
}

struct NewBytes<'a> {
    files: &'a MemoryFiles,
    path: Option<PathBuf>,
    bytes: Vec<u8>,
}

impl Write for NewBytes<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for NewBytes<'_> {
    fn keep(self: Box<Self>) -> io::Result<()> {
        match self.path {
            Some(path) => self.files.insert(path, self.bytes),
            None => self.files.contents().standard_output.extend(self.bytes),
        }
        Ok(())
    }
}
