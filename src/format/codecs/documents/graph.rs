//! The graph document: node-link data as NetworkX reads and writes it. Other attributes are passed over.

use std::collections::HashMap;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::version::VERSION;
use crate::choice::name_of;
use crate::error::{Result, error, quoted};
use crate::format::source::Stated;
use crate::graph::{Graph, Parts, checked_weight};

#[derive(Serialize, Deserialize)]
struct Node<Text> {
    id: Text,
    kind: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Edge<Text> {
    source: Text,
    target: Text,
    weight: Option<f64>,
}

#[derive(Default, Serialize, Deserialize)]
struct Attributes {
    /// A vertex has only one kind, so this says when the start is an end too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    start_is_end: bool,
}

#[derive(Deserialize)]
pub(super) struct Stored {
    #[serde(default)]
    directed: bool,
    #[serde(default)]
    graph: Attributes,
    nodes: Vec<Node<Value>>,
    #[serde(alias = "links")]
    edges: Vec<Edge<Value>>,
}

fn name(id: Value) -> String {
    if let Value::String(name) = id { name } else { id.to_string() }
}

impl Stored {
    /// A document that gives every node its kind has said which are the start and the ends.
    pub(super) fn stated(&self) -> Stated {
        let has_kinds = self.nodes.iter().all(|node| node.kind.is_some());
        Stated { start: has_kinds, ends: has_kinds }
    }

    pub(super) fn into_graph(self, directed: bool) -> Result<Graph> {
        let (mut parts, mut numbers) = (Parts::default(), HashMap::with_capacity(self.nodes.len()));
        let (mut start, mut ends) = (None, Vec::new());
        parts.directed = self.directed || directed;
        for node in self.nodes {
            let name = name(node.id);
            let vertex = parts.add_vertex(&name, node.row.zip(node.col))?;
            match node.kind.as_ref().and_then(Value::as_str) {
                Some("start") if start.replace(vertex).is_some() => {
                    return Err(error!(Input, "{} is a second start", quoted(name)));
                }
                Some("end") => ends.push(vertex),
                _ => {}
            }
            if numbers.contains_key(&name) {
                return Err(error!(Input, "two nodes have the id {}", quoted(name)));
            }
            numbers.insert(name, vertex);
        }
        for (index, edge) in self.edges.into_iter().enumerate() {
            let vertex = |id| {
                let name = name(id);
                numbers
                    .get(&name)
                    .copied()
                    .ok_or_else(|| error!(Input, "edge {index} names {}, which is no node", quoted(name)))
            };
            let weight = checked_weight(index, edge.weight.unwrap_or(1.0))?;
            parts.add_edge(vertex(edge.source)?, vertex(edge.target)?, weight);
        }
        let mut graph = Graph::new(parts);
        ends.extend(start.filter(|_| self.graph.start_is_end));
        graph.start = start;
        graph.set_ends(ends);
        Ok(graph)
    }
}

/// Serialises straight from the graph, so that a large one is streamed.
pub(super) struct View<'a>(pub(super) &'a Graph);

struct Each<F>(F);

impl<I: Iterator<Item: Serialize>, F: Fn() -> I> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let graph = self.0;
        let node = |vertex| {
            let (row, col) = graph.position(vertex).unzip();
            Node { id: graph.name_of(vertex), kind: Some(name_of(graph.kind_of(vertex))), row, col }
        };
        let edge = |(source, target, weight)| Edge {
            source: graph.name_of(source),
            target: graph.name_of(target),
            weight: Some(weight),
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("format", "mazekit-graph")?;
        map.serialize_entry("version", &VERSION)?;
        map.serialize_entry("directed", &graph.is_directed())?;
        map.serialize_entry("multigraph", &true)?;
        map.serialize_entry(
            "graph",
            &Attributes { start_is_end: graph.ends().any(|end| Some(end) == graph.start) },
        )?;
        map.serialize_entry("nodes", &Each(|| (0..graph.vertex_count()).map(node)))?;
        map.serialize_entry("edges", &Each(|| graph.edges().map(edge)))?;
        map.end()
    }
}
