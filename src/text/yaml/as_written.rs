//! YAML with its numbers and truth values left as text, so that `title: 2026.10` keeps its last digit.
//!
//! `serde_yaml` gives a value's own text only to one who asks for a string before seeing it. So a first pass
//! learns the shape of the document, and a second asks for a string wherever that has a number.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_yaml::Value;

/// The text must have passed the guard, which bounds its depth and what its aliases expand to.
pub(super) fn parse(text: &str) -> serde_yaml::Result<Value> {
    let shape: Value = serde_yaml::from_str(text)?;
    Shaped(&shape).deserialize(serde_yaml::Deserializer::from_str(text))
}

struct Shaped<'a>(&'a Value);

impl<'de> DeserializeSeed<'de> for Shaped<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        match self.0 {
            Value::Number(_) | Value::Bool(_) => String::deserialize(deserializer).map(Value::String),
            Value::Sequence(_) | Value::Mapping(_) => deserializer.deserialize_any(self),
            _ => Value::deserialize(deserializer),
        }
    }
}

impl<'de> Visitor<'de> for Shaped<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a mapping")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let shapes = self.0.as_sequence().into_iter().flatten();
        shapes.filter_map(|shape| items.next_element_seed(Shaped(shape)).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let shapes = self.0.as_mapping().into_iter().flatten();
        let entry = |(key, value)| entries.next_entry_seed(Shaped(key), Shaped(value)).transpose();
        shapes.filter_map(entry).collect::<Result<_, _>>().map(Value::Mapping)
    }
}
