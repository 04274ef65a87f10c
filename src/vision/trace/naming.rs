//! A tracing as a graph, with its vertices named as those of any maze are.

use std::collections::HashMap;

use super::Tracing;
use crate::graph::{Graph, Parts};
use crate::maze::{Photo, Placing, Point};
use crate::vision::plane::Pixel;

impl Tracing {
    /// `S`, `D1`…, `G1`… and `E`, at their pixels. A corridor weighs its length in whole pixels.
    pub(in crate::vision) fn graph(&self, file: &[u8]) -> Graph {
        let (network, mut parts, mut vertices) = (&self.network, Parts::default(), HashMap::new());
        let mut degrees = HashMap::<Pixel, usize>::new();
        network
            .lines
            .iter()
            .flat_map(|line| line.0)
            .for_each(|place| *degrees.entry(place).or_default() += 1);
        let mut edges = Vec::new();
        let mut add = |name: String, place: Option<Pixel>| {
            let vertex = parts.push_vertex(name, place.map(|place| self.point(place).pixel()));
            if let Some(place) = place
                && let first = *vertices.entry(place).or_insert(vertex)
                && first != vertex
            {
                // An end on the start keeps its own name, one free step away.
                edges.push((first, vertex, vec![self.point(place)]));
            }
            vertex
        };
        add("S".to_owned(), network.ends.start);
        let others =
            || network.places.iter().copied().filter(|&place| network.ends.all().all(|end| end != place));
        for (letter, is_dead_end) in [('D', true), ('G', false)] {
            for (number, place) in (1..).zip(others().filter(|place| (degrees[place] == 1) == is_dead_end)) {
                add(format!("{letter}{number}"), Some(place));
            }
        }
        let ends = match network.ends.ends[..] {
            [only] => vec![add("E".to_owned(), Some(only))],
            ref ends => (1..).zip(ends).map(|(number, &end)| add(format!("E{number}"), Some(end))).collect(),
        };
        for (places, line) in &network.lines {
            let [source, target] = places.map(|place| vertices[&place]);
            let mut line: Vec<Point> = line.iter().map(|&point| self.window.to_picture(point)).collect();
            if source > target {
                line.reverse();
            }
            edges.push((source.min(target), source.max(target), line));
        }
        edges.sort_by_key(|&(source, target, _)| (source, target));
        for (source, target, line) in &edges {
            let length: f64 = line.array_windows().map(|&[a, b]| (b - a).length()).sum();
            parts.add_edge(*source, *target, length.ceil());
        }
        let placing = Placing::Lines(edges.into_iter().map(|(_, _, line)| line).collect());
        parts.photo = Some(Photo { file: file.to_vec(), corridor: self.corridor(), placing });
        let mut graph = Graph::new(parts);
        (graph.start, graph.ends) = (Some(0), ends);
        graph
    }
}
