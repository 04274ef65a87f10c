//! The maze document: a string for each row, with a digit for each tile or the walls of each cell in hex.

use serde::{Deserialize, Deserializer, Serialize};

use super::version::VERSION;
use crate::error::{Result, error, quoted};
use crate::format::codecs::cells::walls::{HEX_DIGITS, build, walls_of};
use crate::format::source::Stated;
use crate::maze::{Layout, Maze, Origin, PortSet, Shape, Spot};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Document {
    format: String,
    version: u64,
    kind: Kind,
    shape: String,
    width: usize,
    height: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<serde_json::Value>,
    /// The outer option says whether the key is there.
    #[serde(default, deserialize_with = "present")]
    start: Option<Option<Terminal>>,
    #[serde(default)]
    ends: Option<Vec<Terminal>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generator: Option<Origin>,
    rows: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Tiles,
    Cells,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Terminal {
    row: usize,
    col: usize,
    /// The side of the cell, numbered as its bit is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<usize>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Terminal>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// A hex digit holds four walls.
fn digits_per_place(layout: &Layout) -> usize {
    layout.topology().port_count().div_ceil(4)
}

fn row_text(maze: &Maze, row: usize) -> String {
    if maze.is_tiles() {
        return maze.digit_row(row);
    }
    let digits = digits_per_place(&maze.layout);
    let cell = |position| {
        let walls = maze.is_floor(position).then(|| usize::from(walls_of(maze, position)));
        (0..digits)
            .rev()
            .map(move |digit| walls.map_or('.', |walls| HEX_DIGITS[walls >> (4 * digit) & 15].into()))
    };
    (0..maze.topology().row_len(row)).flat_map(|column| cell((row, column))).collect()
}

impl Document {
    pub(super) fn of(maze: &Maze) -> Self {
        let terminal = |spot: &Spot| {
            let (row, col) = maze.topology().position(spot.node);
            Terminal { row, col, opening: spot.opening }
        };
        Self {
            format: "mazekit-maze".to_owned(),
            version: VERSION,
            kind: if maze.is_tiles() { Kind::Tiles } else { Kind::Cells },
            shape: maze.shape().to_string(),
            width: maze.width(),
            height: maze.height(),
            moves: maze.is_tiles().then(|| maze.moves.to_string().into()),
            start: Some(maze.start.as_ref().map(terminal)),
            ends: Some(maze.ends.iter().map(terminal).collect()),
            generator: maze.origin.as_deref().cloned(),
            rows: (0..maze.height()).map(|row| row_text(maze, row)).collect(),
        }
    }

    pub(super) fn stated(&self) -> Stated {
        Stated { start: self.start.is_some(), ends: self.ends.is_some() }
    }

    pub(super) fn into_maze(self) -> Result<Maze> {
        let mut maze = self.walls()?;
        let spot = |terminal: &Terminal, role: &str| {
            let spot = maze.spot_at((terminal.row, terminal.col), role)?;
            match terminal.opening {
                Some(side)
                    if side >= PortSet::BITS as usize
                        || maze.openings_of(maze.topology(), spot.node) >> side & 1 == 0 =>
                {
                    Err(error!(Input, "the {role}'s cell has no opening on side {side}"))
                }
                opening => Ok(Spot { opening, ..spot }),
            }
        };
        let start = self.start.flatten().map(|start| spot(&start, "start")).transpose()?;
        let ends = self.ends.iter().flatten().map(|end| spot(end, "end")).collect::<Result<_>>()?;
        maze.set_ends(ends);
        (maze.start, maze.origin) = (start, self.generator.map(Into::into));
        Ok(match self.moves {
            Some(moves) => maze.with_moves(moves.to_string().trim_matches('"').parse()?),
            None => maze,
        })
    }

    fn walls(&self) -> Result<Maze> {
        let (shape, width, height): (Shape, _, _) = (self.shape.parse()?, self.width, self.height);
        if self.rows.len() != height {
            return Err(error!(Input, "the height is {height}, but there are {} rows", self.rows.len()));
        }
        let layout = match self.kind {
            Kind::Tiles if shape != Shape::Square => {
                return Err(error!(Input, "tiles are square, not {shape}"));
            }
            Kind::Tiles => Layout::tiles(width, height)?,
            Kind::Cells => Layout::cells(shape, width, height)?,
        };
        let digits = digits_per_place(&layout);
        let allowed = if self.kind == Kind::Tiles { "01" } else { "0123456789ABCDEFabcdef." };
        for (index, row) in self.rows.iter().enumerate() {
            let (count, wanted) = (row.len(), digits * layout.topology().row_len(index));
            if let Some(symbol) = row.chars().find(|&symbol| !allowed.contains(symbol)) {
                return Err(error!(
                    Input,
                    "row {index} holds {}, which is no digit of this kind of maze",
                    quoted(symbol)
                ));
            } else if count != wanted {
                return Err(error!(Input, "row {index} has {count} digits where it should have {wanted}"));
            }
        }
        if self.kind == Kind::Tiles {
            return Maze::from_tiles(width, height, |(row, column)| {
                self.rows[row].as_bytes()[column] == b'0'
            });
        }
        build(layout, |(row, column)| {
            u8::from_str_radix(&self.rows[row][digits * column..][..digits], 16).ok()
        })
        .strictly(|error, _| error)
    }
}
