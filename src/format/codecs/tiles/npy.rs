//! numpy's array file. It is written as `uint8`, with 2 and 3 for a start and ends that need marks.

use std::borrow::Cow;
use std::io::Write;

use super::lookalike::could_be_matrix;
use crate::error::{Notes, Result, error, quoted};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::maze::Maze;
use crate::text::marks::{Role, marks_of};
use crate::text::plain::integer;
use crate::text::sheet::{Sheet, interpret};

const MAGIC: &[u8] = b"\x93NUMPY";
/// The magic, two bytes of version and two of length.
const PREFIX_LEN: usize = MAGIC.len() + 4;
/// The data starts at a multiple of this.
const ALIGNMENT: usize = 64;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["npy"],
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(MAGIC)),
    read: Some(read),
    write: Writer::Tiles(write, Holds::marks(Conventions::Numeric)),
};

/// A two-dimensional array of numbers or characters.
struct Array<'a> {
    /// `b`, `i`, `u`, `f`, or `S` or `U` for text, and the bytes in each value.
    kind: &'a str,
    size: usize,
    is_big_endian: bool,
    is_by_column: bool,
    width: usize,
    height: usize,
    data: &'a [u8],
}

impl<'a> Array<'a> {
    fn parse(bytes: &'a [u8]) -> Result<Self> {
        let damaged = || error!(Input, "the npy header is damaged");
        let (header, data) = split(bytes).ok_or_else(damaged)?;
        let field = |key: &str| {
            let (_, rest) = header.split_once(key).ok_or_else(damaged)?;
            Result::<_>::Ok(rest.trim_start_matches(['\'', '"', ':', ' ']))
        };
        let dtype = field("descr")?.split(['\'', '"']).next().unwrap_or_default();
        let mut shape = shape(field("shape")?).ok_or_else(damaged)?;
        let (kind, size) = match (dtype.get(1..2), dtype.get(2..).and_then(integer)) {
            (Some(kind @ ("b" | "i" | "u" | "f")), Some(size @ (1 | 2 | 4 | 8))) => (kind, size),
            (Some(kind @ ("S" | "U")), Some(length @ 1..)) => {
                let unit = if kind == "U" { 4 } else { 1 };
                // A list of strings has a row in each.
                if shape.len() == 1 {
                    shape.push(length);
                    (kind, unit)
                } else {
                    (kind, length.saturating_mul(unit))
                }
            }
            _ => {
                return Err(error!(
                    Unsupported,
                    "the dtype {} is no integer, bool, float or text",
                    quoted(dtype)
                ));
            }
        };
        let ([height, width] | [1, height, width] | [height, width, 1]) = shape[..] else {
            let count = shape.len();
            return Err(error!(
                Unsupported,
                "this array has {count} dimensions, and one maze has 2; save a single maze of it"
            ));
        };
        limits::check_tiles(width, height)?;
        if (width * height).checked_mul(size) != Some(data.len()) {
            let held = data.len();
            return Err(error!(
                Input,
                "the header claims {height} by {width} values of {size} bytes, but the file holds {held} \
                 bytes"
            ));
        }
        let is_by_column = field("fortran_order")?.starts_with("True");
        Ok(Self { kind, size, is_big_endian: dtype.starts_with('>'), is_by_column, width, height, data })
    }

    fn bytes(&self, row: usize, column: usize) -> &[u8] {
        let index = if self.is_by_column { column * self.height + row } else { row * self.width + column };
        &self.data[index * self.size..][..self.size]
    }

    fn unsigned(&self, bytes: &[u8]) -> u64 {
        let gather = |raw: u64, &byte: &u8| raw << 8 | u64::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, gather) } else { bytes.iter().rev().fold(0, gather) }
    }

    /// A value as a tile's symbol.
    fn symbol(&self, row: usize, column: usize) -> Cow<'static, str> {
        if let "S" | "U" = self.kind {
            let units = self.bytes(row, column).chunks(if self.kind == "U" { 4 } else { 1 });
            let codes = units.map(|unit| self.unsigned(unit) as u32).take_while(|&code| code != 0);
            let text: String =
                codes.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
            return if text.is_empty() { " ".into() } else { text.into() };
        }
        match self.number(row, column) {
            0.0 => "0".into(),
            1.0 => "1".into(),
            other => other.to_string().into(),
        }
    }

    fn number(&self, row: usize, column: usize) -> f64 {
        let raw = self.unsigned(self.bytes(row, column));
        let spare_bits = 64 - 8 * self.size;
        match (self.kind, self.size) {
            ("f", 8) => f64::from_bits(raw),
            ("f", 4) => f32::from_bits(raw as u32).into(),
            ("f", _) => half_float(raw as u32),
            // Shifting up and back spreads the sign.
            ("i", _) => ((raw << spare_bits) as i64 >> spare_bits) as f64,
            _ => raw as f64,
        }
    }
}

