//! `check`, on answers as people and programs write them.

use serde_json::{Value, json};

use super::Desk;

/// Two ways from the top left to the bottom right: 6 steps along the top, and 8 through the middle.
const RING: &str = "S....\n.###.\n.#..E\n...##\n";
const GRAPH: &str = "S A 1\nS B 1\nA E 5\nB \"Old Town\" 1\n\"Old Town\" E 1\nA D1 1\n";

fn verdict(maze: &str, answer: &str) -> Value {
    let desk = Desk::new();
    desk.write("maze.txt", maze);
    let outcome = desk.feed("check maze.txt --json", answer);
    let verdict: Value = serde_json::from_str(&outcome.out).unwrap_or_else(|_| panic!("{outcome:?}"));
    assert_eq!(outcome.code, i32::from(verdict["valid"] == false), "{outcome:?}");
    verdict
}

#[test]
fn a_path_is_taken_however_it_is_written() {
    for answer in [
        "(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (2, 4)",
        "Ada Lovelace\r\n\r\n0,0 -> 0,1 -> 0,2 -> 0,3 -> 0,4 -> 1,4 -> 2,4\r\nThanks!\r\n",
        "Name: Ada\nPath length: 6\nPath:\n1. (0,0)\n2. (0,1)\n3. (0,2)\n4. (0,3)\n5. (0,4)\n6. (1,4)\n7. (2,4)\n",
        "[[0,0],[0,1],[0,2],[0,3],[0,4],[1,4],[2,4]]",
        r#"{"path": "RRRRDD"}"#,
        "\u{feff}EEEESS",
        "r r r r d d",
        "Go right 4 times, then down, down.",
        "4E 2S",
        "Step 1: right\nStep 2: right\nStep 3: right\nStep 4: right\nStep 5: down\nStep 6: down",
        "Go right four times, then down twice.",
        "Path: SSEE\nFinal answer: RRRRDD\nNo path is shorter.",
        "<think>There is no path that way.</think>\nSo it is $\\boxed{RRRRDD}$",
        "S -> (0,1) -> (0,2) -> (0,3) -> (0,4) -> (1,4) -> E",
        "Move right to (0,1), right to (0,2), right to (0,3), right to (0,4), down to (1,4), down to (2,4)",
        "→→→→↓↓",
        "east, east, east, east, south, south",
        "S****\n.###*\n.#..E\n...##\n",
        "My answer\n2 2 2 2 2\n0 1 1 1 2\n0 1 0 0 2\n0 0 0 1 1\n",
    ] {
        let verdict = verdict(RING, answer);
        assert_eq!(
            [&verdict["valid"], &verdict["shortest"], &verdict["steps"]],
            [&json!(true), &json!(true), &json!(6)],
            "{answer}: {verdict}"
        );
    }
    let longer = verdict(RING, "SSSEENEE");
    assert_eq!(
        [&longer["valid"], &longer["shortest"], &longer["steps"]],
        [&json!(true), &json!(false), &json!(8)]
    );
}

#[test]
fn the_first_bad_step_is_named() {
    for (answer, step, why) in [
        ("(0,0) (0,1) (1,1) (2,1)", 2, "(1, 1) is a wall"),
        ("(0,0) (0,1) (0,3) (0,4)", 2, "not neighbours"),
        ("(0,0) (0,1) (0,2) (0,3) (1,4) (2,4)", 4, "--moves 8"),
        ("(0,0) (-1,0)", 1, "outside"),
        ("(0,1) (0,2)", 0, "the start is (0, 0)"),
        ("(0,0) (1,0) (2,0) (3,0) (4,0) (4,1) (4,2)", 4, "column before its row"),
        ("(1,1) (1,2) (1,3) (1,4) (1,5) (2,5) (3,5)", 0, "counted from 1"),
        ("EESS", 3, "S from (0, 2)"),
        ("EEEES", 5, "no end"),
        ("1. right\n2. right\n3. right\n4. down", 4, "S from (0, 3)"),
        ("Path: EEEESS\nFinal: EESS", 3, "S from (0, 2)"),
        ("S**.*\n.###*\n.#..E\n...##\n", 2, "stops at (0, 2)"),
        ("There is no path.", 0, "but there is one"),
        ("", 0, "no places"),
    ] {
        let fault = &verdict(RING, answer)["fault"];
        assert!(fault["step"] == step && fault["why"].as_str().unwrap().contains(why), "{answer}: {fault}");
    }
}

#[test]
fn a_wrong_list_of_a_mazes_vertices_is_not_taken_for_moves() {
    let fault = &verdict("S####\n.....\n.#.#E\n", "S, G1, E")["fault"];
    assert_eq!(*fault, json!({"step": 2, "why": "G1 to E: no edge joins them"}));
}

#[test]
fn names_may_hold_spaces_and_weights_decide_what_is_shortest() {
    assert_eq!(verdict(GRAPH, "The path is s - b - Old Town - e")["shortest"], true);
    let dear = verdict(GRAPH, "SAE");
    assert_eq!([&dear["valid"], &dear["shortest"]], [true, false]);
    assert_eq!(verdict(GRAPH, "S, B, E")["fault"], json!({"step": 2, "why": "B to E: no edge joins them"}));
    assert_eq!(verdict(GRAPH, "S, A, D12, E")["fault"], json!({"step": 2, "why": "'D12' is no vertex"}));
    for answer in ["S->A, A->E", "D1 is a dead end, so the path is S -> A -> E"] {
        assert_eq!(verdict(GRAPH, answer)["steps"], 2, "{answer}");
    }
}

