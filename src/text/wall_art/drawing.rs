//! The characters of a piece of wall art, and the grid that they lie on.
//!
//! Each character is read as the arms that it stretches out. The columns and rows that hold posts give the
//! pitch, and what lies between two posts says whether a wall does.

use std::ops::Range;

use super::posts::{LEVEL, LEVEL_STROKES, Posts, UPRIGHT, UPRIGHT_STROKES};
use crate::bits::Bits;
use crate::error::{Error, Result, error};
use crate::maze::{EAST, NORTH, Port, PortSet, SOUTH, WEST};
use crate::text::marks::arrow_heading;
use crate::text::notation::box_arms;
use crate::text::plain::{self, Line, has_word};

/// The usual size of a cell in box drawing, with its wall: lines down and characters across.
const BOX_HEIGHT: usize = 2;
const BOX_WIDTH: usize = 4;

pub(super) fn uneven() -> Error {
    error!(
        Input,
        "these walls do not line up as cells; to take each character as a tile, use `from: blocks` and \
         `wall: '+-|'`"
    )
}

/// Evenly spaced lines.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    first: usize,
    pub(super) pitch: usize,
    pub(super) cells: usize,
}

impl Ruling {
    /// The widest ruling through all of `places`, unless the `usual` pitch fits them too.
    pub(super) fn through(places: &Bits, usual: Option<usize>) -> Option<Self> {
        let (first, last) = (places.iter().next()?, places.iter().last()?);
        let widest = places.iter().fold(0, |pitch, place| greatest_common_divisor(pitch, place - first));
        let pitch = usual.filter(|usual| widest % usual == 0).unwrap_or(widest);
        (last > first).then(|| Self { first, pitch, cells: (last - first) / pitch })
    }

    /// The characters of a tile: one for a line, the rest for the cell after it.
    pub(super) fn span(self, tile: usize) -> Range<usize> {
        let line = self.first + tile / 2 * self.pitch;
        if tile.is_multiple_of(2) { line..line + 1 } else { line + 1..line + self.pitch }
    }

    /// The tile of a character. One up to `reach` outside the walls belongs to the wall beside it.
    pub(super) fn tile_at(self, at: usize, reach: usize) -> Option<usize> {
        let offset = at.saturating_sub(self.first).min(self.cells * self.pitch);
        let tile = 2 * (offset / self.pitch) + usize::from(!offset.is_multiple_of(self.pitch));
        (at.abs_diff(self.first + offset) <= reach).then_some(tile)
    }
}

fn greatest_common_divisor(mut a: usize, mut b: usize) -> usize {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

#[derive(Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) symbols: Vec<char>,
    /// Whether a post's character is a post here. Among upright walls, an `o` is a letter.
    has_posts: bool,
}

impl Row {
    fn new(line: &Line<'_>, posts: Posts) -> Self {
        let has_posts = match posts {
            Posts::Box | Posts::Drawn('+') => true,
            Posts::Drawn(post) => {
                line.text.trim_start().starts_with(post) && !line.text.contains(UPRIGHT_STROKES)
            }
        };
        Self { line: line.number, symbols: line.text.chars().collect(), has_posts }
    }
}

pub(super) struct Drawing {
    /// From the top wall to the bottom one, with one more on each side for arrows and marks.
    pub(super) rows: Vec<Row>,
    pub(super) posts: Posts,
}

