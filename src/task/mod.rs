//! All that the product can do, for any front end. A task is handed its files and a context, and touches
//! neither the disk nor the terminal itself.

mod answer;
mod context;
mod encoder;
mod files;
mod options;
mod recipe;
mod request;
mod saving;
mod spelling;
mod verbs;
mod world;

pub use context::Context;
pub use files::{FileKind, Files, MemoryFiles, NewFile};
pub use options::Key;
pub use request::{Outcome, Task, Verb};
#[cfg(feature = "cli")]
pub(crate) use spelling::as_flags;

use crate::error::{Result, error};
use world::World;

impl Task {
    /// Does the work. If it fails or is cancelled, no file is made or changed.
    pub fn run(&self, files: &dyn Files, context: &dyn Context) -> Result<Outcome> {
        let work = || verbs::run(self, World::new(files, context));
        let outcome = match context.threads() {
            None => work(),
            Some(threads) => {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build();
                pool.map_err(|cause| error!(Io, "cannot start {threads} threads: {cause}; ask for fewer"))?
                    .install(work)
            }
        };
        // A stream can only report a cancellation as a failure to read or write.
        outcome.map_err(|error| World::new(files, context).check_not_cancelled().err().unwrap_or(error))
    }
}
