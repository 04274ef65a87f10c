//! From any graph to a maze and back.

use mazekit::{Format, Generator, Graph, Maze, Reader};
use proptest::prelude::*;

use crate::oracle::{graph, maze, seeded, text_of, written};

/// For each vertex and each crossing, with a few to spare for the smallest mazes.
const MOST_CELLS_IF_FLAT: usize = 7;
const MOST_CELLS_IF_WOVEN: usize = 15;
const SPARE_CELLS: usize = 20;

type Pairs = Vec<(usize, usize)>;

/// The vertices are `v0`, `v1`…, and the first and the last are the start and the end.
fn graph_of(count: usize, pairs: &[(usize, usize)]) -> Graph {
    let nodes: Vec<_> = (0..count).map(|vertex| format!(r#"{{"id": "v{vertex}"}}"#)).collect();
    let edges: Vec<_> =
        pairs.iter().map(|(a, b)| format!(r#"{{"source": "v{a}", "target": "v{b}"}}"#)).collect();
    let (nodes, edges) = (nodes.join(","), edges.join(","));
    graph(format!(r#"{{"format": "mazekit-graph", "version": 1, "nodes": [{nodes}], "edges": [{edges}]}}"#))
}

/// Those of the pairs that leave no vertex with more than four edges.
fn fitting(count: usize, pairs: impl IntoIterator<Item = (usize, usize)>) -> Pairs {
    let mut degrees = vec![0; count];
    let fits = |&(a, b): &(usize, usize)| {
        let fits = degrees[a] + usize::from(a == b) < 4 && degrees[b] < 4;
        degrees[a] += usize::from(fits);
        degrees[b] += usize::from(fits);
        fits
    };
    pairs.into_iter().filter(fits).collect()
}

/// All but the weights.
fn outline(graph: &Graph) -> (Vec<String>, Pairs, Option<usize>, Vec<usize>) {
    let mut pairs: Pairs = graph.edges().map(|(a, b, _)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    (graph.names().map(str::to_owned).collect(), pairs, graph.start(), graph.ends().collect())
}

fn crossings(maze: &Maze) -> usize {
    maze.cells().filter(|&cell| maze.is_crossing(cell)).count()
}

/// Checks the way back, also through a document and through tiles, and the area.
fn laid_out(given: &Graph, seed: u64) -> Maze {
    let made = given.to_maze(seed).unwrap();
    let mut copies = vec![made.clone(), maze(written(Format::Json, &made))];
    if let Ok(tiles) = made.to_tiles() {
        copies.extend([tiles.to_cells().unwrap(), maze(written(Format::Yaml, &tiles))]);
    }
    copies.iter().for_each(|copy| assert_eq!(outline(&Graph::from_maze(copy)), outline(given)));
    let (area, nodes) = (made.width() * made.height(), given.vertex_count() + crossings(&made));
    let most = if crossings(&made) == 0 { MOST_CELLS_IF_FLAT } else { MOST_CELLS_IF_WOVEN };
    assert!(area <= most * nodes + SPARE_CELLS, "{area} cells for {nodes} vertices and crossings");
    made
}

fn picks(most: usize) -> impl Strategy<Value = Vec<(usize, usize)>> {
    let pick = || (0..1_usize << 16, 0..1_usize << 16);
    prop_oneof![4 => prop::collection::vec(pick(), 1..25), 1 => prop::collection::vec(pick(), most / 2..=most)]
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_graph_survives_becoming_a_maze(
        (count, picks) in prop_oneof![4 => 1..20_usize, 1 => 100..=200_usize].prop_flat_map(|count| {
            (Just(count), prop::collection::vec((0..count, 0..count), count / 2..=3 * count))
        }),
        seed in 0..1000_u64,
    ) {
        laid_out(&graph_of(count, &fitting(count, picks)), seed);
    }

    /// Each new point is put in a triangle, and may be joined to its corners. Some edges are doubled.
    #[test]
    fn parts_of_triangulations_have_no_crossing(picks in picks(197), seed in 0..1000_u64) {
        let (count, mut triangles) = (picks.len() + 3, vec![[0, 1, 2]]);
        let mut ranked = vec![(0, (0, 1)), (0, (1, 2)), (0, (2, 0))];
        for (point, (place, chance)) in (3..).zip(picks) {
            let [a, b, c] = triangles.swap_remove(place % triangles.len());
            triangles.extend([[a, b, point], [b, c, point], [c, a, point]]);
            let ends = [a, b, c, [a, point][chance % 2]].into_iter().take(3 + usize::from(chance % 7 == 0));
            ranked.extend((0..).zip(ends).map(|(index, end)| (chance >> (4 * index) & 15, (point, end))));
        }
        ranked.sort_unstable();
        let given = graph_of(count, &fitting(count, ranked.into_iter().map(|(_, pair)| pair)));
        prop_assert_eq!(crossings(&laid_out(&given, seed)), 0);
    }

    #[test]
    fn the_graphs_of_flat_mazes_get_flat_and_full_mazes(
        side in prop_oneof![4 => 3..10_usize, 1 => 15..22_usize],
        braid in prop::sample::select(&[0.2, 0.6, 1.0]),
        seed in 0..1000_u64,
    ) {
        let generator = Generator::new(side, side).algorithm(mazekit::Algorithm::Kruskal).braid(braid);
        let made = laid_out(&Graph::from_maze(&generator.seed(seed).generate().unwrap()), seed);
        prop_assert_eq!(crossings(&made), 0);
        prop_assert!(10 * made.cells().count() >= 8 * made.width() * made.height());
    }

    /// A short reach makes long chains, with more vertices than their corridors have cells.
    #[test]
    fn trees_keep_their_vertices_with_two_edges(picks in picks(199), reach in 1..4_usize, seed in 0..1000_u64) {
        let pairs = (1..).zip(&picks).map(|(child, pick): (usize, _)| (child - 1 - pick.0 % reach.min(child), child));
        laid_out(&graph_of(picks.len() + 1, &pairs.collect::<Pairs>()), seed);
    }
}

#[test]
fn the_smallest_graphs_that_are_not_planar_have_one_crossing() {
    let complete: Pairs = (0..5).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let bipartite: Pairs = (0..3).flat_map(|a| (3..6).map(move |b| (a, b))).collect();
    for seed in 0..10 {
        for (count, pairs) in [(5, &complete), (6, &bipartite)] {
            assert_eq!(crossings(&laid_out(&graph_of(count, pairs), seed)), 1);
            assert_eq!(crossings(&laid_out(&graph_of(count, &pairs[1..]), seed)), 0);
        }
    }
}

#[test]
fn lattices_ladders_and_rings_are_flat_and_not_slender() {
    let lattice = |width: usize, count: usize| -> Pairs {
        let across = (1..count).filter(|vertex| vertex % width != 0).map(|vertex| (vertex - 1, vertex));
        across.chain((width..count).map(|vertex| (vertex - width, vertex))).collect()
    };
    let ring = (0..120).map(|vertex| (vertex, (vertex + 1) % 120)).collect();
    for pairs in [lattice(10, 120), lattice(2, 120), ring] {
        let made = laid_out(&graph_of(120, &pairs), 1);
        assert_eq!(crossings(&made), 0);
        assert!(made.width().max(made.height()) <= 3 * made.width().min(made.height()));
    }
}

#[test]
fn the_matrix_of_the_maze_is_the_teachers() {
    let cheese = graph(include_str!("../../samples/cheese.txt"));
    for seed in 0..10 {
        let made = laid_out(&cheese, seed);
        assert_eq!(text_of(Format::Matrix, &made), text_of(Format::Matrix, &cheese));
        let closed = Graph::from_maze(&made.closed().unwrap());
        assert!(closed.names().all(|name| cheese.names().any(|given| given == name)));
    }
}

#[test]
fn names_are_stored_only_where_they_differ_and_their_loss_is_told() {
    for (edges, is_named) in [("S E 1", false), ("S a 1\na E 1", true)] {
        let made = graph(edges).to_maze(1).unwrap();
        let document = text_of(Format::Json, &made);
        assert_eq!(
            (document.contains("\"names\""), document.contains("\"version\": 2")),
            (is_named, is_named)
        );
        let warnings = Format::Ascii.write(&made, Vec::new()).unwrap();
        assert_eq!(warnings.iter().any(|warning| warning.contains("names")), is_named);
    }
}

#[test]
fn given_names_pick_the_ends_and_label_pictures() {
    let made = graph("S a 1\na well 1\nwell 7 1\n7 a 1\n7 E 1").to_maze(1).unwrap();
    let document = written(Format::Json, &made);
    let moved = Reader::new().start("well").end("a").end("7").read_maze(&*document).unwrap();
    let (before, after) = (outline(&Graph::from_maze(&made)), outline(&Graph::from_maze(&moved)));
    assert_eq!((&after.0, &after.1), (&before.0, &before.1));
    assert_eq!(after.0[after.2.unwrap()], "well");
    assert_eq!(after.3.iter().map(|&end| &*after.0[end]).collect::<Vec<_>>(), ["a", "7"]);

    let mut svg = Vec::new();
    mazekit::Renderer::new().labels(true).render(&made, mazekit::Picture::Svg, &mut svg).unwrap();
    assert!(String::from_utf8(svg).unwrap().contains(">well</text>"));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_writes_a_named_maze_on_request() {
    let (desk, edges) = (crate::command::Desk::new(), "S a 1\na b 1\nb c 1\nc a 1\nc E 1");
    let document = desk.feed("convert --lay-out --seed 1 --to json", edges).out;
    assert!(document.contains("mazekit-maze"));
    assert_eq!(desk.feed("to-graph", document).out, desk.feed("to-graph", edges).out);
}

#[test]
fn places_without_a_name_get_a_free_one_and_bad_names_are_refused() {
    let document = |names: &str| {
        format!(
            r#"{{"format": "mazekit-maze", "version": 2, "kind": "tiles", "shape": "square", "width": 3, "height": 2,
            "start": {{"row": 0, "col": 0}}, "ends": [{{"row": 0, "col": 2}}], "rows": ["000", "101"],
            "names": [{{"name": "G1", "row": 1, "col": 1}}{names}]}}"#
        )
    };
    assert_eq!(Graph::from_maze(&maze(document(""))).names().collect::<Vec<_>>(), ["G1", "S", "G2", "E"]);
    for (name, fault) in [
        (r#"{"name": "G1", "row": 0, "col": 0}"#, "given twice"),
        (r#"{"name": "x", "row": 1, "col": 1}"#, "place of another"),
        (r#"{"name": "x", "row": 1, "col": 0}"#, "not on a floor"),
        (r#"{"name": "x", "row": 0, "col": 0, "opening": 99}"#, "not open"),
        (r#"{"name": "", "row": 0, "col": 0}"#, "no name"),
    ] {
        let error = Reader::new().read(document(&format!(", {name}")).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
