//! Writes square cells as posts and thin walls.

use std::io::Write;
use std::iter::repeat_n;
use std::sync::LazyLock;

use super::trail::Trail;
use crate::error::Result;
use crate::maze::{Maze, PortSet, Position, Square, Tiles, Topology};
use crate::text::marks::{Role, marks_of};

/// The characters for each set of arms, with north as the lowest bit. The first of each is written.
#[rustfmt::skip]
const BOX_GLYPHS: [&str; 16] = [
    " ",  "╵╹",     "╶╺",     "└┗╚╰╘╙",
    "╷╻", "│┃║",    "┌┏╔╭╒╓", "├┣╠╞╟┠┝",
    "╴╸", "┘┛╝╯╛╜", "─━═",    "┴┻╩╧╨┷┸",
    "┐┓╗╮╕╖", "┤┫╣╡╢┨┥", "┬┳╦╤╥┯┰", "┼╋╬╪╫",
];

/// The sides that a box-drawing character reaches to. Other characters have none.
pub(crate) fn box_arms(symbol: char) -> PortSet {
    /// Unicode's block of box drawing has 128 characters from this one on.
    const FIRST: usize = 0x2500;
    static ARMS: LazyLock<[PortSet; 128]> = LazyLock::new(|| {
        let mut table = [0; 128];
        for (arms, glyphs) in (0..).zip(BOX_GLYPHS).skip(1) {
            glyphs.chars().for_each(|glyph| table[glyph as usize - FIRST] = arms);
        }
        table
    });
    ARMS.get((symbol as usize).wrapping_sub(FIRST)).copied().unwrap_or(0)
}

/// The character that is written for these arms.
pub(crate) fn box_glyph(arms: PortSet) -> &'static str {
    let glyphs = BOX_GLYPHS[usize::from(arms)];
    &glyphs[..glyphs.ceil_char_boundary(1)]
}

#[derive(Debug)]
pub(crate) struct ArtStyle {
    /// Nothing for box drawing, where a post's character depends on its walls.
    post: Option<char>,
    level: char,
    upright: char,
    cell_width: usize,
    end: &'static str,
}

impl ArtStyle {
    pub(crate) const ASCII: Self =
        Self { post: Some('+'), level: '-', upright: '|', cell_width: 2, end: "E" };
    pub(crate) const WIDE_ASCII: Self = Self { cell_width: 3, ..Self::ASCII };
    pub(crate) const MICROMOUSE: Self = Self { post: Some('o'), end: "G", ..Self::WIDE_ASCII };
    pub(crate) const UNICODE: Self = Self { post: None, level: '─', upright: '│', ..Self::WIDE_ASCII };

    pub(crate) fn write(&self, maze: &Maze, trail: Option<&Trail>, out: &mut dyn Write) -> Result<()> {
        let tiles = Square::new(maze.width(), maze.height()).tiles;
        let mut marks = marks_of(maze).into_iter().peekable();
        let star = trail.map(|trail| trail.paint("*")).unwrap_or_default();
        let mut line = String::new();
        for row in 0..tiles.height {
            line.clear();
            for column in 0..tiles.width {
                let tile = tiles.node((row, column));
                let width = if column % 2 == 1 { self.cell_width } else { 1 };
                let sign = trail.and_then(|trail| trail.sign(tile, &star));
                let symbol = match marks.next_if(|&(marked, _)| marked == tile) {
                    Some((_, Role::Start)) => "S",
                    Some(_) => self.end,
                    None => sign.as_deref().unwrap_or(" "),
                };
                // Posts are at even rows and columns, and a cell that is not open is masked.
                match (row % 2, column % 2) {
                    _ if maze.open.get(tile) => {
                        line.extend([&"  "[..(width - 1) / 2], symbol, &"  "[..width / 2]])
                    }
                    (0, 0) => line.extend(self.post.or_else(|| box_post(maze, tiles, (row, column)))),
                    (0, _) => line.extend(repeat_n(self.level, width)),
                    (_, 0) => line.push(self.upright),
                    _ => line.extend(repeat_n('#', width)),
                }
            }
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

/// The character with an arm for each wall that meets at a post.
fn box_post(maze: &Maze, tiles: Tiles, (row, column): Position) -> Option<char> {
    let post = tiles.node((row, column));
    let is_inside = [row > 0, column + 1 < tiles.width, row + 1 < tiles.height, column > 0];
    let walls = (0..4).filter(|&port| is_inside[port] && !maze.open.get(tiles.step(post, port)));
    box_glyph(walls.fold(0, |arms, port| arms | 1 << port)).chars().next()
}
