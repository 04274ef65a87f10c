//! JSON and YAML.

use mazekit::{Format, Puzzle, Reader};

fn read(text: &str) -> (Puzzle, String) {
    let (puzzle, notes) =
        Reader::new().read_with_notes(text.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text}"));
    // These mazes are too small to have an outer wall.
    let is_doubt = |note: &String| note.starts_with("warning") && !note.contains("the border is floor");
    (puzzle, notes.into_iter().filter(is_doubt).collect())
}

/// Tiles as symbols, cells as their walls in hex, and a graph as its edges.
fn sketch(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Maze(maze) => {
            let symbol = |at| match at {
                _ if !maze.is_tiles() => {
                    format!(
                        "{:X}",
                        maze.walls(at).enumerate().map(|(side, wall)| u8::from(wall) << side).sum::<u8>()
                    )
                }
                _ if maze.start() == Some(at) => "S".into(),
                _ if maze.ends().any(|end| end == at) => "E".into(),
                _ => if maze.is_floor(at) { "." } else { "#" }.into(),
            };
            let row = |row| (0..maze.width()).map(|column| symbol((row, column))).collect::<String>();
            (0..maze.height()).map(row).collect::<Vec<_>>().join("/")
        }
        Puzzle::Graph(graph) => {
            let names: Vec<_> = graph.names().collect();
            graph
                .edges()
                .map(|(a, b, cost)| format!("{}-{} {cost}", names[a], names[b]))
                .collect::<Vec<_>>()
                .join(", ")
        }
        _ => unreachable!(),
    }
}

fn assert_all_read(wanted: &str, texts: &[&str]) {
    for text in texts {
        let (puzzle, warnings) = read(text);
        assert_eq!((&*sketch(&puzzle), &*warnings), (wanted, ""), "{text}");
    }
}

#[test]
fn tiles_are_read_in_each_form() {
    assert_all_read(
        "S#E/...",
        &[
            r#"{"rows": [{"row": "S#E"}, {"row": "..."}]}"#,
            r#"[[{"type": "start"}, {"type": "wall"}, {"type": "end"}], [{"wall": false}, {"wall": false}, {"wall": false}]]"#,
            r#"[[{"wall": false, "start": true}, {"wall": true}, {"wall": false, "end": true}], [{"wall": 0}, {"wall": 0}, {"wall": 0}]]"#,
            r##"{"maze": [{"mazeRow": ["S", "#", "E"]}, {"mazeRow": [".", ".", "."]}]}"##,
            r#"{"width": 3, "height": 2, "walls": [{"x": 1, "y": 0}], "start": {"x": 0, "y": 0}, "goal": {"x": 2, "y": 0}}"#,
            r#"{"grid": [[0,1,0], [0,0,0]], "startX": 0, "startY": 0, "endX": 2, "endY": 0}"#,
            r#"{"grid": [[1,0,1], [1,1,1]], "wall": 0, "start": [0,0], "end": [0,2]}"#,
            r#"{"grid": [[1,0,1], [1,1,1]], "legend": {"0": "wall", "1": "floor"}, "start": [0,0], "end": [0,2]}"#,
            "// Level 1\n{grid: ['S#E', '...',], /* more to come */}",
            "Here it is:\n\n```json\n{\"maze\": [\"S#E\", \"...\"]}\n```\nEnjoy!",
            "```yaml\nmaze: |\n  S#E\n  ...\n```",
            "grid:\n- 010\n- 000\nstart: [0, 0]\nend: {row: 0, col: 2}",
            "rows: 2\ncols: 3\nwalls: [{row: 0, col: 1}]\nstart: [0, 0]\nend: [0, 2]",
        ],
    );
}

#[test]
fn cells_are_read_by_their_walls_or_their_moves() {
    assert_all_read(
        "D3/D6",
        &[
            r#"{"cells": [[{"walls": "NSW"}, {"walls": "NE"}], [{"walls": "NSW"}, {"walls": "ES"}]]}"#,
            r#"[{"x": 1, "y": 1, "moves": ["up", "left"]}, {"x": 0, "y": 0, "moves": ["right"]},
            {"x": 1, "y": 0, "moves": ["left", "down"]}, {"x": 0, "y": 1, "moves": ["right"]}]"#,
        ],
    );
}

