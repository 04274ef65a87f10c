//! Binary micromouse mazes: a byte for each cell of a square, column by column from the bottom left, with
//! north 1, east 2, south 4 and west 8. The mms simulator gives its text files the same extension.

use std::io::Write;

use super::walls::{Built, build, walls_of, warn_if_open};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Layout, Maze, Shape};

/// Simulators keep flags of their own in the other bits.
const WALL_BITS: u8 = 0x0f;
/// The lengths of the contests' mazes, classic and half-size.
const CONTEST_LENGTHS: [usize; 2] = [16 * 16, 32 * 32];

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["maz"],
    recognise,
    read: Some(read),
    write: Writer::Cells(write, Holds::walls_only(Conventions::Micromouse)),
};

fn built(bytes: &[u8]) -> Result<Built> {
    let side = bytes.len().isqrt();
    if side * side != bytes.len() {
        return Err(error!(
            Input,
            "a binary maz file has a byte for each cell of a square, such as 256, and this has {}",
            bytes.len()
        ));
    }
    Ok(build(Layout::cells(Shape::Square, side, side)?, |(row, column)| {
        Some(bytes[column * side + side - 1 - row] & WALL_BITS)
    }))
}

fn recognise(source: &Source<'_>) -> Fit {
    let bytes = source.bytes;
    // Flags make a file look like any binary data, so then its length must vouch for it.
    let could_be = bytes.iter().all(|&byte| byte <= WALL_BITS)
        || CONTEST_LENGTHS.contains(&bytes.len()) && source.text.is_empty();
    let has_walls = bytes.iter().any(|byte| byte & WALL_BITS != 0);
    if could_be && has_walls && built(bytes).is_ok_and(|built| built.is_convincing()) {
        Fit::Signed
    } else {
        // With its extension, a damaged file gets this format's error.
        Fit::Conceivable.when(source.text.is_empty() && source.extension().as_deref() == Some("maz"))
    }
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    // Text with digits in it is the mms simulator's.
    if source.text.contains(|symbol: char| symbol.is_ascii_digit()) {
        return super::num::read(source, notes);
    }
    let built = built(source.bytes)?;
    if !built.is_plausible() {
        return Err(error!(Input, "neighbouring cells disagree on most walls, so this is no maz file"));
    }
    Ok(Draft::new(built.leniently(notes), Conventions::Micromouse))
}

pub(in crate::format) fn check_size(width: usize, height: usize) -> Result<()> {
    if width != height {
        return Err(error!(
            Unsupported,
            "maz does not record a size, so it holds only square mazes, not {width}x{height}; use `to: num`"
        ));
    }
    Ok(())
}

fn write(maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    let side = maze.width();
    check_size(side, maze.height())?;
    warn_if_open(maze, "a micromouse simulator", notes);
    for column in 0..side {
        let walls: Vec<u8> = (0..side).rev().map(|row| walls_of(maze, (row, column))).collect();
        out.write_all(&walls)?;
    }
    Ok(())
}
