//! Places a graph's vertices so that none overlap: as a tidy tree, or on a circle if it is dense.

use std::cmp::Reverse;
use std::ops::Range;

use crate::graph::Graph;
use crate::maze::{Point, point};

/// A graph goes on a circle if its vertices have more neighbours than this on average, unless it is too
/// large.
const DENSE_NEIGHBOURS: usize = 3;
const MOST_ON_A_CIRCLE: usize = 200;
/// The circle's radius starts at this many boxes, and grows by a factor until all of them fit.
const FIRST_RADIUS: f64 = 1.3;
const RADIUS_GROWTH: f64 = 1.03;
/// From one box on the circle to the next, where 1 would have them touch.
const CIRCLE_SPACING: f64 = 1.15;
/// West, in turns.
const CIRCLE_START: f64 = 0.75;
/// The gap between a tree's levels, as a share of a box's height.
const LEVEL_GAP: f64 = 0.45;
/// The width of a picture over its height that looks best.
const BEST_PROPORTIONS: f64 = 1.3;
/// How many siblings a leaf looks along. The bound keeps a vertex with many children from taking quadratic
/// time.
const NEAR_SIBLINGS: usize = 4;

pub(super) struct GraphLayout {
    /// Each vertex's centre, measured from the top left.
    pub(super) centres: Vec<Point>,
    pub(super) size: Point,
    /// Each vertex's parent in the tree. A root, and every vertex on a circle, has none.
    pub(super) parents: Vec<Option<usize>>,
    pub(super) is_circle: bool,
}

