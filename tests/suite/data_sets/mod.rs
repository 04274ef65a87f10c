//! Sets of mazes, written and read back, and the scoring of answers to them.

mod arrays;
mod scenarios;
mod scoring;
mod sets;
mod tokens;

use serde_json::Value;

use crate::command::Desk;

/// What maze-dataset 1.4.2 made with `gen_dfs`, a side of 3 and the seed 1.
const THEIR_SET: &str = include_str!("../../stored/v1/maze-dataset.tokens");

/// Runs a recipe, and returns its notes.
fn batch(desk: &Desk, recipe: &str) -> String {
    desk.write("r.yaml", format!("seed: 1\n{recipe}"));
    let outcome = desk.feed("batch r.yaml", "");
    assert_eq!(outcome.code, 0, "{}", outcome.err);
    outcome.err
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

fn npy(shape: &str, values: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), values].concat()
}

/// The values of an array that mazekit wrote.
fn values(desk: &Desk, name: &str) -> Vec<u8> {
    desk.bytes(name).split_off(128)
}

/// Each digit of a text as a value.
fn digits(text: &str) -> Vec<u8> {
    text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}
