//! Thin walls drawn with `+--+` or with box-drawing characters, in cells of any width and height.
//!
//! Each character is read as the arms that it stretches out. The columns and rows that hold posts give the
//! pitch, and what lies between two posts says whether a wall does.

use std::io::Write;
use std::ops::Range;

use super::notation::{Notation, Trail};
use super::source::{Custom, Draft, Marks, Role, Source, arrow_heading, marks_of, usual_role};
use super::text::{self, Line, has_word};
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::maze::{Layout, Maze, Shape, Square, Topology};

const UPRIGHT: u8 = 0b0101;
const LEVEL: u8 = 0b1010;
/// The characters for each set of arms, with north as the lowest bit. The first of each is written.
const BOX_GLYPHS: [&str; 16] = [
    " ",
    "╵╹",
    "╶╺",
    "└┗╚╰╘╙",
    "╷╻",
    "│┃║",
    "┌┏╔╭╒╓",
    "├┣╠╞╟┠┝",
    "╴╸",
    "┘┛╝╯╛╜",
    "─━═",
    "┴┻╩╧╨┷┸",
    "┐┓╗╮╕╖",
    "┤┫╣╡╢┨┥",
    "┬┳╦╤╥┯┰",
    "┼╋╬╪╫",
];

#[derive(Debug)]
pub(super) struct ArtStyle {
    /// Nothing for box drawing, where a post's character depends on its walls.
    post: Option<char>,
    level: &'static str,
    upright: &'static str,
    cell_width: usize,
    end: &'static str,
}

impl ArtStyle {
    pub(super) const ASCII: Self =
        Self { post: Some('+'), level: "-", upright: "|", cell_width: 2, end: "E" };
    const WIDE_ASCII: Self = Self { cell_width: 3, ..Self::ASCII };
    pub(super) const MICROMOUSE: Self = Self { post: Some('o'), end: "G", ..Self::WIDE_ASCII };
    pub(super) const UNICODE: Self = Self { post: None, level: "─", upright: "│", ..Self::WIDE_ASCII };
}

fn box_arms(symbol: char) -> u8 {
    if symbol.is_ascii() {
        0
    } else {
        BOX_GLYPHS.iter().position(|glyphs| glyphs.contains(symbol)).unwrap_or(0) as u8
    }
}

/// The first character of a line that could be the top or the bottom wall.
fn outer_wall_post(line: &Line<'_>) -> Option<char> {
    let text = line.text.trim();
    let first = text.chars().next()?;
    let is_in_gap = |symbol: char| {
        symbol == ' '
            || symbol == '*'
            || arrow_heading(symbol).is_some()
            || symbol.is_alphanumeric() && !has_word(text, |_| false)
    };
    let fits = match first {
        '+' | 'o' | '.' => {
            text.ends_with(first)
                && text.chars().all(|symbol| [first, '-', '='].contains(&symbol) || is_in_gap(symbol))
        }
        _ => {
            box_arms(first) != 0
                && box_arms(first) != UPRIGHT
                && text.chars().all(|symbol| box_arms(symbol) != 0 || is_in_gap(symbol))
        }
    };
    (fits && text.chars().nth(2).is_some()).then_some(first)
}

/// The character of the top-left post, if the text is wall art.
pub(super) fn first_post(source: &Source<'_>) -> Option<char> {
    let post = text::content(source.text).take(24).find_map(|line| outer_wall_post(&line))?;
    let has_strokes = match post {
        '+' => source.text.contains("+-") || source.text.contains("+=") || source.text.contains('|'),
        'o' | '.' => {
            source.text.contains(&format!("{post}--")) && source.text.contains('|')
                || source.text.contains("o---o")
        }
        _ => true,
    };
    (has_strokes && source.hints.wall.is_none()).then_some(post)
}

/// Evenly spaced lines.
#[derive(Clone, Copy)]
struct Ruling {
    first: usize,
    pitch: usize,
    cells: usize,
}