impl GraphLayout {
    /// Gives each vertex a box of the size `room` to itself.
    pub(super) fn new(graph: &Graph, room: Point) -> Self {
        let (count, adjacency) = (graph.vertex_count(), graph.adjacency());
        let distinct = |vertex| adjacency.links(vertex).chunk_by(|a, b| a.neighbour == b.neighbour).count();
        let is_circle =
            (0..count).map(distinct).sum::<usize>() > DENSE_NEIGHBOURS * count && count <= MOST_ON_A_CIRCLE;
        let (mut centres, parents) =
            if is_circle { (circle(count, room), vec![None; count]) } else { tree(graph, room) };
        let corner = |pick: fn(f64, f64) -> f64| {
            centres.iter().copied().reduce(|a, b| point(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let (first, last) = (corner(f64::min), corner(f64::max));
        centres.iter_mut().for_each(|centre| *centre = *centre - first + room * 0.5);
        Self { centres, size: last - first + room, parents, is_circle }
    }
}

/// Starts on the left. Wide boxes need more of the circle at its top and bottom than at its sides.
fn circle(count: usize, room: Point) -> Vec<Point> {
    let mut turns = vec![0.0];
    let mut radius = room.x.max(room.y) * FIRST_RADIUS;
    loop {
        while turns.len() <= count {
            let last = turns[turns.len() - 1];
            let along = Point::towards(last + CIRCLE_START).right();
            let chord = CIRCLE_SPACING * (room.x / along.x.abs()).min(room.y / along.y.abs());
            turns.push(last + chord / radius / std::f64::consts::TAU);
        }
        if turns[count] <= 1.0 {
            break;
        }
        turns.truncate(1);
        radius *= RADIUS_GROWTH;
    }
    let mut centres: Vec<Point> = turns[..count]
        .iter()
        .map(|turn| Point::towards(CIRCLE_START + turn / turns[count]) * radius)
        .collect();
    // Evening out the leftover can crowd a pair, so grow until every pair is clear.
    let clearance = |a: Point, b: Point| ((a.x - b.x).abs() / room.x).max((a.y - b.y).abs() / room.y);
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    let tightest = pairs.map(|(a, b)| clearance(centres[a], centres[b])).fold(1.0, f64::min);
    centres.iter_mut().for_each(|centre| *centre = *centre * (1.0 / tightest.max(1e-3)));
    centres
}

/// A tidy tree that grows to the right or downward, whichever gives the better proportions.
fn tree(graph: &Graph, room: Point) -> (Vec<Point>, Vec<Option<usize>>) {
    let forest = Forest::of(graph);
    let places = forest.places();
    let extreme = |pick: fn(f64, f64) -> f64| places.iter().copied().reduce(pick).unwrap_or(0.0);
    let breadth = extreme(f64::max) - extreme(f64::min) + 1.0;
    let depth = forest.depths.iter().max().map_or(1.0, |&deepest| deepest as f64 + 1.0);
    let level_gap = room + point(LEVEL_GAP, LEVEL_GAP) * room.y;
    let distortion = |width: f64, height: f64| (width / height / BEST_PROPORTIONS).ln().abs();
    let is_sideways = distortion(depth * level_gap.x, breadth * room.y)
        <= distortion(breadth * room.x, depth * level_gap.y);
    let centre = |(&place, &depth): (&f64, &usize)| match is_sideways {
        true => point(depth as f64 * level_gap.x, place * room.y),
        false => point(place * room.x, depth as f64 * level_gap.y),
    };
    (places.iter().zip(&forest.depths).map(centre).collect(), forest.parents)
}

/// The breadth-first trees of a graph, the start's first.
struct Forest {
    order: Vec<usize>,
    parents: Vec<Option<usize>>,
    depths: Vec<usize>,
    /// Where each vertex's children are in `order`.
    children: Vec<Range<usize>>,
}

impl Forest {
    fn of(graph: &Graph) -> Self {
        const UNSEEN: usize = usize::MAX;
        let count = graph.vertex_count();
        let (mut order, mut children) = (Vec::with_capacity(count), vec![0..0; count]);
        let (mut parents, mut depths) = (vec![None; count], vec![UNSEEN; count]);
        for root in graph.start.into_iter().chain(0..count) {
            let mut next = order.len();
            if depths[root] == UNSEEN {
                depths[root] = 0;
                order.push(root);
            }
            while let Some(&vertex) = order.get(next) {
                let first_child = order.len();
                for neighbour in graph.adjacency().neighbours(vertex) {
                    if depths[neighbour] == UNSEEN {
                        (depths[neighbour], parents[neighbour]) = (depths[vertex] + 1, Some(vertex));
                        order.push(neighbour);
                    }
                }
                children[vertex] = first_child..order.len();
                next += 1;
            }
        }
        Self { order, parents, depths, children }
    }

    /// Each vertex's place across its level, with parents centred on their children (Wetherell and Shannon).
    ///
    /// From the deepest level up, a vertex takes the place that suits its children or else the next free one,
    /// and remembers how far it must drag them along.
    fn places(&self) -> Vec<f64> {
        let (mut places, mut drags) = (vec![0.0; self.order.len()], vec![0.0; self.order.len()]);
        let mut by_depth = self.order.clone();
        by_depth.sort_by_key(|&vertex| Reverse(self.depths[vertex]));
        for level in by_depth.chunk_by(|&a, &b| self.depths[a] == self.depths[b]) {
            let (mut free, mut drag) = (self.lined_up(level, &places).unwrap_or(0.0), 0.0_f64);
            for (index, &vertex) in level.iter().enumerate() {
                drag = drag.max(self.lined_up(&[vertex], &places).map_or(0.0, |place| free - place));
                // A leaf stays beside a later sibling that has children, not beside a cousin.
                let siblings = level[index..]
                    .iter()
                    .take(NEAR_SIBLINGS)
                    .take_while(|&&other| self.parents[other] == self.parents[vertex]);
                let wanted = self.lined_up(&level[index..][..siblings.count()], &places);
                (places[vertex], drags[vertex]) = (wanted.map_or(free, |place| free.max(place + drag)), drag);
                free = places[vertex] + 1.0;
            }
        }
        for &vertex in &self.order {
            let inherited = self.parents[vertex].map_or(0.0, |parent| drags[parent]);
            places[vertex] += inherited;
            drags[vertex] += inherited;
        }
        places
    }

    /// Where a row of vertices must begin for the first that has children to be centred on them.
    fn lined_up(&self, row: &[usize], places: &[f64]) -> Option<f64> {
        row.iter().enumerate().find_map(|(index, &vertex)| {
            let children = &self.order[self.children[vertex].clone()];
            Some(places[*children.first()?].midpoint(places[*children.last()?]) - index as f64)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Algorithm, Generator};

    #[test]
    fn no_two_vertices_overlap() {
        let room = point(70.0, 40.0);
        for seed in 0..60 {
            let generator = match seed % 3 {
                0 => Generator::new(12, 9).algorithm(Algorithm::Kruskal),
                1 => Generator::new(12, 9).braid(0.5),
                _ => Generator::new(8, 6).algorithm(Algorithm::Scatter).density(0.1),
            };
            let layout = GraphLayout::new(&Graph::from_maze(&generator.seed(seed).generate().unwrap()), room);
            for (index, a) in layout.centres.iter().enumerate() {
                for b in &layout.centres[..index] {
                    assert!(
                        (a.x - b.x).abs() > room.x - 1e-6 || (a.y - b.y).abs() > room.y - 1e-6,
                        "seed {seed}"
                    );
                }
            }
        }
    }
}
