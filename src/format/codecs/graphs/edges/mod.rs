//! An edge list: `NAME NAME [WEIGHT]` on each line, and a name alone for a vertex without edges.

mod columns;
mod keywords;
mod likeness;
mod oddities;
mod outline;
mod query;
mod read;
mod rows;
mod spelling;
mod top;
mod unread;
mod vertices;
mod write;

pub(super) use likeness::has_usual_header;
pub(in crate::format) use top::names_axes;
use write::as_written;
pub(in crate::format) use write::write_maze;

use crate::format::codec::{Codec, GraphHolds, Writer};
use crate::graph::Graph;
use crate::text::plain::integer;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["edges", "edgelist"],
    recognise: likeness::recognise,
    read: Some(read::read),
    write: Writer::Graph(write::write, GraphHolds::Edges),
};

/// Heads a list of nothing but names, which would pass for a column of tiles.
const NO_EDGES: &str = "# vertices without edges";

/// The place of a name in a maze's graph: `S`, dead ends or cells, junctions, then ends.
fn usual_rank(name: &str) -> Option<(usize, usize, usize)> {
    let (letter, digits) = name.split_at_checked(1)?;
    let kind = ["S", "D", "r", "G", "E"].iter().position(|known| *known == letter)?;
    let (first, second) = digits.split_once('c').unwrap_or((digits, "0"));
    Some((kind, if first.is_empty() { 0 } else { integer(first)? }, integer(second)?))
}

/// A maze's vertices get their usual order back, since a search depends on it. Others stay as they came.
fn sort_as_usual<'a>(order: &mut [usize], names: impl Iterator<Item = &'a str>) {
    if let Some(ranks) = names.map(usual_rank).collect::<Option<Vec<_>>>() {
        order.sort_by_key(|&index| ranks[index]);
    }
}

/// The vertices in the order that they have once the graph is written and read again.
pub(in crate::format) fn order_read_back(graph: &Graph) -> Vec<usize> {
    let mut is_seen = vec![false; graph.vertex_count()];
    let mentions =
        as_written(graph).flat_map(|(source, target, _)| [source, target]).chain(0..graph.vertex_count());
    let mut order: Vec<usize> =
        mentions.filter(|&vertex| !std::mem::replace(&mut is_seen[vertex], true)).collect();
    sort_as_usual(&mut order, graph.names());
    order
}
