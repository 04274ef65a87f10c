//! Removes what is unfinished when Ctrl-C ends the process.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The status of a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub(super) struct Leftovers {
    pub(super) files: BTreeSet<PathBuf>,
    /// In the order in which they were made.
    pub(super) folders: Vec<PathBuf>,
}

impl Leftovers {
    /// Those that hold a finished file stay.
    pub(super) fn remove_empty_folders(&mut self) {
        while let Some(folder) = self.folders.pop() {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// An interruption waits for as long as these are held.
pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> =
        Mutex::new(Leftovers { files: BTreeSet::new(), folders: Vec::new() });
    static HANDLER: Once = Once::new();
    let lock = || LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner);
    let clean_up = move || {
        let mut leftovers = lock();
        for file in &leftovers.files {
            let _ = fs::remove_file(file);
        }
        leftovers.remove_empty_folders();
        std::process::exit(INTERRUPTED);
    };
    // Without a handler, only a hidden temporary file is left behind.
    HANDLER.call_once(|| _ = ctrlc::try_set_handler(clean_up));
    lock()
}
