//! numpy's array file. It is written as `uint8`, with 2 and 3 for a start and ends that need marks.

use std::io::Write;

use crate::error::{Notes, Result, error, quoted};
use crate::format::codec::{Codec, Holds, Writer};
use crate::format::sheet::Sheet;
use crate::format::source::{Custom, Draft, Role, Source, marks_of};
use crate::format::text::integer;
use crate::limits;
use crate::maze::{Maze, row_nodes};

const MAGIC: &[u8] = b"\x93NUMPY";

pub(super) const CODEC: Codec = Codec {
    extensions: &["npy"],
    recognise: |source| source.bytes.starts_with(MAGIC),
    read: Some(read),
    write: Writer::Tiles(write, Holds::marks(Custom::Numeric)),
};

/// The header, a Python dictionary, and the data.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (u32::from(u16::from_le_bytes([*a, *b])), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((std::str::from_utf8(header).ok()?, data))
}

fn value(kind: &str, raw: u64, size: usize) -> f64 {
    match (kind, size) {
        ("f", 8) => f64::from_bits(raw),
        ("f", 4) => f32::from_bits(raw as u32).into(),
        // A half float's fields, moved into a full float's places and rescaled.
        ("f", _) => {
            f64::from(f32::from_bits((raw as u32 & 0x8000) << 16 | (raw as u32 & 0x7fff) << 13))
                * 2_f64.powi(112)
        }
        ("i", _) => ((raw << (64 - 8 * size)) as i64 >> (64 - 8 * size)) as f64,
        _ => raw as f64,
    }
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let damaged = || error!(Input, "the npy header is damaged");
    let (header, data) = split(source.bytes).ok_or_else(damaged)?;
    let field = |key: &str| {
        header
            .split_once(key)
            .map(|(_, rest)| rest.trim_start_matches(['\'', '"', ':', ' ']))
            .ok_or_else(damaged)
    };
    let dtype = field("descr")?.split(['\'', '"']).next().unwrap_or_default();
    let (Some(kind @ ("b" | "i" | "u" | "f")), Some(size @ (1 | 2 | 4 | 8))) =
        (dtype.get(1..2), dtype.get(2..).and_then(integer))
    else {
        return Err(error!(Unsupported, "the dtype {} is no integer, bool or float", quoted(dtype)));
    };
    let sides =
        field("shape")?.trim_start_matches('(').split(')').next().unwrap_or_default().split([',', ' ', 'L']);
    let shape: Vec<usize> =
        sides.filter(|side| !side.is_empty()).map(integer).collect::<Option<_>>().ok_or_else(damaged)?;
    let ([height, width] | [1, height, width] | [height, width, 1]) = shape[..] else {
        return Err(error!(
            Unsupported,
            "this array has {} dimensions, and one maze has 2; save a single maze of it",
            shape.len()
        ));
    };
    limits::check_tiles(width, height)?;
    if (width * height) as u64 * size as u64 != data.len() as u64 {
        return Err(error!(
            Input,
            "the header claims {height} by {width} values of {size} bytes, but the file holds {} bytes",
            data.len()
        ));
    }
    let by_column = field("fortran_order")?.starts_with("True");
    let mut sheet = Sheet::new(" ");
    for row in 0..height {
        for column in 0..width {
            let bytes =
                &data[size * if by_column { column * height + row } else { row * width + column }..][..size];
            let gather = |raw: u64, &byte: &u8| raw << 8 | u64::from(byte);
            let raw = if dtype.starts_with('>') {
                bytes.iter().fold(0, gather)
            } else {
                bytes.iter().rev().fold(0, gather)
            };
            let place = || (row + 1, column + 1);
            match value(kind, raw, size) {
                0.0 => sheet.push("0", place),
                1.0 => sheet.push("1", place),
                other => sheet.push(&other.to_string(), place),
            }?;
        }
        sheet.end_row(row + 1);
    }
    sheet.into_draft(source.hints, notes)
}

/// The header of a `uint8` array, padded so that the data starts at a multiple of 64.
pub(crate) fn npy_header(shape: &[usize]) -> Vec<u8> {
    let shape = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let dictionary = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}");
    let length = (dictionary.len() + 11).next_multiple_of(64) - 10;
    [MAGIC, &[1, 0], &(length as u16).to_le_bytes(), format!("{dictionary:<0$}\n", length - 1).as_bytes()]
        .concat()
}

/// One row of a maze of tiles, with 1 for wall.
pub(crate) fn npy_tiles(maze: &Maze, row: usize) -> impl Iterator<Item = u8> {
    row_nodes(maze.topology(), row).map(|tile| u8::from(!maze.open.get(tile)))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    out.write_all(&npy_header(&[maze.height(), maze.width()]))?;
    let marks = marks_of(maze)
        .into_iter()
        .map(|(tile, role)| (maze.topology().position(tile), if role == Role::Start { 2 } else { 3 }));
    // A 2 or a 3 alone means nothing.
    let mut marks = marks.filter(|_| maze.start.is_some() && !maze.ends.is_empty()).peekable();
    for row in 0..maze.height() {
        let mut tiles: Vec<u8> = npy_tiles(maze, row).collect();
        while let Some(((_, column), mark)) = marks.next_if(|(at, _)| at.0 == row) {
            tiles[column] = mark;
        }
        out.write_all(&tiles)?;
    }
    Ok(())
}
