//! Places a graph's vertices so that none overlap: as a tidy tree, or on a circle if it is dense.

use super::canvas::{Point, point};
use crate::graph::Graph;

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
        let is_circle = (0..count).map(distinct).sum::<usize>() > 3 * count && count <= 200;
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
    let mut radius = room.x.max(room.y) * 1.3;
    loop {
        while turns.len() <= count {
            let last = turns[turns.len() - 1];
            let along = Point::towards(last + 0.75).right();
            let chord = 1.15 * (room.x / along.x.abs()).min(room.y / along.y.abs());
            turns.push(last + chord / radius / std::f64::consts::TAU);
        }
        if turns[count] <= 1.0 {
            break;
        }
        turns.truncate(1);
        radius *= 1.03;
    }
    let mut centres: Vec<Point> =
        turns[..count].iter().map(|turn| Point::towards(0.75 + turn / turns[count]) * radius).collect();
    // Evening out the leftover can crowd a pair, so grow until every pair is clear.
    let clearance = |a: Point, b: Point| ((a.x - b.x).abs() / room.x).max((a.y - b.y).abs() / room.y);
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    let tightest = pairs.map(|(a, b)| clearance(centres[a], centres[b])).fold(1.0, f64::min);
    centres.iter_mut().for_each(|centre| *centre = *centre * (1.0 / tightest.max(1e-3)));
    centres
}

/// A breadth-first forest from the start, with each parent centred on its children (Wetherell and Shannon).
/// It grows to the right or downward, whichever gives the better proportions.
fn tree(graph: &Graph, room: Point) -> (Vec<Point>, Vec<Option<usize>>) {
    let count = graph.vertex_count();
    let (mut parents, mut depths, mut children) =
        (vec![None; count], vec![usize::MAX; count], vec![0..0; count]);
    let mut order = Vec::with_capacity(count);
    for root in graph.start.into_iter().chain(0..count) {
        let mut next = order.len();
        if depths[root] == usize::MAX {
            depths[root] = 0;
            order.push(root);
        }
        while let Some(&vertex) = order.get(next) {
            let first_child = order.len();
            for neighbour in graph.adjacency().neighbours(vertex) {
                if depths[neighbour] == usize::MAX {
                    (depths[neighbour], parents[neighbour]) = (depths[vertex] + 1, Some(vertex));
                    order.push(neighbour);
                }
            }
            children[vertex] = first_child..order.len();
            next += 1;
        }
    }

    // From the deepest level up, each vertex takes the place that suits its children or the next free one,
    // and remembers how far it must drag them along.
    let (mut places, mut drags) = (vec![0.0_f64; count], vec![0.0_f64; count]);
    let mut by_depth = order.clone();
    by_depth.sort_by_key(|&vertex| std::cmp::Reverse(depths[vertex]));
    for level in by_depth.chunk_by(|&a, &b| depths[a] == depths[b]) {
        let suited = |vertex: usize, places: &[f64]| {
            let family = &order[children[vertex].clone()];
            Some(places[*family.first()?].midpoint(places[*family.last()?]))
        };
        // Leaves before the level's first parent line up beside it.
        let first_parent = level
            .iter()
            .enumerate()
            .find_map(|(index, &vertex)| Some(suited(vertex, &places)? - index as f64));
        let (mut free, mut drag) = (first_parent.unwrap_or(0.0), 0.0_f64);
        for (index, &vertex) in level.iter().enumerate() {
            let wanted = suited(vertex, &places);
            drag = drag.max(wanted.map_or(0.0, |place| free - place));
            // A leaf stays beside a later sibling that has children, not beside a cousin.
            let siblings =
                level[index..].iter().take(4).take_while(|&&other| parents[other] == parents[vertex]);
            let beside =
                siblings.enumerate().find_map(|(gap, &other)| Some(suited(other, &places)? - gap as f64));
            (places[vertex], drags[vertex]) = (beside.map_or(free, |place| free.max(place + drag)), drag);
            free = places[vertex] + 1.0;
        }
    }
    for &vertex in &order {
        let inherited = parents[vertex].map_or(0.0, |parent| drags[parent]);
        places[vertex] += inherited;
        drags[vertex] += inherited;
    }

    let breadth = places.iter().copied().fold(f64::MIN, f64::max)
        - places.iter().copied().fold(f64::MAX, f64::min)
        + 1.0;
    let depth = depths.iter().max().map_or(1.0, |&deepest| deepest as f64 + 1.0);
    let level_gap = room + point(0.45, 0.45) * room.y;
    let distortion = |width: f64, height: f64| (width / height / 1.3).ln().abs();
    let sideways = distortion(depth * level_gap.x, breadth * room.y)
        <= distortion(breadth * room.x, depth * level_gap.y);
    let centre = |vertex: usize| match (places[vertex], depths[vertex] as f64) {
        (place, depth) if sideways => point(depth * level_gap.x, place * room.y),
        (place, depth) => point(place * room.x, depth * level_gap.y),
    };
    ((0..count).map(centre).collect(), parents)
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
