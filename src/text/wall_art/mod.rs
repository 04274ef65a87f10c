//! Reads thin walls drawn with `+--+` or with box-drawing characters, in cells of any width and height.

mod blank_posts;
mod crooked;
mod drawing;
mod flaws;
mod posts;
mod stream;

use drawing::{Drawing, Ruling, uneven};
pub(crate) use posts::Posts;
use posts::{LEVEL, UPRIGHT, UPRIGHT_STROKES};
pub(crate) use stream::stream;

use super::hints::Hints;
use super::lone_letters::LoneLetters;
use super::marks::{Marks, Role, arrow_heading, usual_role};
use super::notation::ArtStyle;
use super::plain::{Skipped, margins};
use super::sheet::{Excerpt, literal_excerpt};
use crate::bits::Bits;
use crate::error::{Notes, Result};
use crate::maze::{Layout, Maze, Shape, Square, Topology};

/// One long line must not turn a few bytes into a huge maze.
const MOST_CELLS_PER_BYTE: usize = 16;
/// How far outside the walls a mark may stand, in lines and in characters.
const MARK_REACH_DOWN: usize = 1;
const MARK_REACH_ACROSS: usize = 3;
/// The pitch of `+--+`.
const NARROW_PITCH: usize = 3;
/// Four posts that are more lines apart than this frame a field of tiles.
const TALLEST_LONE_CELL: usize = 4;

/// The posts of a text that is wall art, or of a program that holds some.
pub(crate) fn posts_of(text: &str) -> Option<Posts> {
    match in_program(text) {
        Some(excerpt) => Posts::of(&excerpt.text),
        None => Posts::of(text).or_else(|| blank_posts::with_posts(text).map(|_| Posts::Drawn('+'))),
    }
}

/// Whether a text with posts does not line up as cells, and by more than a slip, or is just a frame.
pub(crate) fn is_tiles(text: &str) -> bool {
    let excerpt = in_program(text);
    let text = excerpt.as_ref().map_or(text, |excerpt| &excerpt.text);
    let lines_up = |drawing: Drawing| {
        drawing.rulings().is_some_and(|(rows, columns)| {
            !is_too_large(rows, columns, text) && walls(&drawing, rows, columns).is_ok()
        })
    };
    let is_frame = |drawing: Drawing| {
        drawing.rulings().is_some_and(|(rows, columns)| {
            let has_tiles = rows.pitch > 2 && text.contains(['#', '.']);
            [rows.cells, columns.cells] == [1, 1] && (rows.pitch > TALLEST_LONE_CELL || has_tiles)
        })
    };
    let has_four_posts = || text.matches('+').take(5).count() == 4;
    Posts::of(text) == Some(Posts::Drawn('+'))
        && (has_four_posts() && Drawing::find(text).is_ok_and(is_frame)
            || crooked::is_crooked(text) && !Drawing::find(text).is_ok_and(lines_up))
}

fn is_too_large(rows: Ruling, columns: Ruling, text: &str) -> bool {
    rows.cells.saturating_mul(columns.cells) > MOST_CELLS_PER_BYTE * text.len()
}

fn in_program(text: &str) -> Option<Excerpt> {
    let could_be = text.contains(['"', '\'', '`']) && text.contains(UPRIGHT_STROKES);
    could_be
        .then(|| literal_excerpt(text).ok()?)
        .flatten()
        .filter(|excerpt| Posts::of(&excerpt.text).is_some())
}

/// The maze with the marks that are drawn in it, the style that is nearest to the drawing's, and the lines
/// round it.
pub(crate) fn read(
    text: &str,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<(Maze, &'static ArtStyle, Skipped)> {
    if let Some(excerpt) = in_program(text) {
        excerpt.warnings.iter().for_each(|warning| notes.warn(warning));
        let (maze, style, _) = read_drawing(&excerpt.text, hints, notes)?;
        return Ok((maze, style, excerpt.skipped));
    }
    let filled = Posts::of(text).is_none().then(|| blank_posts::with_posts(text)).flatten();
    read_drawing(filled.as_deref().unwrap_or(text), hints, notes)
}

fn read_drawing(text: &str, hints: &Hints, notes: &mut Notes) -> Result<(Maze, &'static ArtStyle, Skipped)> {
    let drawing = Drawing::find(text)?;
    let (rows, columns) = drawing.rulings().ok_or_else(uneven)?;
    if is_too_large(rows, columns, text) {
        return Err(uneven());
    }
    let mut maze = walls(&drawing, rows, columns)?;
    let letters = lone_letters(&drawing, hints);
    letters.inspect(|letters| letters.warn(hints, notes));
    let role = |text: &str| letters.and_then(|letters| letters.role(text)).or(usual_role(text));
    marks(&drawing, (rows, columns), &maze, hints, role)?.apply(&mut maze);
    let is_mark = |text: &str| role(text).is_some() || hints.names(text);
    let style = match drawing.posts {
        Posts::Box => &ArtStyle::UNICODE,
        Posts::Drawn('o') => &ArtStyle::MICROMOUSE,
        Posts::Drawn(_) if columns.pitch > NARROW_PITCH => &ArtStyle::WIDE_ASCII,
        Posts::Drawn(_) => &ArtStyle::ASCII,
    };
    if let Some(flaw) = flaws::first_flaw(&drawing, rows, columns, &is_mark) {
        notes.warn(flaw);
    }
    let cells = rows.cells * columns.cells;
    if cells > 1 && text.contains('#') && maze.open.count() == cells {
        notes.warn("every cell is walled in; if this is a ruled table of tiles, remove its lines");
    }
    let own = drawing.rows.iter().map(|row| row.line).filter(|&line| line > 0);
    Ok((maze, style, margins(text, own, |_| false)?))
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

/// The letters to take for the start and the end, if no word or arrow marks either.
fn lone_letters(drawing: &Drawing, hints: &Hints) -> Option<LoneLetters> {
    let (mut letters, mut is_in_word) = (Vec::<(char, usize)>::new(), false);
    for &symbol in drawing.rows.iter().flat_map(|row| row.symbols.iter().chain(&[' '])) {
        let is_letter = symbol.is_ascii_alphabetic() && !"oO".contains(symbol);
        if is_letter && is_in_word || arrow_heading(symbol).is_some() {
            return None;
        }
        is_in_word = is_letter;
        match letters.iter_mut().find(|(letter, _)| *letter == symbol) {
            Some((_, count)) => *count += 1,
            None => letters.extend(is_letter.then_some((symbol, 1))),
        }
    }
    LoneLetters::find(&letters, hints)
}

fn marks(
    drawing: &Drawing,
    (rows, columns): (Ruling, Ruling),
    maze: &Maze,
    hints: &Hints,
    role_of: impl Fn(&str) -> Option<Role>,
) -> Result<Marks> {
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
            if let Some(role) = hints.role(&text, role_of(&text)) {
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
