//! The fast path for large box drawing as it is written here, read straight into bits as it arrives.
//!
//! At the first byte that the writer would not have put there, it writes out again what it has read and hands
//! everything to the general reader. So it can never disagree with that reader, even on a pipe.

use std::io::{BufRead, BufReader, Read};

use super::posts::{LEVEL, UPRIGHT};
use crate::bits::Bits;
use crate::error::Result;
use crate::maze::{EAST, Layout, Maze, NORTH, Node, SOUTH, Spot, Square, Topology, WEST};
use crate::text::notation::{ArtStyle, box_glyph};
use crate::{limits, memory};

/// Small enough to stay in the processor's cache between reading and parsing.
const CHUNK: usize = 1 << 17;
const LONGEST_LINE: u64 = 1 << 26;
/// The characters of a cell with its wall.
const PITCH: usize = 4;

/// Gives the maze, or else leaves all that it took from the input in `bytes`, which holds the head of it.
pub(crate) fn stream(bytes: &mut Vec<u8>, input: &mut dyn Read) -> Result<Option<Maze>> {
    if !["┌─", "╶─"].iter().any(|corner| bytes.starts_with(corner.as_bytes())) {
        return Ok(None);
    }
    let head = std::mem::take(bytes);
    let mut input = BufReader::with_capacity(CHUNK, (&head[..]).chain(input));
    let (mut posts, mut cells) = (Vec::new(), Vec::new());
    read_line(&mut input, &mut posts)?;
    let width = String::from_utf8_lossy(&posts).chars().count().saturating_sub(2) / PITCH;
    let mut grid = Grid::new(width.max(1));
    // A post shows the wall below it too, so the line of cells after it is taken first.
    while read_line(&mut input, &mut cells)? > 0 {
        limits::check_squares(grid.width, grid.rows + 1)?;
        grid.open.resize(Square::new(grid.width, grid.rows + 1).bit_len());
        if grid.take_cells(&cells).and_then(|()| grid.take_posts(&posts, false)).is_none() {
            break;
        }
        grid.rows += 1;
        posts.clear();
        cells.clear();
        read_line(&mut input, &mut posts)?;
    }
    if cells.is_empty() && grid.rows > 0 && grid.take_posts(&posts, true).is_some() && grid.has_corners() {
        return Ok(Some(grid.into_maze(Maze::spot_on_tile)));
    }
    if grid.rows > 0 {
        // The text is written again into a buffer that doubles.
        memory::check_reading(
            4 * grid.rows as u64 * posts.len().max(cells.len()).max(PITCH * grid.width) as u64,
        )?;
        ArtStyle::UNICODE.write(&grid.into_maze(|_, _, tile| Spot::on(tile)), None, bytes)?;
        // The last row of posts is the one that was not taken.
        bytes.pop();
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    }
    memory::read_rest((&posts[..]).chain(&cells[..]).chain(input), bytes)?;
    Ok(None)
}

/// A longer line comes in parts, none of which is taken.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> std::io::Result<usize> {
    input.take(LONGEST_LINE).read_until(b'\n', line)
}

/// Lines that fail may leave bits and marks behind, past the rows that count.
struct Grid {
    width: usize,
    rows: usize,
    open: Bits,
    start: Option<Node>,
    ends: Vec<Node>,
    /// For each set of arms.
    glyphs: [&'static [u8]; 16],
}

impl Grid {
    fn new(width: usize) -> Self {
        let glyphs = std::array::from_fn(|arms| box_glyph(arms as u8).as_bytes());
        Self { width, rows: 0, open: Bits::new(0), start: None, ends: Vec::new(), glyphs }
    }

    fn square(&self) -> Square {
        Square::new(self.width, self.rows)
    }

