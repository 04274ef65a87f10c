//! `mazekit._native`: the library's public API, as the Python files beside this folder use it. Those check the
//! arguments, and hold the documentation.

mod distances;
mod failure;
mod files;
mod graph;
mod judge;
mod maze;
mod puzzle;
mod solution;
mod task;
mod workers;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        distances::DistanceMap,
        failure::Failure,
        graph::Graph,
        judge::judge,
        maze::Maze,
        solution::Solution,
        task::{Task, keys},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = mazekit::run_arguments(arguments);
            // Only a Rust program's own `main` does this by itself.
            let _ = std::io::stdout().flush();
            status
        })
    }

    #[pyfunction]
    fn remove_unfinished_files() {
        mazekit::remove_unfinished_files();
    }
}
