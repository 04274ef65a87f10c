//! Puts a connected graph on the plane with few crossings, and with none if it is planar.
//!
//! As many edges as fit are embedded first. Each of the others then takes the way that crosses least.

use std::collections::BTreeSet;

use super::map::Map;
use super::planarity::{edges_at, embedding, is_planar};
use crate::error::{Result, error};
use crate::limits;
use crate::random::Random;

const MOST_ATTEMPTS: usize = 16;
/// The attempts times the square of the edges stay below this, so that a large graph gets only one.
const ATTEMPT_WORK: usize = 400_000;
/// The tests of planarity times the vertices stay below these. Edges that are left untested are routed.
const SUBGRAPH_WORK: usize = 10_000_000;
const OUTER_FACE_WORK: usize = 2_000_000;
/// How often each edge may look for a better way, now that the later ones are there.
const MOST_REROUTINGS: usize = 6;

type Pair = (usize, usize);

/// A connected part of a graph, with its vertices numbered from 0.
#[derive(Default)]
pub(super) struct Part {
    /// Each vertex's number in the whole graph.
    pub(super) vertices: Vec<usize>,
    pub(super) edges: Vec<Pair>,
    /// The entrance and the exit, as far as they are here. They should lie on the outer face.
    pub(super) outer: Vec<usize>,
}

/// It is an error if this part's crossings and the `earlier` ones are too many together.
pub(super) fn untangle(part: &Part, earlier: usize, random: &mut Random) -> Result<Map> {
    let mut best = attempt(part, earlier, random)?;
    for _ in 1..MOST_ATTEMPTS.min(ATTEMPT_WORK / part.edges.len().max(1).pow(2)) {
        // Only a graph that is not planar has a crossing, so one is the least.
        if best.crossing_count() > 1 {
            best = std::cmp::min_by_key(best, attempt(part, earlier, random)?, Map::crossing_count);
        }
    }
    Ok(best)
}

fn attempt(part: &Part, earlier: usize, random: &mut Random) -> Result<Map> {
    let (tree, others) = spanning_tree(part, random);
    let (mut pairs, mut simple, mut left_out) = (BTreeSet::new(), Vec::new(), Vec::new());
    let mut loops = Vec::new();
    for &edge in tree.iter().chain(&others) {
        match part.edges[edge] {
            (one, other) if one == other => loops.push(edge),
            (one, other) if pairs.insert((one.min(other), one.max(other))) => simple.push(edge),
            _ => left_out.push(edge),
        }
    }
    let pairs_of = |edges: &[usize]| edges.iter().map(|&edge| part.edges[edge]).collect::<Vec<_>>();
    let (candidates, mut planar, mut kept) = (&simple[tree.len()..], pairs_of(&tree), tree);
    let fits = add_planar(part.vertices.len(), &mut planar, &pairs_of(candidates), SUBGRAPH_WORK);
    for (&edge, fits) in candidates.iter().zip(fits) {
        if fits { &mut kept } else { &mut left_out }.push(edge);
    }
    let mut map = embedded(part, &kept, planar, random);
    for edge in left_out {
        map.insert(edge, part.edges[edge]);
        if earlier + map.crossing_count() > limits::LAID_OUT_CROSSINGS {
            return Err(error!(
                Limit,
                "this graph's maze would be past the limit of 20,000 crossings; `render` draws the graph itself"
            ));
        }
    }
    // The tree's edges stay, and keep the map in one piece.
    for _ in 0..MOST_REROUTINGS {
        let before = map.crossing_count();
        for &edge in &others {
            if map.remove_if_crossed(edge, part.edges[edge].0) {
                map.insert(edge, part.edges[edge]);
            }
        }
        if map.crossing_count() == before {
            break;
        }
    }
    loops.into_iter().for_each(|edge| map.insert(edge, part.edges[edge]));
    Ok(map)
}

/// The edges of a breadth-first tree from any vertex, and the others, both as they are met.
fn spanning_tree(part: &Part, random: &mut Random) -> (Vec<usize>, Vec<usize>) {
    let count = part.vertices.len();
    let (mut edges, mut order) = (edges_at(count, &part.edges), vec![random.below(count)]);
    let (mut is_reached, mut is_met) = (vec![false; count], vec![false; part.edges.len()]);
    let (mut tree, mut others, mut next) = (Vec::new(), Vec::new(), 0);
    is_reached[order[0]] = true;
    while let Some(&vertex) = order.get(next) {
        random.shuffle(&mut edges[vertex]);
        for &edge in edges[vertex].iter().filter(|&&edge| !std::mem::replace(&mut is_met[edge], true)) {
            let far = part.edges[edge].0 + part.edges[edge].1 - vertex;
            if std::mem::replace(&mut is_reached[far], true) {
                others.push(edge);
            } else {
                tree.push(edge);
                order.push(far);
            }
        }
        next += 1;
    }
    (tree, others)
}

/// Adds each candidate that leaves the pairs planar, as far as the work allows, and says which those were.
/// They are tried all at once, and by halves if that fails.
fn add_planar(count: usize, pairs: &mut Vec<Pair>, candidates: &[Pair], work: usize) -> Vec<bool> {
    let (mut pending, mut fits) = (vec![candidates], Vec::new());
    for _ in 0..work / count {
        let Some(batch) = pending.pop() else { break };
        let before = pairs.len();
        pairs.extend(batch);
        if is_planar(count, pairs) {
            fits.extend(batch.iter().map(|_| true));
            continue;
        }
        pairs.truncate(before);
        match batch.split_at(batch.len() / 2) {
            ([], _) => fits.push(false),
            (first, second) => pending.extend([second, first]),
        }
    }
    fits.resize(candidates.len(), false);
    fits
}

/// The map of planar edges, with a long outer face that has the entrance and the exit if it can. Left to itself,
/// the test would wrap one loop round the next, like the skins of an onion.
fn embedded(part: &Part, kept: &[usize], mut pairs: Vec<Pair>, random: &mut Random) -> Map {
    let count = part.vertices.len();
    let mut inner: Vec<usize> = (0..count).filter(|vertex| !part.outer.contains(vertex)).collect();
    random.shuffle(&mut inner);
    // The vertices that can be joined to one more, `count`, all lie on one face.
    let spokes: Vec<Pair> = part.outer.iter().chain(&inner).map(|&vertex| (vertex, count)).collect();
    add_planar(count + 1, &mut pairs, &spokes, OUTER_FACE_WORK);
    let rings = embedding(count + 1, &pairs).unwrap_or_default();
    let numbered = |ring: &Vec<usize>| ring.iter().filter_map(|&index| kept.get(index).copied()).collect();
    Map::new(&rings.iter().take(count).map(numbered).collect::<Vec<_>>(), part.edges.len())
}
