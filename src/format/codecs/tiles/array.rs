//! The container of an `.npy` file: its header, and values of any usual type.

use std::borrow::Cow;

use crate::error::{Result, error, quoted};
use crate::limits;
use crate::text::plain::integer;

pub(in crate::format) const MAGIC: &[u8] = b"\x93NUMPY";
/// The magic, two bytes of version and two of length.
const PREFIX_LEN: usize = MAGIC.len() + 4;
/// The data starts at a multiple of this.
const ALIGNMENT: usize = 64;

/// Rows of numbers or characters: the only slice of a file, or one of a stack.
#[derive(Clone, Copy)]
pub(in crate::format) struct Array<'a> {
    /// `b`, `i`, `u`, `f`, or `S` or `U` for text, and the bytes in each value.
    kind: &'a str,
    size: usize,
    is_big_endian: bool,
    is_by_column: bool,
    pub(in crate::format) width: usize,
    pub(in crate::format) height: usize,
    /// How many slices the file has, and which of them this is.
    pub(in crate::format) count: usize,
    index: usize,
    data: &'a [u8],
}

impl<'a> Array<'a> {
    /// The first slice.
    pub(in crate::format) fn parse(bytes: &'a [u8]) -> Result<Self> {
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
        // A side of 1 is a picture's only channel.
        let [count, height, width] = match shape[..] {
            [height, width] | [height, width, 1] => [1, height, width],
            [count, height, width] | [count, 1, height, width] | [count, height, width, 1] => {
                [count, height, width]
            }
            _ => {
                let sides = shape.len();
                return Err(error!(
                    Unsupported,
                    "this array has {sides} dimensions, where a maze has 2 and a stack of mazes 3"
                ));
            }
        };
        if count == 0 {
            return Err(error!(Input, "this array is empty"));
        }
        limits::check_tiles(width, height)?;
        if (width * height).checked_mul(size.saturating_mul(count)) != Some(data.len()) {
            let (held, slices) = (data.len(), if count > 1 { format!("{count} by ") } else { String::new() });
            return Err(error!(
                Input,
                "the header claims {slices}{height} by {width} values of {size} bytes, but the file holds \
                 {held} bytes"
            ));
        }
        let is_by_column = field("fortran_order")?.starts_with("True");
        Ok(Self {
            kind,
            size,
            is_big_endian: dtype.starts_with('>'),
            is_by_column,
            width,
            height,
            count,
            index: 0,
            data,
        })
    }

    pub(in crate::format) fn slice(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub(in crate::format) fn is_text(&self) -> bool {
        matches!(self.kind, "S" | "U")
    }

    /// The values of this slice, in reading order.
    pub(in crate::format) fn numbers(self) -> impl Iterator<Item = f64> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| self.number(row, column)))
    }

    fn bytes(&self, row: usize, column: usize) -> &[u8] {
        let index = match self.is_by_column {
            true => (column * self.height + row) * self.count + self.index,
            false => (self.index * self.height + row) * self.width + column,
        };
        &self.data[index * self.size..][..self.size]
    }

    fn unsigned(&self, bytes: &[u8]) -> u64 {
        let gather = |raw: u64, &byte: &u8| raw << 8 | u64::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, gather) } else { bytes.iter().rev().fold(0, gather) }
    }

    /// A value as a tile's symbol.
    pub(super) fn symbol(&self, row: usize, column: usize) -> Cow<'static, str> {
        if self.is_text() {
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

    pub(super) fn number(&self, row: usize, column: usize) -> f64 {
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

/// The header of a `uint8` array, padded so that the data is aligned.
pub(crate) fn npy_header(shape: &[usize]) -> Vec<u8> {
    let shape = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let dictionary = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}");
    let length = (PREFIX_LEN + dictionary.len() + "\n".len()).next_multiple_of(ALIGNMENT) - PREFIX_LEN;
    [MAGIC, &[1, 0], &(length as u16).to_le_bytes(), format!("{dictionary:<0$}\n", length - 1).as_bytes()]
        .concat()
}
