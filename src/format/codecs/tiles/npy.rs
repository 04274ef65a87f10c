//! numpy's array file. It is written as `uint8`, with 2 and 3 for a start and ends that need marks, and 4 for a
//! path. A third dimension makes it a stack of mazes.

use std::io::Write;

use super::array::{Array, MAGIC, npy_header};
use super::lookalike::could_be_matrix;
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Maze, Position};
use crate::text::marks::{Role, marks_of};
use crate::text::sheet::{Sheet, interpret};

/// The values that mark tiles, beside 0 for floor and 1 for wall.
pub(in crate::format) const START: u8 = 2;
const END: u8 = 3;
pub(in crate::format) const PATH: u8 = 4;
/// A picture has up to so many values for each pixel.
const MOST_CHANNELS: usize = 4;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["npy"],
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(MAGIC)),
    read: Some(|source, notes| read_slice(Array::parse(source.bytes)?, source, notes)),
    write: Writer::Tiles(write, Holds::marks(Conventions::Numeric)),
};

pub(in crate::format) fn read_slice(
    array: Array<'_>,
    source: &Source<'_>,
    notes: &mut Notes,
) -> Result<Draft> {
    let (mut sheet, has_path) = (Sheet::new(" "), source.hints.wall.is_none() && has_drawn_path(array));
    for row in 0..array.height {
        for column in 0..array.width {
            let is_path = has_path && array.number(row, column) == f64::from(PATH);
            let symbol = if is_path { "0".into() } else { array.symbol(row, column) };
            sheet.push(&symbol, || (row + 1, column + 1))?;
        }
        sheet.end_row(row + 1);
    }
    let is_in_doubt = !source.is_forced && source.hints.wall.is_none() && !array.is_text();
    let has_edges = || !sheet.holds_only(&["0"]) && !sheet.holds_only(&["1"]);
    if is_in_doubt && sheet.is_symmetric() && has_edges() {
        return Err(error!(
            Ambiguous,
            "this array is its own mirror image, as an adjacency matrix is; `from: matrix` reads it as a graph, \
             and `from: npy` as a maze"
        ));
    }
    let tiles = interpret(&sheet, source.hints, notes)?;
    if is_in_doubt && sheet.holds_only(&["0", "1"]) && could_be_matrix(&tiles.maze) {
        notes.warn("this square array is read as a maze; `from: matrix` reads it as a graph");
    }
    Ok(tiles.into())
}

fn count_of(array: Array<'_>, mark: u8) -> usize {
    if array.is_text() { 0 } else { array.numbers().filter(|&value| value == f64::from(mark)).count() }
}

/// Whether the 4s lie in a line between marks, which costs or kinds of tiles would not.
fn has_drawn_path(array @ Array { width, height, .. }: Array<'_>) -> bool {
    let is_marked = |&(row, column): &Position| {
        (f64::from(START)..=f64::from(PATH)).contains(&array.number(row % height, column % width))
    };
    let is_link = |(row, column): Position| {
        // The maze may wrap.
        let beside =
            [(row + height - 1, column), (row + 1, column), (row, column + width - 1), (row, column + 1)];
        beside.into_iter().filter(is_marked).count() >= 2
    };
    let on_path = (0..).zip(array.numbers()).filter(|&(_, value)| value == f64::from(PATH));
    let mut on_path = on_path.map(|(index, _): (usize, _)| (index / width, index % width));
    count_of(array, PATH) > 0 && count_of(array, START) == 1 && on_path.all(is_link)
}

/// Slices may as well be the levels of one maze, or the rows of a picture. A start in each shows that they are not.
pub(in crate::format) fn check_stack(stack: Array<'_>, notes: &mut Notes) -> Result<()> {
    let Array { count, width, height, .. } = stack;
    let starts = |index| count_of(stack.slice(index), START);
    if starts(0) == 1 && starts(1) == 1 {
        return Ok(());
    }
    let other = match (0..count).map(starts).sum() {
        1 => "it has one start in all, as levels have; `from: levels` reads it so, and",
        _ if width <= MOST_CHANNELS => "it has the shape of a picture in colour;",
        _ => {
            notes.note(format!(
                "this array is read as {count} mazes of {width}x{height}; `from: levels` reads it as the levels of one"
            ));
            return Ok(());
        }
    };
    Err(error!(Ambiguous, "this array could be {count} mazes, but {other} `from: npy` reads it as a set"))
}

/// A line for each row of a slice.
fn as_text(array: Array<'_>) -> String {
    let row =
        |row| (0..array.width).map(|column| array.symbol(row, column)).collect::<Vec<_>>().join(" ") + "\n";
    (0..array.height).map(row).collect()
}

/// The slices of an array as the text of levels, if the bytes are an array.
pub(super) fn as_levels_text(bytes: &[u8]) -> Result<Option<String>> {
    let stack = bytes.starts_with(MAGIC).then(|| Array::parse(bytes)).transpose()?;
    Ok(stack.map(|stack| {
        (0..stack.count).map(|level| as_text(stack.slice(level))).collect::<Vec<_>>().join("\n")
    }))
}

/// The values of an array as the text of a matrix, if the bytes are an array.
pub(in crate::format) fn as_matrix_text(bytes: &[u8]) -> Result<Option<String>> {
    if !bytes.starts_with(MAGIC) {
        return Ok(None);
    }
    let array @ Array { width, height, count, .. } = Array::parse(bytes)?;
    if count > 1 {
        return Err(error!(
            Unsupported,
            "this array is a stack of {count}, and a matrix is one; save it alone"
        ));
    } else if width != height {
        return Err(error!(Input, "this array is {height} by {width}, and a matrix is square"));
    }
    Ok(Some(format!("{height}\n{}", as_text(array))))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    out.write_all(&npy_header(&[maze.height(), maze.width()]))?;
    // A 2 or a 3 alone means nothing.
    write_values(maze, maze.start.is_some() && !maze.ends.is_empty(), [], out)
}

/// The tiles of a maze, without the header.
pub(in crate::format) fn write_values(
    maze: &Maze,
    has_marks: bool,
    path: impl IntoIterator<Item = Position>,
    out: &mut dyn Write,
) -> Result<()> {
    let value =
        |(tile, role)| (maze.topology().position(tile), if role == Role::Start { START } else { END });
    let mut marks: Vec<_> =
        if has_marks { marks_of(maze).into_iter().map(value).collect() } else { Vec::new() };
    marks.extend(path.into_iter().map(|tile| (tile, PATH)));
    // The start and the end are on the path too, and keep their own values.
    marks.sort_unstable();
    marks.dedup_by_key(|&mut (tile, _)| tile);
    let (mut marks, mut tiles) = (marks.into_iter().peekable(), Vec::new());
    for row in 0..maze.height() {
        tiles.clear();
        tiles.extend(maze.wall_row(row));
        while let Some(((_, column), value)) = marks.next_if(|(at, _)| at.0 == row) {
            tiles[column] = value;
        }
        out.write_all(&tiles)?;
    }
    Ok(())
}
