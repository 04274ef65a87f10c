//! Moving AI scenario files: queries on one map, most often with their least costs.

use crate::error::{Notes, Result, error};
use crate::maze::{Maze, Position};
use crate::text::plain::{self, decode_whole, integer, number};

/// One short line must not be able to ask for a huge map.
const MOST_SCALED_TILES: usize = 4096 * 4096;
const TOLERANCE: f64 = 0.01;

pub(crate) struct Scenario {
    pub(crate) start: Position,
    pub(crate) end: Position,
    pub(crate) listed_cost: Option<f64>,
}

impl Scenario {
    /// Whether a cost, or the lack of a path, is as listed. A cost of 0 between different places lists no path.
    pub(crate) fn matches(&self, cost: Option<f64>) -> Option<bool> {
        let listed = self.listed_cost?;
        Some(cost.map_or(listed == 0.0 && self.start != self.end, |cost| (cost - listed).abs() <= TOLERANCE))
    }
}

/// A line holds a bucket, the map's name, width and height, the start and the end as x and y, and the cost.
/// The oldest files leave out the width and the height, and any may leave out the cost. The scenarios come with the
/// map that they run on.
pub(crate) fn read_scenarios(bytes: &[u8], maze: &Maze, notes: &mut Notes) -> Result<(Vec<Scenario>, Maze)> {
    let text =
        decode_whole(bytes)?.ok_or_else(|| error!(Input, "this is not text, so it is no scenario file"))?;
    let (mut scenarios, mut size) = (Vec::new(), None);
    for line in plain::content(&text).filter(|line| !line.text.trim_start().starts_with("version")) {
        let fields: Vec<&str> = line.text.split_whitespace().collect();
        // The cost makes the numbers after the name odd in count.
        let numbers = fields.iter().skip(2).rev().take_while(|field| number(field).is_some()).count();
        let (fields, cost) = fields.split_at(fields.len() - usize::from(!matches!(numbers, 4 | 6)));
        let [_, _, ref before @ .., start_x, start_y, end_x, end_y] = *fields else {
            let count = fields.len() + cost.len();
            return Err(
                error!(Input, "a scenario has 6 to 9 fields, and this has {count}").on_line(line.number)
            );
        };
        let whole = |field| integer(field).ok_or_else(|| line.fault(field, "is not a whole number"));
        // Anything else before the start is the rest of a name with spaces.
        let own_size = match *before {
            [.., width, height] if integer(height).is_some() => (whole(width)?, whole(height)?),
            [.., stray] if integer(stray).is_some() => {
                return Err(line.fault(stray, "is half of a map's size"));
            }
            _ => (maze.width(), maze.height()),
        };
        // A line that has lost a field would look like one without a cost, for a map of another size.
        if cost.is_empty()
            && own_size != (maze.width(), maze.height())
            && tiles_of_size(maze, own_size).is_none()
        {
            let error =
                error!(Input, "this scenario lacks a field, or has no cost and is for a map of another size");
            return Err(error.on_line(line.number));
        }
        let (width, height) = *size.get_or_insert(own_size);
        if own_size != (width, height) {
            return Err(error!(
                Input,
                "the scenarios above are for a map of {width}x{height}, and this is not"
            )
            .on_line(line.number));
        }
        let position = |x, y| match (whole(y)?, whole(x)?) {
            (row, column) if row < height && column < width => Ok((row, column)),
            _ => Err(line.fault(x, "begins a position outside the map")),
        };
        let listed_cost = cost
            .first()
            .map(|cost| number(cost).ok_or_else(|| line.fault(cost, "is not a cost")))
            .transpose()?;
        scenarios.push(Scenario {
            start: position(start_x, start_y)?,
            end: position(end_x, end_y)?,
            listed_cost,
        });
    }
    let size = size.ok_or_else(|| error!(Input, "there are no scenarios in this file"))?;
    Ok((scenarios, scaled(maze, size, notes)?))
}

/// The tiles that draw a maze of cells, if they have this size.
fn tiles_of_size(maze: &Maze, size: (usize, usize)) -> Option<Maze> {
    maze.to_tiles().ok().filter(|tiles| (tiles.width(), tiles.height()) == size)
}

/// The format asks for a map to be scaled to the size that its scenarios give.
fn scaled(maze: &Maze, (width, height): (usize, usize), notes: &mut Notes) -> Result<Maze> {
    let (own_width, own_height) = (maze.width(), maze.height());
    if (width, height) == (own_width, own_height) {
        return Ok(maze.clone());
    } else if let Some(tiles) = tiles_of_size(maze, (width, height)) {
        return Ok(tiles);
    }
    let mismatch = format!("these scenarios are for a map of {width}x{height}, not {own_width}x{own_height}");
    if !maze.is_tiles() || maze.levels() > 1 || width.saturating_mul(height) > MOST_SCALED_TILES {
        return Err(error!(Input, "{mismatch}"));
    }
    notes.warn(format!("{mismatch}, so it is scaled to that size"));
    let source = |(row, column): Position| (row * own_height / height, column * own_width / width);
    let mut map = Maze::from_tiles(width, height, |tile| maze.is_land(source(tile)))?;
    if maze.terrain.is_some() {
        map = map.with_terrain(|tile| maze.cost(source(tile)).unwrap_or(1.0));
    } else if maze.water.is_some() {
        map = map.with_water(|tile| maze.is_water(source(tile)));
    }
    map.with_moves(maze.moves).wrapped(maze.wrap())
}
