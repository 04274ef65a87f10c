//! The vertex graph, its extraction from a maze, and the way back.

mod adjacency;
mod builder;
mod corridors;
mod extract;
mod fingerprint;
mod landmarks;
mod named;
mod to_maze;
mod vertices;
mod walks;

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

pub(crate) use adjacency::Adjacency;
use adjacency::Edge;
pub use builder::GraphBuilder;
pub(crate) use builder::checked_weight;
pub(crate) use extract::{extract, try_extract};
pub(crate) use landmarks::Landmarks;
pub(crate) use vertices::{Detail, Vertices};

use crate::choice::choices;
use crate::error::{Notes, Result, error, quoted};
use crate::maze::{Photo, Position};

choices! {
    /// What a vertex stands for.
    VertexKind, "kind of vertex" {
        /// Where every path begins
        Start = "start",
        /// At most one way leads here
        DeadEnd = "dead-end",
        /// Three or more ways meet here
        Junction = "junction",
        /// Where a path may stop
        End = "end",
        /// Exactly two ways meet here
        Corridor = "corridor",
    }
}

/// The vertices and edges of a graph, while it is built and after.
#[derive(Debug, Default)]
pub(crate) struct Parts {
    /// All names end to end: millions of small strings would cost more than the rest together.
    names: String,
    name_ends: Vec<usize>,
    positions: Vec<Option<(u32, u32)>>,
    pub(crate) edges: Vec<Edge>,
    pub(crate) directed: bool,
    pub(crate) photo: Option<Photo>,
    adjacency: OnceLock<Adjacency>,
}

impl Parts {
    /// Adds a vertex whose name is known to be sound and new, and returns its number.
    pub(crate) fn push_vertex(&mut self, name: impl fmt::Display, position: Option<Position>) -> usize {
        // Writing to a `String` cannot fail.
        let _ = write!(self.names, "{name}");
        self.name_ends.push(self.names.len());
        self.positions
            .push(position.and_then(|(row, column)| row.try_into().ok().zip(column.try_into().ok())));
        self.name_ends.len() - 1
    }

    /// Adds a vertex named by a file.
    pub(crate) fn add_vertex(&mut self, name: &str, position: Option<Position>) -> Result<usize> {
        if name.is_empty() {
            return Err(error!(Input, "a vertex has no name"));
        }
        if name.chars().any(|symbol| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}')) {
            return Err(error!(Input, "the vertex name {} holds a control character", quoted(name)));
        }
        Ok(self.push_vertex(name, position))
    }

    pub(crate) fn add_edge(&mut self, source: usize, target: usize, weight: f64) {
        self.edges.push(Edge::new(source, target, weight));
    }
}

/// Named vertices joined by weighted edges, with a start and its ends.
///
/// Vertices are numbered from 0. Parallel edges and loops are kept. Cloning shares the data.
///
/// ```
/// use mazekit::{Graph, Reader};
///
/// let maze = Reader::new().read_maze("S...E\n##.##".as_bytes())?;
/// let graph = Graph::from_maze(&maze);
/// assert_eq!(graph.names().collect::<Vec<_>>(), ["S", "D1", "G1", "E"]);
/// assert_eq!(graph.edges().next(), Some((0, 2, 2.0)));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    parts: Arc<Parts>,
    pub(crate) start: Option<usize>,
    /// In rising order, without repeats.
    pub(crate) ends: Vec<usize>,
}

impl Graph {
    pub(crate) fn new(parts: Parts) -> Self {
        Self { parts: Arc::new(parts), start: None, ends: Vec::new() }
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.parts.name_ends.len()
    }

