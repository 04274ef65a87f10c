//! Small graphs and mazes as people type them into a note or a spreadsheet.

use mazekit::Reader;

use super::codes::{PLAN, ends, read, walls};
use super::contests::{PATH, assert_read_as};
use super::graphs::outcome;
use crate::oracle::graph;

const FIELD: &str = "0 0 1 0 0\n1 0 1 0 1\n0 0 0 0 0\n0 1 1 1 0\n";

#[test]
fn edges_may_be_items_of_a_list_or_have_a_label_first() {
    assert_read_as(
        PATH,
        &[
            ("1. A - B\n2. B - C\n3. C - D\n", ""),
            ("1) A B 1\n2) B C 1\n3) C D 1\n", ""),
            ("* A - B\n* B - C\n* C - D\n", ""),
            ("A – B\nB — C\nC - D\n", ""),
            ("A B 1\nB C 1\nC D 1\nTHE END\n", ""),
            ("Line,From Station,To Station\nRed,A,B\nRed,B,C\nBlue,C,D\n", ""),
            ("Node Neighbors\nA B\nB A,C\nC B,D\nD C\n", ""),
        ],
    );
    assert_read_as("A-B:4 B-C:5 C-D:6", &[("Road,City1,City2,Miles\nM1,A,B,4\nM2,B,C,5\nM3,C,D,6\n", "")]);
    assert_eq!(outcome("from,to,toll\nA,B,1\nB,C,0\n").unwrap().1.len(), 1);
}

#[test]
fn neighbours_that_are_run_together_are_not_taken_for_edges() {
    let (_, warnings) = outcome("A: B\nB: AC\nC: BD\nD: C\n").unwrap();
    assert!(warnings[0].contains("no line of their own: 'AC', 'BD'"), "{warnings:?}");
}

#[test]
fn labels_a_title_or_a_variable_make_a_matrix() {
    assert_read_as(
        PATH,
        &[("A: 0 1 0 0\nB: 1 0 1 0\nC: 0 1 0 1\nD: 0 0 1 0\n", ""), ("A 0100\nB 1010\nC 0101\nD 0010\n", "")],
    );
    assert_read_as(
        "0-1:1 1-2:1 2-3:1",
        &[
            ("Adjacency matrix\n0 1 0 0\n0 0 1 0\n0 0 0 1\n0 0 0 0\n", "its name or title"),
            ("adj = [[0,1,0,0],\n[0,0,1,0],\n[0,0,0,1],\n[0,0,0,0]]\n", "its name or title"),
        ],
    );
}

#[test]
fn two_names_under_a_matrix_are_its_ends() {
    let text = "A B C D\nA 0 1 0 0\nB 1 0 1 0\nC 0 1 0 1\nD 0 0 1 0\nB C\n";
    assert_read_as(PATH, &[(text, "two names on line 6")]);
    let found = graph(text);
    assert_eq!((found.start(), found.ends().next()), (Some(1), Some(2)));
}

#[test]
fn places_that_are_not_read_get_a_warning() {
    let program = "maze = [[0,0,1,0,0],\n[1,0,1,0,1],\n[0,0,0,0,0],\n[0,1,1,1,0]]\n";
    let art = "+--+--+--+\n|        |\n+--+--+--+\n\n";
    for text in [
        format!("{FIELD}Find a way from (2, 0) to (0, 4) please.\n"),
        format!("{FIELD}Mouse: 2,0\n"),
        format!("{program}print(bfs(maze, (2, 0), (0, 4)))\n"),
        format!("{art}EXIT\n"),
    ] {
        let (_, notes) = read(&text);
        assert!(notes.contains("warning: the place on line 5 is not read"), "{text}\n{notes}");
    }
    let (_, notes) = read(&format!("{program}steps = [(0, 1), (1, 0)]\n"));
    assert!(!notes.contains("warning"), "{notes}");
}

#[test]
fn a_row_of_a_spreadsheet_may_hold_the_word_start() {
    let (found, _) = read(",,x,,\nStart,x,,,x\n,,,x,\nx,x,End,,\n");
    assert_eq!((walls(&found).as_str(), ends(&found)), ("..#../.#..#/...#./##...", vec![(1, 0), (3, 2)]));
}

#[test]
fn lines_round_tiles_are_not_silently_taken_for_cells() {
    let framed = outcome("+-----+\n|S.#..|\n|.##.#|\n|....E|\n+-----+\n").unwrap_err();
    assert!(framed.contains("whether '|' is wall or floor"), "{framed}");
    let (_, notes) = read("+---+---+---+\n| S | # | . |\n+---+---+---+\n| . | . | E |\n+---+---+---+\n");
    assert!(notes.contains("warning: every cell is walled in"), "{notes}");
}

#[test]
fn tiles_may_follow_their_size_in_one_list() {
    for (size, between) in [("7 9\n", "\n"), ("9\n7\n\n", "\n"), ("7 9\n", " ")] {
        let tiles: Vec<String> = PLAN.replace('\n', "").chars().map(String::from).collect();
        let (found, notes) = read(&format!("{size}{}\n", tiles.join(between)));
        assert_eq!(walls(&found), PLAN.trim().replace(['S', 'E'], ".").replace('\n', "/"));
        assert_eq!(ends(&found), [(1, 1), (5, 7)]);
        assert!(notes.contains("cut into 7 rows of 9"), "{notes}");
        assert!(outcome(&format!("{size}{}\n", tiles[1..].join(between))).is_err());
    }
}

#[test]
fn vertices_that_are_counted_but_not_named_get_a_note() {
    let (_, notes) = Reader::new().read_with_notes("6\n0,1,3\n1,2,45\n2,5,24\n".as_bytes()).unwrap();
    assert!(notes.join("\n").contains("counts 6 vertices; only the 4"), "{notes:?}");
}

#[test]
fn a_second_graph_in_lists_gets_a_warning() {
    let text =
        "adj = [[1], [0, 2], [1]]\ngraph = {'A': ['B'], 'B': ['A', 'C'], 'C': ['B', 'D'], 'D': ['C']}\n";
    assert_read_as(PATH, &[(text, "the one at line 2 is taken, and not line 1")]);
}
