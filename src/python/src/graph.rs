//! A graph.

use mazekit::Position;
use pyo3::prelude::*;

#[pyclass(frozen, module = "mazekit._native")]
pub(crate) struct Graph(pub(crate) mazekit::Graph);

#[pymethods]
impl Graph {
    fn vertex_count(&self) -> usize {
        self.0.vertex_count()
    }

    fn edge_count(&self) -> usize {
        self.0.edges().len()
    }

    fn names(&self) -> Vec<&str> {
        self.0.names().collect()
    }

    fn kinds(&self) -> Vec<String> {
        (0..self.0.vertex_count())
            .filter_map(|vertex| self.0.kind(vertex))
            .map(|kind| kind.to_string())
            .collect()
    }

    fn positions(&self) -> Vec<Option<Position>> {
        (0..self.0.vertex_count()).map(|vertex| self.0.position(vertex)).collect()
    }

    fn edges(&self) -> Vec<(usize, usize, f64)> {
        self.0.edges().collect()
    }

    fn is_directed(&self) -> bool {
        self.0.is_directed()
    }

    fn start(&self) -> Option<&str> {
        self.0.name(self.0.start()?)
    }

    fn ends(&self) -> Vec<&str> {
        self.0.ends().filter_map(|end| self.0.name(end)).collect()
    }
}
