//! Builds a graph in code.

use std::collections::HashMap;

use super::{Graph, Parts};
use crate::error::{Result, error, quoted};
use crate::maze::Position;

/// Collects the vertices and edges of a [`Graph`]. Vertices are numbered in the order in which
/// [`vertex`](Self::vertex), [`vertex_at`](Self::vertex_at) and [`edge`](Self::edge) first name them.
///
/// ```
/// use mazekit::{Graph, Search, Solver};
///
/// let castle = Graph::builder()
///     .edge("gate", "hall", 2.0)
///     .edge("hall", "tower", 3.0)
///     .edge("gate", "tower", 9.0)
///     .start("gate")
///     .end("tower")
///     .build()?;
/// let route = Solver::new().algorithm(Search::Dijkstra).solve(&castle)?;
/// assert!(route.names().eq(["gate", "hall", "tower"]));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GraphBuilder {
    vertices: Vec<(String, Option<Position>)>,
    numbers: HashMap<String, usize>,
    edges: Vec<(usize, usize, f64)>,
    directed: bool,
    start: Option<String>,
    ends: Vec<String>,
}

impl Graph {
    /// A builder with no vertices yet, whose edges lead both ways.
    pub fn builder() -> GraphBuilder {
        GraphBuilder::default()
    }
}

impl GraphBuilder {
    /// Makes every edge lead only from its source to its target.
    pub fn directed(self, directed: bool) -> Self {
        Self { directed, ..self }
    }

    /// Adds a vertex, unless there is one of this name.
    pub fn vertex(mut self, name: &str) -> Self {
        self.number_of(name);
        self
    }

    /// The same, and gives it a [`position`](Graph::position).
    pub fn vertex_at(mut self, name: &str, position: Position) -> Self {
        let vertex = self.number_of(name);
        self.vertices[vertex].1 = Some(position);
        self
    }

    /// Adds an edge, and either vertex if it is new. A weight is a finite number from 0 up.
    pub fn edge(mut self, source: &str, target: &str, weight: f64) -> Self {
        let edge = (self.number_of(source), self.number_of(target), weight);
        self.edges.push(edge);
        self
    }

    /// Picks the vertex where every path begins. Without this the graph has no start.
    pub fn start(self, name: &str) -> Self {
        Self { start: Some(name.to_owned()), ..self }
    }

    /// Adds a vertex to those where a path may stop.
    pub fn end(mut self, name: &str) -> Self {
        self.ends.push(name.to_owned());
        self
    }

    /// Makes the graph. It is an error if there is no vertex, a name is empty or holds a control character, a
    /// weight or a position is out of range, or the start or an end is no vertex.
    pub fn build(&self) -> Result<Graph> {
        if self.vertices.is_empty() {
            return Err(error!(Usage, "a graph needs at least one vertex"));
        }
        let mut parts = Parts { directed: self.directed, ..Parts::default() };
        for (name, position) in &self.vertices {
            if position.is_some_and(|(row, column)| u32::try_from(row.max(column)).is_err()) {
                return Err(error!(
                    Limit,
                    "the position of {} is past the limit of {}",
                    quoted(name),
                    u32::MAX
                ));
            }
            parts.add_vertex(name, *position)?;
        }
        for (index, &(source, target, weight)) in self.edges.iter().enumerate() {
            parts.add_edge(source, target, checked_weight(index, weight)?);
        }
        let vertex = |name: &str, role: &str| {
            self.numbers
                .get(name)
                .copied()
                .ok_or_else(|| error!(Usage, "the {role} {} is no vertex", quoted(name)))
        };
        let mut graph = Graph::new(parts);
        graph.start = self.start.as_deref().map(|name| vertex(name, "start")).transpose()?;
        graph.set_ends(self.ends.iter().map(|name| vertex(name, "end")).collect::<Result<_>>()?);
        Ok(graph)
    }

    fn number_of(&mut self, name: &str) -> usize {
        self.numbers.get(name).copied().unwrap_or_else(|| {
            self.numbers.insert(name.to_owned(), self.vertices.len());
            self.vertices.push((name.to_owned(), None));
            self.vertices.len() - 1
        })
    }
}

pub(crate) fn checked_weight(index: usize, weight: f64) -> Result<f64> {
    if !(weight >= 0.0 && weight.is_finite()) {
        return Err(error!(Input, "edge {index} has the weight {weight}; a weight is 0 or more"));
    }
    Ok(weight + 0.0)
}
