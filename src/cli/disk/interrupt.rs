//! Removes what is unfinished when Ctrl-C or another signal ends the process.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The status of a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub(super) struct Leftovers {
    pub(super) files: BTreeSet<PathBuf>,
    /// A folder sorts before those inside it.
    pub(super) folders: BTreeSet<PathBuf>,
}

/// An interruption waits for as long as these are held.
pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> =
        Mutex::new(Leftovers { files: BTreeSet::new(), folders: BTreeSet::new() });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Held while a task's files get their names, so that an interruption leaves all of them or none.
pub(super) fn naming() -> MutexGuard<'static, ()> {
    static NAMING: Mutex<()> = Mutex::new(());
    NAMING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn catch_interruptions() {
    static HANDLER: Once = Once::new();
    // Without a handler, only a hidden temporary file is left behind.
    HANDLER.call_once(|| _ = set_handler());
}

#[cfg(not(unix))]
fn set_handler() -> Result<(), ctrlc::Error> {
    ctrlc::try_set_handler(|| clean_up_and_exit())
}

/// A signal that is ignored, as under `nohup` or in a script's background job, stays so.
#[cfg(unix)]
fn set_handler() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    // Only Linux tells this without `unsafe`. Elsewhere a hang-up is left alone, for `nohup`'s sake.
    let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
    let caught =
        [SIGHUP, SIGINT, SIGTERM, SIGXFSZ].into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    // Once `SIGXFSZ` is caught, a write past `ulimit -f` fails like any other.
    let wait = move || signals.forever().find(|&signal| signal != SIGXFSZ).map(|_| clean_up_and_exit());
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// A bit for each, with signal 1 as the lowest.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    u64::from_str_radix(status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(), 16).ok()
}

fn clean_up_and_exit() -> ! {
    let (_naming, leftovers) = (naming(), leftovers());
    remove(&leftovers);
    std::process::exit(INTERRUPTED);
}

/// Removes the unfinished files of tasks that are still running, for a process that is about to end.
pub fn remove_unfinished_files() {
    let (_naming, leftovers) = (naming(), leftovers());
    remove(&leftovers);
}

fn remove(leftovers: &Leftovers) {
    leftovers.files.iter().for_each(|file| _ = fs::remove_file(file));
    // A folder that holds a finished file stays.
    leftovers.folders.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
}
