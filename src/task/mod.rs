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
pub use recipe::DataSet;
pub use request::{Outcome, Task, Verb};
#[cfg(feature = "cli")]
pub(crate) use spelling::as_flags;

use crate::error::{Result, error};
use crate::puzzle::Puzzle;
use crate::search::Solution;
use world::World;

impl Task {
    /// Does the work. If it fails or is cancelled, no file is made or changed.
    pub fn run(&self, files: &dyn Files, context: &dyn Context) -> Result<Outcome> {
        self.perform(verbs::run, files, context)
    }

    /// The maze or graph that `gen`, `convert` or `to-graph` would write. Nothing is encoded or written, so `to`
    /// and the picture options are errors.
    ///
    /// ```
    /// use mazekit::{MemoryFiles, Task, Verb};
    ///
    /// let files = MemoryFiles::new();
    /// let maze = Task::new(Verb::Generate).set("size", "5x1")?.to_puzzle(&files, &())?;
    /// let found = Task::new(Verb::Solve).set("algorithm", "bfs")?.puzzle(maze).to_solution(&files, &())?;
    /// assert_eq!(found.steps(), Some(4));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn to_puzzle(&self, files: &dyn Files, context: &dyn Context) -> Result<Puzzle> {
        self.perform(verbs::puzzle, files, context)
    }

    /// The one path that `solve` would print. Nothing is written, so a key that asks for a report is an error.
    pub fn to_solution(&self, files: &dyn Files, context: &dyn Context) -> Result<Solution> {
        self.perform(verbs::solution, files, context)
    }

    /// The mazes that `batch` would make, as arrays. The recipe may be standard input, and needs no outputs.
    /// Any that it has are passed over.
    pub fn to_data_set(&self, files: &dyn Files, context: &dyn Context) -> Result<DataSet> {
        self.perform(verbs::data_set, files, context)
    }

    fn perform<T: Send>(
        &self,
        verb: fn(&Self, World<'_>) -> Result<T>,
        files: &dyn Files,
        context: &dyn Context,
    ) -> Result<T> {
        let work = || verb(self, World::new(files, context));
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
