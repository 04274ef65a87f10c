use serde_json::{Value, json};

use super::Desk;

#[test]
fn the_worked_matrices_give_their_published_answers() {
    let desk = Desk::new();
    for file in ["Maze1.txt", "Maze1-as-pasted.txt"] {
        assert_eq!(
            desk.feed("solve", desk.read(&format!("samples/{file}"))).out,
            "Order of nodes: S, G1, E\nNumber of operations: 3\n"
        );
    }
    for file in ["cheese.txt", "cheese-as-pasted.txt"] {
        let outcome = desk.feed(&format!("solve samples/{file}"), "");
        assert_eq!(outcome.out, "Order of nodes: S, G1, G2, G3, G4, E\nNumber of operations: 20\n");
        assert!(outcome.err.contains("D3–G2, G3–G2"));
    }
    let directed = desk.feed("solve samples/cheese.txt --directed", "");
    assert!(directed.code == 1 && directed.out.starts_with("No path"));
    assert_eq!(desk.feed("solve -q samples/cheese.txt", "").err, "");
}

#[test]
fn the_worked_grid_gives_its_published_answer() {
    let desk = Desk::new();
    let last = desk.run("solve samples/eight-way.txt --last");
    let nodes = "(1, 0), (1, 1), (2, 2), (1, 3), (2, 4), (3, 5), (4, 4), (4, 3), (5, 2), (6, 3), (6, 4), \
     (7, 5)";
    assert!(last.starts_with(&format!("Order of nodes: {nodes}\n")));
    assert!(
        last.contains("\n\n1 1 1 1 1 1 1 1 1 1\n2 2 1 2 1 1 1 1 0 1\n")
            && last.ends_with("1 0 1 2 2 1 1 1 1 0\n1 1 1 1 1 2 1 1 1 1\n")
    );
    assert!(desk.run("solve samples/eight-way-literal.txt --all").ends_with("(7, 5)\nPaths: 2\n"));
    assert_eq!(desk.run("solve samples/eight-way.txt --count --limit 1"), "Paths: at least 1\n");
    let four = desk.feed("solve samples/eight-way.txt --moves 4", "");
    assert!(four.code == 1 && four.out.starts_with("No path") && four.out.contains("--moves 8"));
}

#[test]
fn results_have_their_documented_forms() {
    let desk = Desk::new();
    let answer: Value = serde_json::from_str(&desk.feed("solve --json", "S.\n#E").out).unwrap();
    let expected = json!({
        "solved": true, "algorithm": "dfs", "moves": "4", "path": [[0, 0], [0, 1], [1, 1]],
        "steps": 2, "cost": 2.0, "pushes": 3, "pops": 0, "operations": 3, "expanded": 3,
    });
    assert_eq!(answer, expected);
    assert_eq!(
        desk.feed("solve --summary --moves 8 --algorithm astar", "S.\n#E").out.lines().nth(1),
        Some("Cost: 1.414214")
    );
    assert!(
        desk.feed("solve", "+--+--+\n|S  * |\n+--+  +\n|E    |\n+--+--+")
            .out
            .ends_with("|S ** |\n+--+* +\n|E ** |\n+--+--+\n")
    );
    let trace = desk.feed("solve --trace", "S D1 1\nS E 1").out;
    assert_eq!(
        trace
            .lines()
            .skip(1)
            .take(4)
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>(),
        ["1 push S S", "2 push D1 S, D1", "3 pop D1 S", "4 push E S, E"]
    );

    let grid = desk.feed("gen --size 3x2", "");
    let seed = grid.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(desk.run(&format!("gen --size 3x2 --seed {seed}")), grid.out);
    let rows: Vec<&str> = grid.out.lines().collect();
    assert!(
        rows.len() == 5
            && rows[0] == "1 1 1 1 1 1 1"
            && rows[1].starts_with("0 0")
            && rows[3].ends_with("0 0")
    );
    assert_eq!(serde_json::from_str::<Value>(&desk.feed("stats --json", grid.out).out).unwrap()["cells"], 6);
}

