//! Graphs as courses and contests set them: with counts, records, questions and closing marks.

use mazekit::{Format, Graph, MemoryFiles, Puzzle, Reader, Task, Verb};

use super::graphs::{outcome, spelled};
use crate::oracle::graph;

pub(super) const PATH: &str = "A-B:1 B-C:1 C-D:1";

/// Each text gives these edges, and a warning with its words, or none if they are empty.
#[track_caller]
pub(super) fn assert_read_as(expected: &str, cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let (edges, warnings) = outcome(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        let warnings = warnings.join("\n");
        assert_eq!(edges, expected, "{text}");
        assert!(warnings.contains(words) && words.is_empty() == warnings.is_empty(), "{text}\n{warnings}");
    }
}

fn ends(graph: &Graph) -> Vec<&str> {
    graph.start().into_iter().chain(graph.ends()).map(|vertex| graph.name(vertex).unwrap()).collect()
}

#[test]
fn lists_of_neighbours_may_count_them_or_leave_out_their_vertex() {
    assert_read_as(
        "1-2:1 2-3:1 2-4:1 4-5:1",
        &[
            ("vertex count neighbours\n1 1 2\n2 3 1 3 4\n3 1 2\n4 2 2 5\n5 1 4\n", ""),
            ("5\n1 2\n3 1 3 4\n1 2\n2 2 5\n1 4\n", "neighbours of vertex 1"),
            ("5\n2 0\n1 3 4 0\n2 0\n2 5 0\n4 0\n", "neighbours of vertex 1"),
            ("5 4\n2\n1 3 4\n2\n2 5\n4\n", "neighbours of vertex 1"),
            ("1 2 !\n2 1 3 4 !\n3 2 !\n4 2 5 !\n5 4 !\n", ""),
        ],
    );
    assert_read_as("0-1:1 0-3:1 1-2:1 2-3:1", &[("4\n0 1 3\n1 0 2\n2 1 3\n3 0 2\n", "")]);
    assert_eq!(graph("4\n0 1 3\n1 0 2\n2 1 3\n3 0 2\n").vertex_count(), 4);
}

#[test]
fn a_weight_may_follow_each_neighbour() {
    assert_read_as(
        "1-2:7 2-3:9 2-4:8",
        &[
            ("4\n1 2 7\n3 1 7 3 9 4 8\n1 2 9\n1 2 8\n", "taken for a weight"),
            ("4\n1 0\n2 1 7 0\n3 2 9 0\n4 2 8 0\n", "taken for a weight"),
            ("4\n2 7 -1\n1 7 3 9 4 8 -1\n2 9 -1\n2 8 -1\n", "taken for a weight"),
        ],
    );
    assert_read_as(
        "A-B:7 B-C:9",
        &[
            ("A B 7\nB A 7 C 9\nC B 9\n", ""),
            ("A B C ;\nA : B (7) ;\nB : A (7) C (9) ;\nC : B (9) ;\n", ""),
            ("{'A': [('B', 7)], 'B': [('A', 7), ('C', 9)], 'C': [('B', 9)]}", ""),
        ],
    );
}

#[test]
fn vertices_above_the_edges_need_no_names_and_may_have_any_tag() {
    assert_read_as(
        "0-1:4 1-2:5 2-3:6",
        &[
            ("4 3\nOld Town\nHarbour\nMill\nFord\n0 1 4\n1 2 5\n2 3 6\n", "describe the vertices"),
            (
                "n 0.5 1.5\nn 1.5 1.5\nn 2.5 1.5\nn 3.5 1.5\ne 0 1 4\ne 1 2 5\ne 2 3 6\n",
                "describe the vertices",
            ),
            ("t # 0\nv 0 9\nv 1 9\nv 2 9\nv 3 9\ne 0 1 4\ne 1 2 5\ne 2 3 6\n", ""),
            ("4\n0 1 4\n1 2 5\n2 3 6\n", ""),
        ],
    );
    assert_read_as(
        PATH,
        &[
            ("vertex A\nvertex B\nvertex C\nvertex D\ne A B\ne B C\ne C D\n", ""),
            ("town;A\ntown;B\ntown;C\ntown;D\nroad;A;B\nroad;B;C\nroad;C;D\n", ""),
            ("A B C D\nA B\nB C\nC D\n", ""),
        ],
    );
}