impl Ruling {
    /// The widest ruling through all of `places`. Box drawing does not show a post in a straight wall, so a
    /// small maze may leave the pitch open; it is then taken to be `usual`.
    fn through(places: &Bits, usual: Option<usize>) -> Option<Self> {
        let first = places.iter().next()?;
        let gcd = |a, b| {
            std::iter::successors(Some((a, b)), |&(a, b): &(usize, usize)| (b > 0).then(|| (b, a % b)))
                .last()
                .map_or(a, |(a, _)| a)
        };
        let (pitch, last) =
            places.iter().fold((0, first), |(pitch, _), place| (gcd(place - first, pitch), place));
        let pitch = usual.filter(|usual| pitch % usual == 0).unwrap_or(pitch);
        (last > first).then(|| Self { first, pitch, cells: (last - first) / pitch })
    }

    /// The characters of a tile: one for a line, the rest for the cell after it.
    fn span(self, tile: usize) -> Range<usize> {
        let line = self.first + tile / 2 * self.pitch;
        if tile.is_multiple_of(2) { line..line + 1 } else { line + 1..line + self.pitch }
    }
}

struct Art {
    /// The lines from the top wall to the bottom one, with one more on each side.
    lines: Vec<(usize, Vec<char>)>,
    post: char,
}

impl Art {
    fn at(&self, row: usize, column: usize) -> char {
        self.lines.get(row).and_then(|(_, line)| line.get(column)).copied().unwrap_or(' ')
    }

    fn arms(&self, row: usize, column: usize) -> u8 {
        match self.at(row, column) {
            symbol if !self.post.is_ascii() => box_arms(symbol),
            '-' | '=' if self.at(row, column + 1) != '>' => LEVEL,
            '|' => UPRIGHT,
            // The letter o is a post only in a row of posts, which the rulings find.
            symbol if symbol == self.post && (symbol == '+' || !self.lines[row].1.contains(&'|')) => {
                LEVEL | UPRIGHT
            }
            _ => 0,
        }
    }

    fn rulings(&self) -> Option<(Ruling, Ruling)> {
        let width = self.lines.iter().map(|(_, line)| line.len()).max()?;
        let (mut rows, mut columns) = (Bits::new(self.lines.len()), Bits::new(width));
        for row in 1..self.lines.len() - 1 {
            let line = &self.lines[row].1;
            let is_post_row = self.post == '+'
                || !self.post.is_ascii()
                || line.iter().find(|symbol| **symbol != ' ') == Some(&self.post) && !line.contains(&'|');
            for (column, &symbol) in line
                .iter()
                .enumerate()
                .filter(|&(_, &symbol)| symbol != ' ' && (is_post_row || symbol == '|'))
            {
                let arms = if symbol == self.post && symbol.is_ascii() {
                    LEVEL | UPRIGHT
                } else {
                    self.arms(row, column)
                };
                rows.assign(row, rows.get(row) || arms != 0 && arms != UPRIGHT);
                columns.assign(column, columns.get(column) || arms != 0 && arms != LEVEL);
            }
        }
        let usual = |pitch| (!self.post.is_ascii()).then_some(pitch);
        Ruling::through(&rows, usual(2)).zip(Ruling::through(&columns, usual(4)))
    }

    /// Whether a wall stands at a tile that is between two posts.
    fn is_wall(&self, rows: Range<usize>, columns: Range<usize>, stroke: u8) -> Result<bool> {
        let (row, column) = (rows.start, columns.start);
        if rows.is_empty() {
            return Ok(self.arms(row - 1, column) & 0b0100 != 0 && self.arms(row, column) & 0b0001 != 0);
        } else if columns.is_empty() {
            return Ok(self.arms(row, column - 1) & 0b0010 != 0 && self.arms(row, column) & 0b1000 != 0);
        }
        let middle = (row + (rows.len() - 1) / 2, column + (columns.len() - 1) / 2);
        let mut places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        let is_stroke = |(row, column)| self.arms(row, column) & stroke == stroke;
        if places.clone().any(|(row, column)| {
            self.at(row, column).is_alphanumeric() || arrow_heading(self.at(row, column)).is_some()
        }) {
            return Ok(false);
        }
        match places.find(|&place| is_stroke(place)) {
            Some((row, column)) if !is_stroke(middle) => Err(uneven().at((self.lines[row].0, column + 1))),
            found => Ok(found.is_some()),
        }
    }
}

