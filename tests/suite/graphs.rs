use mazekit::{Format, Graph, Shape, VertexKind};
use proptest::prelude::*;

use crate::oracle::{any_mazes, cell_mazes, graph, maze, seeded, text_of, written};

/// A tree as nested brackets from its start, without inner vertices of two edges, and sorted.
fn canonical(graph: &Graph, vertex: usize, parent: usize) -> String {
    let neighbours =
        graph.edges().filter_map(|(a, b, _)| [(a, b), (b, a)].into_iter().find(|&(near, _)| near == vertex));
    let mut children: Vec<String> =
        neighbours.filter(|&(_, far)| far != parent).map(|(_, far)| canonical(graph, far, vertex)).collect();
    children.sort();
    match graph.kind(vertex).unwrap() {
        VertexKind::Corridor => children.concat(),
        kind => format!("{kind}({})", children.concat()),
    }
}

fn sorted_edges(graph: &Graph) -> Vec<String> {
    let mut edges: Vec<String> = graph
        .edges()
        .map(|(a, b, weight)| format!("{:?} {:?} {weight}", graph.name(a.min(b)), graph.name(a.max(b))))
        .collect();
    edges.sort();
    edges
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_tree_survives_becoming_a_maze(
        picks in prop_oneof![
            4 => prop::collection::vec(any::<u16>(), 1..30),
            1 => prop::collection::vec(any::<u16>(), 300..500),
        ],
        reach in prop::sample::select(&[2, 5, 500]),
        ends in any::<(u16, u16)>(),
    ) {
        let count = picks.len() + 1;
        let start = usize::from(ends.0) % count;
        let end = (start + 1 + usize::from(ends.1) % (count - 1)) % count;
        let name = |vertex| match vertex {
            _ if vertex == start => "S".to_owned(),
            _ if vertex == end => "E".to_owned(),
            _ => format!("v{vertex}"),
        };
        let (mut degrees, mut text) = (vec![0; count], String::new());
        for (child, pick) in (1..).zip(&picks) {
            let open: Vec<usize> =
                (0..child).rev().filter(|&vertex| degrees[vertex] < 4).take(reach).collect();
            let parent = open[usize::from(*pick) % open.len()];
            (degrees[parent], degrees[child]) = (degrees[parent] + 1, 1);
            text += &format!("{} {} 1\n", name(parent), name(child));
        }
        let tree = graph(text);
        let laid_out = tree.to_maze(ends.0.into()).unwrap();
        let again = Graph::from_maze(&maze(written(Format::Grid, &laid_out)));
        prop_assert_eq!(again.edges().len() + 1, again.vertex_count());
        let root = tree.start().unwrap();
        prop_assert_eq!(canonical(&again, 0, usize::MAX), canonical(&tree, root, usize::MAX));
        let area = laid_out.width() * laid_out.height();
        prop_assert_eq!(laid_out.width(), laid_out.height());
        prop_assert!(area <= 12 * count + 20 && 20 * laid_out.cells().count() >= 17 * area);
    }

    #[test]
    fn tiles_and_cells_have_the_same_graph(cells in cell_mazes(&[Shape::Square], 10)) {
        let pairs = |graph: Graph| {
            (graph.names().collect::<String>(), graph.edges().map(|(a, b, _)| (a, b)).collect::<Vec<_>>())
        };
        prop_assert_eq!(pairs(Graph::from_maze(&cells)), pairs(Graph::from_maze(&cells.to_tiles().unwrap())));
    }

    #[test]
    fn graph_formats_give_the_graph_back(maze in any_mazes(6)) {
        let original = Graph::from_maze(&maze);
        for format in [Format::Edges, Format::Json, Format::Yaml] {
            // A list of two lone names has nothing to be recognised by.
            prop_assume!(original.edges().len() > 0);
            let again = graph(written(format, &original));
            prop_assert!(again.names().eq(original.names()) && again.ends().eq(original.ends()), "{format}");
            prop_assert_eq!(sorted_edges(&again), sorted_edges(&original));
        }
        for format in [Format::Matrix, Format::Table] {
            let again = graph(written(format, &original));
            prop_assert_eq!(text_of(Format::Matrix, again), text_of(Format::Matrix, &original));
        }
    }
}