    /// The vertices' names, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        (0..self.vertex_count()).map(|vertex| self.name_of(vertex))
    }

    /// A vertex's name, if there is such a vertex.
    pub fn name(&self, vertex: usize) -> Option<&str> {
        (vertex < self.vertex_count()).then(|| self.name_of(vertex))
    }

    /// What a vertex stands for, if there is such a vertex.
    pub fn kind(&self, vertex: usize) -> Option<VertexKind> {
        (vertex < self.vertex_count()).then(|| self.kind_of(vertex))
    }

    /// Where a vertex is in the maze that it came from, if that is known.
    pub fn position(&self, vertex: usize) -> Option<Position> {
        self.parts.positions.get(vertex)?.map(|(row, column)| (row as usize, column as usize))
    }

    /// Each edge as its source, its target and its weight.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, f64)> + '_ {
        self.parts.edges.iter().map(|edge| (edge.source as usize, edge.target as usize, edge.weight))
    }

    /// Whether an edge leads only from its source to its target.
    pub fn is_directed(&self) -> bool {
        self.parts.directed
    }

    /// The vertex where every path begins.
    pub fn start(&self) -> Option<usize> {
        self.start
    }

    /// The vertices where a path may stop.
    pub fn ends(&self) -> impl Iterator<Item = usize> + '_ {
        self.ends.iter().copied()
    }

    pub(crate) fn name_of(&self, vertex: usize) -> &str {
        let first = vertex.checked_sub(1).map_or(0, |previous| self.parts.name_ends[previous]);
        &self.parts.names[first..self.parts.name_ends[vertex]]
    }

    pub(crate) fn kind_of(&self, vertex: usize) -> VertexKind {
        match self.adjacency().degree(vertex) {
            _ if self.start == Some(vertex) => VertexKind::Start,
            _ if self.ends.binary_search(&vertex).is_ok() => VertexKind::End,
            0 | 1 => VertexKind::DeadEnd,
            2 => VertexKind::Corridor,
            _ => VertexKind::Junction,
        }
    }

    pub(crate) fn adjacency(&self) -> &Adjacency {
        self.parts
            .adjacency
            .get_or_init(|| Adjacency::new(self.vertex_count(), &self.parts.edges, self.parts.directed))
    }

    pub(crate) fn photo(&self) -> Option<&Photo> {
        self.parts.photo.as_ref()
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.edges().any(|(_, _, weight)| weight != 1.0)
    }

    /// Without what a matrix drops: weights, loops, parallel edges and positions.
    pub(crate) fn as_in_matrix(&self) -> Self {
        let directed = self.is_directed();
        let mut parts = Parts { directed, ..Parts::default() };
        for name in self.names() {
            parts.push_vertex(name, None);
        }
        let pair = |(from, to, _)| if directed || from < to { (from, to) } else { (to, from) };
        let pairs: BTreeSet<(usize, usize)> =
            self.edges().map(pair).filter(|(from, to)| from != to).collect();
        pairs.into_iter().for_each(|(from, to)| parts.add_edge(from, to, 1.0));
        Self { start: self.start, ends: self.ends.clone(), ..Self::new(parts) }
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.names().position(|known| known == name)
    }

    pub(crate) fn set_ends(&mut self, mut ends: Vec<usize>) {
        ends.sort_unstable();
        ends.dedup();
        self.ends = ends;
    }

    /// Fills in what is missing: `S` to `E`, `E1`, `E2`… if there is an `S`, else first vertex to last.
    pub(crate) fn settle_ends(&mut self, notes: &mut Notes) {
        let Some(last) = self.vertex_count().checked_sub(1) else { return };
        let named_start = self.find("S");
        if self.start.is_none() && named_start.is_none() {
            notes.note(format!(
                "starting at the first vertex, {}; `start` picks another",
                quoted(self.name_of(0))
            ));
        }
        self.start = self.start.or(named_start).or(Some(0));
        if self.ends.is_empty() && named_start.is_some() {
            let is_end = |name: &str| {
                name.strip_prefix('E').is_some_and(|rest| rest.bytes().all(|b| b.is_ascii_digit()))
            };
            self.ends = (0..=last).filter(|&vertex| is_end(self.name_of(vertex))).collect();
        } else if self.ends.is_empty() {
            notes.note(format!(
                "ending at the last vertex, {}; `end` picks another",
                quoted(self.name_of(last))
            ));
            self.ends = vec![last];
        }
    }
}