#[test]
fn what_stands_round_the_edges_is_no_edge() {
    assert_read_as(
        "1-2:7 2-3:4 3-4:5",
        &[
            ("4 3\n1 2 7\n2 3 4\n3 4 5\n2\n1 4\n2 4\n", "nothing from line 5 on"),
            ("3 4 1 4\n1 2 7\n2 3 4\n3 4 5\n", "'4' for the end"),
            ("1 2 7\n2 3 4\n3 4 5\n\nTree:\n1 2 7\n", "'Tree:' heads something else"),
            ("1 2 7\n2 3 4\n3 4 5\n0 0 0\n", ""),
            ("1 2 7\n2 3 4\n3 4 5\n-1 -1 -1\n", ""),
            ("1 2 7\n2 3 4\n3 4 5\nEND OF INPUT\n", ""),
            ("nodes 4\nedges 3\n1 2 7\n2 3 4\n3 4 5\n", ""),
            ("# Directed graph\n1 2 7\n2 3 4\n3 4 5\n", "speaks of a directed graph"),
        ],
    );
    assert_read_as(
        PATH,
        &[
            ("undirected unweighted\nA B\nB C\nC D\n", ""),
            ("1) A B\n2) B C\n3) C D\n", ""),
            ("origem,destino\nA,B\nB,C\nC,D\n", ""),
            ("Find the shortest path from B to C\nA B 1\nB C 1\nC D 1\n", "taken for a title"),
        ],
    );
}

#[test]
fn numbers_may_be_parted_and_spelt_unevenly() {
    assert_read_as("1-2:3 1-3:4 3-4:1", &[("1,2 3\n1,3 4\n3,4\n", "have no weight")]);
    assert_read_as("0-1:0.5 0-2:0.5 1-2:1 2-3:1", &[("4\n0 1 0.5\n2 3 1\n0 2 0.5\n1 2 1\n", "")]);
}

#[test]
fn an_unlikely_graph_is_warned_of() {
    for (text, words) in [
        ("source,target\n1,2|3\n2,3|4\n3,4|5\n4,5|1\n5,1|2\n", "no two edges meet"),
        ("Graph 1\nA B\nB C\nGraph 2\nA C\nC D\n", "'Graph' is taken for a vertex"),
        ("A B\nB C\nC D\nEND\n", "'END' is taken for a vertex"),
        ("4 3 1\n1 2 7\n2 3 4\n1 4 5\n", "may count the vertices"),
        ("5 0 4\n0 1 7\n1 2 4\n2 3 5\n3 4 6\n1 3 9\n", "may count the vertices"),
        ("4 3\n1 3 1\n1 5 1\n4 2 1\n6 2 7\n", "counts 3 vertices, but the edges name 6"),
        ("e 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1\n", "DIMACS's tag"),
    ] {
        let warnings = outcome(text).unwrap().1.join("\n");
        assert!(warnings.contains(words), "{text}\n{warnings}");
    }
    assert_eq!(outcome("Start A 3\nA B 4\nB C 1\nC D 2\nD Goal 5\n").unwrap().1, [""; 0]);
    let (_, notes) = Reader::new().read_with_notes("6 3\n0 1\n1 2\n2 3\n".as_bytes()).unwrap();
    assert!(notes[0].contains("counts 6 vertices; only the 4"), "{notes:?}");
}

#[test]
fn literals_and_pieces_of_json_give_edges() {
    assert_read_as(
        PATH,
        &[
            ("[('A', 'B'), ('B', 'C'), ('C', 'D')]\n", ""),
            ("V = {A, B, C, D}\nE = {(A,B), (B,C), (C,D)}\n", ""),
            (
                "n = 4\nedges = [\n    ['A', 'B', 1],  # the ford\n    ['B', 'C', 1],\n    ['C', 'D', 1],\n]\n",
                "",
            ),
            (
                r#""edges": [{"from": "A", "to": "B"}, {"from": "B", "to": "C"}, {"from": "C", "to": "D"}],"#,
                "",
            ),
            ("{source: 'A', target: 'B'},\n{source: 'B', target: 'C'},\n{source: 'C', target: 'D'},\n", ""),
        ],
    );
    assert_read_as("0-1:1 1-5:1 5-7:1", &[("[(0, 1), (1, 5), (5, 7)]", "no places")]);
    assert_eq!(outcome("[[0, 1], [0, 0], [1, 0], [1, 0]]").unwrap().0, "a maze");
    assert_read_as("0-1:5 0-2:7 1-2:2", &[("[[0, 5, 7], [5, 0, 2], [7, 2, 0]]", "")]);
}

