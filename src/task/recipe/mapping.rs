//! Turns a recipe's mappings into the same options that flags give, with each error at its key's line.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ffi::OsStr;

use serde_yaml::{Number, Value};

use crate::error::{Error, Result, error, quoted};
use crate::task::options::{Key, Options};
use crate::text::yaml::Outline;

/// A mapping of the recipe, and where it is.
#[derive(Clone)]
pub(super) struct Mapping<'a> {
    entries: Option<&'a serde_yaml::Mapping>,
    path: String,
    outline: &'a Outline,
}

impl<'a> Mapping<'a> {
    pub(super) fn new(value: Option<&'a Value>, path: String, outline: &'a Outline) -> Result<Self> {
        match value {
            Some(Value::Mapping(entries)) => Ok(Self { entries: Some(entries), path, outline }),
            None | Some(Value::Null) => Ok(Self { entries: None, path, outline }),
            Some(_) => {
                Err(outline.locate(error!(Usage, "expected keys with values here, such as count: 30"), &path))
            }
        }
    }

    fn path_to(&self, key: &str) -> String {
        if self.path.is_empty() { key.to_owned() } else { format!("{}/{key}", self.path) }
    }

    /// Puts an error at a key, or at the mapping if the key is not there.
    pub(super) fn locate(&self, key: &str, error: Error) -> Error {
        self.outline.locate(error, &self.path_to(key))
    }

    fn get(&self, key: &str) -> Option<&'a Value> {
        self.entries?.get(key)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub(super) fn child(&self, key: &str) -> Result<Self> {
        Self::new(self.get(key), self.path_to(key), self.outline)
    }

    pub(super) fn list(&self, key: &str) -> Result<Vec<Self>> {
        let item =
            |(index, item)| Self::new(Some(item), format!("{}/{index}", self.path_to(key)), self.outline);
        match self.get(key) {
            Some(Value::Sequence(items)) => items.iter().enumerate().map(item).collect(),
            None => Ok(Vec::new()),
            Some(_) => {
                Err(self.locate(key, error!(Usage, "{key} must be a list, with a dash before each item")))
            }
        }
    }

    /// Each key with its value as text. A mapping gives one `KEY=VALUE` for each entry, a list one text each.
    pub(super) fn entries(&self) -> Result<Vec<(&'a str, Vec<String>)>> {
        let text = |value: &Value| if let Value::String(text) = value { Some(text.clone()) } else { None };
        let pair = |(key, value)| Some(format!("{}={}", text(key)?, plain_number(&text(value)?)));
        let texts = |value: &'a Value| match value {
            Value::Mapping(entries) => entries.iter().map(pair).collect(),
            Value::Sequence(items) => items.iter().map(text).collect(),
            _ => text(value).map(|text| vec![text]),
        };
        let entry = |(key, value): (&'a Value, _)| match key {
            Value::String(key) => Ok((key.as_str(), texts(value).unwrap_or_default())),
            _ => Err(self.locate("", error!(Usage, "a key must be a plain word"))),
        };
        self.entries.into_iter().flatten().map(entry).collect()
    }

    /// Reads these keys from these mappings, of which the later one wins. `nested` are the other keys allowed.
    pub(super) fn options(layers: &[&Self], keys: &[&[Key]], nested: &[&str]) -> Result<Options> {
        let mut options = Options::default();
        for (index, layer) in layers.iter().enumerate() {
            let mut seen = HashSet::new();
            for (name, texts) in layer.entries()?.into_iter().filter(|(name, _)| !nested.contains(name)) {
                // A value that a later mapping replaces must still be sound.
                let is_replaced = layers[index + 1..].iter().any(|later| later.has(name));
                let target = if is_replaced { &mut Options::default() } else { &mut options };
                Key::find(keys.iter().copied().flatten().copied(), name, nested)
                    .and_then(|key| match seen.insert(key.name()) {
                        true => set(key, &texts, target),
                        false => Err(error!(Input, "the key {} is repeated; keep one", quoted(key.name()))),
                    })
                    .map_err(|error| layer.locate(name, error))?;
            }
        }
        Ok(options)
    }
}

fn set(key: Key, texts: &[String], options: &mut Options) -> Result<()> {
    let name = key.name();
    if texts.is_empty() || texts.len() > 1 && !key.repeats() {
        return Err(error!(
            Usage,
            "{name} needs one plain value; put it in quotes if it begins with # or {{"
        ));
    }
    texts.iter().try_for_each(|text| {
        let value = if key.is_text() { text.into() } else { plain_number(text) };
        key.set(options, OsStr::new(&*value))
            .map_err(|cause| cause.after(format!("{name} cannot be {}", quoted(text))))
    })
}

/// YAML has spellings of whole numbers, such as `0x10`, that a flag does not take.
pub(super) fn plain_number(text: &str) -> Cow<'_, str> {
    let whole = text.parse().ok().filter(|number: &Number| !number.is_f64());
    whole.map_or(text.into(), |number| number.to_string().into())
}
