//! Reads thin walls drawn with `+--+` or with box-drawing characters, in cells of any width and height.

mod drawing;
mod posts;

use drawing::{Drawing, Ruling, uneven};
pub(crate) use posts::Posts;
use posts::{LEVEL, UPRIGHT};

use super::hints::Hints;
use super::marks::{Marks, arrow_heading, usual_role};
use super::notation::ArtStyle;
use crate::bits::Bits;
use crate::error::Result;
use crate::maze::{Layout, Maze, Shape, Square, Topology};

/// One long line must not turn a few bytes into a huge maze.
const MOST_CELLS_PER_BYTE: usize = 16;
/// How far outside the walls a mark may stand, in lines and in characters.
const MARK_REACH_DOWN: usize = 1;
const MARK_REACH_ACROSS: usize = 3;
/// The pitch of `+--+`.
const NARROW_PITCH: usize = 3;

/// The maze with the marks that are drawn in it, and the style that is nearest to the drawing's.
pub(crate) fn read(text: &str, hints: &Hints) -> Result<(Maze, &'static ArtStyle)> {
    let drawing = Drawing::find(text)?;
    let (rows, columns) = drawing.rulings().ok_or_else(uneven)?;
    if rows.cells.saturating_mul(columns.cells) > MOST_CELLS_PER_BYTE * text.len() {
        return Err(uneven());
    }
    let mut maze = walls(&drawing, rows, columns)?;
    marks(&drawing, rows, columns, &maze, hints)?.apply(&mut maze);
    let style = match drawing.posts {
        Posts::Box => &ArtStyle::UNICODE,
        Posts::Drawn('o') => &ArtStyle::MICROMOUSE,
        Posts::Drawn(_) if columns.pitch > NARROW_PITCH => &ArtStyle::WIDE_ASCII,
        Posts::Drawn(_) => &ArtStyle::ASCII,
    };
    Ok((maze, style))
}

fn walls(drawing: &Drawing, rows: Ruling, columns: Ruling) -> Result<Maze> {
    let layout = Layout::cells(Shape::Square, columns.cells, rows.cells)?;
    let tiles = Square::new(columns.cells, rows.cells).tiles;
    let mut open = Bits::new(tiles.bit_len());
    for row in (1..tiles.height).step_by(2) {
        for column in (1..tiles.width).step_by(2) {
            let (lines, mut places) = (rows.span(row), columns.span(column));
            let is_masked = !lines.is_empty()
                && !places.is_empty()
                && places.all(|place| matches!(drawing.at(lines.start, place), '#' | '█'));
            open.assign(tiles.node((row, column)), !is_masked);
        }
    }
    for row in 0..tiles.height {
        let (stroke, to_cell) = if row % 2 == 0 { (LEVEL, tiles.stride()) } else { (UPRIGHT, 1) };
        // A wall's place has one odd coordinate and one even.
        for column in (1 - row % 2..tiles.width).step_by(2) {
            let door = tiles.node((row, column));
            let has_cell = open.get(door - to_cell) || open.get(door + to_cell);
            if has_cell && !drawing.is_wall(rows.span(row), columns.span(column), stroke)? {
                open.set(door);
            }
        }
    }
    Ok(Maze::new(layout, open))
}

fn marks(drawing: &Drawing, rows: Ruling, columns: Ruling, maze: &Maze, hints: &Hints) -> Result<Marks> {
    let square = Square::new(columns.cells, rows.cells);
    let (mut marks, mut named) = (Marks::default(), Vec::new());
    let is_letter = |symbol: char| symbol.is_alphabetic() && drawing.posts != Posts::Drawn(symbol);
    for (index, row) in drawing.rows.iter().enumerate() {
        for (column, &symbol) in row.symbols.iter().enumerate() {
            // Only the first letter of a word such as "Start" counts.
            let is_in_word = column > 0 && is_letter(symbol) && is_letter(row.symbols[column - 1]);
            if matches!(symbol, ' ' | '-' | '|' | '+') || is_in_word {
                continue;
            }
            let position =
                rows.tile_at(index, MARK_REACH_DOWN).zip(columns.tile_at(column, MARK_REACH_ACROSS));
            let Some(tile) = position.map(|at| square.tiles.node(at)).filter(|&tile| maze.open.get(tile))
            else {
                continue;
            };
            let (spot, text) = (maze.spot_on_tile(square, tile), symbol.to_string());
            if let Some(role) = hints.role(&text, usual_role(&text)) {
                marks.add(role, spot, (row.line, column + 1))?;
                if hints.names(&text) {
                    named.push(text);
                }
            } else if spot.opening.is_some_and(|side| arrow_heading(symbol) == Some(square.back(tile, side)))
            {
                marks.arrow_in.get_or_insert(spot);
            }
        }
    }
    hints.check_symbols(|symbol| named.iter().any(|found| found == symbol))?;
    Ok(marks)
}
