//! A maze or a graph inside another program's data, by way of serde.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use super::{Format, Reader, document};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::puzzle::Puzzle;

/// A document leaves out the fields that it does not need, which a format without names for them could not read.
fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        // Plain maps, lists and strings read back the same in every format, which structs and enums do not.
        serde_json::to_value(document(puzzle)).map_err(ser::Error::custom)?.serialize(serializer)
    } else {
        serde_json::to_string(&document(puzzle)).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// `format` is the name that the document must give itself, so that nothing is guessed at.
fn deserialize<'de, D: Deserializer<'de>>(deserializer: D, format: &str) -> Result<Puzzle, D::Error> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
    }

    let text = if deserializer.is_human_readable() {
        match Value::deserialize(deserializer)? {
            // Inside a flattened or an untagged type, even a binary format passes for readable.
            Value::String(text) => text,
            value => value.to_string(),
        }
    } else {
        String::deserialize(deserializer)?
    };
    if !serde_json::from_str::<Heading>(&text).is_ok_and(|heading| heading.format == format) {
        return Err(mismatch(format));
    }
    Reader::new()
        .format(Format::Json)
        .read(text.as_bytes())
        .map_err(|cause| de::Error::custom(cause.unplaced()))
}

fn mismatch<E: de::Error>(format: &str) -> E {
    E::custom(format_args!("expected a document whose format is {format}"))
}

macro_rules! as_document {
    ($kind:ident, $format:literal) => {
        /// As the versioned document of [`Format::Json`]. A binary format gets that document's text as one string.
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize(&self.into(), serializer)
            }
        }

        /// From a document of this or any earlier release, with all the checks of a [`Reader`].
        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match deserialize(deserializer, $format)? {
                    Puzzle::$kind(inner) => Ok(inner),
                    _ => Err(mismatch($format)),
                }
            }
        }
    };
}

as_document!(Maze, "mazekit-maze");
as_document!(Graph, "mazekit-graph");
