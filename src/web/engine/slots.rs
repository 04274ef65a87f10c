//! The places where a wall can be drawn or erased. Their numbers stay the same through such edits.

use mazekit::{Maze, Position};
use serde_json::{Value, json};

use crate::frame::Frame;
use crate::session::Options;
use crate::{Refusal, Result};

/// The names of more vertices could not be read on a screen.
const MOST_CELLS: usize = 2_500;

#[derive(Clone, Copy)]
enum Slot {
    Tile(Position),
    /// The side of a cell that has another behind it.
    Side(Position, usize),
}

impl Slot {
    fn is_wall(self, maze: &Maze) -> bool {
        match self {
            Self::Tile(position) => !maze.is_floor(position),
            Self::Side(position, side) => maze.neighbour(position, side).is_none(),
        }
    }
}

/// In reading order: a cell's lower sides come before its right one.
fn slots(maze: &Maze) -> Result<Vec<Slot>> {
    if maze.width() * maze.height() > MOST_CELLS {
        return Err(Refusal("a maze to study may have 2,500 cells or tiles; use a smaller size".into()));
    } else if maze.is_tiles() {
        let row = |row| (0..maze.width()).map(move |column| Slot::Tile((row, column)));
        return Ok((0..maze.height()).flat_map(row).collect());
    }
    let sides = |cell: Position| {
        let leads_on = move |&side: &usize| {
            maze.beyond(cell, side).is_some_and(|next| next > cell && maze.is_floor(next))
        };
        (0..maze.walls(cell).count()).rev().filter(leads_on).map(move |side| Slot::Side(cell, side))
    };
    Ok(maze.cells().flat_map(sides).collect())
}

pub(crate) fn describe(maze: &Maze, look: &Options) -> Result<String> {
    let (slots, frame) = (slots(maze)?, Frame::measure(maze, look)?);
    let describe = |slot: Slot| {
        let at = match slot {
            Slot::Tile(position) => Some(frame.centre(position)),
            Slot::Side(position, side) => frame.doorway(position, side),
        };
        json!({ "at": at, "isWall": slot.is_wall(maze) })
    };
    Ok(json!({ "cell": frame.cell, "slots": slots.into_iter().map(describe).collect::<Value>() }).to_string())
}

pub(crate) fn flipped(maze: &Maze, numbers: &[u32]) -> Result<Maze> {
    let (slots, mut maze) = (slots(maze)?, maze.clone());
    for &number in numbers {
        let slot =
            *slots.get(number as usize).ok_or_else(|| Refusal(format!("this maze has no wall {number}")))?;
        let is_wall = slot.is_wall(&maze);
        match slot {
            Slot::Tile(position) => maze.set_floor(position, is_wall),
            Slot::Side(position, side) => maze.set_wall(position, side, !is_wall),
        }?;
    }
    Ok(maze)
}
