//! From ids, labels and attributes to a graph.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::attributes::{EdgeAttributes, Label, VertexAttributes, Way};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::conventions::Conventions;
use crate::format::source::Draft;
use crate::graph::{Graph, Parts};
use crate::text::hints::Hints;
use crate::text::marks::Role;

/// What a language's users know a vertex by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Ids,
    Labels,
}

struct Vertex {
    id: Rc<str>,
    attributes: VertexAttributes,
    line: usize,
}

pub(super) struct Edge {
    pub(super) source: usize,
    pub(super) target: usize,
    pub(super) attributes: EdgeAttributes,
    pub(super) line: usize,
}

#[derive(Default)]
pub(super) struct Builder {
    numbers: HashMap<Rc<str>, usize>,
    vertices: Vec<Vertex>,
    /// The vertices that an edge names, in a language that should have declared them.
    undeclared: Vec<usize>,
    pub(super) edges: Vec<Edge>,
    /// For the edges that do not say.
    pub(super) is_directed: bool,
}

impl Builder {
    /// The number of a vertex, which gets the defaults if it is new.
    pub(super) fn vertex(&mut self, id: &str, defaults: &VertexAttributes, line: usize) -> usize {
        if let Some(&known) = self.numbers.get(id) {
            return known;
        }
        let id: Rc<str> = id.into();
        self.numbers.insert(id.clone(), self.vertices.len());
        self.vertices.push(Vertex { id, attributes: defaults.clone(), line });
        self.vertices.len() - 1
    }

    pub(super) fn attributes(&mut self, vertex: usize) -> &mut VertexAttributes {
        &mut self.vertices[vertex].attributes
    }

    /// Adds a vertex that must be new.
    pub(super) fn declare(&mut self, id: &str, attributes: &VertexAttributes, line: usize) -> Result<()> {
        let count = self.vertices.len();
        if self.vertex(id, attributes, line) < count {
            return Err(error!(Input, "two nodes have the id {}", quoted(id)).on_line(line));
        }
        Ok(())
    }

    /// Adds an edge, once all vertices are declared.
    pub(super) fn join(&mut self, ids: [&str; 2], attributes: EdgeAttributes, line: usize) {
        let count = self.vertices.len();
        let [source, target] = ids.map(|id| self.vertex(id, &VertexAttributes::default(), line));
        self.undeclared.extend(count..self.vertices.len());
        self.edges.push(Edge { source, target, attributes, line });
    }

    pub(super) fn finish(mut self, naming: Naming, hints: &Hints, notes: &mut Notes) -> Result<Draft> {
        if !self.undeclared.is_empty() {
            let ids = first_few(self.undeclared.iter().map(|&vertex| quoted(&self.vertices[vertex].id)));
            notes.warn(format!("edges name nodes that are not declared, so these are added: {ids}"));
        }
        self.drop_invisible_edges(notes);
        let mut parts = Parts::default();
        for (vertex, name) in self.vertices.iter().zip(self.names(naming, hints, notes)?) {
            let position = vertex.attributes.row.zip(vertex.attributes.column);
            parts.add_vertex(&name, position).map_err(|error| error.on_line(vertex.line))?;
        }
        self.add_edges(&mut parts, self.is_directed || hints.directed, notes)?;

        let mut graph = Graph::new(parts);
        let with_role = |role| {
            let vertices = &self.vertices;
            (0..vertices.len()).filter(move |&vertex| vertices[vertex].attributes.role == Some(role))
        };
        if let (Some(second), None) = (with_role(Role::Start).nth(1), &hints.start) {
            let error =
                error!(Input, "{} is a second start; `start` picks one", quoted(graph.name_of(second)));
            return Err(error.on_line(self.vertices[second].line));
        }
        graph.start = with_role(Role::Start).next();
        graph.set_ends(with_role(Role::End).collect());
        Ok(Draft::new(graph, Conventions::Plain))
    }

    fn drop_invisible_edges(&mut self, notes: &mut Notes) {
        let is_invisible = |edge: &Edge| edge.attributes.is_invisible == Some(true);
        if let Some(Edge { line, .. }) = self.edges.iter().find(|edge| is_invisible(edge)) {
            notes.warn(format!("invisible edges, as on line {line}, are taken for layout and left out"));
            self.edges.retain(|edge| !is_invisible(edge));
        }
    }

