//! Edge lists, adjacency lists and matrices.

use mazekit::{Format, Graph, Puzzle, Reader};

use crate::oracle::{graph, text_of};

/// Each edge as `a-b:2`, or as `a>b:2` if it is one-way, in sorted order.
pub(super) fn spelled(graph: &Graph) -> String {
    let edge = |(source, target, weight)| {
        let [a, b] = [source, target].map(|vertex| graph.name(vertex).unwrap());
        if graph.is_directed() {
            format!("{a}>{b}:{weight}")
        } else {
            format!("{}-{}:{weight}", a.min(b), a.max(b))
        }
    };
    let mut edges: Vec<String> = graph.edges().map(edge).collect();
    edges.sort();
    edges.join(" ")
}

/// The edges and the warnings, or the error.
pub(super) fn outcome(text: &str) -> Result<(String, Vec<String>), String> {
    let (puzzle, mut notes) =
        Reader::new().read_with_notes(text.as_bytes()).map_err(|error| error.to_string())?;
    notes.retain(|note| note.starts_with("warning"));
    Ok((if let Puzzle::Graph(graph) = puzzle { spelled(&graph) } else { "a maze".into() }, notes))
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, outcome(text)));
    let wrong: Vec<_> = outcomes.filter(|(_, found)| *found != Ok((expected.into(), Vec::new()))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn columns_are_found_by_their_names() {
    assert_all_read_as(
        "a-b:2 b-c:1.5 c-d:4",
        &[
            "weight,to,from\n2,b,a\n1.5,c,b\n4,d,c",
            ",source,target,weight\n0,a,b,2\n1,b,c,1.5\n2,c,d,4",
            "\"from\" \"to\" \"weight\"\n\"1\" \"a\" \"b\" 2\n\"2\" \"b\" \"c\" 1.5\n\"3\" \"c\" \"d\" 4",
            "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,2\nb,c,Undirected,1,,1.5\nc,d,Undirected,2,,4",
            "Roads;;\nStadt;Nachbar;Strecke\na;b;2\nb;c;1,5\nc;d;4\n;;",
            "| from | to | cost |\n|---|---|---|\n| a | b | 2 |\n| b | c | 1.5 |\n| c | d | 4 |",
            "0,1,2\na,b,2\nb,c,1.5\nc,d,4",
        ],
    );
}

#[test]
fn edges_are_read_as_programs_and_people_write_them() {
    assert_all_read_as(
        "a-b:2 b-c:1.5 c-d:4",
        &[
            "a b {'weight': 2, 'color': 'red'}\nb c {'weight': np.float64(1.5)}\nc d {'weight': 4}",
            "The roads of our town\n=====\na b 2 # short\nb c 1.5\nc d 4",
            "a,b 2\nb,c 1.5\nc,d 4",
            "a\tb\t2\nb c 1.5\nc\td\t4",
            "a -- b: 2\nb -- c: 1.5\nc -- d: 4",
            "a-b 2\nb-c 1.5\nc-d 4",
            "4 3\na b 2\nb c 1.5\nc d 4",
            "a: b(2)\nb: a(2), c(1.5)\nc: b(1.5), d(4)\nd: c(4)",
            "Our town\nAdjacency list:\na: b(2)\nb: a(2), c(1.5)\nc: b(1.5), d(4)\nd: c(4)",
            "a b 2,0\nb c 1,5\nc d 4,0",
            "from to cost\na b 2\nb c 1,5\nc d 4",
            "a;b;2,000\nb;c;1,500\nc;d;4,000",
            "a;b;2.000\nb;c;1.500\nc;d;4.000",
        ],
    );
    assert_all_read_as("(0, 0)-(0, 1):1 (0, 1)-(1, 1):1", &["(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}"]);
    assert_all_read_as("u-v:2 v-w:1", &[",u,v,w\nu,0,2,0\nv,2,0,1\nw,0,1,0", "u v 2\nv w 1"]);
    assert_all_read_as("Hall-Room 1:1 Hall-Room 2:1", &["source,target\nHall,Room 1\nHall,Room 2"]);
    assert_all_read_as("a - b-c:1 a - b-d:2", &["source,target,weight\na - b,c,1\na - b,d,2"]);
    assert_all_read_as("Albany-Boston:2 Boston-New York:1", &["New York,Boston,1\nBoston,Albany,2"]);
    assert_all_read_as("A-Source:5 A-Target:5 Source-Target:1", &["Source Target 1\nSource A 5\nA Target 5"]);
}

#[test]
fn numbered_vertices_are_no_tiles_and_counts_are_no_edges() {
    assert_all_read_as("0-2:3 0-3:1", &["0 3 1.0\n0 2 3.0"]);
    assert_all_read_as(
        "1-2:8 2-3:3 3-4:5",
        &[
            "source,target,weight\n1,2,8\n2,3,3\n3,4,5",
            "1\t2,8\n2\t1,8\t3,3\n3\t2,3\t4,5\n4\t3,5",
            "4\n3\n1 2 8\n2 3 3\n3 4 5",
            "*Vertices 4\n1 \"a\"\n2 \"a\"\n3 \"c\"\n4 \"d\"\n*Edges\n1 2 8\n2 3 3\n3 4 5",
            "%%MatrixMarket matrix coordinate real symmetric\n4 4 3\n2 1 8\n3 2 3\n4 3 5",
        ],
    );
    assert_all_read_as(
        "0-1:1 1-2:1 2-3:1",
        &[
            "u,v\n0,1\n1,2\n2,3",
            "4 3\n0 1\n1 2\n2 3",
            "id,source,target\n7,0,1\n8,1,2\n9,2,3",
            "# Nodes: 4 Edges: 3\n# FromNodeId\tToNodeId\n0\t1\n1\t2\n2\t3",
            "c a path\np edge 4 3\ne 0 1\ne 1 2\ne 2 3",
            "#example.py\n# GMT Mon Jan  1 00:00:00 2024\n# \n0 1\n1 2\n2 3\n3",
            "0 1\n1 0 2\n2 1 3\n3 2",
            "My house\nwest,east,room\n,1.0,0\n0.0,2.0,1\n1.0,3.0,2\n2.0,,3",
            "0: 1\n1: 0 2\n2: 1 3\n3: 2",
            "room,North,South,West,East\n0,,1,,\n1,0,,,2\n2,3,,1,\n3,,2,,",
        ],
    );
}

#[test]
fn arrows_are_one_way() {
    assert_all_read_as("a>b:1 a>c:1 c>b:1", &["a -> b\na->c\nb <- c", "a -> b c\nb ->\nc -> b"]);
    assert_all_read_as(
        "1>2:7 2>3:4",
        &["graph directed\n1 2 7\n2 3 4", "p sp 3 2\na 1 2 7\na 2 3 4", "*Arcs\n1 2 7\n2 3 4"],
    );
    assert_all_read_as("a>b:1 b>c:1 c>b:1", &["a -> b\nb <-> c"]);
}

#[test]
fn a_list_may_name_its_ends() {
    let found = graph("Made: 2020-01-31\nNODES:\n1,3\n2,2\n3,1\nEDGES:\n1,2,5\n2,3,1\nStart: 3\nEnd: 2");
    assert_eq!(
        (spelled(&found), found.start(), found.ends().collect()),
        ("1-2:5 2-3:1".into(), Some(2), vec![1])
    );
}

#[test]
fn faults_are_named_with_their_lines() {
    for (text, cause) in [
        ("S E 5km\nS A 10\nA B 10\nB E 10", "'5km' is no weight"),
        ("New York Boston 1\nBoston Troy 2\nTroy Utica 3\nUtica Rome 1", "line 1"),
        ("from,to,weight\na,b,\"1,200\"\nb,c,3", "thousands"),
        ("from,to,weight\na,b,#N/A\nb,c,3", "'#N/A' is no weight"),
        ("from,to\na,b\n#REF!,c", "line 3"),
        ("4 4\na b 2\nb c 1\nc d 4", "claims 4 edges"),
        (",S,A,E\nS,0,2,5\nA,2,0,\"1,200\"\nE,5,\"1,200\",0", "thousands"),
        (",S,A,E\nS,0,2,5\nA,2,0,#N/A\nE,5,#N/A,0", "'#N/A'"),
        ("a;b;1.200\nb;c;3,5", "a point that could mark thousands"),
        ("a;b;1,200\nb;c;3.5", "a comma that could mark thousands"),
        (";S;A;E\nS;0;2,5;5\nA;2,5;0;1.200\nE;5;1.200;0", "a point that could mark thousands"),
        ("a b 1,200\nb c 3", "thousands"),
        ("a,b,#N/A\nb,c,3", "'#N/A' is no weight"),
        ("3\n0 #N/A 0\n1 0 1\n0 1 0\nS A E", "line 2, column 3: '#N/A'"),
        ("S: A(1,200), E(5)\nA: S(2), E(1)\nE: S(5), A(1)", "line 1, column 4"),
        ("Hall Attic\nAttic: Hall, Roof\nRoof: Attic, Yard\nYard: Roof", "line 1: this line lacks the colon"),
        (",S,Hall,Yard,E\nS,0,1.5,0,0\nHal,1.5,0,7,0\nYard,0,7,0,3\nE,0,0,3,0", "'Hal' does not match"),
        (
            ",S,Hall,Yard,E\nS,0,1.5,0,0\nHall,1.5,0,7,0\nYard,0,7,0,3\nE,0,0,3,0\nTotal,1.5,8.5,10,3",
            "not square",
        ),
    ] {
        assert!(outcome(text).is_err_and(|error| error.contains(cause)), "{text}: {:?}", outcome(text));
    }
}

#[test]
fn names_stay_apart() {
    let texts = [
        "from,to\na b,c\nc,a\u{a0}b",
        ",a b,a\u{a0}b,c\na b,0,0,1\na\u{a0}b,0,0,1\nc,1,1,0",
        "3\n0 0 1\n0 0 1\n1 1 0\n\"a b\" \"a\u{a0}b\" c",
    ];
    assert_all_read_as("a b-c:1 a\u{a0}b-c:1", &texts);
    assert_eq!(spelled(&graph(",a,,c\na,0,1,0\n,1,0,1\nc,0,1,0")), "(blank)-a:1 (blank)-c:1");
}

#[test]
fn an_edge_list_warns_if_its_order_moves_the_ends() {
    let warnings = |table: &str| Format::Edges.write(graph(table), Vec::new()).unwrap().concat();
    assert_eq!(warnings(",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0"), "");
    assert!(warnings(",a,b,c\na,0,0,1\nb,0,0,1\nc,1,1,0").contains("the start and the ends"));
}

#[test]
fn vertices_without_edges_come_back() {
    for format in [Format::Edges, Format::Adjacency] {
        let again = graph(text_of(format, graph(",S,E\nS,0,0\nE,0,0")));
        assert_eq!((again.names().collect(), again.edges().len()), (vec!["S", "E"], 0));
    }
}