impl Drawing {
    /// Finds the drawing among titles and notes.
    pub(super) fn find(text: &str) -> Result<Self> {
        let posts = Posts::of(text).ok_or_else(uneven)?;
        let all: Vec<Line<'_>> = plain::lines(text).map(Line::unquoted).collect();
        let is_outer_wall = |line: &Line<'_>| posts.could_be_outer_wall(line);
        let top = all.iter().position(is_outer_wall).ok_or_else(uneven)?;
        let bottom = all.iter().rposition(is_outer_wall).unwrap_or(top);
        let (above, below) = (&all[..top], &all[bottom + 1..]);
        if let Some(stray) = above.iter().chain(below).find(|line| is_stray_row(line)) {
            let error =
                error!(Input, "this row is outside the top and bottom walls; the file may be cut short");
            return Err(error.on_line(stray.number));
        }
        let is_title = |line: &&Line<'_>| {
            let is_wall = |symbol| box_arms(symbol) != 0 || "+|".contains(symbol) || line.text.contains("--");
            has_word(line.text) && !line.is_comment() && !line.text.contains(is_wall)
        };
        if let Some(title) = all[top..=bottom].iter().find(is_title) {
            let error =
                error!(Input, "this text is between the top and bottom walls; two mazes need a file each");
            return Err(error.on_line(title.number));
        }
        let is_filled = |line: &&Line<'_>| !line.text.trim().is_empty();
        let outside = |line: Option<&Line<'_>>| {
            line.filter(|line| !has_word(line.text)).map(|line| Row::new(line, posts)).unwrap_or_default()
        };
        let mut rows = vec![outside(above.iter().rfind(is_filled))];
        rows.extend(without_spacing(&all[top..=bottom]).iter().map(|line| Row::new(line, posts)));
        rows.push(outside(below.iter().find(is_filled)));
        Ok(Self { rows, posts })
    }

    pub(super) fn at(&self, row: usize, column: usize) -> char {
        self.rows.get(row).and_then(|row| row.symbols.get(column)).copied().unwrap_or(' ')
    }

    pub(super) fn arms(&self, row: usize, column: usize) -> PortSet {
        let symbol = self.at(row, column);
        match self.posts {
            _ if symbol == ' ' => 0,
            Posts::Box => box_arms(symbol),
            Posts::Drawn(post) if symbol == post && self.rows[row].has_posts => LEVEL | UPRIGHT,
            Posts::Drawn(_) if UPRIGHT_STROKES.contains(&symbol) => UPRIGHT,
            // The shaft of "->" is no wall.
            Posts::Drawn(_) if LEVEL_STROKES.contains(&symbol) && self.at(row, column + 1) != '>' => LEVEL,
            Posts::Drawn(_) => 0,
        }
    }

    fn reaches(&self, row: usize, column: usize, side: Port) -> bool {
        self.arms(row, column) >> side & 1 == 1
    }

    /// The rows and the columns of posts.
    pub(super) fn rulings(&self) -> Option<(Ruling, Ruling)> {
        let width = self.rows.iter().map(|row| row.symbols.len()).max()?;
        let (mut rows, mut columns) = (Bits::new(self.rows.len()), Bits::new(width));
        for row in 1..self.rows.len() - 1 {
            for column in 0..self.rows[row].symbols.len() {
                let arms = self.arms(row, column);
                if arms != 0 && arms != UPRIGHT && self.rows[row].has_posts {
                    rows.set(row);
                }
                if arms != 0 && arms != LEVEL {
                    columns.set(column);
                }
            }
        }
        match self.posts {
            // A small maze may have too few corners to show its pitch.
            Posts::Box => {
                Ruling::through(&rows, Some(BOX_HEIGHT)).zip(Ruling::through(&columns, Some(BOX_WIDTH)))
            }
            Posts::Drawn(_) => {
                let rulings = Ruling::through(&rows, None).zip(Ruling::through(&columns, None));
                rulings.filter(|(rows, columns)| rows.pitch > 1 && columns.pitch > 1)
            }
        }
    }

    /// Whether a wall with the arms `stroke` stands in the characters between two posts.
    pub(super) fn is_wall(&self, rows: Range<usize>, columns: Range<usize>, stroke: PortSet) -> Result<bool> {
        let (top, left) = (rows.start, columns.start);
        // Where nothing lies between two posts, their own arms draw the wall.
        if rows.is_empty() {
            return Ok(self.reaches(top - 1, left, SOUTH) && self.reaches(top, left, NORTH));
        } else if columns.is_empty() {
            return Ok(self.reaches(top, left - 1, EAST) && self.reaches(top, left, WEST));
        }
        let middle = (top + (rows.len() - 1) / 2, left + (columns.len() - 1) / 2);
        let mut places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        let is_mark = |symbol: char| symbol.is_alphanumeric() || arrow_heading(symbol).is_some();
        if places.clone().any(|(row, column)| is_mark(self.at(row, column))) {
            return Ok(false);
        }
        let is_stroke = |&(row, column): &(usize, usize)| self.arms(row, column) & stroke == stroke;
        match places.find(is_stroke) {
            Some((row, column)) if !is_stroke(&middle) => Err(uneven().at((self.rows[row].line, column + 1))),
            found => Ok(found.is_some()),
        }
    }
}

/// Whether a line that is no part of the drawing looks as if it should be.
fn is_stray_row(line: &Line<'_>) -> bool {
    let text = line.text.trim();
    // A single bar may be the shaft of an arrow.
    let has_walls = text.starts_with('+') || text.starts_with(UPRIGHT_STROKES) && text.chars().count() > 1;
    let strokes = text.matches(|symbol| "+-|".contains(symbol) || box_arms(symbol) != 0).count();
    let has_many_bars = text.matches(|symbol| symbol == '|' || box_arms(symbol) & UPRIGHT != 0).count() > 1;
    let has_mark_and_bar = text.contains('|') && text.contains(['S', 'G', 'E']);
    // With a word on it, a line must be mostly wall.
    let is_plain = !has_word(text) || strokes > text.matches(char::is_alphabetic).count();
    (has_walls || has_many_bars || has_mark_and_bar) && is_plain
}

/// Drops comments and empty lines. An empty line between two rows of posts stays, since it is a row without
/// any wall that an editor has trimmed.
fn without_spacing<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let lines: Vec<Line<'a>> = lines.iter().copied().filter(|line| !line.is_comment()).collect();
    let has_uprights = |line: &Line<'_>| line.text.contains(UPRIGHT_STROKES);
    let is_double_spaced =
        lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty()) && lines.iter().any(has_uprights);
    let is_post_row =
        |index: usize| lines.get(index).is_some_and(|line| !line.text.is_empty() && !has_uprights(line));
    let is_trimmed_row =
        |index: usize| !is_double_spaced && is_post_row(index.wrapping_sub(1)) && is_post_row(index + 1);
    let kept = (0..lines.len()).filter(|&index| !lines[index].text.is_empty() || is_trimmed_row(index));
    kept.map(|index| lines[index]).collect()
}
