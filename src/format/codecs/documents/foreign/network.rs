//! Turns named nodes and links into a graph: their weights, their direction, the start and the ends.

use std::collections::{HashMap, HashSet};

use super::ends::{END_KEYS, START_KEYS, is_marked};
use super::fields::{Fields, warn_of};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::conventions::Conventions;
use crate::format::source::Draft;
use crate::graph::checked_weight;
use crate::graph::{Graph, Parts};
use crate::text::hints::Hints;
use crate::text::marks::Role;
use crate::text::plain::integer;
use crate::text::tree::{Entry, Tree, find, is_among};

const WEIGHT_KEYS: [&str; 6] = ["weight", "cost", "distance", "dist", "length", "w"];
/// Numbers on an edge that are surely not its weight.
const NAMING_KEYS: [&str; 18] = [
    "id", "key", "index", "suid", "source", "target", "from", "to", "src", "dst", "u", "v", "start", "end",
    "node", "node1", "node2", "name",
];

type Arc = (usize, usize, f64);

pub(super) struct Link<'a> {
    pub(super) source: String,
    pub(super) target: String,
    /// A weight, or an object that may hold one.
    pub(super) data: &'a Tree,
}

#[derive(Default)]
pub(super) struct Network<'a> {
    pub(super) nodes: Vec<(String, &'a Tree)>,
    pub(super) links: Vec<Link<'a>>,
    /// Whether a link may name a node that is not listed.
    pub(super) may_add_nodes: bool,
    pub(super) is_listed_from_both_ends: bool,
    /// Whether a neighbour has a place for its weight, and nothing in it.
    pub(super) has_empty_weight: bool,
}

impl<'a> Link<'a> {
    fn attributes(&self) -> impl Iterator<Item = &'a Entry> + Clone + use<'a> {
        let inner = self.data.get(&["attributes", "data", "metadata", "properties"]);
        self.data.entries().iter().chain(inner.into_iter().flat_map(Tree::entries))
    }
}