#[test]
fn no_path_says_why() {
    let desk = Desk::new();
    let island = "#######\nS.....#\n#.....#\n#..E..#\n#.....#\n#.....#\n#######";
    for (flags, maze, reason) in [
        ("", "S#E", "No path"),
        ("", "#..\n...", "--start and --end"),
        ("--algorithm wall-follower", island, "a path does exist"),
        ("--all", "S#E", "Paths: 0"),
    ] {
        let outcome = desk.feed(&format!("solve {flags}"), maze);
        assert!(
            outcome.code == 1 && outcome.out.starts_with("No path") && outcome.out.contains(reason),
            "{outcome:?}"
        );
    }
}

#[test]
fn scenarios_are_checked_against_their_listed_costs() {
    let desk = Desk::new();
    let map = "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n";
    for (listed, code) in [(2.41421, 0), (2.5, 1)] {
        desk.write("m.scen", format!("version 1\n0\tm.map\t3\t2\t0\t0\t2\t1\t{listed}\n"));
        let outcome = desk.feed("solve --scenarios m.scen --json", map);
        assert!(outcome.code == code && outcome.out.contains("\"cost\":2.414214"), "{outcome:?}");
    }
}

#[test]
fn an_extension_keeps_the_kind_of_the_data() {
    let desk = Desk::new();
    for line in [
        "gen --size 2 -o m.csv",
        "to-graph m.csv -o g.csv",
        "convert g.csv -o g.txt",
        "convert m.csv -o m.txt",
        "convert m.txt -o m.tmj",
    ] {
        desk.run(line);
    }
    assert!(desk.read("m.csv").starts_with("1,1,1,1,1\n") && desk.read("m.txt").starts_with("1 1 1 1 1\n"));
    assert!(desk.read("g.csv").starts_with(",S,") && desk.read("g.txt").ends_with("E\n"));
    assert!(
        desk.read("m.tmj").contains("mazekit-tiles.png")
            && desk.bytes("mazekit-tiles.png").starts_with(b"\x89PNG")
    );
}

#[test]
fn mistakes_get_advice() {
    let desk = Desk::new();
    desk.refuses("gen --algorithm wilsen", "", "did you mean 'wilson'?");
    desk.refuses("convert --to movngai", "S.E", "did you mean 'movingai'?");
    desk.refuses("gen --algorithm eller --shape hex", "", "backtracker, hunt-and-kill");
    desk.refuses("gen --solve", "", "picture options need a picture");
    desk.refuses("render out.tiff", "S.E", ".png, .svg");
    desk.refuses("convert --to grid", "S A\nS B\nS C\nS D\nS E", "5 edges");
}

#[test]
fn every_command_has_examples_a_man_page_and_completions() {
    let desk = Desk::new();
    desk.run("man .");
    let completions = desk.run("completions bash");
    for command in ["gen", "to-graph", "solve", "render", "convert", "stats", "batch", "completions", "man"] {
        assert!(
            desk.run(&format!("{command} --help")).lines().last().unwrap().starts_with("  mazekit "),
            "{command}"
        );
        assert!(
            desk.read(&format!("mazekit-{command}.1")).contains(".SH SYNOPSIS")
                && completions.contains(command)
        );
    }
}

/// A traced search takes its nodes one at a time, and an untraced one takes them in batches.
#[test]
fn a_trace_changes_neither_the_path_nor_the_count() {
    let desk = Desk::new();
    for shape in ["square", "hex", "triangle", "round"] {
        let maze = desk.run(&format!("gen --seed 3 --size 9 --braid 0.6 --shape {shape}"));
        let graph = desk.feed("to-graph --to edges", &*maze).out;
        for input in [maze, graph] {
            let answer = desk.feed("solve --algorithm bfs", &*input).out;
            assert!(answer.starts_with("Order of nodes"));
            assert!(desk.feed("solve --algorithm bfs --trace", &*input).out.ends_with(&answer));
        }
    }
}
