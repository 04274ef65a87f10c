//! Grids with a number for each tile: what it costs to enter it.

mod likeness;
mod rows;

pub(crate) use likeness::{Likeness, likeness};
use rows::{Rows, Tile};

use super::floors::{check_header, count_levels};
use super::hints::Hints;
use super::marks::{Marks, Role};
use super::plain::{Decimals, Line, Skipped, number, unread_numbers};
use super::sheet::mark_places;
use crate::error::{Notes, Result, error};
use crate::maze::{Maze, Spot};

/// No sum of such costs overflows.
const HIGHEST_COST: f64 = 1e15;

pub(crate) fn read(text: &str, hints: &Hints, notes: &mut Notes) -> Result<(Maze, Skipped)> {
    let rows = Rows::of(text);
    let Some(width) = rows.usual_width().filter(|&width| width > 0) else {
        return Err(error!(Input, "there are no rows of costs here"));
    };
    let tokens = || rows.lines.iter().flat_map(|line| rows.tokens(line));
    let decimals = Decimals::of(tokens().filter(|token| token.len() > 1), rows.delimiter == Some(';'));
    let (mut costs, mut marked) = (Vec::new(), Vec::new());
    for (row, line) in rows.lines.iter().enumerate() {
        for (column, token) in rows.tokens(line).enumerate() {
            let (cost, letter) = match Tile::of(token) {
                _ if is_named_wall(token, hints) => (None, None),
                Some(Tile::Wall) if hints.names(token) => (Some(1.0), None),
                Some(Tile::Wall) => (None, None),
                Some(Tile::Floor(cost)) => (Some(cost), None),
                Some(Tile::Mark(letter, role, cost)) => (Some(cost), Some((letter, role))),
                None if token == "." || hints.names(token) => (Some(1.0), None),
                None if token.is_empty() => {
                    return Err(error!(Input, "a value is missing here").at(line.place_of(token)));
                }
                None => return Err(line.fault(token, "is no cost; `#` is wall, and `wall` names others")),
            };
            if cost.is_some_and(|cost| !(0.0..=HIGHEST_COST).contains(&cost)) {
                return Err(line.fault(token, "is no cost from 0 to 1e15; `wall` names the walls"));
            } else if let Some(doubt) = decimals.doubt(token) {
                return Err(line.fault(token, doubt));
            }
            let symbol = letter.map_or(token, |(letter, _)| letter);
            if let Some(role) = hints.role(symbol, letter.map(|(_, role)| role)).filter(|_| cost.is_some()) {
                marked.push((role, (row, column), symbol, line, token));
            }
            costs.push(cost);
        }
        let length = costs.len() - row * width;
        if length != width {
            let error = error!(Input, "this row has {length} tiles where the others have {width}");
            return Err(error.on_line(line.number));
        }
    }
    hints.check_symbols(|named| marked.iter().any(|&(_, _, symbol, ..)| symbol == named))?;
    let numbers: Vec<usize> = rows.lines.iter().map(|line| line.number).collect();
    let (levels, height) = (count_levels(&numbers, &rows.partings)?, numbers.len());
    rows.header.iter().try_for_each(|header| check_header(header, [levels, height / levels, width]))?;
    rows.doubt.iter().for_each(|doubt| notes.warn(doubt));

    let mut maze = Maze::from_tiles(width, height, |(row, column)| costs[row * width + column].is_some())?;
    let mut marks = Marks::default();
    for (role, position, _, line, token) in marked {
        // The column takes a count of the characters before it, so only a start's is worked out.
        let place = if role == Role::Start { line.place_of(token) } else { (line.number, 1) };
        marks.add(role, Spot::on(maze.topology().node(position)), place)?;
    }
    marks.apply(&mut maze);
    let is_marked = maze.start.is_some() || !maze.ends.is_empty();
    if let Some(Line { number, .. }) = rows.spare.first()
        && (is_marked || levels > 1 || !mark_places(&rows.spare, &mut maze, hints, notes)?)
    {
        notes.warn(unread_numbers(*number));
    }
    // The absolute value makes a plain 0 of -0.
    let maze = maze.with_terrain(|(row, column)| costs[row * width + column].map_or(1.0, f64::abs));
    // A blank line after every row is double spacing.
    let levels = if levels == height { 1 } else { levels };
    Ok((maze.cut_into_levels(levels)?, rows.skipped.clone()))
}

/// A number names the tiles of that value, and not those of its digits.
fn is_named_wall(token: &str, hints: &Hints) -> bool {
    hints.wall.as_deref().is_some_and(|wall| match number(wall) {
        Some(value) => number(token) == Some(value),
        None => wall == token || hints.is_wall(token),
    })
}