    /// The usual names, unless only the others tell the vertices apart, or hold those that options ask for.
    fn names(&self, usual: Naming, hints: &Hints, notes: &mut Notes) -> Result<Vec<String>> {
        let other = if usual == Naming::Ids { Naming::Labels } else { Naming::Ids };
        let holds_wanted =
            |names: &Vec<String>| hints.start.iter().chain(&hints.ends).all(|place| names.contains(place));
        match self.distinct_names(usual) {
            Ok(names) if holds_wanted(&names) => Ok(names),
            Ok(names) => Ok(self.distinct_names(other).ok().filter(holds_wanted).unwrap_or(names)),
            Err(shared) => {
                let clash = format!("two vertices are called {}", quoted(shared));
                if usual == Naming::Labels {
                    notes.note(format!("{clash}, so all go by their ids"));
                }
                self.distinct_names(Naming::Ids).map_err(|_| error!(Input, "{clash}"))
            }
        }
    }

    /// Fails with a name that two vertices share.
    fn distinct_names(&self, naming: Naming) -> Result<Vec<String>, String> {
        let mut seen = HashSet::with_capacity(self.vertices.len());
        let names = self.vertices.iter().map(|vertex| {
            let label = vertex.attributes.label.as_ref().filter(|_| naming == Naming::Labels);
            let name = label.unwrap_or(&vertex.id).replace(['\n', '\r', '\t'], " ");
            if seen.insert(name.clone()) { Ok(name) } else { Err(name) }
        });
        names.collect()
    }

    /// Where some edges are one-way, each of the others becomes a pair.
    fn add_edges(&self, parts: &mut Parts, is_directed: bool, notes: &mut Notes) -> Result<()> {
        let way = |edge: &Edge| edge.attributes.way.unwrap_or(Way::of(is_directed));
        parts.directed = if self.edges.is_empty() {
            is_directed
        } else {
            self.edges.iter().any(|edge| way(edge) != Way::Both)
        };
        let labels_are_costs = self.labels_are_costs(notes);
        let has_cost = |edge: &&Edge| {
            edge.attributes.cost().is_some() || labels_are_costs && edge.attributes.label.is_some()
        };
        if let Some(Edge { line, .. }) = self.edges.iter().find(|edge| !has_cost(edge))
            && 2 * self.edges.iter().filter(has_cost).count() > self.edges.len()
        {
            notes.warn(format!(
                "line {line}: most edges have a weight, but this one has none, so it weighs 1"
            ));
        }
        if let Some((word, line)) =
            self.edges.iter().find_map(|edge| Some((edge.attributes.unread_cost?, edge.line)))
            && !self.edges.iter().any(|edge| has_cost(&edge))
        {
            notes.warn(format!(
                "line {line}: an edge's {word} is not read, so each weighs 1; call that attribute weight"
            ));
        }
        for edge @ &Edge { source, target, attributes, line } in &self.edges {
            let cost = match (attributes.cost(), attributes.label) {
                (Some(cost), _) => cost,
                (None, Some(Label::Number(cost))) if labels_are_costs => cost,
                _ => 1.0,
            };
            if cost < 0.0 {
                return Err(
                    error!(Input, "an edge has the weight {cost}; a weight is 0 or more").on_line(line)
                );
            }
            let (source, target) = if way(edge) == Way::Back { (target, source) } else { (source, target) };
            parts.add_edge(source, target, cost.abs());
            if way(edge) == Way::Both && parts.directed && source != target {
                parts.add_edge(target, source, cost.abs());
            }
        }
        Ok(())
    }

    /// Labels stand in for missing costs only if all of them are numbers.
    fn labels_are_costs(&self, notes: &mut Notes) -> bool {
        let overruled = |edge: &Edge| Some((edge.attributes.key_against_label()?, edge.line));
        if let Some((key, line)) = self.edges.iter().find_map(overruled) {
            notes.warn(format!("on line {line} an edge's label and its {key} differ; the {key} is its cost"));
        }
        let without_cost = self.edges.iter().filter(|edge| edge.attributes.cost().is_none());
        let mut labels = without_cost.filter_map(|edge| Some((edge.attributes.label?, edge.line)));
        let Some((_, line)) = labels.clone().find(|(label, _)| !matches!(label, Label::Number(_))) else {
            return true;
        };
        if labels.any(|(label, _)| label != Label::Words) {
            notes.warn(format!(
                "the label on line {line} is not a plain number, so no edge's label is taken for its cost"
            ));
        }
        false
    }
}
