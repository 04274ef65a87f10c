//! The nodes and edges of a GraphML file, with those of any graphs inside them.

use std::collections::HashMap;

use crate::error::{Notes, Result, error, quoted};
use crate::format::codecs::graph_languages::attributes::{EdgeAttributes, VertexAttributes, Way};
use crate::format::codecs::graph_languages::builder::{Builder, Naming};
use crate::format::source::{Draft, Source};
use crate::text::xml::{self, Element};

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let root = xml::parse(source.exact_text)?;
    let (keys, graph) = (Keys::of(&root)?, root.only_child("graph")?);
    let (mut builder, mut edges) = (Builder::default(), Vec::new());
    builder.is_directed = edge_default(graph)?.unwrap_or(false);
    declare_nodes(graph, None, &keys, &mut builder, &mut edges)?;
    for (edge, usual_way) in edges {
        let mut attributes = keys.edge_attributes(edge)?;
        let stated =
            edge.choice("directed", &[("true", true), ("false", false), ("1", true), ("0", false)])?;
        attributes.way = stated.map(Way::of).or(drawn_way(edge)).or(usual_way);
        builder.join([edge.required("source")?, edge.required("target")?], attributes, edge.line);
    }
    builder.finish(Naming::Labels, source.hints, notes)
}

fn edge_default(graph: &Element) -> Result<Option<bool>> {
    graph.choice("edgedefault", &[("directed", true), ("undirected", false)])
}

/// Edges may come before their nodes, so they are only gathered, each with the way of its nested graph.
fn declare_nodes<'a>(
    graph: &'a Element,
    way: Option<Way>,
    keys: &Keys<'_>,
    builder: &mut Builder,
    edges: &mut Vec<(&'a Element, Option<Way>)>,
) -> Result<()> {
    for child in &graph.children {
        let fault = |problem: &str| Err(error!(Input, "{problem}").on_line(child.line));
        match &*child.name {
            "node" => builder.declare(child.required("id")?, &keys.vertex_attributes(child), child.line)?,
            "edge" => edges.push((child, way)),
            "hyperedge" => return fault("a hyperedge joins any number of nodes, and a corridor only two"),
            "locator" => return fault("this graph is kept in another file, which is not read"),
            "data" | "desc" => {}
            other => return fault(&format!("expected a node or an edge, not {}", quoted(other))),
        }
        for inner in child.children_named("graph") {
            declare_nodes(inner, edge_default(inner)?.map(Way::of).or(way), keys, builder, edges)?;
        }
    }
    Ok(())
}

/// yEd calls every graph directed, and shows what is meant by its arrowheads.
fn drawn_way(edge: &Element) -> Option<Way> {
    let arrows = edge.descendant("Arrows")?;
    match ["source", "target"].map(|end| arrows.attribute(end).is_some_and(|head| head != "none")) {
        [false, true] => Some(Way::Forward),
        [true, false] => Some(Way::Back),
        _ => Some(Way::Both),
    }
}

/// What the `key` elements declare.
#[derive(Default)]
struct Keys<'a> {
    names: HashMap<&'a str, &'a str>,
    vertex_defaults: VertexAttributes,
    edge_defaults: EdgeAttributes,
}

impl<'a> Keys<'a> {
    fn of(root: &'a Element) -> Result<Self> {
        let mut keys = Self::default();
        for key in root.children_named("key") {
            let id = key.required("id")?;
            let name = key.attribute("attr.name").unwrap_or(id);
            keys.names.insert(id, name);
            let Some(default) = key.children_named("default").next() else { continue };
            let owner = key.attribute("for").unwrap_or("all");
            if matches!(owner, "node" | "all") {
                keys.vertex_defaults.set(name, &default.text);
            }
            if matches!(owner, "edge" | "all") {
                keys.edge_defaults.set(name, &default.text).map_err(|error| error.on_line(default.line))?;
            }
        }
        Ok(keys)
    }

    /// Each datum's name and value. yEd keeps a label deep inside its drawing, in `label_element`.
    fn data(&self, owner: &'a Element, label_element: &str) -> impl Iterator<Item = (&'a str, &'a Element)> {
        owner.children_named("data").map(move |data| match data.descendant(label_element) {
            Some(label) => ("label", label),
            None => {
                let id = data.attribute("key").unwrap_or_default();
                (self.names.get(id).copied().unwrap_or(id), data)
            }
        })
    }

    fn vertex_attributes(&self, node: &'a Element) -> VertexAttributes {
        let mut attributes = self.vertex_defaults.clone();
        self.data(node, "NodeLabel").for_each(|(name, value)| attributes.set(name, value.text.trim()));
        attributes
    }

    fn edge_attributes(&self, edge: &'a Element) -> Result<EdgeAttributes> {
        let mut attributes = EdgeAttributes::default();
        // Files written by hand often put a weight in the tag itself.
        for (name, value) in &edge.attributes {
            attributes.set(name, value).map_err(|error| error.on_line(edge.line))?;
        }
        for (name, value) in self.data(edge, "EdgeLabel") {
            attributes.set(name, &value.text).map_err(|error| error.on_line(value.line))?;
        }
        Ok(attributes.or(self.edge_defaults))
    }
}
