//! How far each place of a maze is from some goals.

use std::sync::Arc;

use mazekit::Position;
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::maze::{Maze, array, derive};

#[pyclass(frozen, module = "mazekit._native")]
pub(crate) struct DistanceMap(Arc<mazekit::DistanceMap>);

#[pymethods]
impl DistanceMap {
    #[new]
    fn new(maze: &Bound<'_, Maze>, goals: Vec<Position>, is_quick: bool) -> PyResult<Self> {
        derive(maze, is_quick, move |maze| maze.distances_to(goals)).map(|map| Self(Arc::new(map)))
    }

    fn distance(&self, position: Position) -> Option<f64> {
        self.0.distance(position)
    }

    fn next_step<'py>(
        &self,
        py: Python<'py>,
        maze: &Maze,
        position: Position,
    ) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.0.next_step(position).map(|next| maze.place(py, next)).transpose()
    }

    fn array<'py>(&self, maze: &Bound<'py, Maze>, is_quick: bool) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let map = self.0.clone();
        array(maze, is_quick, move |_, position| map.distance(position).unwrap_or(f64::INFINITY))
    }
}
