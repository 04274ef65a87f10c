//! Ranges, ramps and sorting in recipes.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::command::Desk;

/// A recipe's lines of JSON, which must not depend on the threads.
fn made(recipe: &str) -> Vec<Value> {
    let desk = Desk::new();
    desk.write("r.yaml", format!("seed: 3\n{recipe}\noutputs: [{{file: all.jsonl}}]"));
    let [one, many] = [1, 5].map(|jobs| {
        desk.run(&format!("batch r.yaml --jobs {jobs}"));
        desk.read("all.jsonl")
    });
    assert_eq!(one, many);
    one.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn measures(lines: &[Value], name: &str) -> Vec<u64> {
    lines.iter().map(|line| line["stats"][name].as_u64().unwrap()).collect()
}

#[test]
fn a_range_is_drawn_for_each_maze_and_its_line_makes_it_again() {
    let lines = made("count: 60\ngen: {size: 5..9, braid: 0.1..0.5}");
    assert_eq!(BTreeSet::from_iter(measures(&lines, "cells")), BTreeSet::from([25, 36, 49, 64, 81]));
    let value = |line: &Value, key: &str| line["gen"][key].as_str().unwrap().to_owned();
    let shares: BTreeSet<String> = lines.iter().map(|line| value(line, "braid")).collect();
    assert!(
        shares.len() > 20 && shares.iter().all(|share| (0.1..=0.5).contains(&share.parse::<f64>().unwrap()))
    );
    let desk = Desk::new();
    for line in &lines[..5] {
        let flags = format!(
            "--seed {} --size {} --braid {}",
            line["seed"],
            value(line, "size"),
            value(line, "braid")
        );
        let grid = desk.run(&format!("gen {flags}")).replace(' ', "");
        assert_eq!(Value::from(grid.lines().collect::<Vec<_>>()), line["grid"]);
    }
}

#[test]
fn a_range_of_one_value_changes_no_maze() {
    let grids = |recipe| made(recipe).iter().map(|line| line["grid"].clone()).collect::<Vec<_>>();
    assert_eq!(grids("count: 9\ngen: {size: 6..6}"), grids("count: 9\ngen: {size: 6}"));
}

#[test]
fn a_ramp_runs_through_each_section_and_the_last_word_wins() {
    let sections = "[{count: 3}, {count: 2, gen: {size: 3}}, {count: 4, ramp: {size: 7..4}}, {count: 1}]";
    let lines = made(&format!("gen: {{size: 20}}\nramp: {{size: 4x6..8x12}}\nsections: {sections}"));
    assert_eq!(measures(&lines, "cells"), [24, 54, 96, 9, 9, 49, 36, 25, 16, 24]);
}

#[test]
fn repeats_do_not_move_a_ramp() {
    // There are only 15 mazes of 2x3 cells, so many draws are repeats.
    let lines = made("count: 24\ngen: {algorithm: wilson}\nramp: {size: 2x3..2x4}");
    assert_eq!(measures(&lines, "cells"), [[6; 12], [8; 12]].concat());
    assert_eq!(lines.iter().map(|line| line["grid"].to_string()).collect::<BTreeSet<_>>().len(), 24);
}

#[test]
fn sort_orders_the_same_mazes_within_each_section() {
    let plain = made("sections: [{count: 20}, {count: 20}]");
    let sorted = made("sort: difficulty\nsections: [{count: 20}, {count: 20, sort: dead_ends}]");
    for (section, name) in [(0..20, "difficulty"), (20..40, "dead_ends")] {
        let mut wanted = plain[section.clone()].to_vec();
        wanted.sort_by_key(|line| line["stats"][name].as_u64());
        assert!(wanted.iter().zip(&sorted[section]).all(|(wanted, line)| wanted["seed"] == line["seed"]));
    }
    assert!(sorted.iter().zip(1..).all(|(line, number)| line["n"] == number));
}

#[test]
fn numbers_in_names_can_be_padded() {
    let desk = Desk::new();
    desk.write("r.yaml", "count: 2\noutputs: [{file: 'm{n:03}-{n}.pdf'}]");
    desk.run("batch r.yaml");
    assert_eq!(desk.names(), ["m001-1.pdf", "m002-2.pdf", "r.yaml"]);
}

#[test]
fn a_faulty_range_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    for (rest, expected) in [
        ("gen: {size: 9..5}", "line 4, column 7: size cannot be '9..5': only a"),
        ("gen: {size: 5..}", "such as 5..9"),
        ("gen: {braid: 0..2}", "between 0 and 1"),
        ("gen: {size: 0..4}", "with size 0x0"),
        ("ramp: {size: 4..4000000000}", "with size 4000000000x4000000000"),
        ("ramp: {size: 4..5x6}\ngen: {shape: round}", "rings"),
        ("ramp: {size: 6..8}\ngen: {algorithm: contest}", "with size 7x7"),
        ("ramp: {algorithm: prim}", "cannot have a range"),
        ("sort: dificulty", "did you mean 'difficulty'"),
        ("sort: turns\ngen: {unsolvable: true}", "needs a path"),
        ("  - {file: a.npy}\ngen: {size: 4..5}", "one size"),
        ("  - {file: '{n:3}.png'}", "in braces"),
        ("  - {file: '{n:0999999999999}.png'}", "in braces"),
    ] {
        desk.write("r.yaml", format!("count: 3\noutputs:\n  - {{file: all.jsonl}}\n{rest}"));
        desk.refuses("batch r.yaml", "", expected);
        assert_eq!(desk.names(), ["r.yaml"]);
    }
}

#[test]
fn a_route_along_the_edge_is_not_central() {
    let central = |start, end| {
        let room = mazekit::Maze::from_tiles(6, 6, |_| true).unwrap().with_ends(start, [end]).unwrap();
        mazekit::Stats::of(room).get(mazekit::Measure::Central)
    };
    // Of six tiles across, the middle four are central.
    assert_eq!(
        [central((0, 0), (0, 5)), central((2, 0), (2, 5)), central((1, 1), (4, 4))],
        [Some(0), Some(66), Some(100)]
    );
}
