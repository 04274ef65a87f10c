//! Writes a maze in symbols, with its marks and, for a solution, its path.

use std::io::Write;

use super::reader::Loaded;
use super::source::{Role, marks_of};
use super::wall_art::{ArtStyle, write_art};
use crate::bits::Bits;
use crate::error::Result;
use crate::maze::{Maze, Shape, Tiles, Topology};
use crate::puzzle::Puzzle;
use crate::search::Solution;

#[derive(Clone, Debug)]
pub(super) enum Notation {
    Tiles(TileStyle),
    Art(&'static ArtStyle),
}

#[derive(Clone, Debug)]
pub(super) struct TileStyle {
    pub(super) wall: String,
    pub(super) floor: String,
    pub(super) separator: String,
    /// Empty where the file marks none, and the path is drawn over it instead.
    pub(super) start: String,
    pub(super) end: String,
}

/// A path to draw, as bits of the maze's plane.
pub(super) struct Trail {
    pub(super) bits: Bits,
    pub(super) coloured: bool,
}

impl Trail {
    pub(super) fn paint(&self, symbol: &str) -> String {
        if self.coloured { format!("\x1b[1;97;44m{symbol}\x1b[0m") } else { symbol.to_owned() }
    }
}

impl TileStyle {
    pub(super) fn new(wall: &str, floor: &str, separator: &str) -> Self {
        let [wall, floor, separator, start, end] = [wall, floor, separator, "S", "E"].map(str::to_owned);
        Self { wall, floor, separator, start, end }
    }

    fn path_symbol(&self) -> &'static str {
        match &*self.wall {
            "2" => "*",
            wall if wall
                .starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '-' && wall.len() > 1) =>
            {
                "2"
            }
            "*" => "+",
            // Emoji take two columns, so the path must too.
            wall if wall.chars().any(|symbol| symbol >= '\u{2b00}') => {
                if self.floor == "🟩" || wall == "🟩" { "🟦" } else { "🟩" }
            }
            _ => "*",
        }
    }

    pub(super) fn write(&self, maze: &Maze, trail: Option<&Trail>, out: &mut dyn Write) -> Result<()> {
        let tiles = Tiles { width: maze.width(), height: maze.height() };
        let mark = |role| if role == Role::Start { &self.start } else { &self.end };
        let marks = marks_of(maze);
        let mut marks = marks.iter().filter(|(_, role)| !mark(*role).is_empty()).peekable();
        let path = trail.map_or(String::new(), |trail| trail.paint(self.path_symbol()));
        let eights = self.eights().filter(|_| trail.is_none());
        let mut text = Vec::new();
        for row in 0..tiles.height {
            let first = tiles.node((row, 0));
            match eights
                .as_ref()
                .filter(|_| marks.peek().is_none_or(|(tile, _)| *tile >= first + tiles.width))
            {
                Some(eights) => self.push_plain_row(&mut text, eights, tiles.row_words(&maze.open, row)),
                None => {
                    for tile in first..first + tiles.width {
                        text.extend_from_slice(
                            match marks.next_if(|(marked, _)| *marked == tile) {
                                Some((_, role)) => mark(*role),
                                None if trail.is_some_and(|trail| trail.bits.get(tile)) => &path,
                                None if maze.open.get(tile) => &self.floor,
                                None => &self.wall,
                            }
                            .as_bytes(),
                        );
                        text.extend_from_slice(self.separator.as_bytes());
                    }
                }
            }
            text.truncate(text.len() - self.separator.len());
            text.push(b'\n');
            if text.len() >= 1 << 18 {
                out.write_all(&text)?;
                text.clear();
            }
        }
        Ok(out.write_all(&text)?)
    }

    /// The text of every run of eight tiles, if each takes at most two bytes.
    fn eights(&self) -> Option<Vec<[u8; 16]>> {
        let (&[wall], &[floor], separator @ ([] | [_])) =
            (self.wall.as_bytes(), self.floor.as_bytes(), self.separator.as_bytes())
        else {
            return None;
        };
        let byte = |tiles: usize, at: usize| match separator {
            [separator] if at % 2 == 1 => *separator,
            _ => {
                if tiles >> (at / (1 + separator.len())) & 1 == 1 {
                    floor
                } else {
                    wall
                }
            }
        };
        Some((0..256).map(|tiles| std::array::from_fn(|at| byte(tiles, at))).collect())
    }

    fn push_plain_row(
        &self,
        text: &mut Vec<u8>,
        eights: &[[u8; 16]],
        words: impl Iterator<Item = (u64, usize)>,
    ) {
        let tile_len = 1 + self.separator.len();
        for (word, count) in words {
            let mut block = [0; 128];
            for (index, tiles) in word.to_le_bytes().into_iter().enumerate() {
                block[index * 8 * tile_len..][..16].copy_from_slice(&eights[usize::from(tiles)]);
            }
            text.extend_from_slice(&block[..count * tile_len]);
        }
    }
}

impl Loaded {
    /// Whether this is a maze that text can show.
    pub(crate) fn is_printable(&self) -> bool {
        matches!(&self.puzzle, Puzzle::Maze(maze) if maze.shape() == Shape::Square)
    }

    /// Writes the maze in its file's own notation, or the nearest one, with the path drawn.
    pub(crate) fn write_solved(
        &self,
        solution: &Solution,
        coloured: bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let Puzzle::Maze(maze) = &self.puzzle else { return Ok(()) };
        let mut trail = Trail { bits: Bits::new(maze.topology().bit_len()), coloured };
        let mut previous = None;
        for node in solution.nodes() {
            trail.bits.set(node);
            if let Some(previous) = previous.replace(node).filter(|_| !maze.is_tiles()) {
                trail.bits.set(node.midpoint(previous));
            }
        }
        let unmarked = |style| TileStyle { start: String::new(), end: String::new(), ..style };
        match &self.notation {
            Some(Notation::Tiles(style)) => style.write(maze, Some(&trail), out),
            Some(Notation::Art(style)) => write_art(maze, style, Some(&trail), out),
            None if !maze.is_tiles() => write_art(maze, &ArtStyle::ASCII, Some(&trail), out),
            None if self.format == super::Format::MovingAi => {
                unmarked(TileStyle::new("@", ".", "")).write(maze, Some(&trail), out)
            }
            None => unmarked(TileStyle::new("1", "0", " ")).write(maze, Some(&trail), out),
        }
    }
}
