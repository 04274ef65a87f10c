//! Makes the folders that a file needs, and takes them away again if the run fails.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::task::saving::OpenFile;
use crate::task::world::World;

/// The folders that are still empty when this is dropped are removed.
pub(in crate::task) struct Folders<'a> {
    world: World<'a>,
    /// A folder sorts before those inside it.
    made: RefCell<BTreeSet<PathBuf>>,
}

impl<'a> Folders<'a> {
    pub(in crate::task) fn new(world: World<'a>) -> Self {
        Self { world, made: RefCell::default() }
    }

    pub(super) fn create(&self, file: &Path) -> Result<BufWriter<OpenFile<'a>>> {
        let files = self.world.files;
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && files.kind(folder).is_none();
        let missing: Vec<&Path> = file.ancestors().skip(1).take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            files.make_folder(folder).map_err(|cause| Error::from(cause).in_file(folder.display()))?;
            self.made.borrow_mut().insert(folder.to_owned());
        }
        OpenFile::create(self.world, Some(file))
    }
}

impl Drop for Folders<'_> {
    fn drop(&mut self) {
        self.made.get_mut().iter().rev().for_each(|folder| self.world.files.remove_folder(folder));
    }
}
