//! A layer's tile numbers, however they are stored.

use std::fmt;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};

use crate::error::{ErrorKind, Result, error, quoted};
use crate::memory::{self, Appetite};

pub(super) enum Data {
    Numbers(Vec<u32>),
    Text(String),
}

/// Refuses a map in JSON for which there is no memory. Its lists of tiles take far less than the rest.
pub(super) fn check_room(text: &str) -> Result<()> {
    const TILES: Appetite = Appetite::per_byte(6);
    const REST: Appetite = Appetite { per_byte: 0, per_mark: &[(",[", 64), (":", 150), ("{", 700)] };
    let is_of_tiles =
        |symbol: char| symbol.is_ascii_digit() || symbol.is_ascii_whitespace() || ":[,".contains(symbol);
    let others = text.split("\"data\"").map(|part| REST.bytes_for(part.trim_start_matches(is_of_tiles)));
    memory::check_reading(TILES.bytes_for(text) + others.sum::<u64>())
}

impl Data {
    /// `count` is how many there should be.
    pub(super) fn numbers(self, count: usize, encoding: &str, compression: &str) -> Result<Vec<u32>> {
        let number =
            |field: &str| field.parse().map_err(|_| error!(Input, "{} is no tile number", quoted(field)));
        match self {
            Self::Numbers(numbers) => Ok(numbers),
            Self::Text(text) if encoding == "csv" => {
                text.split([',', '\n']).map(str::trim).filter(|field| !field.is_empty()).map(number).collect()
            }
            Self::Text(text) => unpack(&text, count, compression),
        }
    }
}

/// Stops soon after `count` numbers.
fn unpack(text: &str, count: usize, compression: &str) -> Result<Vec<u32>> {
    let damaged = |cause: &dyn fmt::Display| error!(Input, "it is damaged: {cause}");
    let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
    let packed = &packed.map_err(|cause| error!(Input, "it is not base64: {cause}"))?[..];
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(|cause| damaged(&cause))?),
        _ => return Err(error!(Unsupported, "its compression is unknown; save it as CSV or zlib")),
    };
    let mut bytes = Vec::new();
    // Four bytes a number, and one number more to show that a layer is too long.
    memory::read_rest(unpacker.take(4 * count as u64 + 4), &mut bytes)
        .map_err(|error| if error.kind() == ErrorKind::Io { damaged(&error) } else { error })?;
    memory::check_reading(bytes.len() as u64)?;
    Ok(bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect())
}

/// A derived reader would first copy each number into 32 bytes, to try both forms on it.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a layer's data, as tile numbers or base64")
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<Data, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(numbers)).map(Data::Numbers)
    }
}
