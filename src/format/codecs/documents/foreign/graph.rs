//! Graphs: lists of nodes and edges, as NetworkX, D3 and Cytoscape write them, or each node's neighbours.

use std::collections::HashSet;

use super::fields::Fields;
use super::network::{Link, Network};
use super::point::Point;
use crate::error::{Notes, Result, error, quoted};
use crate::format::source::Draft;
use crate::text::hints::Hints;
use crate::text::tree::{Entry, Tree, is_among};

pub(super) const NODE_KEYS: [&str; 3] = ["nodes", "vertices", "elements"];
pub(super) const EDGE_KEYS: [&str; 4] = ["edges", "links", "arcs", "connections"];
pub(super) const NEIGHBOUR_KEYS: [&str; 8] =
    ["adjacency", "adjacencylist", "adj", "neighbors", "neighbours", "graph", "edges", "connections"];
const ID_KEYS: [&str; 5] = ["id", "key", "name", "label", "node"];
const SOURCE_KEYS: [&str; 8] = ["source", "from", "src", "u", "start", "node1", "a", "sourceid"];
const TARGET_KEYS: [&str; 10] =
    ["target", "to", "dst", "dest", "destination", "v", "end", "node2", "b", "targetid"];

/// Cytoscape keeps an element's fields under "data".
pub(super) fn opened(element: &Tree) -> &Tree {
    let is_bare = element.get(&["id", "source"]).is_none();
    element.get(&["data"]).filter(|data| is_bare && data.is_map()).unwrap_or(element)
}

fn link_of(edge: &Tree) -> Option<Link<'_>> {
    // D3 puts a node in the place of its id once it has run.
    let name = |end: &Tree| end.get(&ID_KEYS).unwrap_or(end).name();
    let (source, target, data) = match edge.items() {
        [source, target] => (source, target, &Tree::Null),
        [source, target, data] => (source, target, data),
        _ => (opened(edge).get(&SOURCE_KEYS)?, opened(edge).get(&TARGET_KEYS)?, opened(edge)),
    };
    Some(Link { source: name(source), target: name(target), data })
}

/// Returns nothing for a document with no list of nodes or of edges.
pub(super) fn read(
    root: &Tree,
    fields: &Fields<'_>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<Option<Draft>> {
    let is_edge = |item: &Tree| item.is_map() && link_of(item).is_some();
    let is_list = |value: &Tree| matches!(value, Tree::List(_));
    let nodes = fields.take_if(&NODE_KEYS, |value| value.text().is_none());
    let is_node = |item: &Tree| {
        item.get(&ID_KEYS).and(item.get(&NEIGHBOUR_KEYS)).is_some() && Point::of(item).is_none()
    };
    let nodes =
        nodes.or(Some(root).filter(|root| root.items().iter().any(|item| is_edge(item) || is_node(item))));
    let edges = fields.take_if(&EDGE_KEYS, is_list);
    if nodes.is_none() && edges.is_none() {
        return Ok(None);
    }
    // Cytoscape may mix its edges with its nodes.
    let listed = nodes.map_or(&[][..], Tree::items).iter();
    let (mixed, listed): (Vec<_>, Vec<_>) = listed.partition(|item| edges.is_none() && is_edge(item));
    let mut network = Network::default();
    let named = |(index, node): (usize, &'_ Tree)| match opened(node) {
        node if node.is_map() => node.get(&ID_KEYS).map_or(index.to_string(), Tree::name),
        node => node.name(),
    };
    network
        .nodes
        .extend(listed.iter().enumerate().map(|(index, &node)| (named((index, node)), opened(node))));
    network
        .nodes
        .extend(nodes.iter().flat_map(|nodes| nodes.entries()).map(|(key, node)| (key.to_string(), node)));
    if edges.is_none() && mixed.is_empty() {
        add_neighbours(&mut network, fields)?;
    }
    for (index, edge) in edges.iter().flat_map(|edges| edges.items()).chain(mixed).enumerate() {
        let link = link_of(edge)
            .ok_or_else(|| error!(Input, "edge {index}, {}, has no source and target", quoted(edge)));
        network.links.push(link?);
    }
    network.resolve_indices();
    network.finish(fields, hints, notes).map(Some)
}

