//! A line of JSON that a recipe wrote.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

use crate::error::{Result, error};
use crate::maze::{Fallback, Maze, Position};
use crate::text::json_guard::parse_leniently;

/// The maze's number, if the line is an object that has one.
pub(crate) fn number_of(line: &str) -> Option<Value> {
    #[derive(Deserialize)]
    struct Numbered {
        n: Value,
    }
    // serde would take a list for a struct too.
    let line = Some(line).filter(|line| line.trim_start().starts_with('{'))?;
    let Numbered { n } = parse_leniently(line).ok()?;
    // A table of floats makes 7.0 of 7.
    let whole = n.as_f64().filter(|number| n.is_f64() && *number == *number as u64 as f64);
    Some(whole.map_or(n, |number| (number as u64).into()))
}

/// The fields that hold the maze.
#[derive(Deserialize)]
pub(in crate::format) struct Entry<'a> {
    n: Option<Value>,
    #[serde(default, borrow)]
    grid: Vec<Cow<'a, str>>,
    maze: Option<Value>,
    start: Option<Vec<usize>>,
    end: Option<Vec<usize>>,
    #[serde(default)]
    ends: Vec<Vec<usize>>,
}

impl<'a> Entry<'a> {
    /// Nothing for another program's line.
    pub(in crate::format) fn of(line: &'a str) -> Option<Self> {
        let entry: Self = serde_json::from_str(line).ok()?;
        let is_digits = |row: &Cow<'_, str>| row.bytes().all(|tile| matches!(tile, b'0' | b'1'));
        let has_maze = match &entry.maze {
            Some(document) => document.get("format").is_some(),
            None => !entry.grid.is_empty() && entry.grid.iter().all(is_digits),
        };
        (entry.n.is_some() && has_maze).then_some(entry)
    }

    /// The document that stands in for a grid.
    pub(in crate::format) fn document(&self) -> Option<String> {
        self.maze.as_ref().map(Value::to_string)
    }

    pub(in crate::format) fn tiles(&self) -> Result<Maze> {
        let (rows, width) = (&self.grid, self.grid.first().map_or(0, |row| row.len()));
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            return Err(error!(
                Input,
                "row {row} of the grid has {} tiles, and row 0 has {width}",
                rows[row].len()
            ));
        }
        let mut maze = Maze::from_tiles(width, rows.len(), |(row, column): Position| {
            rows[row].as_bytes()[column] == b'0'
        })?;
        let start = self.start.as_ref().map(|place| maze.spot_at_numbers(place, "start")).transpose()?;
        let ends = self.ends.iter().chain(&self.end).map(|place| maze.spot_at_numbers(place, "end"));
        let ends = ends.collect::<Result<Vec<_>>>()?;
        maze.start = start;
        // A line without `ends` names only the nearest end, but the other openings are ends as well.
        maze.settle_ends(Fallback::FirstToLast);
        if !self.ends.is_empty() || ends.iter().any(|end| !maze.ends.contains(end)) {
            maze.set_ends(ends);
        }
        Ok(maze)
    }
}
