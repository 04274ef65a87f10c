//! Levels, seams and costs on the command line.

use serde_json::{Value, json};

use super::Desk;

#[test]
fn the_usual_output_holds_the_maze() {
    let desk = Desk::new();
    for (flags, format) in [
        ("", "grid"),
        ("--levels 2", "levels"),
        ("--terrain 4", "costs"),
        ("--terrain 4 --levels 2", "costs"),
        ("--wrap x", "json"),
        ("--weave 1", "json"),
        ("--shape hex --levels 2", "json"),
    ] {
        let wanted = desk.run(&format!("gen --size 4 --seed 1 {flags} --to {format}"));
        assert_eq!(desk.run(&format!("gen --size 4 --seed 1 {flags}")), wanted);
        assert_eq!(desk.feed("convert", &*wanted).out, wanted, "{flags}");
        assert_eq!(desk.feed("stats", &*wanted).code + desk.feed("to-graph", &*wanted).code, 0, "{flags}");
    }
    desk.write("r.yaml", "gen: {levels: 2}\noutputs: [{file: a.txt}]");
    desk.run("batch r.yaml");
    assert!(desk.run("inspect a.txt").starts_with("format   levels"));
}

#[test]
fn a_format_that_would_flatten_is_refused_before_the_work() {
    let desk = Desk::new();
    // No maze meets this demand, so the refusal shows that none was made.
    desk.refuses("gen --levels 2 --require loops=1.. --to grid", "", "--to levels");
    desk.refuses("gen --terrain 3 --require loops=1.. --to levels", "", "--to costs");
    for kind in ["levels: 2", "terrain: 3", "weave: 1"] {
        desk.write(
            "r.yaml",
            format!("count: 2\ngen: {{{kind}, require: loops=1..}}\noutputs: [{{file: a.npy}}]"),
        );
        desk.refuses("batch r.yaml", "", "npy cannot hold");
    }
}

#[test]
fn the_solved_maze_is_printed() {
    let desk = Desk::new();
    for (flags, maze, drawn) in [
        ("--from levels", "S.#\n###\n\n#..\n##E", "Level 0\nSU#\n###\n\nLevel 1\n#**\n##E\n"),
        ("--wrap x", "#####\n.S#E.\n#####", "#####\n*S#E*\n#####\n"),
        ("--algorithm dijkstra", "S 9 1\n2 # 1\n1 1 E", "S 9 1\n* # 1\n* * E\n"),
        ("--wrap x", "+--+--+--+\n S |  |E  \n+--+--+--+", "+--+--+--+\n*S |  |E *\n+--+--+--+\n"),
    ] {
        let outcome = desk.feed(&format!("solve {flags}"), maze);
        assert!(outcome.out.ends_with(drawn), "{outcome:?}");
    }
}

#[test]
fn ignoring_costs_is_noted_only_where_a_path_is_cheaper() {
    let note = |maze: &str| Desk::new().feed("solve --algorithm bfs", maze).err.contains("ignores costs");
    assert!(note("S 9 E\n1 # 1\n1 1 1"));
    assert!(!note("S 2 E\n1 # 1\n1 1 1"));
}

#[test]
fn scenarios_count_costs() {
    let desk = Desk::new();
    desk.write("m.txt", "1 9 1\n1 # 1\n1 1 1");
    desk.write("q.scen", "version 1\n0 m 3 3 0 0 2 0 6\n");
    desk.run("solve m.txt --scenarios q.scen");
}

#[test]
fn inspect_names_the_kind() {
    let desk = Desk::new();
    desk.run("gen --size 6x5 --seed 1 --levels 2 --wrap y --weave 1 --terrain 7 -o m.json");
    let report: Value = serde_json::from_str(&desk.run("inspect m.json --json")).unwrap();
    let document: Value = serde_json::from_str(&desk.read("m.json")).unwrap();
    let found = json!(["height", "levels", "wrap", "terrain", "crossings"].map(|key| &report[key]));
    let crossings = document["crossings"].as_array().unwrap().len();
    assert_eq!(found, json!([5, 2, "y", {"least": 1.0, "most": 7.0}, crossings]));
}
