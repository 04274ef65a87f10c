//! A task with its inputs, and the four kinds of result that it can give.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazekit::{Context, Files, Verb};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::failure::failure;
use crate::files::Surroundings;
use crate::puzzle::{object_of, puzzle_of};
use crate::solution::Solution;
use crate::workers;

/// The name and the heading of each of a verb's keys.
#[pyfunction]
pub(crate) fn keys(verb: &str) -> PyResult<Vec<(&'static str, &'static str)>> {
    Ok(verb.parse::<Verb>().map_err(failure)?.keys().map(|key| (key.name(), key.heading())).collect())
}

/// What a caller shares with the thread that does its work.
struct Job {
    task: mazekit::Task,
    files: Surroundings,
    notes: Mutex<Vec<String>>,
    cancelled: AtomicBool,
}

impl Job {
    fn notes(&self) -> MutexGuard<'_, Vec<String>> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Context for Job {
    fn note(&self, line: &str) {
        self.notes().push(line.to_owned());
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

type Method<T> = fn(&mazekit::Task, &dyn Files, &dyn Context) -> Result<T, mazekit::Error>;

#[pyclass(frozen, module = "mazekit._native")]
pub(crate) struct Task {
    job: Arc<Job>,
    is_quick: bool,
}

impl Task {
    fn perform<T: Send + 'static>(&self, py: Python<'_>, method: Method<T>) -> PyResult<T> {
        let job = self.job.clone();
        workers::run(py, self.is_quick, Some(&self.job.cancelled), move || {
            method(&job.task, &job.files, &*job)
        })
    }
}

#[pymethods]
impl Task {
    /// An input is a maze, a graph, the bytes of standard input, or a path.
    #[new]
    fn new(
        verb: &str,
        options: Vec<(String, OsString)>,
        inputs: Vec<Bound<'_, PyAny>>,
        output: Option<PathBuf>,
        is_quick: bool,
    ) -> PyResult<Self> {
        let (mut task, mut files) =
            (mazekit::Task::new(verb.parse().map_err(failure)?), Surroundings::default());
        for (key, value) in options {
            task = task.set(&key, value).map_err(failure)?;
        }
        for input in inputs {
            task = if let Some(puzzle) = puzzle_of(&input) {
                task.puzzle(puzzle)
            } else if let Ok(bytes) = input.cast::<PyBytes>() {
                files.input = bytes.as_bytes().to_vec();
                task.standard_input()
            } else {
                task.input(input.extract::<PathBuf>()?)
            };
        }
        if let Some(output) = output {
            task = task.output(output);
        }
        let job = Job { task, files, notes: Mutex::default(), cancelled: AtomicBool::new(false) };
        Ok(Self { job: job.into(), is_quick })
    }

    fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut *self.job.notes())
    }

    /// Returns what was written to standard output.
    fn run<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        self.perform(py, mazekit::Task::run)?;
        Ok(PyBytes::new(py, &self.job.files.output.take_standard_output()))
    }

    fn to_puzzle(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        object_of(py, self.perform(py, mazekit::Task::to_puzzle)?)
    }

    fn to_solution(&self, py: Python<'_>) -> PyResult<Solution> {
        self.perform(py, mazekit::Task::to_solution).map(Solution)
    }

    fn to_data_set<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        // The arrays below can only panic if numpy is missing.
        py.import("numpy")?;
        let (set, arrays) = (self.perform(py, mazekit::Task::to_data_set)?, PyDict::new(py));
        let shape = set.shape().to_vec();
        for (name, numbers) in [("starts", set.starts()), ("ends", set.ends()), ("sizes", set.sizes())] {
            arrays.set_item(name, PyArray1::from_slice(py, numbers).reshape([shape[0], shape.len() - 1])?)?;
        }
        arrays.set_item("steps", PyArray1::from_slice(py, set.steps()))?;
        arrays.set_item("seeds", PyArray1::from_slice(py, set.seeds()))?;
        arrays.set_item("splits", set.splits().collect::<Vec<_>>())?;
        let (grids, solutions) = set.into_tiles();
        for (name, tiles) in [("grids", grids), ("solutions", solutions)] {
            arrays.set_item(name, PyArray1::from_vec(py, tiles).reshape(shape.clone())?)?;
        }
        Ok(arrays)
    }
}
