use serde_json::{Value, json};

use super::{THEIR_SET, batch, column, digits, npy, objects};
use crate::command::Desk;

/// Four steps along the top, or eight round the bottom.
const RING: &str = "20003 01110 00000";

/// The rows, without the totals.
fn scores(desk: &Desk, set: &str, answers: impl Into<Vec<u8>>) -> Vec<Value> {
    let mut rows = objects(&desk.feed(&format!("check {set} --json"), answers).out);
    rows.pop();
    rows
}

#[test]
fn predicted_arrays_are_scored_with_their_first_illegal_step() {
    let desk = Desk::new();
    let cases = [
        ("24443 01110 00000", json!([true, true, Value::Null])),
        ("20003 41114 44444", json!([true, false, Value::Null])),
        ("24003 04110 04444", json!([false, false, {"step": 2, "why": "(1, 1) is a wall"}])),
        (
            "24403 01110 00000",
            json!([false, false, {"step": 2, "why": "it stops at (0, 2), which is no end"}]),
        ),
        (
            "24443 01110 00400",
            json!([false, false, {"step": 0, "why": "the drawing is not one line: (2, 2) is off it"}]),
        ),
        ("24443 01410 00000", json!([false, false, {"step": 0, "why": "the wall at (1, 2) is marked too"}])),
        (RING, json!([false, false, {"step": 0, "why": "it says that there is no path, but there is one"}])),
    ];
    desk.write("x.npy", npy("7, 3, 5", &digits(&RING.repeat(7))));
    let classes: Vec<u8> = cases.iter().flat_map(|(tiles, _)| digits(tiles)).collect();
    let mask: Vec<u8> = classes.iter().map(|&tile| u8::from(tile == 4)).collect();
    for predicted in [&classes, &mask] {
        let rows = scores(&desk, "x.npy", npy("7, 3, 5", predicted));
        let found: Vec<Value> =
            rows.iter().map(|row| json!([row["valid"], row["shortest"], row["fault"]])).collect();
        assert_eq!(found, cases.clone().map(|(_, expected)| expected));
    }
    desk.write("ring.txt", "S...E\n.###.\n.....\n");
    assert_eq!(desk.feed("check ring.txt", npy("3, 5", &classes[..15])).code, 0);
    for (set, answers, fault) in [
        ("ring.txt", npy("7, 3, 5", &classes), "7 answers, but there is one maze"),
        ("x.npy", npy("2, 3, 5", &classes[..30]), "there are 2 for the set's 7"),
        ("x.npy", npy("7, 3, 5", &[5; 105]), "the value 5"),
    ] {
        let outcome = desk.feed(&format!("check {set}"), answers);
        assert!(outcome.code == 2 && outcome.err.contains(fault), "{outcome:?}");
    }
}

#[test]
fn lines_without_numbers_are_taken_in_order() {
    let desk = Desk::new();
    desk.write("x.npy", npy("5, 3, 5", &digits(&RING.repeat(5))));
    let rows =
        scores(&desk, "x.npy", "RRRR\n\"DDRRRRUU\"\n\n{\"path\": \"RD\"}\n[[0,0],[0,1],[0,2],[0,3],[0,4]]\n");
    assert_eq!(column(&rows, "steps"), json!([4, 8, Value::Null, Value::Null, 4]));
    assert_eq!(rows[3]["fault"]["step"], 2);
    let rows = scores(&desk, "x.npy", "{\"n\": 4, \"moves\": \"RRRR\"}\n{\"n\": 4, \"moves\": \"RRRR\"}\n");
    assert_eq!((column(&rows, "n"), column(&rows, "valid")), (json!([4, 4]), json!([true, false])));
}

#[test]
fn answers_are_read_as_programs_save_them() {
    let desk = Desk::new();
    desk.write("set.txt", "# two rooms\n{\"n\": 7, \"grid\": [\"00\"]}\n{\"n\": 8, \"grid\": [\"000\"]}\n");
    for answers in [
        "```json\n{\"n\": 7.0, \"path\": \"R\", \"loss\": NaN}\n{\"n\": \"8\", \"path\": \"RR\"}\n```\n",
        "[{\"n\": 7, \"path\": \"R\"},\n {\"n\": 8, \"path\": \"RR\"}]",
    ] {
        let rows = scores(&desk, "set.txt", answers);
        assert_eq!((column(&rows, "n"), column(&rows, "steps")), (json!([7, 8]), json!([1, 2])), "{answers}");
    }
}

#[test]
fn tokens_are_scored_whole_or_as_completions() {
    let desk = Desk::new();
    desk.write("set.txt", THEIR_SET);
    assert_eq!(column(&scores(&desk, "set.txt", THEIR_SET), "shortest"), json!([true, true, true]));
    let completions = "(0,2) (1,2) <PATH_END> <PADDING>\n<PATH_START> (2,1) (2,2) (2,1) (1,1)\n\
        (2,1) <ADJLIST_END> (1,1) (1,0) <PATH_END>\n";
    let rows = scores(&desk, "set.txt", completions);
    assert_eq!((column(&rows, "valid"), &rows[1]["fault"]["step"]), (json!([true, false, false]), &json!(3)));
}

#[test]
fn the_targets_of_any_form_are_right_for_the_set_in_any_other() {
    let desk = Desk::new();
    batch(
        &desk,
        "gen: {size: 5, ends: random, braid: 0.5}\nsections: [{count: 8}, {count: 2, gen: {unsolvable: true}}]\n\
         outputs: [{file: s.jsonl}, {file: s.tokens, solve: true}, {file: s.npy, solve: true}]",
    );
    let forms = ["s.jsonl", "s.npy", "s.tokens"];
    for (set, answers) in forms.iter().flat_map(|set| forms.map(|answers| (*set, answers))) {
        // A list of positions is in the set's own unit, which for tokens is cells.
        let right = if (set, answers) == ("s.tokens", "s.jsonl") { 2 } else { 10 };
        let totals = objects(&desk.feed(&format!("check {set} {answers} --json"), "").out).pop();
        assert_eq!(
            totals,
            Some(json!({"answers": 10, "valid": right, "shortest": right})),
            "{set} {answers}"
        );
    }
}

#[test]
fn answers_that_are_numbered_for_another_set_are_refused() {
    let desk = Desk::new();
    desk.write("set.txt", THEIR_SET);
    let outcome = desk.feed("check set.txt", "{\"n\": 2, \"path\": []}\n{\"n\": 6, \"path\": []}\n");
    assert!(outcome.code == 2 && outcome.err.contains("from 1 to 3"), "{outcome:?}");
}

#[test]
fn tokens_without_a_path_are_no_answer() {
    let desk = Desk::new();
    batch(&desk, "count: 2\ngen: {size: 4}\noutputs: [{file: s.tokens}]");
    assert!(desk.feed("check s.tokens s.tokens", "").out.contains("hold a maze, but no path"));
}
