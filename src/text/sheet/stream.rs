//! The fast path for large, plain grids: rows of one length, read straight into bits as they arrive.
//!
//! At the first thing that it does not expect, it writes out again what it has read and hands everything
//! to the general reader. So it can never disagree with that reader, even on a pipe.

use std::io::Read;

use super::meaning::TileMaze;
use crate::bits::{Bits, low_bits};
use crate::error::Result;
use crate::maze::{Layout, Maze, Spot, Tiles, Topology};
use crate::text::notation::TileStyle;
use crate::text::plain::Skipped;
use crate::{limits, memory};

/// Small enough to stay in the processor's cache between reading and parsing.
const CHUNK: usize = 1 << 17;
/// Narrower rows could be a header or a list of edges.
const LEAST_WIDTH: usize = 8;

pub(crate) enum Streamed {
    Whole(Box<TileMaze>),
    /// All that was taken from the input so far.
    Irregular(Vec<u8>),
}

/// The form of the first row, which every other must share.
struct Form {
    wall: u8,
    floor: u8,
    separator: Option<u8>,
    width: usize,
    /// What follows the last tile: the line end, and perhaps one more separator.
    ending: Vec<u8>,
}

pub(crate) fn stream(mut buffer: Vec<u8>, input: &mut dyn Read) -> Result<Streamed> {
    // One row may be longer than the head.
    let mut searched = 0;
    // No row is longer than the largest maze, at two tiles a cell and two bytes a tile.
    while !buffer[searched..].contains(&b'\n')
        && b"01#".contains(&buffer[0])
        && buffer.len() < 4 * limits::CELLS
    {
        searched = buffer.len();
        if buffer.capacity() - searched < CHUNK {
            memory::check_reading(2 * searched as u64)?;
        }
        if input.take(CHUNK as u64).read_to_end(&mut buffer)? == 0 {
            break;
        }
    }
    let Some(form) = Form::of(&buffer) else { return Ok(Streamed::Irregular(buffer)) };
    let row_len = form.tiles_len() + form.ending.len();
    let mut grid = Grid {
        tiles: Tiles { width: form.width, height: 0 },
        floor: Bits::new(0),
        start: None,
        ends: Vec::new(),
        granted: 0,
    };
    let mut filled = buffer.len();
    buffer.resize(filled.max(CHUNK + row_len), 0);
    loop {
        let taken = grid.push_rows(&form, &buffer[..filled], row_len)?;
        buffer.copy_within(taken..filled, 0);
        filled -= taken;
        if filled >= row_len {
            break;
        }
        match input.read(&mut buffer[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(cause) if cause.kind() == std::io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause.into()),
        }
    }
    buffer.truncate(filled);
    input.take(CHUNK as u64).read_to_end(&mut buffer)?;
    if buffer.len() < CHUNK {
        // The last row may lack its line end, and blank lines may follow.
        let is_line_end = |byte: &u8| b"\r\n".contains(byte);
        let rest = &buffer[..buffer.len() - buffer.iter().rev().take_while(|byte| is_line_end(byte)).count()];
        let last_row = [rest, &form.ending[form.ending.iter().position(is_line_end).unwrap_or(0)..]].concat();
        let blank_lines = buffer[rest.len()..].iter().filter(|&&byte| byte == b'\n').count();
        let blank_lines = blank_lines.saturating_sub(usize::from(!rest.is_empty()));
        // Whether a last row of spaces is floor or a margin is for the general reader to judge.
        let is_whole = match rest.trim_ascii() {
            [] => rest.is_empty() && grid.tiles.height > 0 && !grid.ends_in_blank_row(&form),
            _ => last_row.len() == row_len && grid.push_rows(&form, &last_row, row_len)? > 0,
        };
        if is_whole {
            return Ok(Streamed::Whole(grid.into_maze(&form, blank_lines).into()));
        }
    }
    let length = grid.tiles.height.saturating_mul(row_len) + buffer.len();
    memory::check_reading(length as u64)?;
    let mut text = Vec::with_capacity(length);
    grid.write_again(&form, &mut text);
    text.extend(buffer);
    Ok(Streamed::Irregular(text))
}

impl Form {
    fn of(head: &[u8]) -> Option<Self> {
        let line = &head[..=head.iter().position(|&byte| byte == b'\n')?];
        let tiles = line.trim_ascii_end();
        let tiles = tiles.strip_suffix(b",").unwrap_or(tiles);
        let (wall, floor, separator) = match tiles {
            [b'#', b'#', .., b'#'] => (b'#', *head.iter().find(|byte| b" .".contains(byte))?, None),
            [b'0' | b'1' | b'S', separator @ (b' ' | b',' | b'\t'), _, _, _, ..] => {
                (b'1', b'0', Some(*separator))
            }
            [b'0' | b'1', b'0' | b'1', _, ..] => (b'1', b'0', None),
            _ => return None,
        };
        let width = if separator.is_some() { tiles.len().div_ceil(2) } else { tiles.len() };
        let form = Self { wall, floor, separator, width, ending: line[tiles.len()..].to_vec() };
        (width >= LEAST_WIDTH
            && form.tiles_len() == tiles.len()
            && (separator == Some(b',') || !form.ending.contains(&b',')))
        .then_some(form)
    }

    fn tile_len(&self) -> usize {
        1 + usize::from(self.separator.is_some())
    }

    fn tiles_len(&self) -> usize {
        self.tile_len() * (self.width - 1) + 1
    }