#[test]
fn rings_keep_both_routes_and_do_not_hang() {
    assert_eq!(
        text_of(Format::Edges, maze("#####\n#...#\nS.#.E\n#...#\n#####")),
        "S G1 1\nG1 G2 4\nG1 G2 4\nG2 E 1\n"
    );
    assert_eq!(text_of(Format::Edges, maze("S.E#...\n####.#.\n####...")), "S E 2\n");
}

#[test]
fn obstacles_to_a_maze_are_named() {
    for (edges, obstacle) in [
        ("S H\nH A\nH B\nH C\nH E", "'H' has 5 edges"),
        ("S H 1\nH H 1\nH A 1\nH E 1", "'H' has 5 edges if a loop counts as two"),
    ] {
        let error = graph(edges).to_maze(1).unwrap_err().to_string();
        assert!(error.contains(obstacle), "{error}");
    }
    let cheese = graph(include_str!("../../samples/cheese.txt"));
    assert_ne!(cheese.to_maze(1).unwrap(), cheese.to_maze(2).unwrap());
}

#[test]
fn tables_are_read_as_programs_save_them() {
    let tables = [
        ",a,b,c\na,0,2,0\nb,2,0,1\nc,0,1,0",
        "\"\",\"a\",\"b\",\"c\"\r\n\"a\",0,2,0\r\n\"b\",2,0,1\r\n\"c\",0,1,0\r\n",
        "\"a\" \"b\" \"c\"\n\"a\" 0 2 0\n\"b\" 2 0 1\n\"c\" 0 1 0",
        "a;b;c\n0,0;2,0;0,0\n2,0;0,0;1,0\n0,0;1,0;0,0",
        "My network,,,\n,,,\nFrom\\To,a,b,c\nc,,1,\na,,2,\nb,2,,1\n,,,",
        "|  | a | b | c |\n|--|---|---|---|\n| a | 0 | 2 | 0 |\n| b | 2 | 0 | 1 |\n| c | 0 | 1 | 0 |",
        "a\nb\nc\na\n0\n2\n0\nb\n2\n0\n1\nc\n0\n1\n0",
        "3\n0 2 0\n2 0 1\n0 1 0\na b c",
        "source,target,weight\na,b,2\nb,c,1",
    ];
    for table in tables {
        assert_eq!(text_of(Format::Edges, graph(table)), "a b 2\nb c 1\n", "{table}");
    }
}

#[test]
fn awkward_names_stay_text() {
    let names = ["<b>&\"x", "Zürich", "=1+1", "two words", "7", "'@q", "NA"];
    let nodes: Vec<String> = names.iter().map(|name| format!("{{\"id\": {name:?}}}")).collect();
    let edges: Vec<String> = names
        .windows(2)
        .map(|pair| format!("{{\"source\": {:?}, \"target\": {:?}}}", pair[0], pair[1]))
        .collect();
    let original = graph(format!("{{\"nodes\": [{}], \"links\": [{}]}}", nodes.join(","), edges.join(",")));
    for format in [Format::Matrix, Format::Table, Format::Edges, Format::Json, Format::Yaml] {
        assert_eq!(graph(written(format, &original)).names().collect::<Vec<_>>(), names, "{format}");
    }
    assert!(text_of(Format::Table, &original).contains(",'=1+1,"));
    let escaped = [
        (Format::Svg, ">&lt;b&gt;&amp;&quot;x</text>"),
        (Format::GraphMl, "id=\"&lt;b&gt;&amp;&quot;x\""),
        (Format::Dot, "\"<b>&amp;\\\"x\""),
        (Format::Mermaid, "[\"#60;b#62;#38;#34;x\"]"),
    ];
    for (format, expected) in escaped {
        assert!(
            text_of(format, &original).contains(expected) && text_of(format, &original).contains("Zürich"),
            "{format}"
        );
    }
    // The PDF's table from codes to Unicode holds < and ü.
    let pdf = String::from_utf8_lossy(&written(Format::Pdf, &original)).into_owned();
    assert!(pdf.contains("<003C>") && pdf.contains("<00FC>"));
}
