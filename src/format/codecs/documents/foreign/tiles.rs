//! Mazes of tiles: a grid of symbols, an object for each tile, or a list of where the walls are.

use std::collections::HashSet;

use super::ends::{self, KIND_KEYS};
use super::fields::Fields;
use super::places::Places;
use super::point::{Axes, Point, swapped_if};
use super::sides::OPEN_KEYS;
use crate::error::{Notes, Result, error, quoted};
use crate::format::codecs::tiles::grid;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::Maze;
use crate::puzzle::Puzzle;
use crate::text::hints::Hints;
use crate::text::marks::Role;
use crate::text::plain::tidy;
use crate::text::tree::{Tree, is_among};

const WALL_WORDS: [&str; 8] =
    ["wall", "iswall", "blocked", "isblocked", "obstacle", "isobstacle", "solid", "block"];
const FLOOR_WORDS: [&str; 11] = [
    "walkable",
    "iswalkable",
    "passable",
    "open",
    "floor",
    "empty",
    "free",
    "passage",
    "path",
    "space",
    "road",
];
/// A list of walls may leave this many tiles unsaid, and `TILES_PER_WALL` more for each that it names.
const FREE_TILES: usize = 1 << 24;
const TILES_PER_WALL: usize = 64;

/// The symbol for a tile that is given as a word.
pub(super) fn symbol_for(word: &str) -> Option<&'static str> {
    let meanings =
        [(&WALL_WORDS[..], "#"), (&FLOOR_WORDS, "."), (&ends::START_KEYS, "S"), (&ends::END_KEYS, "E")];
    (word.len() > 2)
        .then(|| meanings.iter().find(|(words, _)| is_among(word, words)))?
        .map(|&(_, symbol)| symbol)
}

fn read_text(text: &str, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    // The lines of this text are not the file's, but each is a row.
    let draft =
        grid::read(&Source { text: &tidy(text), is_forced: true, ..*source }, notes).map_err(|error| {
            match error.line() {
                Some(line) => error.unplaced().after(format!("in row {} of the grid", line - 1)),
                None => error.after("in the grid"),
            }
        })?;
    Ok(Draft { skipped: Default::default(), ..draft })
}

pub(super) fn from_text(
    text: &str,
    fields: &Fields<'_>,
    source: &Source<'_>,
    notes: &mut Notes,
) -> Result<Draft> {
    let mut draft = read_text(text, source, notes)?;
    if let Puzzle::Maze(maze) = &mut draft.puzzle {
        let (size, stated) = ((maze.width(), maze.height()), fields.size());
        // A grid that is as tall as it claims to be wide is indexed by x first.
        let is_by_column = size.0 != size.1 && stated == Some((size.1, size.0));
        if stated.is_some_and(|stated| stated != size) && !is_by_column {
            notes.note(format!("the grid is {}x{}, which is not the size stated beside it", size.0, size.1));
        }
        let locate = |point: Point| Some(swapped_if(is_by_column && point.axes == Axes::Xy, point.at));
        ends::set(maze, fields, source.hints, false, locate, notes)?;
    }
    Ok(draft)
}

fn symbol_of(tile: &Tree) -> Result<String> {
    let flag = |keys| tile.get(keys).and_then(Tree::truth);
    // A flag called "path" marks a solution.
    let is_wall = flag(&WALL_WORDS).or(flag(&FLOOR_WORDS[..4]).map(|is_floor| !is_floor));
    let word = tile.get(&KIND_KEYS).unwrap_or(tile).text();
    let symbol = match (is_wall, word) {
        _ if ends::is_marked(tile, Role::Start) => "S",
        _ if ends::is_marked(tile, Role::End) => "E",
        (Some(true), _) => "#",
        (Some(false), _) => ".",
        (None, Some(word))
            if word.chars().count() == 1
                || word.parse::<f64>().is_ok()
                || is_among(word, &["true", "false"]) =>
        {
            word
        }
        (None, None) if let Some(sides) = tile.get(&OPEN_KEYS).or(tile.get(&["walls"])) => {
            return Err(error!(
                Input,
                "a cell gives its sides as {}; name them north, east, south and west, or up, right, down and left",
                quoted(sides.name())
            ));
        }
        _ => word.and_then(symbol_for).ok_or_else(|| {
            error!(
                Input,
                "nothing says whether {} is wall or floor, or which of its sides have walls",
                quoted(tile)
            )
        })?,
    };
    Ok(Tree::Text(symbol.to_owned().into()).to_string())
}

pub(super) fn from_places(
    places: &Places<'_>,
    fields: &Fields<'_>,
    source: &Source<'_>,
    notes: &mut Notes,
) -> Result<Draft> {
    let mut text = String::new();
    for (index, row) in places.values.chunks(places.width).enumerate() {
        let symbol = |tile: &Option<&Tree>| {
            symbol_of(tile.ok_or_else(|| error!(Input, "row {index} has a tile missing"))?)
        };
        text += &format!("[{}],\n", row.iter().map(symbol).collect::<Result<Vec<_>>>()?.join(","));
    }
    let mut draft = read_text(&format!("[{text}]"), source, notes)?;
    if let Puzzle::Maze(maze) = &mut draft.puzzle {
        ends::set(maze, fields, source.hints, false, |point| places.locate(point), notes)?;
    }
    Ok(draft)
}

pub(super) fn from_wall_list(
    walls: &[Tree],
    fields: &Fields<'_>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<Draft> {
    let extras =
        ["width", "height", "w", "h", "length", "x2", "side", "dir", "direction", "orientation", "z"];
    if let Some(wall) = walls.iter().find(|wall| wall.get(&extras).is_some()) {
        return Err(error!(
            Input,
            "the wall {} has an extent or a side; only walls of one tile are read",
            quoted(wall)
        ));
    }
    let points: Vec<_> = walls.iter().filter_map(Point::of).collect();
    let (named, pair) = (fields.size(), fields.size_as_pair());
    let is_unnamed = points.iter().any(|point| point.axes == Axes::Unnamed);
    // The size that holds every wall, when bare pairs are in this order.
    let size_if = |is_xy: bool| {
        let (width, height) = named.or(pair.map(|pair| swapped_if(!is_xy, pair)))?;
        let mut walls = points.iter().map(|point| point.position(is_xy));
        walls.all(|(row, column)| row < height && column < width).then_some((is_xy, width, height))
    };
    let is_xy_likely = !fields.speaks_of_rows() && points.iter().all(|point| point.axes != Axes::RowCol);
    let (likely, other) = (size_if(is_xy_likely), size_if(!is_xy_likely));
    let (is_xy, width, height) = likely.or(other).ok_or_else(|| {
        error!(Input, "a list of walls needs a width and a height that hold them all, counting from 0")
    })?;
    if width.saturating_mul(height) > FREE_TILES + TILES_PER_WALL * points.len() {
        return Err(error!(
            Limit,
            "{width}x{height} tiles are too many for a list of {} walls",
            points.len()
        ));
    }
    if is_unnamed && likely.is_some() && other.is_some() {
        let order = if is_xy { "[x, y]" } else { "[row, col]" };
        notes.warn(format!(
            "taking positions as {order}; the other order fits too, and swaps rows with columns"
        ));
    }
    let walls: HashSet<_> = points.iter().map(|point| point.position(is_xy)).collect();
    let mut maze = Maze::from_tiles(width, height, |at| !walls.contains(&at))?;
    ends::set(&mut maze, fields, hints, is_unnamed, |point| Some(point.position(is_xy)), notes)?;
    Ok(Draft::new(maze, Conventions::Stated))
}