fn uneven() -> crate::error::Error {
    error!(
        Input,
        "these walls do not line up as cells; to take each character as a tile, use --from blocks --wall '+-|'"
    )
}

pub(super) fn read_art(source: &Source<'_>, custom: Custom) -> Result<Draft> {
    let all: Vec<Line<'_>> =
        text::lines(source.text).filter(|line| !line.text.trim().is_empty() || line.text.len() > 4).collect();
    let is_wall_line = |line: &Line<'_>| outer_wall_post(line).is_some();
    let (Some(top), Some(bottom)) = (all.iter().position(is_wall_line), all.iter().rposition(is_wall_line))
    else {
        return Err(uneven());
    };
    if let Some(stray) =
        all[bottom + 1..].iter().find(|line| line.text.trim_start().starts_with(['|', '│', '+']))
    {
        return Err(error!(Input, "this row is below the last whole wall; the file may be cut short")
            .on_line(stray.number));
    }
    let post = outer_wall_post(&all[top]).unwrap_or('+');
    let outside = |line: Option<&Line<'_>>| {
        line.filter(|line| !has_word(line.text, |_| false))
            .map_or((0, Vec::new()), |line| (line.number, line.text.chars().collect()))
    };
    let mut lines = vec![outside(top.checked_sub(1).map(|above| &all[above]))];
    // A row without any wall is blank, and an editor may have trimmed it away altogether.
    let body: Vec<Line<'_>> = text::lines(source.text)
        .take(all[bottom].number)
        .skip(all[top].number - 1)
        .filter(|line| !line.is_comment())
        .collect();
    let is_double_spaced =
        body.iter().skip(1).step_by(2).all(|line| line.text.is_empty()) && source.text.contains(['|', '│']);
    let is_between_posts = |index: usize| {
        [index - 1, index + 1].iter().all(|&other| {
            body.get(other)
                .is_some_and(|line| !line.text.trim().is_empty() && !line.text.contains(['|', '│']))
        })
    };
    let kept = (0..body.len()).filter(|&index| {
        !body[index].text.trim().is_empty()
            || !is_double_spaced && (is_between_posts(index) || !body[index].text.is_empty())
    });
    lines.extend(kept.map(|index| (body[index].number, body[index].text.chars().collect())));
    lines.push(outside(all.get(bottom + 1)));

    let art = Art { lines, post };
    let (rows, columns) = art
        .rulings()
        .filter(|(rows, columns)| !post.is_ascii() || rows.pitch > 1 && columns.pitch > 1)
        .ok_or_else(uneven)?;
    if rows.cells.saturating_mul(columns.cells) > 16 * source.text.len() {
        return Err(uneven());
    }
    let mut maze = walls(&art, rows, columns)?;
    marks(&art, rows, columns, &maze, source)?.apply(&mut maze);
    let style = match post {
        '+' if columns.pitch > 3 => &ArtStyle::WIDE_ASCII,
        '+' => &ArtStyle::ASCII,
        'o' | '.' => &ArtStyle::MICROMOUSE,
        _ => &ArtStyle::UNICODE,
    };
    Ok(Draft { notation: Some(Notation::Art(style)), ..Draft::new(maze, custom) })
}

fn walls(art: &Art, rows: Ruling, columns: Ruling) -> Result<Maze> {
    let layout = Layout::cells(Shape::Square, columns.cells, rows.cells)?;
    let tiles = Square::new(columns.cells, rows.cells).tiles;
    let mut open = Bits::new(tiles.bit_len());
    let is_cell = |row: usize, column: usize| {
        let (rows, mut columns) = (rows.span(row), columns.span(column));
        rows.is_empty()
            || columns.is_empty()
            || !columns.all(|column| "#█".contains(art.at(rows.start, column)))
    };
    for (row, column) in (1..tiles.height)
        .step_by(2)
        .flat_map(|row| (1..tiles.width).step_by(2).map(move |column| (row, column)))
    {
        open.assign(tiles.node((row, column)), is_cell(row, column));
    }
    for row in 0..tiles.height {
        let (stroke, gap) = if row % 2 == 0 { (LEVEL, tiles.stride()) } else { (UPRIGHT, 1) };
        for column in (1 - row % 2..tiles.width).step_by(2) {
            let door = tiles.node((row, column));
            if (open.get(door - gap) || open.get(door + gap))
                && !art.is_wall(rows.span(row), columns.span(column), stroke)?
            {
                open.set(door);
            }
        }
    }
    Ok(Maze::new(layout, open))
}

