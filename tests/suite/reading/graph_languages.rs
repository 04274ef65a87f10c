//! DOT, GraphML and GML.

use mazekit::{Format, Generator, Puzzle, Reader};

/// Each edge as its ends' names and its cost, in alphabetical order.
fn edges(text: &str) -> String {
    let Puzzle::Graph(graph) = Reader::new().read(text.as_bytes()).unwrap() else {
        panic!("no graph: {text}")
    };
    let (names, mark) = (graph.names().collect::<Vec<_>>(), if graph.is_directed() { '>' } else { '-' });
    let mut edges: Vec<_> =
        graph.edges().map(|(a, b, cost)| format!("{}{mark}{} {cost}", names[a], names[b])).collect();
    edges.sort();
    edges.join(", ")
}

#[test]
fn dot_has_chains_subgraphs_defaults_and_directions() {
    assert_eq!(edges("/* x */ graph { a -- b -- c [label=2] }"), "a-b 2, b-c 2");
    assert_eq!(
        edges("digraph G { edge [weight=3]; a:n -> {b c}; c -> d [dir=back] }"),
        "a>b 3, a>c 3, d>c 3"
    );
    assert_eq!(edges("strict graph { \"New York\" -- b; b -- \"New York\" [weight=4] }"), "New York-b 4");
}

#[test]
fn graphml_has_keys_defaults_and_yed_labels() {
    let text = r#"<graphml><key id="d0" for="edge" attr.name="weight"><default>5</default></key>
        <graph edgedefault="directed"><edge source="n0" target="n1"/>
        <node id="n0"><data key="d6"><y:ShapeNode><y:NodeLabel>Hall</y:NodeLabel></y:ShapeNode></data></node>
        <node id="n1"/><edge source="n1" target="n0"><data key="d0">2.5</data></edge></graph></graphml>"#;
    assert_eq!(edges(text), "Hall>n1 5, n1>Hall 2.5");
}

#[test]
fn gml_has_a_preamble_labels_and_entities() {
    let text = "Creator \"igraph\"\nVersion 1\ngraph\n[\n directed 1\n node [ id 0 name \"caf&#233;\" ]\n \
        node [ id 1 label \"b\" graphics [ x 1.0 ] ]\n edge [ source 0 target 1 weight 1.5 ]\n]";
    assert_eq!(edges(text), "café>b 1.5");
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for text in ["graph { a -- b", "graph [ node [ id 0 ]", "<graphml><graph><node id='a'/>"] {
        let error = Reader::new().read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("cut short"), "{error}");
    }
}

#[test]
fn mermaid_warns_of_more_edges_than_it_draws() {
    for (side, warnings) in [(5, 0), (80, 1)] {
        let maze = Generator::new(side, side).seed(1).generate().unwrap();
        assert_eq!(Format::Mermaid.write(maze, Vec::new()).unwrap().len(), warnings);
    }
}