#[test]
fn only_a_plain_denial_claims_that_there_is_no_path() {
    for (answer, is_valid) in [
        ("no path exists", true),
        ("No path from (0, 0): the wall is shut\nNumber of operations: 4", true),
        ("Path: none", true),
        ("Path: RR\nNo path is shorter.", false),
        ("Sorry, it is impossible for me to view images.", false),
        (r#"{"path": null, "error": "timeout"}"#, false),
    ] {
        assert_eq!(verdict("S#E\n.#.\n", answer)["valid"], is_valid, "{answer}");
    }
}

#[test]
fn parallel_edges_push_their_neighbour_once() {
    let answer = Desk::new().feed("solve --push all", "S A 1\nS A 2\nS B 1\nB E 1\n");
    assert_eq!(answer.out, "Order of nodes: S, B, E\nNumber of operations: 7\n");
}

#[test]
fn each_convention_gives_the_answer_that_it_is_named_for() {
    let desk = Desk::new();
    desk.run("gen --size 6 --braid 1 --seed 4 -o grid.txt");
    desk.run("to-graph grid.txt -o graph.txt --to edges");
    for (file, flags) in [
        ("grid.txt", "--order reverse --push one"),
        ("grid.txt", "--order S,N,E,W --push all"),
        ("grid.txt", "--algorithm astar"),
        ("graph.txt", "--order forward --push all"),
        ("graph.txt", "--algorithm bfs --order reverse"),
    ] {
        let answer = desk.run(&format!("solve {file} {flags}"));
        for written in [answer.clone(), desk.run(&format!("solve {file} {flags} --trace --json"))] {
            let verdict: Value =
                serde_json::from_str(&desk.feed(&format!("check {file} --json"), written).out).unwrap();
            let conventions: Vec<&str> =
                verdict["conventions"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
            assert!(conventions.contains(&flags), "{flags} is not among {conventions:?}");
            assert!(
                conventions.iter().all(|other| desk.run(&format!("solve {file} {other}")) == answer),
                "{conventions:?}"
            );
        }
    }
    // The grid is judged on its graph where the answer names vertices.
    assert!(desk.feed("check grid.txt", desk.run("solve graph.txt")).out.contains("on the graph, --order"));
    let miscounted = desk.run("solve graph.txt").replace("operations: ", "operations: 100");
    assert!(desk.feed("check graph.txt", miscounted).out.contains("that many operations"));
}

#[test]
fn one_unreadable_answer_does_not_stop_the_rest() {
    let desk = Desk::new();
    desk.write("maze.txt", RING);
    desk.write("ada.txt", "EEEESS");
    let outcome = desk.feed("check maze.txt missing.txt ada.txt", "");
    assert!(
        outcome.code == 2 && outcome.err.contains("missing.txt") && outcome.out.contains("ada.txt      yes"),
        "{outcome:?}"
    );
}

#[test]
fn a_data_set_is_matched_by_number_and_totalled() {
    let desk = Desk::new();
    desk.write("recipe.yaml", "seed: 1\ncount: 3\ngen: {size: 4, exits: 2}\noutputs:\n  - file: set.jsonl\n");
    desk.run("batch recipe.yaml");
    let mut lines: Vec<Value> =
        desk.read("set.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    lines[0]["path"].as_array_mut().unwrap().remove(3);
    desk.write(
        "answers.jsonl",
        lines
            .iter()
            .rev()
            .map(|line| format!("{}\n", json!({"n": line["n"], "path": line["path"]})))
            .collect::<String>(),
    );
    let outcome = desk.feed("check set.jsonl answers.jsonl --json", "");
    let rows: Vec<Value> = outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((outcome.code, &rows[2]["n"], &rows[2]["fault"]["step"]), (1, &lines[0]["n"], &json!(3)));
    assert_eq!(rows[3], json!({"answers": 3, "valid": 2, "shortest": 2}));
}

#[test]
fn a_trace_in_json_has_the_scores_of_its_search() {
    let desk = Desk::new();
    let first = |search: &str| {
        desk.feed(&format!("solve --trace --json --algorithm {search}"), RING)
            .out
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(first("dfs"), r#"{"op":"push","node":[0,0]}"#);
    assert_eq!(first("dijkstra"), r#"{"op":"push","node":[0,0],"g":0}"#);
    assert_eq!(first("astar"), r#"{"op":"push","node":[0,0],"g":0,"h":6}"#);
}

#[test]
fn backtracking_with_four_moves_tells_of_eight() {
    let desk = Desk::new();
    let note = |grid: &str| desk.feed("solve --count", grid).err.contains("--moves 8");
    assert!(note("1 1 1 1\n0 0 0 1\n1 0 0 0\n1 1 1 1\n"));
    assert!(!note("1 1 1 1\n0 0 0 0\n1 1 1 1\n"));
}

#[test]
fn scenarios_run_the_search_that_is_named() {
    let desk = Desk::new();
    desk.write("room.map", format!("type octile\nheight 9\nwidth 9\nmap\n{}", ".........\n".repeat(9)));
    desk.write("room.scen", "version 1\n0\troom.map\t9\t9\t0\t0\t8\t8\t11.3137\n");
    let expanded = |flags: &str| {
        let line: Value =
            serde_json::from_str(&desk.run(&format!("solve room.map --scenarios room.scen --json {flags}")))
                .unwrap();
        line["expanded"].as_u64().unwrap()
    };
    // The far corner is the last place of all, the ninth on the diagonal, and the only jump point but the start.
    assert_eq!(
        ["--algorithm dijkstra", "--algorithm astar", "--algorithm jps", ""].map(expanded),
        [81, 9, 2, 2]
    );
}
