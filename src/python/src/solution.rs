//! A path, and the work that it took.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::maze::Maze;

#[pyclass(frozen, module = "mazekit._native")]
pub(crate) struct Solution(pub(crate) mazekit::Solution);

#[pymethods]
impl Solution {
    fn places<'py>(&self, py: Python<'py>, maze: &Maze) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        maze.places(py, self.0.positions())
    }

    fn names(&self) -> Vec<&str> {
        self.0.names().collect()
    }

    fn steps(&self) -> Option<usize> {
        self.0.steps()
    }

    fn cost(&self) -> Option<f64> {
        self.0.cost()
    }

    /// Pushes, pops, operations and places expanded.
    fn work(&self) -> (u64, u64, u64, u64) {
        (self.0.pushes(), self.0.pops(), self.0.operations(), self.0.expanded())
    }
}