#[test]
fn the_ends_may_stand_beside_any_graph() {
    for text in [
        "A B C D\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\nStart: B\nEnd: C\n",
        "A: B\nB: A C\nC: B D\nD: C\nStart: B\nEnd: C\n",
        "edges = [('A', 'B'), ('B', 'C'), ('C', 'D')]\nstart_node = 'B'\ngoal = 'C'\n",
    ] {
        let graph = graph(text);
        assert_eq!((&*spelled(&graph), ends(&graph)), (PATH, vec!["B", "C"]), "{text}");
    }
    assert_eq!(graph("Start: B\nEnd: C\nB: Start C\nC: B End\n").vertex_count(), 4);
    assert_eq!(ends(&graph("S A 3\nA G 4\nS B 1\nG C 2\n")), ["S", "G"]);
}

#[test]
fn a_huge_number_in_a_full_matrix_is_no_edge() {
    let matrix = |gap: &str| "0 5 ~ ~\n5 0 7 ~\n~ 7 0 2\n~ ~ 2 0\n".replace('~', gap);
    assert_read_as(
        "0-1:5 1-2:7 2-3:2",
        &[(&matrix("999"), "999 for no edge"), (&matrix("2147483647"), "no edge")],
    );
    assert_eq!(graph(matrix("999").replace('7', "700")).edges().count(), 6);
}

#[test]
fn a_file_that_is_called_a_graph_is_read_and_refused_as_one() {
    let files = MemoryFiles::new();
    let open = |name: &str, text: &str| {
        files.insert(name, text);
        Task::new(Verb::Convert).input(name).to_puzzle(&files, &())
    };
    let one_way = "0 1 0 0\n0 0 1 0\n0 0 0 1\n1 0 0 0\n";
    let Ok(Puzzle::Graph(graph)) = open("my_graph.txt", one_way) else { panic!("no graph") };
    assert_eq!(spelled(&graph), "0-1:1 0-3:1 1-2:1 2-3:1");
    assert!(matches!(open("paragraph.txt", one_way), Ok(Puzzle::Maze(_))));
    let error = open("graph.txt", "4 5\n0 1 1\n1 2 2\n2 3 2\n3 0 1\n3 1 -2\n").unwrap_err();
    assert_eq!((error.line(), error.to_string().contains("'-2' is no weight")), (Some(6), true));
}

#[test]
fn a_title_names_no_columns() {
    for title in ["Distance in km", "Cost of roads:\n"] {
        assert_eq!(
            outcome(&format!("{title}\n1 2 30\n2 3 40\n3 4 50\n1 4 200\n")).unwrap().0,
            "1-2:30 1-4:200 2-3:40 3-4:50"
        );
    }
    assert_read_as(PATH, &[("Roads from A to D\nA B 1\nB C 1\nC D 1\n", "taken for a title")]);
}

#[test]
fn three_edges_under_a_header_are_no_matrix() {
    assert_read_as("Ann-Bob:1 Ann-Dan:1 Bob-Cy:1", &[("source,target\nAnn,Bob\nBob,Cy\nAnn,Dan\n", "")]);
}

#[test]
fn what_may_bear_on_the_route_is_warned_of() {
    assert_read_as(
        PATH,
        &[
            ("from,to,way\nA,B,one-way\nB,C,two-way\nC,D,two-way\n", "'way' seems to close some edges"),
            ("from,to,price\nA,B,$3\nB,C,$4\nC,D,$5\n", "no plain numbers"),
            ("This graph is directed.\nA B 1\nB C 1\nC D 1\n", "speaks of a directed graph"),
            ("# not directed\nA B 1\nB C 1\nC D 1\n", ""),
            ("const roads = [['A','B'],['B','C'],['C','D']]\nroads.push(['A','D'])\n", "line 2 seems to add"),
            ("graph { A -- B [km=1]; B -- C [km=1]; C -- D }", "this one has none"),
            (
                r#"{"edges": [{"u": "A", "v": "B", "weight": 1}, {"u": "B", "v": "C"}, {"u": "C", "v": "D"}]}"#,
                "have no weight",
            ),
        ],
    );
    let (_, notes) = Reader::new().read_with_notes("Start -> A\nA -> End\nA -> C\n".as_bytes()).unwrap();
    assert!(notes.last().unwrap().contains("`start: Start` and `end: End`"), "{notes:?}");
}

