use mazekit::{Error, Graph, Maze, Position, VertexKind};

use super::{cloned, small_maze};

fn edges(graph: &Graph) -> impl ExactSizeIterator<Item = (usize, usize, f64)> {
    Graph::edges(graph)
}

#[test]
fn a_graph_tells_its_vertices_and_edges() {
    use VertexKind::*;
    let from_maze: fn(&Maze) -> Graph = Graph::from_maze;
    let vertex_count: fn(&Graph) -> usize = Graph::vertex_count;
    let name: fn(&Graph, usize) -> Option<&str> = Graph::name;
    let kind: fn(&Graph, usize) -> Option<VertexKind> = Graph::kind;
    let position: fn(&Graph, usize) -> Option<Position> = Graph::position;
    let is_directed: fn(&Graph) -> bool = Graph::is_directed;
    let start: fn(&Graph) -> Option<usize> = Graph::start;

    let graph = &cloned(&from_maze(&small_maze()));
    assert_eq!((vertex_count(graph), is_directed(graph), start(graph)), (4, false, Some(0)));
    assert_eq!(Graph::names(graph).collect::<Vec<&str>>(), ["S", "D1", "G1", "E"]);
    assert_eq!(Graph::ends(graph).collect::<Vec<usize>>(), [3]);
    assert_eq!(edges(graph).collect::<Vec<_>>(), [(0, 2, 3.0), (1, 2, 2.0), (2, 3, 0.0)]);
    assert_eq!((name(graph, 1), position(graph, 1)), (Some("D1"), Some((1, 0))));
    assert_eq!([0, 1, 2, 3].map(|vertex| kind(graph, vertex).unwrap()), [Start, DeadEnd, Junction, End]);
    assert_eq!((name(graph, 4), kind(graph, 4), position(graph, 4)), (None, None, None));
}

#[test]
fn a_graph_is_made_of_every_cell_and_laid_out_again() {
    let from_every_cell: fn(&Maze) -> Graph = Graph::from_every_cell;
    let to_maze: fn(&Graph, u64) -> Result<Maze, Error> = Graph::to_maze;

    let graph = from_every_cell(&small_maze());
    let corridor = graph.names().position(|name| name == "r0c1").unwrap();
    assert_eq!((graph.vertex_count(), edges(&graph).len()), (6, 5));
    assert_eq!(graph.kind(corridor), Some(VertexKind::Corridor));

    let laid_out = to_maze(&Graph::from_maze(&small_maze()), 1).unwrap();
    assert!(Graph::from_maze(&laid_out).names().eq(["S", "D1", "G1", "E"]));
}
