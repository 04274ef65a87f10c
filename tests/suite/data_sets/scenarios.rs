use std::collections::{HashMap, HashSet, VecDeque};

use mazekit::Position;
use serde_json::{Value, json};

use super::{batch, column, objects};
use crate::command::Desk;

const ROOM: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n";

/// Relaxes every move until nothing changes. No corner is cut.
fn octile_length(rows: &[&str], start: Position, end: Position) -> f64 {
    let is_floor =
        |row: usize, column: usize| rows.get(row).and_then(|row| row.as_bytes().get(column)) == Some(&b'.');
    let (mut best, mut pending) = (HashMap::from([(start, 0.0)]), VecDeque::from([start]));
    while let Some(at @ (row, column)) = pending.pop_front() {
        for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
            let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let length = best[&at] + (down as f64).hypot(right as f64);
            let is_open = is_floor(next.0, next.1) && is_floor(row, next.1) && is_floor(next.0, column);
            if is_open && best.get(&next).is_none_or(|&known| length < known - 1e-9) {
                best.insert(next, length);
                pending.push_back(next);
            }
        }
    }
    best[&end]
}

#[test]
fn written_scenarios_have_optimal_lengths_in_their_buckets() {
    let desk = Desk::new();
    desk.run("gen --algorithm scatter --size 24x16 --seed 3 -o field.map");
    let command = "convert field.map --to scenarios --count 60 --seed 1";
    let (text, map) = (desk.run(command), desk.read("field.map"));
    assert!(text == desk.run(command) && text != desk.run(&format!("{command}1")));
    let (rows, mut buckets): (Vec<&str>, Vec<usize>) = (map.lines().skip(4).collect(), Vec::new());
    for line in text.strip_prefix("version 1\n").unwrap().lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let whole = |index: usize| fields[index].parse::<usize>().unwrap();
        let length = octile_length(&rows, (whole(5), whole(4)), (whole(7), whole(6)));
        assert_eq!(fields[1..4], ["field.map", "24", "16"]);
        assert_eq!((whole(0), fields[8]), (length as usize / 4, &*format!("{length:.8}")));
        buckets.push(whole(0));
    }
    assert!(buckets.is_sorted() && text.lines().collect::<HashSet<_>>().len() == 61);
    desk.write("field.scen", text);
    desk.run("solve field.map --scenarios field.scen");
}

#[test]
fn scenarios_suit_any_flat_squares() {
    let desk = Desk::new();
    desk.run("gen --seed 1 -o cells.json");
    desk.run("gen --algorithm caves --size 30 --seed 1 -o grid.txt");
    assert!(desk.feed("convert grid.txt -o grid.txt.scen", "").err.contains("--moves 8-strict"));
    desk.run("convert cells.json -o cells.json.scen");
    batch(
        &desk,
        "gen: {algorithm: caves, size: 30}\noutputs: [{file: '{n}.map'}, {file: '{n}.map.scen', count: 100}]",
    );
    for map in ["cells.json", "grid.txt", "1.map"] {
        assert!(desk.read(&format!("{map}.scen")).contains(&format!("\t{map}\t")));
        assert_eq!(
            desk.run(&format!("solve {map} --scenarios {map}.scen --summary")),
            "Scenarios: 100, of which 0 differ\n"
        );
    }
    let all = desk.feed("convert --to scenarios", ROOM);
    assert!(all.err.contains("only 20 different") && all.out.lines().count() == 21, "{all:?}");
    desk.refuses("convert --to scenarios --count 0", ROOM, "--count must be");
    desk.refuses("convert samples/Maze1.txt --to scenarios", "", "not a graph");
    desk.refuses("gen --levels 2 --to scenarios", "", "cannot hold levels");
    desk.refuses("solve 1.map.scen", "", "--scenarios FILE");
}

#[test]
fn a_query_needs_no_listed_cost() {
    let desk = Desk::new();
    desk.write("q.scen", "version 1\n0\tm.map\t3\t2\t0\t0\t2\t0\n0 m.map 1 1 2 1\n0 m.map 3 2 0 0 1 0 1\n");
    let outcome = desk.feed("solve --scenarios q.scen --json", ROOM);
    let rows = objects(&outcome.out);
    assert_eq!((outcome.code, column(&rows, "cost")), (0, json!([2.0, 1.0, 1.0])));
    assert_eq!(column(&rows, "matches"), json!([Value::Null, Value::Null, true]));
    assert!(rows.iter().all(|row| row["seconds"].is_f64() && row["expanded"].is_u64()));
    assert!(desk.feed("solve --scenarios q.scen", ROOM).out.ends_with("0 differ and 2 list no cost\n"));
    desk.write("q.scen", "0 m.map 3 1 0 2 0 2\n");
    desk.refuses("solve --scenarios q.scen", ROOM, "lacks a field");
}
