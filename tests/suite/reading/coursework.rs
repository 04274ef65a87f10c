//! The layouts that courses and exercises make up for their mazes and graphs.

use mazekit::{Puzzle, Reader};

use super::graphs::outcome;
use crate::oracle::{graph, maze};

const ROOM: &str = "#######\n#1  # #\n### # #\n#    2#\n#######\n";
const ROADS: &str = "1-2:4 1-3:9 2-3:5";

fn marked(text: &str, [first, second]: [&str; 2]) -> String {
    text.replace('1', first).replace('2', second)
}

/// The start, the ends and the notes.
fn ends_of(text: &str) -> (Option<mazekit::Position>, Vec<mazekit::Position>, String) {
    match Reader::new().read_with_notes(text.as_bytes()) {
        Ok((Puzzle::Maze(maze), notes)) => (maze.start(), maze.ends().collect(), notes.concat()),
        other => panic!("{text}\n{other:?}"),
    }
}

/// Each text gives these edges, and just the warning that has these words, or none.
fn assert_graphs(cases: &[(&str, &str, &str)]) {
    let is_wrong = |(text, edges, words): &&(&str, &str, &str)| {
        !outcome(text).is_ok_and(|(found, warnings)| {
            found == *edges
                && warnings.len() == usize::from(!words.is_empty())
                && warnings.concat().contains(words)
        })
    };
    let wrong: Vec<_> = cases.iter().filter(is_wrong).map(|case| (case, outcome(case.0))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn any_one_symbol_on_blanks_is_the_wall() {
    let plain = marked(ROOM, ["S", "E"]);
    for wall in ["0", "O", "H", "+", "8", "$"] {
        assert_eq!(maze(plain.replace('#', wall)), maze(&plain), "{wall}");
    }
    assert_eq!(maze(plain.replace(' ', "=")), maze(&plain));
    assert!(outcome("0,0,0,0\n0,,,0\n0,0,0,0").is_err());
}

#[test]
fn two_lone_letters_are_the_start_and_the_end() {
    let art = "+--+--+--+\n|1    |  |\n+--+  +  +\n|       2|\n+--+--+--+\n";
    let cases = [
        (["m", "c"], true),
        (["c", "m"], false),
        (["b", "c"], true),
        (["e", "b"], false),
        (["q", "k"], true),
    ];
    for (letters, is_forward) in cases {
        let bits = marked(ROOM, letters).replace('#', "1").replace(' ', "0");
        let texts = [
            (marked(ROOM, letters), [(1, 1), (3, 5)]),
            (bits, [(1, 1), (3, 5)]),
            (marked(art, letters), [(0, 0), (1, 2)]),
        ];
        for (text, [first, second]) in texts {
            let (start, ends, notes) = ends_of(&text);
            let (from, to) = if is_forward { (first, second) } else { (second, first) };
            assert_eq!((start, ends), (Some(from), vec![to]), "{text}");
            assert!(notes.contains("for the start and"), "{notes}");
        }
    }
    for letters in [["A", "B"], ["S", "k"]] {
        assert!(!ends_of(&marked(ROOM, letters)).2.contains("for the start and"));
    }
}

#[test]
fn numbers_beside_a_grid_of_the_stated_size_are_warned_of() {
    let rows = "0 0 1 0 0\n1 0 0 0 1\n1 1 1 0 0\n";
    for text in [format!("3 5\n0 9\n{rows}"), format!("3 5\n{rows}0 0 2")] {
        assert_eq!(maze(&text), maze(rows));
        assert!(ends_of(&text).2.contains("are passed over"));
    }
}

#[test]
fn a_block_of_vertices_holds_no_edges() {
    let edges = "1 2 4\n2 3 5\n1 3 9\n";
    let tops = [
        "3 3\n1\n2\n3\n",
        "3\n3\n1\n2\n3\n",
        "3\n1\n2\n3\n",
        "3\n1 0 0\n2 3 1\n3 2 2\n3\n",
        "1 Old Town\n2 Harbour\n3 Mill\n#\n",
        "*Vertices 3\n1 \"1\" 0.1 0.2\n2 \"2\" 0.5 0.2\n3 \"3\" 0.7 0.9\n*Edges\n",
    ];
    for top in tops {
        assert_graphs(&[(&format!("{top}{edges}"), ROADS, "")]);
    }
    assert_graphs(&[
        ("vertex 1\nvertex 2\nvertex 3\nedge 1 2 4\nedge 2 3 5\nedge 1 3 9", ROADS, ""),
        ("p edge 3 3\nv 1 0 0\nv 2 3 1\nv 3 2 2\ne 1 2 4\ne 2 3 5\ne 1 3 9", ROADS, ""),
        ("3\n0 0 0\n1 2 0\n2 4 0\n2\n0 1\n1 2", "0-1:1 1-2:1", "places of the vertices"),
        ("a b\nb c\nc d\n#\na c", "a-b:1 a-c:1 b-c:1 c-d:1", ""),
    ]);
}

#[test]
fn sections_may_give_places_pairs_and_ends() {
    let text = "Nodes:\n1: (4,1)\n2: (2,2)\n3: (4,4)\nEdges:\n(1,2): 4\n(2,3): 5\n(1,3): 9\nOrigin:\n2\nDestinations:\n1; 3";
    assert_graphs(&[(text, ROADS, "")]);
    let read = graph(text);
    assert_eq!((read.start(), read.ends().count()), (Some(1), 2));
}

#[test]
fn what_an_edge_list_leaves_open_is_warned_of() {
    assert_graphs(&[
        ("1 2 4 Bus\n2 3 5 Tram\n1 3 9 Bus", ROADS, "'Bus'"),
        ("a b 4\nb a 6\nb c 5", "a-b:4 a-b:6 b-c:5", "on the way back"),
    ]);
    assert!(outcome("a b 4 km\nb c 500 m\na c 9 km").is_err());
}

#[test]
fn lines_of_neighbours_may_end_in_a_sentinel() {
    assert_graphs(&[
        ("1 2 -1\n2 3 4 -1\n3 -1\n4 -1", "1-2:1 2-3:1 2-4:1", ""),
        ("4\n1 -1\n2 3 -1\n-1\n-1", "0-1:1 1-2:1 1-3:1", "in order"),
    ]);
    assert!(outcome("4 5 -1\n5 6 -1\n6 7 -1").is_err());
}

#[test]
fn a_matrix_may_have_crosses_and_its_ends_above_it() {
    for blank in ["#", "x", "-", "INF", "0"] {
        let rows = "? 4 9\n4 ? ?\n9 ? ?\n".replace('?', blank);
        assert_graphs(&[
            (&format!("3\n2 0\n{rows}"), "0-1:4 0-2:9", "2 for the start"),
            (&format!("3\n{rows}3 1"), "1-2:4 1-3:9", "counted from 1"),
            (&format!("3\n{rows}"), "0-1:4 0-2:9", ""),
        ]);
        assert_eq!(graph(format!("3\n2 0\n{rows}")).start(), Some(2));
    }
}

#[test]
fn a_header_may_differ_from_the_labels_in_case() {
    assert_graphs(&[(",A,B,C\nb,4,0,5\na,0,4,9\nc,9,5,0", "A-B:4 A-C:9 B-C:5", "")]);
}

#[test]
fn a_matrix_called_edges_is_not_taken_for_triples() {
    assert_graphs(&[
        (r#"{"edges": [[0, 4, 9], [4, 0, 5], [9, 5, 0]]}"#, "0-1:4 0-2:9 1-2:5", ""),
        (r#"{"edges": [[1, 2, 4], [2, 3, 5], [1, 3, 9]]}"#, ROADS, ""),
    ]);
    assert!(
        outcome(r#"{"edges": [[0, 4, 9], [1, 0, 5], [2, 1, 0]]}"#).unwrap_err().contains("three triples")
    );
}

#[test]
fn an_empty_weight_among_neighbours_is_warned_of() {
    assert_graphs(&[
        ("graph:\n  a: {b: 2, c: }\n  b: {a: 2}\n  c: {a: }\n", "a-b:2 a-c:1", "weights are empty"),
        ("graph:\n  a: {b, c}\n  b: {a}\n  c: {a}\n", "a-b:1 a-c:1", ""),
    ]);
}

#[test]
fn a_list_of_one_string_is_one_row() {
    assert_eq!(maze(r#"{"maze": ["S..E#"]}"#), maze("S..E#"));
}

#[test]
fn a_count_may_head_lines_of_neighbours() {
    assert_graphs(&[("5\n1 2 3 5\n2 1\n3 1\n4\n5 1", "1-2:1 1-3:1 1-5:1", "")]);
}

#[test]
fn dist_is_a_cost_in_the_graph_languages() {
    assert_graphs(&[("graph { a -- b [dist=7] }", "a-b:7", "")]);
}
