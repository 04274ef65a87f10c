//! Writes a symbol for each tile.

use std::io::Write;

use super::trail::Trail;
use crate::error::Result;
use crate::maze::{Maze, Tiles, Topology};
use crate::text::marks::{Role, marks_of};

/// Rows are gathered until there are this many bytes to write.
const BUFFER: usize = 1 << 18;
/// The coloured squares and the emoji lie above this, and the narrow blocks below.
const FIRST_EMOJI: char = '\u{2b00}';

#[derive(Clone, Debug)]
pub(crate) struct TileStyle {
    pub(crate) wall: String,
    pub(crate) floor: String,
    pub(crate) separator: String,
    /// Empty where the file marks none, and the path is drawn over it instead.
    pub(crate) start: String,
    pub(crate) end: String,
}

impl TileStyle {
    pub(crate) fn new(wall: &str, floor: &str, separator: &str) -> Self {
        let [wall, floor, separator, start, end] = [wall, floor, separator, "S", "E"].map(str::to_owned);
        Self { wall, floor, separator, start, end }
    }

    pub(crate) fn unmarked(self) -> Self {
        Self { start: String::new(), end: String::new(), ..self }
    }

    fn mark(&self, role: Role) -> &str {
        if role == Role::Start { &self.start } else { &self.end }
    }

    fn path_symbol(&self) -> &'static str {
        // Emoji take two columns, so the path must too.
        let is_emoji = self.wall.chars().any(|symbol| symbol >= FIRST_EMOJI);
        match &*self.wall {
            "2" => "*",
            "*" => "+",
            wall if wall.parse::<f64>().is_ok() => "2",
            wall if is_emoji && (wall == "🟩" || self.floor == "🟩") => "🟦",
            _ if is_emoji => "🟩",
            _ => "*",
        }
    }

    pub(crate) fn write(&self, maze: &Maze, trail: Option<&Trail>, out: &mut dyn Write) -> Result<()> {
        let tiles = Tiles { width: maze.width(), height: maze.height() };
        let mut marks =
            marks_of(maze).into_iter().filter(|&(_, role)| !self.mark(role).is_empty()).peekable();
        let path = trail.map(|trail| trail.paint(self.path_symbol())).unwrap_or_default();
        let eights = if trail.is_none() { Eights::of(self) } else { None };
        let mut text = Vec::new();
        for row in 0..tiles.height {
            let first = tiles.node((row, 0));
            let has_mark = marks.peek().is_some_and(|&(tile, _)| tile < first + tiles.width);
            if !has_mark && let Some(eights) = &eights {
                eights.push_row(&mut text, tiles.row_words(&maze.open, row));
            } else {
                for tile in first..first + tiles.width {
                    let sign = trail.and_then(|trail| trail.sign(tile, &path));
                    let symbol = match marks.next_if(|&(marked, _)| marked == tile) {
                        Some((_, role)) => self.mark(role),
                        None if maze.open.get(tile) => sign.as_deref().unwrap_or(&self.floor),
                        None => &self.wall,
                    };
                    text.extend_from_slice(symbol.as_bytes());
                    text.extend_from_slice(self.separator.as_bytes());
                }
            }
            text.truncate(text.len() - self.separator.len());
            text.push(b'\n');
            if text.len() >= BUFFER {
                out.write_all(&text)?;
                text.clear();
            }
        }
        Ok(out.write_all(&text)?)
    }
}

/// The fast path for rows of only wall and floor: the text of every run of eight tiles.
struct Eights {
    texts: Vec<[u8; 16]>,
    tile_len: usize,
}

impl Eights {
    /// Returns nothing unless each symbol is one byte.
    fn of(style: &TileStyle) -> Option<Self> {
        let (&[wall], &[floor], separator @ ([] | [_])) =
            (style.wall.as_bytes(), style.floor.as_bytes(), style.separator.as_bytes())
        else {
            return None;
        };
        let tile_len = 1 + separator.len();
        let byte = |tiles: usize, at: usize| match separator {
            [separator] if at % 2 == 1 => *separator,
            _ if tiles >> (at / tile_len) & 1 == 1 => floor,
            _ => wall,
        };
        let texts = (0..256).map(|tiles| std::array::from_fn(|at| byte(tiles, at))).collect();
        Some(Self { texts, tile_len })
    }

    fn push_row(&self, text: &mut Vec<u8>, words: impl Iterator<Item = (u64, usize)>) {
        for (word, count) in words {
            let mut block = [0; 128];
            for (index, tiles) in word.to_le_bytes().into_iter().enumerate() {
                // A copy of fixed length is fastest. Without separators, the next one overwrites its spare half.
                block[index * 8 * self.tile_len..][..16].copy_from_slice(&self.texts[usize::from(tiles)]);
            }
            text.extend_from_slice(&block[..count * self.tile_len]);
        }
    }
}
