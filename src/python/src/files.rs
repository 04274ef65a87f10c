//! The disk, with bytes from Python for standard input and for standard output.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use mazekit::{Disk, FileKind, Files, MemoryFiles, NewFile};

#[derive(Default)]
pub(crate) struct Surroundings {
    disk: Disk,
    pub(crate) input: Vec<u8>,
    pub(crate) output: MemoryFiles,
}

impl Files for Surroundings {
    fn open(&self, path: Option<&Path>) -> io::Result<Box<dyn Read + '_>> {
        if path.is_some() { self.disk.open(path) } else { Ok(Box::new(self.input.as_slice())) }
    }

    fn create(&self, path: Option<&Path>) -> io::Result<Box<dyn NewFile + '_>> {
        if path.is_some() { self.disk.create(path) } else { self.output.create(None) }
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.disk.kind(path)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.disk.resolve(path)
    }

    fn is_same(&self, output: &Path, input: Option<&Path>) -> bool {
        input.is_some() && self.disk.is_same(output, input)
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        self.disk.make_folder(path)
    }

    fn remove_folder(&self, path: &Path) {
        self.disk.remove_folder(path);
    }

    fn keep(&self, files: Vec<Box<dyn NewFile + '_>>) -> io::Result<()> {
        self.disk.keep(files)
    }
}