    /// Takes the character for these arms off the front of a line, if it is there.
    #[inline]
    fn after_glyph<'a>(&self, line: &'a [u8], arms: u8) -> Option<&'a [u8]> {
        match (self.glyphs[usize::from(arms)], line) {
            ([a, b, c], [x, y, z, rest @ ..]) if [a, b, c] == [x, y, z] => Some(rest),
            ([a], [x, rest @ ..]) if a == x => Some(rest),
            _ => None,
        }
    }

    /// Takes a floor tile, which is a blank or a mark, with a blank on each side if it is wide.
    #[inline]
    fn after_floor<'a>(&mut self, line: &'a [u8], tile: Node, is_wide: bool) -> Option<&'a [u8]> {
        let ((true, [b' ', symbol, b' ', rest @ ..]) | (false, [symbol, rest @ ..])) = (is_wide, line) else {
            return None;
        };
        match symbol {
            b' ' => {}
            b'S' if self.start.is_none() => self.start = Some(tile),
            b'E' => self.ends.push(tile),
            _ => return None,
        }
        self.open.set(tile);
        Some(rest)
    }

    fn take_cells(&mut self, mut line: &[u8]) -> Option<()> {
        let first = self.square().tiles.node((2 * self.rows + 1, 0));
        for column in 0..=self.width {
            let door = first + 2 * column;
            line = self.after_glyph(line, UPRIGHT).or_else(|| self.after_floor(line, door, false))?;
            if column < self.width {
                line = self.after_floor(line, door + 1, true)?;
            }
        }
        (line == b"\n").then_some(())
    }

    fn take_posts(&mut self, mut line: &[u8], is_last: bool) -> Option<()> {
        let (tiles, mut west) = (self.square().tiles, false);
        for column in 0..=self.width {
            let post = tiles.node((2 * self.rows, 2 * column));
            let has_wall =
                |port, is_inside: bool| u8::from(is_inside & !self.open.get(tiles.step(post, port))) << port;
            let arms = has_wall(NORTH, self.rows > 0) | has_wall(SOUTH, !is_last) | u8::from(west) << WEST;
            let walled = self.after_glyph(line, arms | 1 << EAST).filter(|_| column < self.width);
            line = match walled {
                Some(rest) => (1..PITCH).try_fold(rest, |rest, _| self.after_glyph(rest, LEVEL))?,
                None if column < self.width => {
                    self.after_floor(self.after_glyph(line, arms)?, post + 1, true)?
                }
                None => self.after_glyph(line, arms)?,
            };
            west = walled.is_some();
        }
        (line == b"\n").then_some(())
    }

    /// Whether the top and bottom walls reach both sides. If not, the general reader may see other bounds.
    fn has_corners(&self) -> bool {
        let tiles = self.square().tiles;
        let is_wall = |row, column| !self.open.get(tiles.node((row, column)));
        [0, tiles.height - 1].into_iter().all(|row| is_wall(row, 1) && is_wall(row, tiles.width - 2))
    }

    fn into_maze(self, spot_on: impl Fn(&Maze, Square, Node) -> Spot) -> Maze {
        let square = self.square();
        let mut maze = Maze::new(Layout::Square(square), self.open);
        maze.start = self.start.map(|tile| spot_on(&maze, square, tile));
        maze.set_ends(self.ends.iter().map(|&tile| spot_on(&maze, square, tile)).collect());
        maze
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Notes;
    use crate::generate::{Ends, Generator};
    use crate::random::Random;
    use crate::text::hints::Hints;
    use crate::text::wall_art::read;

    /// Returns whether the text was streamed.
    fn check(text: &str) -> bool {
        let (head, mut rest) = text.as_bytes().split_at(text.len().min(10));
        let (mut bytes, mut notes) = (head.to_vec(), Notes::default());
        let Some(maze) = stream(&mut bytes, &mut rest).unwrap() else {
            assert_eq!(String::from_utf8_lossy(&[&bytes[..], rest].concat()), text);
            return false;
        };
        assert_eq!(maze, read(text, &Hints::default(), &mut notes).unwrap().0, "{text}");
        assert!(notes.into_lines().is_empty(), "{text}");
        true
    }

    #[test]
    fn a_drawing_reads_as_the_general_reader_has_it_or_is_handed_back_whole() {
        let (mut random, mut streamed) = (Random::new(1), 0);
        for seed in 0..120 {
            let ends = [Ends::Sides, Ends::Random, Ends::Openings][seed % 3];
            let options = Generator::new(2 + seed % 7, 2 + seed % 5).ends(ends).braid((seed % 2) as f64);
            let mut bytes = Vec::new();
            ArtStyle::UNICODE
                .write(&options.seed(seed as u64).generate().unwrap(), None, &mut bytes)
                .unwrap();
            let text = String::from_utf8(bytes).unwrap();
            assert!(check(&text) || ends == Ends::Openings, "{text}");
            let symbols: Vec<char> = text.chars().collect();
            for other in ["", " ", "S", "E", "│", "─", "┼", "#", "\n", "\r\n"] {
                let (before, after) = symbols.split_at(random.below(symbols.len()));
                let [before, after] = [before, &after[1..]].map(String::from_iter);
                streamed += usize::from(check(&format!("{before}{other}{after}")));
                check(&format!("{before}{other}"));
                check(&format!("{text}{other}"));
            }
        }
        assert!(streamed > 60, "only {streamed} changed drawings were streamed");
    }
}
