//! A solution's course in the picture that its puzzle was read from.

use std::collections::HashMap;

use super::Solution;
use crate::graph::Graph;
use crate::maze::{Maze, Placing, Point, Spot, simplified};
use crate::puzzle::Puzzle;

/// In pixels. Less than this is not a bend.
const TOLERANCE: f64 = 0.5;
/// Simplifying may take time that grows as the square of a stretch's length, so no stretch is longer.
const LONGEST_STRETCH: usize = 256;

impl Solution {
    /// The line along the corridors' middle. It is empty without a path, and nothing without a picture.
    pub(crate) fn course(&self) -> Option<Vec<Point>> {
        let mut points = match (&self.puzzle, &self.puzzle.photo()?.placing) {
            (Puzzle::Graph(graph), Placing::Lines(lines)) => self.along_lines(graph, lines),
            (Puzzle::Maze(maze), Placing::Mesh(_)) => self.through_mesh(maze),
            _ => return None,
        };
        points.dedup();
        Some(points)
    }

    fn through_mesh(&self, maze: &Maze) -> Vec<Point> {
        let (Some(start), Some(last)) = (maze.start, self.nodes().last()) else { return Vec::new() };
        let end = maze.ends.iter().copied().find(|end| end.node == last).unwrap_or(Spot::on(last));
        let [start, end] = [start, end].map(|spot| spot.bit(maze.topology()));
        let bits = [start].into_iter().chain(self.nodes()).chain([end]);
        let points: Vec<Point> = bits.filter_map(|bit| maze.point_in_photo(bit)).collect();
        points.chunks(LONGEST_STRETCH).flat_map(|stretch| simplified(stretch, TOLERANCE)).collect()
    }

    fn along_lines(&self, graph: &Graph, lines: &[Vec<Point>]) -> Vec<Point> {
        // Corridors between the same two vertices are told apart by their lengths.
        let key = |(source, target, weight): (usize, usize, f64)| (source, target, weight.to_bits());
        let lines: HashMap<_, _> = graph.edges().map(key).zip(lines).collect();
        let mut points = Vec::new();
        for (vertex, port) in self.nodes().zip(self.ports()) {
            let link = graph.adjacency().links(vertex)[port];
            let next = link.neighbour as usize;
            match lines.get(&key((vertex, next, link.weight))) {
                Some(line) => points.extend(line.iter()),
                None => points.extend(lines[&key((next, vertex, link.weight))].iter().rev()),
            }
        }
        points
    }
}
