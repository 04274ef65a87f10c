//! JSON or YAML of unknown shape. Keys keep their order, and every plain value is text, so that `1` and `"1"`
//! are alike and `Infinity` has a place.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::limits;
use crate::memory::Appetite;

pub(crate) type Entry = (Box<str>, Tree);

#[derive(Debug)]
pub(crate) enum Tree {
    Null,
    Text(Cow<'static, str>),
    List(Box<[Tree]>),
    Map(Box<[Entry]>),
}

impl Tree {
    /// For a tree from JSON, and what is then made of it.
    pub(crate) const APPETITE: Appetite = Appetite { per_byte: 4, per_mark: &[(",[{", 90), (":", 200)] };

    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Empty for all but a list.
    pub(crate) fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Empty for all but a map.
    pub(crate) fn entries(&self) -> &[Entry] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    pub(crate) fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    /// Whether this is a list or a map with something in it.
    pub(crate) fn has_children(&self) -> bool {
        !self.items().is_empty() || !self.entries().is_empty()
    }

    /// The value under the first of these keys that has one.
    pub(crate) fn get(&self, keys: &[&str]) -> Option<&Self> {
        find(self.entries().iter(), keys).map(|(_, value)| value)
    }

    pub(crate) fn number(&self) -> Option<f64> {
        self.text()?.trim().parse().ok()
    }

    pub(crate) fn whole(&self) -> Option<usize> {
        let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(number);
        self.number().filter(is_whole).map(|number| number as usize)
    }

    pub(crate) fn truth(&self) -> Option<bool> {
        let is = |words| self.text().is_some_and(|text| is_among(text, words));
        let (yes, no) = (is(&["true", "1", "yes"]), is(&["false", "0", "no"]));
        (yes || no).then_some(yes)
    }

    /// Text as it is, and anything else as JSON.
    pub(crate) fn name(&self) -> String {
        self.text().map_or_else(|| self.to_string(), str::to_owned)
    }
}

/// Whether a key is one of these lower-case words, as `is_wall`, `isWall` and `Is Wall` are `iswall`.
pub(crate) fn is_among(key: &str, words: &[&str]) -> bool {
    let letters = || key.bytes().filter(|byte| !b"_- ".contains(byte)).map(|byte| byte.to_ascii_lowercase());
    !key.starts_with('-') && words.iter().any(|word| letters().eq(word.bytes()))
}

/// The entry under the first of these keys that is not null.
pub(crate) fn find<'a>(entries: impl Iterator<Item = &'a Entry> + Clone, keys: &[&str]) -> Option<&'a Entry> {
    let stated = entries.filter(|(_, value)| !matches!(value, Tree::Null));
    keys.iter().find_map(|word| stated.clone().find(|(key, _)| is_among(key, &[word])))
}

/// As compact JSON, with whatever looks like a number or a truth value left bare.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::Value::from(text);
        match self {
            Self::Null => f.write_str("null"),
            Self::Text(text) if self.number().is_some() || is_among(text, &["true", "false"]) => {
                f.write_str(text)
            }
            Self::Text(text) => quoted(text).fmt(f),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(","))
            }
            Self::Map(entries) => {
                let entries = entries.iter().map(|(key, value)| format!("{}:{value}", quoted(key)));
                write!(f, "{{{}}}", entries.collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AtDepth(0).deserialize(deserializer)
    }
}

#[derive(Clone, Copy)]
struct AtDepth(usize);

impl<'de> DeserializeSeed<'de> for AtDepth {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        limits::check_nesting(self.0).map_err(de::Error::custom)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for AtDepth {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a plain value, a list or a mapping")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::Text(if value { "true" } else { "false" }.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree, E> {
        // The digits of a large grid take no memory of their own.
        let digit = (value < 10).then(|| &"0123456789"[value as usize..][..1]);
        Ok(Tree::Text(digit.map_or_else(|| value.to_string().into(), Cow::Borrowed)))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree, E> {
        Ok(Tree::Text(value.to_string().into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree, E> {
        let finite = serde_json::Number::from_f64(value);
        Ok(Tree::Text(finite.map_or_else(|| value.to_string(), |number| number.to_string()).into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Tree, E> {
        Ok(Tree::Text(value.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Tree, A::Error> {
        let next = || items.next_element_seed(Self(self.0 + 1)).transpose();
        std::iter::from_fn(next).collect::<Result<_, _>>().map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Tree, A::Error> {
        let next = || entries.next_entry_seed(Self(self.0 + 1), Self(self.0 + 1)).transpose();
        let named =
            std::iter::from_fn(next).map(|entry| entry.map(|(key, value)| (key.name().into(), value)));
        named.collect::<Result<_, _>>().map(Tree::Map)
    }
}