fn marks(art: &Art, rows: Ruling, columns: Ruling, maze: &Maze, source: &Source<'_>) -> Result<Marks> {
    let square = Square::new(columns.cells, rows.cells);
    let (mut marks, mut named) = (Marks::default(), Vec::new());
    // A character outside the walls belongs to the opening beside it.
    let tile_of = |ruling: Ruling, at: usize, reach: usize| {
        let offset = at.saturating_sub(ruling.first).min(ruling.cells * ruling.pitch);
        (at.abs_diff(ruling.first + offset) <= reach)
            .then_some(2 * (offset / ruling.pitch) + usize::from(!offset.is_multiple_of(ruling.pitch)))
    };
    for (row, (line, symbols)) in art.lines.iter().enumerate() {
        for (column, &symbol) in symbols.iter().enumerate().filter(|&(_, &symbol)| !" -|+".contains(symbol)) {
            let Some((tile_row, tile_column)) = tile_of(rows, row, 1).zip(tile_of(columns, column, 3)) else {
                continue;
            };
            let (tile, text) = (square.tiles.node((tile_row, tile_column)), symbol.to_string());
            // Only the first letter of a word such as "Start" counts.
            if !maze.open.get(tile)
                || symbol.is_alphabetic()
                    && column > 0
                    && symbols[column - 1].is_alphabetic()
                    && symbols[column - 1] != art.post
            {
                continue;
            }
            let spot = maze.spot_on_tile(square, tile);
            if let Some(role) = source.hints.role(&text, usual_role(&text)) {
                marks.add(role, spot, (*line, column + 1))?;
                named.extend(source.hints.names(&text).then_some(text));
            } else if spot.opening.is_some_and(|side| arrow_heading(symbol) == Some((side + 2) % 4)) {
                marks.arrow_in.get_or_insert(spot);
            }
        }
    }
    source.hints.check_symbols(|symbol| named.iter().any(|found| found == symbol))?;
    Ok(marks)
}

pub(super) fn write_art(
    maze: &Maze,
    style: &ArtStyle,
    trail: Option<&Trail>,
    out: &mut dyn Write,
) -> Result<()> {
    let tiles = Square::new(maze.width(), maze.height()).tiles;
    let marks = marks_of(maze);
    let mut marks = marks.iter().peekable();
    let star = trail.map_or(String::new(), |trail| trail.paint("*"));
    let mut line = String::new();
    for row in 0..tiles.height {
        line.clear();
        for column in 0..tiles.width {
            let tile = tiles.node((row, column));
            let width = if column % 2 == 1 { style.cell_width } else { 1 };
            let symbol = match marks.next_if(|(marked, _)| *marked == tile) {
                Some((_, Role::Start)) => "S",
                Some(_) => style.end,
                None if trail.is_some_and(|trail| trail.bits.get(tile)) => &star,
                None => " ",
            };
            match (row % 2, column % 2) {
                _ if maze.open.get(tile) => {
                    line.extend([&"   "[..(width - 1) / 2], symbol, &"   "[..width / 2]])
                }
                (0, 0) => {
                    let inside = [row > 0, column + 1 < tiles.width, row + 1 < tiles.height, column > 0];
                    let arms = (0..4)
                        .filter(|&port| inside[port] && !maze.open.get(tiles.step(tile, port)))
                        .fold(0, |arms, port| arms | 1 << port);
                    line.extend(style.post.or(BOX_GLYPHS[arms].chars().next()));
                }
                (0, _) => line.extend(std::iter::repeat_n(style.level, width)),
                (_, 0) => line.push_str(style.upright),
                _ => line.extend(std::iter::repeat_n('#', width)),
            }
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}