impl Network<'_> {
    /// D3 and early NetworkX name a node by its place in the list.
    pub(super) fn resolve_indices(&mut self) {
        let names: HashSet<_> = self.nodes.iter().map(|(name, _)| name).collect();
        let node_at = |end: &String| self.nodes.get(integer(end)?).filter(|_| !names.contains(end));
        if self.links.iter().all(|link| node_at(&link.source).and(node_at(&link.target)).is_some()) {
            for end in self.links.iter_mut().flat_map(|link| [&mut link.source, &mut link.target]) {
                *end = node_at(end).map(|(name, _)| name.clone()).unwrap_or_default();
            }
        }
    }

    /// One key gives every weight, so that units are not mixed.
    fn weights(&self, notes: &mut Notes) -> Result<Vec<f64>> {
        let attributes = || self.links.iter().flat_map(Link::attributes);
        let key = find(attributes(), &WEIGHT_KEYS).map(|(key, _)| key);
        match key {
            Some(key) if !is_among(key, &["weight"]) => {
                notes.note(format!("taking {} for the weight", quoted(key)))
            }
            _ => {}
        }
        let is_unread = |(name, value): &&Entry| {
            key.is_none() && value.number().is_some() && !is_among(name, &NAMING_KEYS)
                || is_among(name, &["directed", "oneway", "bidirectional", "arrows", "blocked"])
        };
        warn_of(attributes().filter(is_unread).map(|(name, _)| &**name), notes);
        let weight = |(index, link): (usize, &Link<'_>)| {
            let named = link.attributes().find(|(name, _)| Some(name) == key).map(|(_, value)| value);
            match named.or(Some(link.data).filter(|data| !data.is_map())) {
                _ if key.is_none()
                    && link
                        .data
                        .entries()
                        .iter()
                        .any(|(name, value)| value.is_map() && integer(name).is_some()) =>
                {
                    Err(error!(
                        Input,
                        "edge {index} holds several edges; write a multigraph as nodes and links"
                    ))
                }
                None | Some(Tree::Null) => Ok(1.0),
                Some(value) => match value.number() {
                    Some(weight) => checked_weight(index, weight),
                    None => Err(error!(
                        Input,
                        "edge {index} has the weight {}, which is no number",
                        quoted(value.name())
                    )),
                },
            }
        };
        let is_blank = |(name, value): &Entry| Some(name) == key && matches!(value, Tree::Null);
        let is_weighted = || key.is_some() || self.links.iter().any(|link| link.data.number().is_some());
        if attributes().any(is_blank) || self.has_empty_weight && is_weighted() {
            notes.warn("some weights are empty, and are taken for 1");
        } else if key.is_some()
            && self.links.iter().any(|link| link.attributes().all(|(name, _)| Some(name) != key))
        {
            notes.warn("some edges have no weight, so they weigh 1");
        }
        self.links.iter().enumerate().map(weight).collect()
    }

    pub(super) fn finish(self, fields: &Fields<'_>, hints: &Hints, notes: &mut Notes) -> Result<Draft> {
        let (mut parts, mut numbers) = (Parts::default(), HashMap::new());
        let stated = fields
            .take_if(&["directed", "isdirected"], |value| value.truth().is_some())
            .and_then(Tree::truth);
        let kind = fields
            .take(&["options"])
            .and_then(|options| options.get(&["type"]))
            .or(fields.take_if(&["type"], |kind| kind.text().is_some()));
        parts.directed = hints.directed || stated.unwrap_or(kind.and_then(Tree::text) == Some("directed"));
        for (name, node) in &self.nodes {
            let whole = |key| node.get(&[key])?.whole();
            if numbers.insert(&**name, parts.add_vertex(name, whole("row").zip(whole("col")))?).is_some() {
                return Err(error!(Input, "two nodes have the id {}", quoted(name)));
            }
        }
        let mut arcs = Vec::new();
        for (index, (link, weight)) in self.links.iter().zip(self.weights(notes)?).enumerate() {
            for name in [&*link.source, &link.target] {
                if !numbers.contains_key(name) {
                    if !self.may_add_nodes && !self.nodes.is_empty() {
                        return Err(error!(Input, "edge {index} names {}, which is no node", quoted(name)));
                    }
                    numbers.insert(name, parts.add_vertex(name, None)?);
                }
            }
            arcs.push((numbers[&*link.source], numbers[&*link.target], weight));
        }
        let lone =
            if self.is_listed_from_both_ends && !parts.directed { pair_up(&mut arcs) } else { Vec::new() };
        arcs.into_iter().for_each(|(source, target, weight)| parts.add_edge(source, target, weight));
        let mut graph = Graph::new(parts);
        if !lone.is_empty() {
            let name =
                |&(source, target, _): &Arc| format!("{}–{}", graph.name_of(source), graph.name_of(target));
            let lone = first_few(lone.iter().map(name));
            notes.warn(format!(
                "these edges are listed one way only, and taken both ways unless `directed` is given: {lone}"
            ));
        }
        self.mark_ends(&mut graph, &numbers, fields, notes)?;
        Ok(Draft::new(graph, Conventions::Plain))
    }

    fn mark_ends(
        &self,
        graph: &mut Graph,
        numbers: &HashMap<&str, usize>,
        fields: &Fields<'_>,
        notes: &mut Notes,
    ) -> Result<()> {
        let attributes = fields.take(&["graph"]);
        let mut vertices = |keys, role| {
            let mut found: Vec<_> =
                (0..self.nodes.len()).filter(|&node| is_marked(self.nodes[node].1, role)).collect();
            // A node of that name is no such statement.
            let is_node = fields.has_read(keys);
            if let Some(value) = fields
                .take(keys)
                .or(attributes.filter(|_| !self.may_add_nodes).and_then(|all| all.get(keys)))
                .filter(|_| !is_node)
            {
                let vertex = |value: &Tree| numbers.get(&*value.name()).copied();
                let several = || {
                    value.items().iter().map(vertex).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
                };
                match vertex(value).map(|vertex| vec![vertex]).or_else(several) {
                    Some(named) => found = named,
                    None => notes.warn(format!(
                        "{} is given as a start or an end, but is no node",
                        quoted(value.name())
                    )),
                }
            }
            found
        };
        let (starts, mut ends) = (vertices(&START_KEYS, Role::Start), vertices(&END_KEYS, Role::End));
        if let [_, second, ..] = starts[..] {
            return Err(error!(Input, "{} is a second start", quoted(graph.name_of(second))));
        }
        graph.start = starts.first().copied();
        let is_end_too = attributes.and_then(|all| all.get(&["startisend"])?.truth()) == Some(true);
        ends.extend(graph.start.filter(|_| is_end_too));
        graph.set_ends(ends);
        Ok(())
    }
}

/// Drops each arc that only repeats another from its far end, and returns those that none repeats.
fn pair_up(arcs: &mut Vec<Arc>) -> Vec<Arc> {
    let mut waiting: HashMap<_, usize> = HashMap::new();
    arcs.retain(|&(source, target, weight)| match waiting.get_mut(&(target, source, weight.to_bits())) {
        Some(count @ 1..) if source != target => {
            *count -= 1;
            false
        }
        _ => {
            *waiting.entry((source, target, weight.to_bits())).or_default() += 1;
            true
        }
    });
    let is_lone = |&(source, target, weight): &Arc| {
        source != target && waiting[&(source, target, weight.to_bits())] > 0
    };
    arcs.iter().copied().filter(is_lone).collect()
}
