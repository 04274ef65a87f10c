//! Runs work so that other Python threads go on, Ctrl-C is honoured, and the process may fork.
//!
//! One maze is always carved, and one search run, to its end. So long work goes to other threads while the
//! caller listens for signals, and an interrupted caller leaves without it. Rayon's global pool is never used,
//! since a forked process would wait for its threads for ever.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{failure, failure_of};

const BETWEEN_SIGNALS: Duration = Duration::from_millis(25);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;
const MOST_IDLE_POOLS: usize = 4;

/// Each caller has a pool to itself, so that none waits for another's work.
struct Pool {
    /// The process in which its threads exist.
    process: u32,
    threads: ThreadPool,
}

/// Only a holder of the interpreter's lock takes these, so no fork finds them locked.
fn idle_pools(_: Python<'_>) -> MutexGuard<'static, Vec<Pool>> {
    static IDLE: Mutex<Vec<Pool>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    fn take(py: Python<'_>) -> PyResult<Self> {
        let (mut idle, process) = (idle_pools(py), std::process::id());
        match idle.pop() {
            Some(pool) if pool.process == process => return Ok(pool),
            // To drop a pool of the parent's would take locks that its threads may have held.
            inherited => std::mem::forget((inherited, std::mem::take(&mut *idle))),
        }
        let threads = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
        let threads = threads.map_err(|cause| failure_of("io", format!("cannot start threads: {cause}")))?;
        Ok(Self { process, threads })
    }

    fn give_back(self, py: Python<'_>) {
        let mut idle = idle_pools(py);
        if idle.len() < MOST_IDLE_POOLS {
            idle.push(self);
        }
    }
}

/// Work that `is_quick` is done at once, since handing it over would take longer. Other work is told through
/// `cancelled` when nobody waits for it any more.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    is_quick: bool,
    cancelled: Option<&AtomicBool>,
    work: impl FnOnce() -> Result<T, mazekit::Error> + Send + 'static,
) -> PyResult<T> {
    let work = move || panic::catch_unwind(AssertUnwindSafe(work));
    let outcome = if is_quick {
        stay_on_this_thread();
        Some(work())
    } else {
        let give_up = |_: &PyErr| cancelled.into_iter().for_each(|flag| flag.store(true, Ordering::Relaxed));
        hand_over(py, work).inspect_err(give_up)?
    };
    match outcome {
        Some(Ok(result)) => result.map_err(failure),
        _ => Err(failure_of("bug", "mazekit has a bug, whose place is on standard error".to_owned())),
    }
}

/// Makes this thread a pool of one, so that whatever the library would do in parallel is done here.
fn stay_on_this_thread() {
    if rayon::current_thread_index().is_none() {
        std::mem::forget(ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    }
}

fn hand_over<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<Option<T>> {
    let (pool, (sender, mut receiver)) = (Pool::take(py)?, mpsc::channel());
    pool.threads.spawn(move || _ = sender.send(work()));
    loop {
        let waiting = &mut receiver;
        match py.detach(move || waiting.recv_timeout(BETWEEN_SIGNALS)) {
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            outcome => {
                pool.give_back(py);
                return Ok(outcome.ok());
            }
        }
    }
}
