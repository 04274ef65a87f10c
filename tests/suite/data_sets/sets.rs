use serde_json::{Value, json};

use super::{THEIR_SET, batch, column, objects};
use crate::command::Desk;

#[test]
fn each_form_of_a_set_measures_as_its_lines_say() {
    let desk = Desk::new();
    batch(
        &desk,
        "count: 12\ngen: {size: 5x4, ends: random, braid: 0.4}\n\
         outputs: [{file: s.jsonl}, {file: s.tokens, solve: true}, {file: s.npy, solve: true}]",
    );
    let lines = objects(&desk.read("s.jsonl"));
    for (file, tiles_a_step) in [("s.jsonl", 2), ("s.npy", 2), ("s.tokens", 1)] {
        let measured = objects(&desk.run(&format!("stats {file} --json")));
        let solved = objects(&desk.run(&format!("solve {file} --algorithm bfs --json")));
        assert_eq!(
            (column(&measured, "n"), column(&solved, "n")),
            (column(&lines, "n"), column(&lines, "n"))
        );
        for ((line, measures), solution) in lines.iter().zip(&measured).zip(&solved) {
            assert!(
                line["stats"].as_object().unwrap().iter().all(|(name, value)| measures[name] == *value),
                "{file}"
            );
            let steps = tiles_a_step * line["stats"]["solution_steps"].as_u64().unwrap();
            assert_eq!(solution["path"].as_array().unwrap().len() as u64, steps + 1, "{file}");
        }
        assert_eq!(desk.run(&format!("inspect {file}")).lines().count(), 13);
        assert_eq!(desk.feed("stats", desk.bytes(file)).out.lines().count(), 13);
        for command in ["convert --to ascii", "to-graph", "render -o a.png"] {
            desk.refuses(&format!("{command} {file}"), "", "a set of 12 mazes");
        }
        desk.refuses(&format!("solve --all {file}"), "", "one path each");
    }
    assert_eq!(
        desk.run("solve --summary s.jsonl samples/Maze1.txt s.tokens").lines().count(),
        1 + 12 + 1 + 12
    );
}

#[test]
fn a_line_names_its_section_and_holds_any_maze() {
    let desk = Desk::new();
    batch(
        &desk,
        "sections: [{title: Hexagons, gen: {shape: hex}}, {gen: {levels: 2}}, {gen: {terrain: 5}}, \
         {gen: {wrap: both}}, {gen: {weave: 1}}, {gen: {exits: 3, ends: random}}]\noutputs: [{file: s.jsonl}]",
    );
    let lines = objects(&desk.read("s.jsonl"));
    assert_eq!(column(&lines, "section"), json!(["Hexagons", "2", "3", "4", "5", "6"]));
    assert!(desk.run("check s.jsonl s.jsonl").ends_with("6 are valid and 6 shortest\n"));
    assert_eq!(objects(&desk.run("inspect s.jsonl --json"))[5]["ends"], lines[5]["ends"]);
    batch(&desk, "outputs: [{file: s.jsonl}]");
    assert_eq!(objects(&desk.read("s.jsonl"))[0].get("section"), None);
    assert!(desk.run("convert s.jsonl --to matrix").ends_with("E\n"));
}

#[test]
fn a_bad_maze_does_not_hide_the_rest() {
    let desk = Desk::new();
    let outcome =
        desk.feed("solve --json", THEIR_SET.replacen("(2,2) <--> (1,2) ; (1,1)", "(2,2) (1,2) ; (1,1)", 1));
    assert_eq!((outcome.code, column(&objects(&outcome.out), "steps")), (2, json!([1, Value::Null, 2])));
    assert!(outcome.err.contains("line 2, column 17"), "{}", outcome.err);

    let lines = "{\"maze\": [\"S.\", \"#E\"]}\n\n{\"maze\": [\n{\"n\": 9, \"grid\": [\"010\"]}\n";
    let outcome = desk.feed("solve --json", lines);
    let rows = objects(&outcome.out);
    assert_eq!(
        (column(&rows, "n"), column(&rows, "solved")),
        (json!([1, 2, 9]), json!([true, Value::Null, false]))
    );
    assert!(outcome.err.contains("line 3"), "{}", outcome.err);
}

#[test]
fn stored_sets_still_open() {
    let desk = Desk::new();
    for (file, steps) in [("maze-dataset.tokens", json!([1, 2, 2])), ("maze-dataset.npy", json!([2, 4, 4]))] {
        let bytes = std::fs::read(format!("{}/tests/stored/v1/{file}", crate::command::ROOT)).unwrap();
        assert_eq!(column(&objects(&desk.feed("solve --json", bytes).out), "steps"), steps);
    }
    let lines = include_str!("../../stored/v1/recipe.jsonl");
    let measured = objects(&desk.feed("stats --json", lines).out);
    let stated: Vec<Value> = objects(lines).iter().map(|line| line["stats"].clone()).collect();
    assert_eq!(column(&measured, "difficulty"), column(&stated, "difficulty"));
}
