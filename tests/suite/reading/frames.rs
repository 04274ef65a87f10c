//! What data frames, arrays and spreadsheets in other languages make of a maze or a graph.

use mazekit::{Puzzle, Reader};

use super::codes::{ends, read, walls};
use super::contests::assert_read_as;
use super::graphs::{outcome, spelled};

#[test]
fn a_grid_keeps_its_width_and_its_corners() {
    for text in [
        ",0,1,2,3\n0,,#,,\n1,,#,#,\n2,,,,\n",
        ",0,1,2,3,\n0,,#,,,\n1,,#,#,,\n2,,,,,\n",
        "0,1,2,3\nFalse,True,False,False\nFalse,True,True,False\nFalse,False,False,False\n",
        "FAUX;VRAI;FAUX;FAUX\nFAUX;VRAI;VRAI;FAUX\nFAUX;FAUX;FAUX;FAUX\n",
        "\"0,0\",\"1,0\",\"0,0\",\"0,0\"\n\"0,0\",\"1,0\",\"1,0\",\"0,0\"\n\"0,0\",\"0,0\",\"0,0\",\"0,0\"\n",
        "\"0,1,0,0\"\n\"0,1,1,0\"\n\"0,0,0,0\"\n",
    ] {
        let (found, notes) = read(text);
        assert_eq!((&*walls(&found), ends(&found)), (".#../.##./....", vec![(0, 0), (2, 3)]), "{text}");
        assert!(!notes.contains("warning"), "{text}\n{notes}");
    }
    assert_eq!(walls(&read("S;;;\nX;;;\nX;;X;\n;;;E\n").0), "..../#.../#.#./....");
}

#[test]
fn missing_values_and_thousands_are_refused_in_any_language() {
    for (text, words) in [
        ("#NV;1;1;1\n0;0;0;1\n1;1;0;0\n1;1;1;0\n", "'#NV' is a spreadsheet's error"),
        ("S,NaN,,\n,1,E,\n,,1,\n1,,,\n", "'NaN'"),
        ("von;nach;km\nA;B;1.200\nB;C;300\nA;C;950\n", "could mark thousands"),
        (";A;B;C\nA;0;1.200;950\nB;1.200;0;300\nC;950;300;0\n", "could mark thousands"),
    ] {
        let error = outcome(text).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
    assert_read_as("A-B:1.414 B-C:2", &[("Von;Nach;km\nA;B;1.414\nB;C;2\n", "")]);
}

#[test]
fn vertices_keep_their_numbers_as_floats_and_beside_numbered_rows() {
    let long = |number: u32| format!("{number}.000000000000000000e+00");
    let saved = [[1, 2, 5], [2, 3, 7], [3, 4, 9]].map(|row| row.map(long).join(" ")).join("\n");
    assert_read_as(
        "1-2:5 2-3:7 3-4:9",
        &[
            (&saved, ""),
            ("from;to;weight\n1;2,0;5,0\n2;3,0;7,0\n3;4,0;9,0\n", ""),
            ("from,to,weight\n1,2.0,5.0\n2,3.0,7.0\n3,4.0,9.0\n", ""),
            ("\"1\" 1 2 5\n\"2\" 2 3 7\n\"3\" 3 4 9\n", ""),
        ],
    );
    assert_read_as(
        "10-20:1 20-30:1 30-40:1",
        &[
            ("\"1\" 10 20\n\"2\" 20 30\n\"3\" 30 40\n", ""),
            ("\"a\" \"b\"\n\"1\" 10 20\n\"2\" 20 30\n\"3\" 30 40\n", ""),
        ],
    );
    assert_read_as("1-1.0:4 1-1.1:5", &[("1 1.0 4\n1 1.1 5\n", "")]);
    assert_read_as("1-1.0:4 1-2.0:5", &[("1 \"1.0\" 4\n1 \"2.0\" 5\n", "")]);
}

#[test]
fn numbers_that_may_be_labels_or_weights_get_a_warning() {
    for (text, words) in [
        ("0,1,2\n0,1,9\n1,2,4\n2,3,4\n", "if it numbers the columns"),
        ("0,101,205\n1,205,33\n2,205,47\n3,33,205\n", "if it numbers the rows"),
        ("S E {'travel_time': 9}\nS A {'travel_time': 1}\n", "'travel_time' is not read"),
        ("graph {\nS -- E [travel_time=9]\n}\n", "line 2: an edge's time is not read"),
    ] {
        let warnings = outcome(text).unwrap().1.join("\n");
        assert!(warnings.contains(words), "{text}\n{warnings}");
    }
    assert_read_as("E-S:1", &[("graph {\nS -- E [penwidth=2, labeldistance=3]\n}\n", "")]);
}

#[test]
fn a_matrix_needs_no_labels_before_its_rows() {
    let text = "A,B,C,D\n0.0,8.0,0.0,7.0\n8.0,0.0,0.0,3.0\n0.0,0.0,0.0,2.0\n7.0,3.0,2.0,0.0\n";
    assert_read_as("A-B:8 A-D:7 B-D:3 C-D:2", &[(text, "")]);
}

#[test]
fn pajek_names_vertices_by_their_labels_unless_numbers_are_asked_for() {
    let text = "*vertices 3\n1 Mill 0.0 0.0 ellipse\n2 \"Old Town\" 0.0 0.0 ellipse\n3 Ford 0.0 0.0 ellipse\n*edges\n1 2 4\n2 3 5\n";
    assert_read_as("Ford-Old Town:5 Mill-Old Town:4", &[(text, "")]);
    let Ok(Puzzle::Graph(by_number)) = Reader::new().start("2").read(text.as_bytes()) else {
        panic!("no graph")
    };
    assert_eq!(spelled(&by_number), "1-2:4 2-3:5");
    for places in ["1 0.1 0.2 0\n2 0.3 0.4 0\n3 0.5 0.6 0", "1 10 20\n2 30 40\n3 50 60"] {
        assert_read_as("1-2:4 2-3:5", &[(&format!("*Vertices 3\n{places}\n*Edges\n1 2 4\n2 3 5\n"), "")]);
    }
}
