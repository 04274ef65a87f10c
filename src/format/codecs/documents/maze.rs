//! The maze document: a string for each row, with a digit for each tile or the walls of each cell in hex.

use serde::{Deserialize, Deserializer, Serialize};

use super::extras::{
    StoredCrossing, costs_of, crossings_of, water_of, with_costs, with_crossings, with_rooms, with_water,
};
use super::names::{StoredName, names_of, with_names};
use super::version::{LATEST_VERSION, VERSION};
use crate::error::{Result, error, quoted};
use crate::format::codecs::cells::walls::{HEX_DIGITS, build, walls_of};
use crate::format::source::Stated;
use crate::maze::{Layout, Maze, Origin, PortSet, Room, Shape, Spot};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Document {
    format: String,
    version: u64,
    kind: Kind,
    shape: String,
    width: usize,
    /// Of one level. The rows run on through all of them.
    height: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    levels: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<serde_json::Value>,
    /// The outer option says whether the key is there.
    #[serde(default, deserialize_with = "present")]
    start: Option<Option<Terminal>>,
    #[serde(default)]
    ends: Option<Vec<Terminal>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generator: Option<Origin>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<StoredName>,
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crossings: Vec<StoredCrossing>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    costs: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rooms: Vec<Room>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    water: Vec<String>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    row: usize,
    col: usize,
    /// The side of the cell, numbered as its bit is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<usize>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Terminal>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

/// A hex digit holds four walls. Stairs count as sides, and a tile has one digit.
fn digits_per_place(layout: &Layout) -> usize {
    if let Layout::Tiles(_) = layout.sheet() { 1 } else { layout.topology().port_count().div_ceil(4) }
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
            let [level, row, col] = maze.topology().place(spot.node);
            Terminal { level: (maze.levels() > 1).then_some(level), row, col, opening: spot.opening }
        };
        // The rows hold the land, wherever the start is.
        let walls = maze.across_shore().filter(|_| maze.is_afloat()).unwrap_or_else(|| maze.unwoven());
        let is_plain = maze.is_plain()
            && maze.water.is_none()
            && maze.origin.as_deref().is_none_or(Origin::fits_version_1);
        Self {
            format: "mazekit-maze".to_owned(),
            version: if is_plain && maze.rooms.is_empty() && maze.names.is_none() {
                VERSION
            } else {
                LATEST_VERSION
            },
            kind: if maze.is_tiles() { Kind::Tiles } else { Kind::Cells },
            shape: maze.shape().to_string(),
            width: maze.width(),
            height: maze.level_height(),
            levels: Some(maze.levels()).filter(|&levels| levels > 1),
            wrap: maze.wrap().map(|wrap| wrap.to_string()),
            moves: maze.is_tiles().then(|| maze.moves.to_string().into()),
            start: Some(maze.start.as_ref().map(terminal)),
            ends: Some(maze.ends.iter().map(terminal).collect()),
            generator: maze.origin.as_deref().cloned(),
            names: names_of(maze),
            rows: (0..maze.height()).map(|row| row_text(&walls, row)).collect(),
            crossings: crossings_of(maze),
            costs: costs_of(maze),
            rooms: maze.rooms.to_vec(),
            water: water_of(maze),
        }
    }

    pub(super) fn stated(&self) -> Stated {
        Stated { start: self.start.is_some(), ends: self.ends.is_some() }
    }

    pub(super) fn into_maze(self) -> Result<Maze> {
        let maze = with_costs(with_crossings(self.walls()?, &self.crossings)?, &self.costs)?;
        let mut maze = with_names(with_rooms(maze, &self.rooms)?, &self.names)?;
        maze = with_water(maze, &self.water)?;
        if let Some(first) = self.start.iter().flatten().chain(self.ends.iter().flatten()).next() {
            maze = maze.entered_at((first.row, first.col));
        }
        let spot = |terminal: &Terminal, role: &str| {
            let numbers: Vec<usize> =
                terminal.level.into_iter().chain([terminal.row, terminal.col]).collect();
            let spot = maze.spot_at_numbers(&numbers, role)?;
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
        let (levels, wrap) = (self.levels.unwrap_or(1), self.wrap.as_deref().map(str::parse).transpose()?);
        if height.checked_mul(levels) != Some(self.rows.len()) {
            let each = if levels == 1 { String::new() } else { format!(" on each of {levels} levels") };
            return Err(error!(
                Input,
                "the height is {height}{each}, but there are {} rows",
                self.rows.len()
            ));
        }
        let layout = match self.kind {
            Kind::Tiles if shape != Shape::Square => {
                return Err(error!(Input, "tiles are square, not {shape}"));
            }
            Kind::Tiles => Layout::tiles(width, height)?,
            Kind::Cells => Layout::cells(shape, width, height)?,
        };
        let layout = layout.joined(levels, wrap)?;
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
            let sheet = |rows: &[String]| {
                Maze::from_tiles(width, height, |(row, column)| rows[row].as_bytes()[column] == b'0')
            };
            return Maze::stacked(
                &self.rows.chunks(height).map(sheet).collect::<Result<Vec<_>>>()?,
                wrap,
                |_| false,
            );
        }
        build(layout, |(row, column)| {
            u8::from_str_radix(&self.rows[row][digits * column..][..digits], 16).ok()
        })
        .strictly(|error, _| error)
    }
}
