//! Makes the folders that a file needs, and takes them away again if the run fails.

use std::path::Path;

use super::destination::Destination;
use super::interrupt::leftovers;
use crate::error::{Error, Result};

/// The folders that are still empty when this is dropped are removed.
pub(crate) struct Folders;

impl Folders {
    pub(crate) fn open(&self, file: &Path) -> Result<Destination> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let missing: Vec<&Path> = file.ancestors().skip(1).take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            let mut leftovers = leftovers();
            std::fs::create_dir_all(folder).map_err(|cause| Error::from(cause).in_file(folder.display()))?;
            leftovers.folders.push(folder.to_owned());
        }
        Destination::open(Some(file))
    }
}

impl Drop for Folders {
    fn drop(&mut self) {
        leftovers().remove_empty_folders();
    }
}