/// The header, which is a Python dictionary, and the data.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(MAGIC)? {
        // Version 1 gives the length in two bytes, and later ones in four.
        [1, _, a, b, rest @ ..] => (u32::from(u16::from_le_bytes([*a, *b])), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((std::str::from_utf8(header).ok()?, data))
}

/// The numbers of the tuple that a text begins with. Python 2 put an L after each.
fn shape(text: &str) -> Option<Vec<usize>> {
    let (sides, _) = text.strip_prefix('(')?.split_once(')')?;
    sides.split([',', ' ', 'L']).filter(|side| !side.is_empty()).map(integer).collect()
}

/// Moves the fields into a full float's places, and makes up for its larger bias.
fn half_float(bits: u32) -> f64 {
    f64::from(f32::from_bits((bits & 0x8000) << 16 | (bits & 0x7fff) << 13)) * 2_f64.powi(112)
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let array = Array::parse(source.bytes)?;
    let mut sheet = Sheet::new(" ");
    for row in 0..array.height {
        for column in 0..array.width {
            sheet.push(&array.symbol(row, column), || (row + 1, column + 1))?;
        }
        sheet.end_row(row + 1);
    }
    let is_in_doubt = !source.is_forced && source.hints.wall.is_none() && !matches!(array.kind, "S" | "U");
    let has_edges = || !sheet.holds_only(&["0"]) && !sheet.holds_only(&["1"]);
    if is_in_doubt && sheet.is_symmetric() && has_edges() {
        return Err(error!(
            Ambiguous,
            "this array is its own mirror image, as an adjacency matrix is; `from: matrix` reads it as a graph, \
             and `from: npy` as a maze"
        ));
    }
    let tiles = interpret(&sheet, source.hints, notes)?;
    if is_in_doubt && sheet.holds_only(&["0", "1"]) && could_be_matrix(&tiles.maze) {
        notes.warn("this square array is read as a maze; `from: matrix` reads it as a graph");
    }
    Ok(tiles.into())
}

/// The values of an array as the text of a matrix, if the bytes are an array.
pub(in crate::format) fn as_matrix_text(bytes: &[u8]) -> Result<Option<String>> {
    if !bytes.starts_with(MAGIC) {
        return Ok(None);
    }
    let array @ Array { width, height, .. } = Array::parse(bytes)?;
    if width != height {
        return Err(error!(Input, "this array is {height} by {width}, and a matrix is square"));
    }
    let row = |row| (0..width).map(|column| array.symbol(row, column)).collect::<Vec<_>>().join(" ") + "\n";
    Ok(Some(format!("{height}\n{}", (0..height).map(row).collect::<String>())))
}

/// The header of a `uint8` array, padded so that the data is aligned.
pub(crate) fn npy_header(shape: &[usize]) -> Vec<u8> {
    let shape = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let dictionary = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}");
    let length = (PREFIX_LEN + dictionary.len() + "\n".len()).next_multiple_of(ALIGNMENT) - PREFIX_LEN;
    [MAGIC, &[1, 0], &(length as u16).to_le_bytes(), format!("{dictionary:<0$}\n", length - 1).as_bytes()]
        .concat()
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    out.write_all(&npy_header(&[maze.height(), maze.width()]))?;
    // A 2 or a 3 alone means nothing.
    let marks = if maze.start.is_some() && !maze.ends.is_empty() { marks_of(maze) } else { Vec::new() };
    let mut marks = marks.into_iter().map(|(tile, role)| (maze.topology().position(tile), role)).peekable();
    for row in 0..maze.height() {
        let mut tiles: Vec<u8> = maze.wall_row(row).collect();
        while let Some(((_, column), role)) = marks.next_if(|(at, _)| at.0 == row) {
            tiles[column] = if role == Role::Start { 2 } else { 3 };
        }
        out.write_all(&tiles)?;
    }
    Ok(())
}
