//! The keys at the top of a document, and which of them have been read.

use std::cell::RefCell;
use std::collections::HashSet;

use super::is_data_key;
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::text::tree::{Entry, Tree, find, is_among};

const WIDTH_KEYS: [&str; 8] = ["width", "cols", "columns", "w", "numcols", "ncols", "gridwidth", "mazewidth"];
const HEIGHT_KEYS: [&str; 7] = ["height", "rows", "h", "numrows", "nrows", "gridheight", "mazeheight"];
const SIZE_KEYS: [&str; 6] = ["size", "dimensions", "gridsize", "mazesize", "shape", "dim"];
/// Lists and objects that have no bearing on a route.
const HARMLESS_KEYS: [&str; 12] = [
    "meta", "metadata", "graph", "path", "solution", "tags", "color", "colors", "style", "stats", "pan",
    "renderer",
];
const PLACE_KEYS: [&str; 8] = ["start", "entrance", "entry", "end", "goal", "exit", "finish", "target"];
/// A key with one of these in it may change a route, however small its value.
const WEIGHTY_WORDS: [&str; 20] = [
    "moves", "wrap", "torus", "toroid", "diagonal", "cost", "weight", "portal", "teleport", "stair", "water",
    "oneway", "trap", "locked", "hex", "start", "goal", "exit", "levels", "floors",
];

pub(super) struct Fields<'a> {
    entries: Vec<&'a Entry>,
    /// Whether more mazes or graphs follow the one that was opened.
    has_several: bool,
    read: RefCell<HashSet<String>>,
}

impl<'a> Fields<'a> {
    /// An object that only wraps the data, as in `{"maze": {"grid": …}}`, is opened.
    pub(super) fn of(root: &'a Tree) -> Result<Self> {
        // A cell lists its own walls by flags or by names.
        let is_sides = |key: &str, list: &Tree| {
            is_among(key, &["walls"])
                && (1..=4).contains(&list.items().len())
                && list.items().iter().all(|side| side.text().is_some())
        };
        let holds_data = |value: &Tree| {
            value.entries().iter().any(|(key, value)| {
                is_data_key(key) && super::is_grid(value) && !is_sides(key, value)
                    || is_among(key, &["nodes"])
            })
        };
        let (mut entries, mut inner, mut has_several) = (Vec::new(), Some(root), false);
        while let Some(object) = inner.take() {
            let is_last = object.entries().iter().any(|(key, value)| {
                is_data_key(key) && value.items().first().is_some_and(|item| !holds_data(item))
            });
            let mut keys = HashSet::new();
            for entry @ (key, value) in object.entries() {
                if !keys.insert(key) {
                    return Err(error!(Input, "the key {} is repeated; keep one", quoted(key)));
                }
                let wrapped = std::iter::once(value).chain(value.items());
                let mut wrapped = wrapped.filter(|value| !is_last && holds_data(value));
                match wrapped.next() {
                    Some(first) => {
                        has_several |= inner.is_some() || wrapped.next().is_some();
                        inner = inner.or(Some(first));
                    }
                    None => entries.push(entry),
                }
            }
        }
        Ok(Self { entries, has_several, read: RefCell::default() })
    }

    pub(super) fn take(&self, keys: &[&str]) -> Option<&'a Tree> {
        self.take_if(keys, |_| true)
    }

    pub(super) fn take_if(&self, keys: &[&str], suits: impl Fn(&Tree) -> bool) -> Option<&'a Tree> {
        let (key, value) = find(self.entries.iter().copied().filter(|(_, value)| suits(value)), keys)?;
        self.mark_read(key);
        Some(value)
    }

    pub(super) fn mark_read(&self, key: &str) {
        self.read.borrow_mut().insert(key.to_owned());
    }

    pub(super) fn has_read(&self, keys: &[&str]) -> bool {
        self.read.borrow().iter().any(|key| is_among(key, keys))
    }

    pub(super) fn unread(&self) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().copied().filter(|(key, _)| !self.read.borrow().contains(&**key))
    }

    /// The width and the height, if the document names them or gives one number for both.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let whole = |keys| self.take_if(keys, |value| value.whole().is_some())?.whole();
        whole(&WIDTH_KEYS).zip(whole(&HEIGHT_KEYS)).or_else(|| {
            let size = self.take(&SIZE_KEYS)?;
            let named = || size.get(&WIDTH_KEYS)?.whole().zip(size.get(&HEIGHT_KEYS)?.whole());
            size.whole().map(|side| (side, side)).or_else(named)
        })
    }

    /// A size such as `[5, 7]`, which does not say which is the width.
    pub(super) fn size_as_pair(&self) -> Option<(usize, usize)> {
        let [first, second] = self.take(&SIZE_KEYS)?.items() else { return None };
        first.whole().zip(second.whole())
    }

    pub(super) fn speaks_of_rows(&self) -> bool {
        self.entries.iter().any(|(key, _)| key.to_lowercase().ends_with("rows"))
    }

    pub(super) fn warn_of_unread(&self, notes: &mut Notes) {
        if self.has_several {
            notes.warn("this holds several mazes or graphs; only the first is read");
        }
        let is_harmless = |key: &str| is_among(key, &HARMLESS_KEYS) || is_among(key, &SIZE_KEYS);
        // A start of 0 is a place, where a flag of 0 is off.
        let is_place = |(key, value): &Entry| is_among(key, &PLACE_KEYS) && value.text().is_some();
        let is_usual_mark = |(_, value): &Entry| matches!(value.text(), Some("S" | "E"));
        let matters = |entry: &&Entry| {
            (is_weighty(entry) || is_place(entry)) && !is_usual_mark(entry)
                || entry.1.has_children() && !is_harmless(&entry.0)
        };
        warn_of(self.unread().filter(matters).map(|(key, _)| &**key), notes);
    }
}

pub(super) fn is_weighty((key, value): &Entry) -> bool {
    let is_set = value.has_children() || value.text().is_some() && value.truth() != Some(false);
    is_set && WEIGHTY_WORDS.iter().any(|word| key.to_lowercase().contains(word))
}

pub(super) fn warn_of<'a>(keys: impl Iterator<Item = &'a str>, notes: &mut Notes) {
    let mut seen = HashSet::new();
    let keys = first_few(keys.filter(|&key| seen.insert(key)).map(quoted));
    if !keys.is_empty() {
        notes.warn(format!("these fields are not read, and may bear on the route: {keys}"));
    }
}
