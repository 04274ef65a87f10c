//! A maze to play: its places, and the moves between them.

use std::collections::HashMap;

use mazekit::{Maze, Position};
use serde::Serialize;

use crate::frame::{Frame, Point, offset, places};
use crate::session::Options;
use crate::{Refusal, Result};

/// More could not be told apart on a screen.
const MOST_PLACES: usize = 100_000;
/// In cell sizes. A diagonal move that goes further along an axis has crossed a seam.
const LONGEST_DIAGONAL: f64 = 1.5;

#[derive(Serialize)]
struct Board {
    cell: f64,
    places: Vec<Place>,
    start: usize,
    ends: Vec<usize>,
}

#[derive(Serialize)]
struct Place {
    name: String,
    at: Point,
    ways: Vec<Way<usize>>,
}

#[derive(Serialize)]
struct Way<To> {
    to: To,
    moves: usize,
    offset: Point,
    kind: &'static str,
}

fn level_height(maze: &Maze) -> usize {
    maze.height() / maze.levels()
}

/// A position as `start` and `end` take it.
pub(crate) fn name(maze: &Maze, (row, column): Position) -> String {
    let rows = level_height(maze);
    if maze.levels() > 1 {
        format!("{},{},{column}", row / rows, row % rows)
    } else {
        format!("{row},{column}")
    }
}

pub(crate) fn describe(maze: &Maze, look: &Options) -> Result<String> {
    let positions: Vec<Position> = places(maze).take(MOST_PLACES + 1).collect();
    if positions.len() > MOST_PLACES {
        return Err(Refusal("a maze to play may have 100,000 cells; use a smaller size".into()));
    }
    let start =
        maze.start().ok_or_else(|| Refusal("this maze has no start; give it one under Open".into()))?;
    let frame = Frame::measure(maze, look)?;
    let numbers: HashMap<Position, usize> = positions.iter().copied().zip(0..).collect();
    let numbered =
        |Way { to, moves, offset, kind }| Some(Way { to: *numbers.get(&to)?, moves, offset, kind });
    let place = |&position: &Position| Place {
        name: name(maze, position),
        at: frame.centre(position),
        ways: ways(maze, &frame, position).filter_map(numbered).collect(),
    };
    Ok(serde_json::to_string(&Board {
        cell: frame.cell,
        places: positions.iter().map(place).collect(),
        start: numbers.get(&start).copied().unwrap_or_default(),
        ends: maze.ends().filter_map(|end| numbers.get(&end).copied()).collect(),
    })?)
}

fn ways<'a>(maze: &'a Maze, frame: &'a Frame, from: Position) -> impl Iterator<Item = Way<Position>> + 'a {
    let sides = 0..maze.walls(from).count();
    let touching: Vec<Position> = sides.clone().filter_map(|side| maze.beyond(from, side)).collect();
    let others = maze.neighbours(from).filter(move |to| !touching.contains(to));
    let through_sides = sides.filter_map(move |side| through_side(maze, frame, from, side));
    through_sides.chain(others.map(move |to| diagonal_or_stairs(maze, frame, from, to)))
}

fn through_side(maze: &Maze, frame: &Frame, from: Position, side: usize) -> Option<Way<Position>> {
    let mut to = maze.neighbour(from, side)?;
    // A bridge has only the two sides along it, so north and east are its first, and south and west its second.
    while maze.is_crossing(to) {
        to = maze.neighbour(to, side / 2)?;
    }
    let is_woven = maze.beyond(from, side).is_some_and(|next| maze.is_crossing(next));
    let moves = if is_woven { squares_between(maze, from, to, side) } else { 1 };
    let [straight, out] =
        [frame.centre(to), frame.doorway(from, side)?].map(|at| offset(frame.centre(from), at));
    // Through a seam, the place that one comes to lies behind one.
    Some(if straight[0] * out[0] + straight[1] * out[1] > 0.0 {
        Way { to, moves, offset: straight, kind: "flat" }
    } else {
        Way { to, moves, offset: out.map(|part| 2.0 * part), kind: "seam" }
    })
}

/// How far `to` is from `from`, going straight on through a side and through any seam.
fn squares_between(maze: &Maze, from: Position, to: Position, side: usize) -> usize {
    let (rows, columns) = (level_height(maze), maze.width());
    match side {
        0 => (from.0 + rows - to.0) % rows,
        1 => (to.1 + columns - from.1) % columns,
        2 => (to.0 + rows - from.0) % rows,
        _ => (from.1 + columns - to.1) % columns,
    }
}

fn diagonal_or_stairs(maze: &Maze, frame: &Frame, from: Position, to: Position) -> Way<Position> {
    let [here, there] = [from, to].map(|(row, _)| row / level_height(maze));
    if here != there {
        return Way { to, moves: 1, offset: [0.0; 2], kind: if there > here { "up" } else { "down" } };
    }
    let straight = offset(frame.centre(from), frame.centre(to));
    let is_far = |part: f64| part.abs() > LONGEST_DIAGONAL * frame.cell;
    let offset = straight.map(|part| if is_far(part) { -frame.cell.copysign(part) } else { part });
    Way { to, moves: 1, offset, kind: if straight.into_iter().any(is_far) { "seam" } else { "flat" } }
}
