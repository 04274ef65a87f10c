//! How a task and its front end keep in touch.

use std::num::NonZero;

/// Receives a [`Task`](crate::Task)'s notes and progress, and says whether to go on and on how many threads.
/// `()` is the context that hears nothing and never cancels.
///
/// ```
/// use std::sync::Mutex;
/// use mazekit::{Context, MemoryFiles, Task, Verb};
///
/// #[derive(Default)]
/// struct Log(Mutex<Vec<String>>);
///
/// impl Context for Log {
///     fn note(&self, line: &str) {
///         self.0.lock().unwrap().push(line.to_owned());
///     }
/// }
///
/// let log = Log::default();
/// Task::new(Verb::Generate).run(&MemoryFiles::new(), &log)?;
/// assert!(log.0.lock().unwrap()[0].starts_with("seed: "));
/// # Ok::<(), mazekit::Error>(())
/// ```
pub trait Context: Sync {
    /// Takes a guess that was made (`note: …`), a doubt or a loss (`warning: …`), or a plain fact such as a
    /// seed that was drawn (`seed: …`).
    fn note(&self, _line: &str) {}

    /// Begins a stage of the work, such as `reading`, whose `total` may be unknown. The function returned is
    /// called with each further amount done, and is dropped when the stage ends.
    fn progress(&self, _stage: &'static str, _total: Option<u64>) -> Option<Box<dyn Fn(u64) + Sync + '_>> {
        None
    }

    /// Whether to stop, with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled). It is asked between
    /// stages, between the blocks of a file, between paths, between a recipe's mazes and between the attempts
    /// to meet a demand. One maze is always carved, and one search run, to its end.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// How many threads to use, if not one for each core. The result is the same.
    fn threads(&self) -> Option<NonZero<usize>> {
        None
    }
}

impl Context for () {}
