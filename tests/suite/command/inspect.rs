//! How a file was understood, and several inputs at once.

use serde_json::{Value, json};

use super::Desk;

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn inspect_accounts_for_a_maze() {
    let outcome = Desk::new().feed("inspect --json", "My first maze\n\n#####\n#..##\n##..#\n#####\n");
    let report = &objects(&outcome.out)[0];
    let expected = json!({
        "format": "grid", "kind": "tiles", "width": 5, "height": 4, "start": [1, 1], "ends": [[2, 3]],
        "moves": "4", "rivals": [],
        "notes": [
            "note: no start is marked, so it is 1,1; --start picks another",
            "note: no end is marked, so it is 2,3; --end picks another",
        ],
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value, "{key}"));
    let skipped: Vec<_> = report["skipped"].as_array().unwrap().iter().map(|skip| &skip["line"]).collect();
    assert_eq!(skipped, [1, 2]);
    assert!(report["skipped"][0]["why"].as_str().unwrap().contains("title") && outcome.err.is_empty());
}

#[test]
fn inspect_accounts_for_a_graph_and_names_its_rivals() {
    let report = &objects(&Desk::new().feed("inspect --json --directed", "S A\nA B\nB E\n").out)[0];
    let expected = json!({
        "format": "edges", "kind": "graph", "vertices": 4, "edges": 3, "directed": true, "start": "S",
        "ends": ["E"], "moves": null, "skipped": [],
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value, "{key}"));
    assert!(report["rivals"].as_array().unwrap().contains(&json!("adjacency")));
}

fn desk_of_three() -> Desk {
    let desk = Desk::new();
    desk.write("open.txt", "S..\n##E");
    desk.write("shut.txt", "S#.\n##E");
    desk.write("bad.txt", "S..\n#S#\n..E");
    desk
}

#[test]
fn several_inputs_get_a_row_each_and_the_worst_status() {
    let desk = desk_of_three();
    for (files, status) in [("open.txt open.txt", 0), ("shut.txt open.txt", 1), ("bad.txt shut.txt", 2)] {
        assert_eq!(desk.feed(&format!("solve --summary {files}"), "").code, status, "{files}");
    }
    let outcome = desk.feed("solve -q --summary open.txt bad.txt shut.txt -", "S.E");
    let rows: Vec<Vec<&str>> = outcome.out.lines().map(|row| row.split_whitespace().collect()).collect();
    let expected: [&[&str]; 5] = [
        &["file", "steps", "cost", "operations"],
        &["open.txt", "3", "3", "4"],
        &["bad.txt", "error"],
        &["shut.txt", "none", "none", "2"],
        &["-", "2", "2", "3"],
    ];
    assert_eq!(rows, expected);
    assert!(outcome.err.starts_with("error: bad.txt: line 2"), "{}", outcome.err);
}

#[test]
fn several_inputs_get_the_object_that_each_would_alone() {
    let desk = desk_of_three();
    for command in ["inspect", "stats", "solve --summary"] {
        let lines = objects(&desk.feed(&format!("{command} --json open.txt gone.txt shut.txt"), "").out);
        assert_eq!((lines.len(), &lines[1]["file"]), (3, &json!("gone.txt")));
        assert!(lines[1]["error"].as_str().unwrap().contains("gone.txt"));
        for (line, file) in [(&lines[0], "open.txt"), (&lines[2], "shut.txt")] {
            let mut alone = objects(&desk.feed(&format!("{command} --json {file}"), "").out).remove(0);
            alone["file"] = json!(file);
            assert_eq!(*line, alone);
        }
    }
    desk.refuses("solve open.txt shut.txt", "", "--summary");
    desk.refuses("solve --summary --count open.txt shut.txt", "", "one path each");
    desk.refuses("stats open.txt shut.txt -o shut.txt", "", "never overwritten");
}

#[test]
fn stats_say_what_they_count() {
    let desk = Desk::new();
    for (input, unit) in [("#####\n.....\n#####", "cells"), ("S.\n.E", "tiles"), ("S A 1\nA E 1", "vertices")]
    {
        assert_eq!(objects(&desk.feed("stats --json", input).out)[0]["unit"], unit);
    }
}

#[test]
fn an_absurd_result_is_offered_another_reading() {
    let desk = Desk::new();
    let one_is_open = "1 1 0 0\n0 1 0 1\n0 1 1 0\n1 0 1 1";
    let outcome = desk.feed("solve", one_is_open);
    assert!(outcome.code == 1 && outcome.err.contains("--wall 0"), "{outcome:?}");
    desk.refuses("solve --start 0,0", one_is_open, "--wall 0");
    let ringed = "0 0 0 0 0 0\n0 1 1 1 1 0\n0 0 0 0 1 0\n0 1 1 1 1 0\n0 0 0 0 0 0";
    assert!(desk.feed("solve", ringed).err.contains("warning: the border is floor"));
    for plain in ["0 0 0 0 0\n0 1 1 0 0\n0 0 0 0 0\n0 0 0 0 0", "0 1 0 0\n1 1 0 0\n0 0 1 0", "S#E"] {
        assert_eq!(desk.feed("solve", plain).err, "", "{plain}");
    }
}
