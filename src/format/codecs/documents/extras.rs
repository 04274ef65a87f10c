//! What version 2 of the maze document adds to the walls: crossings, costs, rooms and water.

use serde::{Deserialize, Serialize};

use crate::error::{Result, error, quoted};
use crate::maze::{Crossing, Maze, Room};

/// Stands for the cost of a place that is no floor.
const NO_COST: &str = "#";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredCrossing {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    row: usize,
    col: usize,
    under: Axis,
}

/// The way that a passage runs.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Axis {
    NorthSouth,
    EastWest,
}

pub(super) fn crossings_of(maze: &Maze) -> Vec<StoredCrossing> {
    let stored = |Crossing { cell, axis }| {
        let [level, row, col] = maze.topology().place(cell);
        let under = [Axis::NorthSouth, Axis::EastWest][axis];
        StoredCrossing { level: (maze.levels() > 1).then_some(level), row, col, under }
    };
    maze.crossings().into_iter().map(stored).collect()
}

pub(super) fn with_crossings(maze: Maze, stored: &[StoredCrossing]) -> Result<Maze> {
    let crossing = |&StoredCrossing { level, row, col, under }| {
        let cell = maze.spot_at_numbers(&[level.unwrap_or(0), row, col], "crossing")?.node;
        Ok(Crossing { cell, axis: under as usize })
    };
    maze.woven(&stored.iter().map(crossing).collect::<Result<Vec<_>>>()?)
}

/// A string for each row, with spaces between its costs. There are none without terrain.
pub(super) fn costs_of(maze: &Maze) -> Vec<String> {
    let row_text = |row: usize| {
        let cost = |column| maze.cost((row, column)).map_or(NO_COST.to_owned(), |cost| cost.to_string());
        (0..maze.topology().row_len(row)).map(cost).collect::<Vec<_>>().join(" ")
    };
    (0..maze.height()).filter(|_| maze.terrain.is_some()).map(row_text).collect()
}

pub(super) fn with_costs(maze: Maze, rows: &[String]) -> Result<Maze> {
    if rows.is_empty() {
        return Ok(maze);
    } else if rows.len() != maze.height() {
        return Err(error!(Input, "there are {} rows, but {} of costs", maze.height(), rows.len()));
    }
    let parse_row = |(row, text): (usize, &String)| {
        let parse = |(column, word): (usize, &str)| match word.parse::<f64>() {
            // The absolute value makes a plain 0 of -0.
            Ok(cost) if cost.is_finite() && cost >= 0.0 => Ok(cost.abs()),
            _ if word == NO_COST && !maze.is_floor((row, column)) => Ok(1.0),
            _ => Err(error!(Input, "row {row} of the costs holds {}, which is no cost", quoted(word))),
        };
        let costs: Vec<f64> = text.split_whitespace().enumerate().map(parse).collect::<Result<_>>()?;
        match maze.topology().row_len(row) {
            wanted if wanted == costs.len() => Ok(costs),
            wanted => Err(error!(Input, "row {row} has {} costs where it should have {wanted}", costs.len())),
        }
    };
    let costs: Vec<Vec<f64>> = rows.iter().enumerate().map(parse_row).collect::<Result<_>>()?;
    Ok(maze.with_terrain(|(row, column)| costs[row][column]))
}

pub(super) fn with_rooms(maze: Maze, rooms: &[Room]) -> Result<Maze> {
    if !rooms.is_empty() && (!maze.is_tiles() || maze.levels() > 1) {
        return Err(error!(Input, "only tiles on one level can hold rooms"));
    }
    let fits = |first: usize, len: usize, side: usize| len > 0 && first < side && len <= side - first;
    let is_inside =
        |room: &&Room| fits(room.row, room.height, maze.height()) && fits(room.col, room.width, maze.width());
    if let Some(Room { row, col, .. }) = rooms.iter().find(|room| !is_inside(room)) {
        return Err(error!(Input, "the room at {row},{col} is empty, or reaches outside the maze"));
    }
    let mut rooms = rooms.to_vec();
    rooms.sort_unstable();
    Ok(Maze { rooms: rooms.into(), ..maze })
}

/// A string for each row, with `W` for water. There are none without it.
pub(super) fn water_of(maze: &Maze) -> Vec<String> {
    let row_text = |row: usize| {
        (0..maze.width()).map(|column| if maze.is_water((row, column)) { 'W' } else { '.' }).collect()
    };
    (0..maze.height()).filter(|_| maze.water.is_some()).map(row_text).collect()
}

pub(super) fn with_water(maze: Maze, rows: &[String]) -> Result<Maze> {
    if rows.is_empty() {
        return Ok(maze);
    } else if !maze.is_tiles() || maze.levels() > 1 || maze.terrain.is_some() {
        return Err(error!(Input, "only tiles on one level, without costs, can hold water"));
    } else if rows.len() != maze.height() {
        return Err(error!(Input, "there are {} rows, but {} of water", maze.height(), rows.len()));
    }
    for (row, text) in rows.iter().enumerate() {
        let fits = |(column, symbol)| symbol == '.' || symbol == 'W' && !maze.is_floor((row, column));
        if text.len() != maze.width() || !text.chars().enumerate().all(fits) {
            return Err(error!(
                Input,
                "row {row} of the water must have a dot or a W for each tile, and no W where there is land"
            ));
        }
    }
    Ok(maze.with_water(|(row, column)| rows[row].as_bytes()[column] == b'W'))
}