#[test]
fn graphs_are_read_in_each_form() {
    assert_all_read(
        "A-B 2, B-C 1",
        &[
            r#"{"nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}], "links": [{"source": 0, "target": 1, "weight": 2}, {"source": 1, "target": 2, "weight": 1}]}"#,
            r#"{"A": {"B": 2}, "B": {"A": 2, "C": 1}, "C": {"B": 1}}"#,
            r#"[{"id": "A", "neighbors": {"B": 2}}, {"id": "B", "neighbors": {"A": 2, "C": 1}}, {"id": "C", "neighbors": ["B"]}]"#,
            r#"{"nodes": ["A", "B", "C"], "matrix": [[0, 2, Infinity], [2, 0, 1], [null, 1, 0]]}"#,
            "A:\n  B: 2\nB:\n  A: 2\n  C: 1\nC:\n  B: 1",
            "A:\n\u{a0}\u{a0}B:\u{a0}2\nB:\n  A: 2\n  C: 1\nC:\n  B: 1",
            "- from: A\n  to: B\n  cost: 2\n- from: B\n  to: C\n  cost: 1",
        ],
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, cause) in [
        (r#"{"width": 3, "height": 3, "walls": {"h": [[0,1]], "v": [[1,1]]}}"#, "lines between"),
        (r#"{"width": 3, "height": 3, "walls": [[0,0,0,1], [1,0,1,1], [1,1,2,1]]}"#, "lines between"),
        (r#"{"walls": [[0,1], [1,1]]}"#, "a width and a height"),
        (r#"{"matrix": [[0,1,0], [1,0,1], [0,1,0]]}"#, "a grid or a graph"),
        (r#"{"0": [0,1,0], "1": [0,1,0], "2": [0,0,0]}"#, "rows, not neighbours"),
        (r#"{"grid": [[0,1,0], [0,1], [0,0,0]]}"#, "row 1 of the grid"),
        (r#"[{"x": 0, "y": 0, "moves": "X"}, {"x": 1, "y": 0, "moves": "x"}]"#, "its sides as 'X'"),
        ("maze:\n  - S..\n  - #..\n  - ..E", "needs quotes"),
        ("Look:\n```json\n{\"grid\":\n[[0,1] [0,0]]}\n```", "line 4"),
        ("```json\n{\"maze\": [\"S.E\"]}\n```\n```json\n{}\n```", "second listing"),
    ] {
        let error = Reader::new().read(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause), "{error}: {text}");
    }
}

#[test]
fn doubts_are_warned_of() {
    for (text, doubt) in [
        (r#"{"grid": [[0,1,0], [0,0,0]], "end": 2}"#, "'end'"),
        (r#"{"grid": [[0,1,0], [0,0,0]], "portals": [[0,0]]}"#, "'portals'"),
        (r#"{"grid": [[0,0,0], [0,1,0], [0,0,0]], "start": [0,1], "end": [2,2]}"#, "[x, y]"),
        (r#"[{"from": "A", "to": "B", "cost": 2}, {"from": "B", "to": "C", "cost": null}]"#, "are empty"),
        (r#"{"A": ["B"], "B": []}"#, "one way only"),
    ] {
        assert!(read(text).1.contains(doubt), "{text}");
    }
}

#[test]
fn yaml_quotes_what_older_readers_take_for_other_types() {
    let (puzzle, _) = read(r#"{"edges": [["yes", "1:30"], ["1_000", "2001-12-14"], ["Off", "hall"]]}"#);
    let mut yaml = Vec::new();
    Format::Yaml.write(puzzle.clone(), &mut yaml).unwrap();
    let yaml = String::from_utf8(yaml).unwrap();
    for name in ["yes", "1:30", "1_000", "2001-12-14", "Off"] {
        assert_eq!(yaml.matches(&format!(": '{name}'\n")).count(), 2, "{name} in {yaml}");
    }
    assert!(yaml.contains("id: hall\n"));
    assert_eq!(sketch(&read(&yaml).0), sketch(&puzzle));
}

#[test]
fn a_document_with_no_ends_gets_none() {
    let text = r#"{"format": "mazekit-maze", "version": 1, "kind": "tiles", "shape": "square", "width": 3,
        "height": 2, "start": {"row": 0, "col": 0}, "ends": [], "rows": ["010", "000"]}"#;
    assert_eq!(sketch(&read(text).0), "S#./...");
    assert_eq!(sketch(&read(&text.replace("\"ends\": [],", "")).0), "S#./..E");
}