    /// The floor bits of 64 tiles, eight bytes at a time, if there is nothing but wall and floor among them.
    #[inline]
    fn word<const TILE_LEN: usize>(&self, block: &[u8]) -> Option<u64> {
        // A lane is a tile's bytes, and this has the lowest bit of each set.
        let lanes = u64::MAX / low_bits(8 * TILE_LEN);
        let all_wall = lanes * (u64::from(self.wall) | u64::from(self.separator.unwrap_or(0)) << 8);
        let difference = self.wall ^ self.floor;
        // Multiplying by this moves each lane's lowest bit to the top of the word, in order.
        let gather: u64 = if TILE_LEN == 1 { 0x0102_0408_1020_4080 } else { 0x1000_2000_4000_8000 };
        let (mut word, mut stray) = (0, 0);
        for (index, bytes) in block[..64 * TILE_LEN].as_chunks().0.iter().enumerate() {
            let changed = u64::from_le_bytes(*bytes) ^ all_wall;
            // Every pair of wall and floor symbols differs in its lowest bit.
            stray |= changed ^ ((changed & lanes) * u64::from(difference));
            word |= (changed & lanes).wrapping_mul(gather) >> (64 - 8 / TILE_LEN) << (index * 8 / TILE_LEN);
        }
        (stray == 0).then_some(word)
    }
}

struct Grid {
    tiles: Tiles,
    floor: Bits,
    start: Option<Spot>,
    ends: Vec<Spot>,
    /// The bytes that the system is known to have for this.
    granted: usize,
}

impl Grid {
    /// Takes whole rows for as long as they are regular, and returns the bytes that they used.
    fn push_rows(&mut self, form: &Form, text: &[u8], row_len: usize) -> Result<usize> {
        let room = Tiles { height: self.tiles.height + text.len() / row_len, ..self.tiles };
        limits::check_plain_tiles(room.width, room.height.max(1))?;
        // The bits and the ends grow by doubling, so each doubling is asked for.
        let bytes = room.bit_len() / 8 + size_of::<Spot>() * self.ends.len();
        if bytes > self.granted {
            self.granted = 2 * bytes;
            memory::check_reading(3 * bytes as u64)?;
        }
        self.floor.resize(room.bit_len());
        Ok(row_len * text.chunks_exact(row_len).take_while(|row| self.push_row(form, row).is_some()).count())
    }

    /// A row that fails may leave bits behind, past the rows that count.
    fn push_row(&mut self, form: &Form, row: &[u8]) -> Option<()> {
        let text = row.strip_suffix(&form.ending[..])?;
        let (mut start, known_ends) = (self.start, self.ends.len());
        for (index, block) in text.chunks(64 * form.tile_len()).enumerate() {
            let first = self.tiles.node((self.tiles.height, 64 * index));
            let quick = match (form.separator, block.len()) {
                (Some(_), 128) => form.word::<2>(block),
                (None, 64) => form.word::<1>(block),
                _ => None,
            };
            let one_by_one = || {
                block.chunks(form.tile_len()).enumerate().try_fold(0, |word, (place, tile)| {
                    match tile[0] {
                        _ if tile.get(1).is_some_and(|&after| Some(after) != form.separator) => return None,
                        b'S' if start.is_none() => start = Some(Spot::on(first + place)),
                        b'E' => self.ends.push(Spot::on(first + place)),
                        symbol if symbol != form.wall && symbol != form.floor => return None,
                        _ => {}
                    }
                    Some(word | u64::from(tile[0] != form.wall) << place)
                })
            };
            let Some(word) = quick.or_else(one_by_one) else {
                self.ends.truncate(known_ends);
                return None;
            };
            self.floor.set_word_at(first, word);
        }
        self.start = start;
        self.tiles.height += 1;
        Some(())
    }

    fn ends_in_blank_row(&self, form: &Form) -> bool {
        let is_floor = |column| self.floor.get(self.tiles.node((self.tiles.height - 1, column)));
        form.floor == b' ' && (0..form.width).all(is_floor)
    }

    fn write_again(&self, form: &Form, text: &mut Vec<u8>) {
        let mut ends = self.ends.iter().peekable();
        for row in 0..self.tiles.height {
            for spot in (0..form.width).map(|column| Spot::on(self.tiles.node((row, column)))) {
                text.push(match ends.next_if_eq(&&spot) {
                    Some(_) => b'E',
                    None if self.start == Some(spot) => b'S',
                    None if self.floor.get(spot.node) => form.floor,
                    None => form.wall,
                });
                text.extend(form.separator);
            }
            text.truncate(text.len() + 1 - form.tile_len());
            text.extend(&form.ending);
        }
    }

    fn into_maze(mut self, form: &Form, blank_lines: usize) -> TileMaze {
        let mut skipped = Skipped::default();
        (1..=blank_lines).for_each(|line| skipped.by_rule(self.tiles.height + line, "a blank line"));
        let text = |symbol: Option<u8>| symbol.map(char::from).into_iter().collect::<String>();
        let style = TileStyle {
            start: text(self.start.and(Some(b'S'))),
            end: text(self.ends.first().and(Some(b'E'))),
            ..TileStyle::new(&text(Some(form.wall)), &text(Some(form.floor)), &text(form.separator))
        };
        self.floor.resize(self.tiles.bit_len());
        let maze =
            Maze { start: self.start, ends: self.ends, ..Maze::new(Layout::Tiles(self.tiles), self.floor) };
        TileMaze { maze, style, is_numeric: form.wall == b'1', skipped }
    }
}