#[test]
fn printed_lists_and_half_tables_are_read() {
    assert_read_as("0-1:1 0-2:1 1-3:1", &[("Vertex 0: 1 2\nVertex 1: 0 3\nVertex 2: 0\nVertex 3: 1\n", "")]);
    assert_read_as("A-B:5 A-C:7 B-C:2", &[(",A,B,C\nA,0\nB,5,0\nC,7,2,0\n", "one-sided")]);
}

#[test]
fn a_number_above_or_below_is_no_vertex() {
    assert_read_as(
        PATH,
        &[
            ("4\nA: B\nB: A, C\nC: B, D\nD: C\n", ""),
            ("9\nA: B\nB: A, C\nC: B, D\nD: C\n", "taken for a title"),
        ],
    );
    let Puzzle::Graph(graph) = Reader::new().read("5 3\n1 2\n2 3\n3 4\n0\n".as_bytes()).unwrap() else {
        panic!()
    };
    assert_eq!((spelled(&graph).as_str(), graph.vertex_count()), ("1-2:1 2-3:1 3-4:1", 4));
}

#[test]
fn the_neighbours_may_share_a_cell() {
    assert_read_as(
        PATH,
        &[
            ("node,neighbors\nA,B\nB,\"A,C\"\nC,\"B, D\"\nD,C\n", ""),
            ("node,neighbors\nA,B\nB,A;C\nC,B;D\nD,C\n", ""),
            ("node,neighbors\nA,B\nB,A|C\nC,B|D\nD,C\n", ""),
            ("room\tadjacent\nA\tB\nB\tA C\nC\tB D\nD\tC\n", ""),
            ("node,neighbors\nA,['B']\nB,\"['A', 'C']\"\nC,\"['B', 'D']\"\nD,['C']\n", ""),
        ],
    );
}

#[test]
fn a_column_of_one_neighbour_is_one_of_edges() {
    let (edges, _) = outcome("town,adjacent\nLeeds,York\nYork,New York\nHull,Leeds\n").unwrap();
    assert!(edges.starts_with("Hull-Leeds:1 Leeds-York:1 New York-York:1"), "{edges}");
}

#[test]
fn a_name_with_spaces_may_have_a_weight_after_it() {
    let expected = "Albany-Boston:170 Boston-New York:215";
    assert_read_as(
        expected,
        &[
            ("New York - Boston 215\nBoston - Albany 170\n", ""),
            ("New York: Boston=215\nBoston: New York=215; Albany=170\nAlbany: Boston=170\n", ""),
        ],
    );
    assert_read_as("Hall-Room 1:1 Room 1-Room 2:1", &[("Hall - Room 1\nRoom 1 - Room 2\n", "")]);
}

#[test]
fn places_and_chains_are_refused_for_what_they_are() {
    for (text, words) in [
        ("name,x,y\nA,0,0\nB,3,4\nC,5,1\nD,7,2\n", "names coordinates"),
        (
            "city,latitude,longitude\nOslo,59.9,10.7\nBern,46.9,7.4\nRome,41.9,12.5\nRiga,56.9,24.1\n",
            "names coordinates",
        ),
        ("A -> B -> C\nA -> D -> C\n", "may be a chain"),
    ] {
        let error = outcome(text).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn the_digits_of_a_matrix_may_be_run_together() {
    for text in ["4\n0100\n1010\n0101\n0010\n", "0100\n1010\n0101\n0010\n"] {
        assert!(outcome(text).unwrap_err().contains("`from: matrix`"));
        for format in [Format::Matrix, Format::Table] {
            let Puzzle::Graph(graph) = Reader::new().format(format).read(text.as_bytes()).unwrap() else {
                panic!()
            };
            assert_eq!(spelled(&graph), "0-1:1 1-2:1 2-3:1");
        }
    }
}