/// For listed nodes with no list of edges: their neighbours are beside them or inside them.
fn add_neighbours<'a>(network: &mut Network<'a>, fields: &Fields<'a>) -> Result<()> {
    let beside = fields.take_if(&NEIGHBOUR_KEYS, |value| match value {
        Tree::List(rows) => rows.len() == network.nodes.len(),
        _ => is_neighbour_map(value),
    });
    let names = network.nodes.iter().map(|(name, _)| name.clone());
    let inside = |(name, node): &(String, &'a Tree)| Some((name.clone(), node.get(&NEIGHBOUR_KEYS)?));
    let lists: Vec<_> = match beside {
        Some(Tree::List(rows)) if rows.iter().flat_map(Tree::items).all(Tree::is_map) => {
            names.zip(rows).collect()
        }
        Some(Tree::List(_)) => {
            return Err(error!(
                Input,
                "rows of bare values could be a matrix or lists of neighbours; give edges"
            ));
        }
        Some(map) => map.entries().iter().map(|(name, list)| (name.to_string(), list)).collect(),
        None => network.nodes.iter().filter_map(inside).collect(),
    };
    if lists.is_empty() {
        return Err(error!(Input, "this has nodes, but no edges, links or neighbours"));
    }
    lists.into_iter().try_for_each(|(name, list)| add_list(network, &name, list))
}

fn add_list<'a>(network: &mut Network<'a>, source: &str, list: &'a Tree) -> Result<()> {
    network.is_listed_from_both_ends = true;
    let list = list.get(&NEIGHBOUR_KEYS).filter(|inner| inner.number().is_none()).unwrap_or(list);
    let has_empty = |map: &Tree| map.entries().iter().any(|(_, weight)| matches!(weight, Tree::Null));
    let is_empty_pair =
        |item: &Tree| matches!(item.items(), [_, Tree::Null]) || item.entries().len() == 1 && has_empty(item);
    network.has_empty_weight |= has_empty(list) || list.items().iter().any(is_empty_pair);
    let mut add = |target, data| network.links.push(Link { source: source.to_owned(), target, data });
    list.entries().iter().for_each(|(target, data)| add(target.to_string(), data));
    // Where nodes are called "0,1", a pair is a node and not a neighbour with its weight.
    let pair_name = |item| {
        Point::in_text(source).and(Point::of(item)).map(|Point { at: (first, second), .. }| {
            let [open, close] = [
                source.find(char::is_numeric).unwrap_or(0),
                source.rfind(char::is_numeric).map_or(0, |at| at + 1),
            ];
            let gap = if source.contains(", ") { " " } else { "" };
            format!("{}{first},{gap}{second}{}", &source[..open], &source[close..])
        })
    };
    for item in list.items() {
        match (item.items(), item.entries(), item.get(&TARGET_KEYS).or(item.get(&ID_KEYS))) {
            _ if item.text().is_some() => add(item.name(), &Tree::Null),
            ([_, _], ..) if let Some(name) = pair_name(item) => add(name, &Tree::Null),
            ([target, data], ..) => add(pair_name(target).unwrap_or_else(|| target.name()), data),
            (_, [(target, data)], _) if !is_among(target, &["id", "to", "target", "name", "node"]) => {
                add(target.to_string(), data)
            }
            (.., Some(target)) => add(target.name(), item),
            _ => return Err(error!(Input, "{}, under {}, names no neighbour", quoted(item), quoted(source))),
        }
    }
    Ok(())
}

/// Whether each key has a list or a map, and some of those name other keys.
fn is_neighbour_map(map: &Tree) -> bool {
    let mut network = Network::default();
    let is_sound = |(name, list): &'_ Entry| list.text().is_none() && !name.is_empty();
    map.entries().iter().all(is_sound)
        && map.entries().iter().all(|(name, list)| add_list(&mut network, name, list).is_ok())
        && {
            let keys: HashSet<_> = map.entries().iter().map(|(key, _)| &**key).collect();
            network.links.iter().any(|link| keys.contains(&*link.target))
        }
}

/// A map from each node to its neighbours, alone or under a key.
pub(super) fn read_neighbours(
    root: &Tree,
    fields: &Fields<'_>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<Option<Draft>> {
    let map = match fields.take_if(&NEIGHBOUR_KEYS, is_neighbour_map) {
        Some(map) => map,
        None if is_neighbour_map(root) => {
            root.entries().iter().for_each(|(key, _)| fields.mark_read(key));
            root
        }
        None => return Ok(None),
    };
    let is_row =
        |(_, list): &Entry| list.items().len() > 2 && list.items().iter().all(|item| item.truth().is_some());
    if map.entries().iter().all(is_row) {
        return Err(error!(
            Input,
            "these lists of 0 and 1 are rows, not neighbours; put them in a list called grid or adjacency_matrix"
        ));
    }
    let mut network = Network { may_add_nodes: true, ..Network::default() };
    for (name, list) in map.entries() {
        network.nodes.push((name.to_string(), &Tree::Null));
        add_list(&mut network, name, list)?;
    }
    network.finish(fields, hints, notes).map(Some)
}
