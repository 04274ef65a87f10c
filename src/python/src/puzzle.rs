//! A maze or a graph, on its way from Python and back.

use mazekit::Puzzle;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::failure::failure_of;
use crate::graph::Graph;
use crate::maze::Maze;

/// Nothing if the object is neither.
pub(crate) fn puzzle_of(object: &Bound<'_, PyAny>) -> Option<Puzzle> {
    match object.cast::<Maze>() {
        Ok(maze) => Some((&maze.borrow().0).into()),
        Err(_) => object.cast::<Graph>().ok().map(|graph| (&graph.get().0).into()),
    }
}

pub(crate) fn object_of(py: Python<'_>, puzzle: Puzzle) -> PyResult<Py<PyAny>> {
    match puzzle {
        Puzzle::Maze(maze) => Maze(maze).into_py_any(py),
        Puzzle::Graph(graph) => Graph(graph).into_py_any(py),
        _ => Err(failure_of("unsupported", "this is neither a maze nor a graph".to_owned())),
    }
}
