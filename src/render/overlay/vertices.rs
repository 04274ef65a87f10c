//! A puzzle's vertices, and where they are in its picture.

use std::collections::HashMap;

use super::route::evenly_spaced;
use crate::error::Result;
use crate::graph::{Detail, Graph, Landmarks, VertexKind, extract};
use crate::limits;
use crate::maze::{Maze, Photo, Placing, Point, Spot, point};
use crate::puzzle::Puzzle;
use crate::render::graph_figure::check_drawable;
use crate::render::paint::Badge;
use crate::search::Solution;

/// In pixels. Smaller text cannot be read.
const LEAST_TEXT_SIZE: f64 = 8.0;
/// How far back along its corridor a dead end's label stands, as a share of the corridor's width.
const DEAD_END_RETREAT: f64 = 0.6;

pub(super) struct Vertices {
    pub(super) graph: Graph,
    /// The `S` of a maze without a start is nowhere.
    pub(super) points: Vec<Option<Point>>,
    /// For a maze, the vertex at each spot.
    at_spot: HashMap<Spot, usize>,
}

impl Vertices {
    pub(super) fn of(puzzle: &Puzzle) -> Result<Self> {
        match puzzle {
            Puzzle::Graph(graph) => {
                check_drawable(graph.vertex_count())?;
                Ok(Self { graph: graph.clone(), points: label_points(graph), at_spot: HashMap::new() })
            }
            Puzzle::Maze(maze) => {
                check_drawable(Landmarks::find(maze, limits::DRAWN_VERTICES).vertex_count(maze))?;
                let (graph, spots) = extract(maze, Detail::Landmarks);
                let points = spots.iter().map(|&spot| spot_point(maze, spot?)).collect();
                let at_spot = spots.iter().zip(0..).filter_map(|(&spot, vertex)| Some((spot?, vertex)));
                Ok(Self { graph, points, at_spot: at_spot.collect() })
            }
        }
    }

    /// The radius of a label in which every name can be read.
    pub(super) fn least_radius(&self) -> f64 {
        self.graph.names().map(|name| Badge::radius_for(name, LEAST_TEXT_SIZE)).fold(0.0, f64::max)
    }

    /// The vertices that a solution passes.
    pub(super) fn along(&self, solution: &Solution) -> Vec<usize> {
        let (Puzzle::Maze(maze), Some(last)) = (&solution.puzzle, solution.nodes().last()) else {
            return solution.nodes().collect();
        };
        let end = maze.ends.iter().copied().find(|end| end.node == last);
        let passed = maze.start.into_iter().chain(solution.nodes().map(Spot::on)).chain(end);
        let mut vertices: Vec<usize> = passed.filter_map(|spot| self.at_spot.get(&spot).copied()).collect();
        vertices.dedup();
        vertices
    }
}

/// Where the start and the ends are in the picture.
pub(super) fn start_and_ends(puzzle: &Puzzle) -> (Option<Point>, Vec<Point>) {
    match puzzle {
        Puzzle::Graph(graph) => {
            let place = |vertex| vertex_point(graph, vertex);
            (graph.start.and_then(place), graph.ends().filter_map(place).collect())
        }
        Puzzle::Maze(maze) => {
            let place = |spot| spot_point(maze, spot);
            (maze.start.and_then(place), maze.ends.iter().copied().filter_map(place).collect())
        }
    }
}

/// A dead end may lie right in a corner, where its label would cover the walls and seem to be on either side.
fn label_points(graph: &Graph) -> Vec<Option<Point>> {
    let mut points: Vec<_> = (0..graph.vertex_count()).map(|vertex| vertex_point(graph, vertex)).collect();
    let Some(Photo { placing: Placing::Lines(lines), corridor, .. }) = graph.photo() else { return points };
    for ((source, target, length), line) in graph.edges().zip(lines).filter(|((.., length), _)| *length > 0.0)
    {
        let retreat = (DEAD_END_RETREAT * corridor).min(length / 2.0);
        for (vertex, along) in [(source, retreat), (target, length - retreat)] {
            if graph.kind_of(vertex) == VertexKind::DeadEnd {
                points[vertex] = evenly_spaced(line, along).get(1).copied().or(points[vertex]);
            }
        }
    }
    points
}

fn vertex_point(graph: &Graph, vertex: usize) -> Option<Point> {
    graph.position(vertex).map(|(row, column)| point(column as f64 + 0.5, row as f64 + 0.5))
}

fn spot_point(maze: &Maze, spot: Spot) -> Option<Point> {
    maze.point_in_photo(spot.bit(maze.topology()))
}
