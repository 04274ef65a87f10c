//! `serde_yaml` lets a repeated key or a reused anchor win silently, and checks depth only after
//! loading. A scan of the tokens refuses those first, and notes where each key is.

use std::collections::{HashMap, HashSet};

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::{Marker, ScanError, Scanner, TokenType};

use crate::error::{Error, Result, error, quoted};
use crate::limits;
use crate::memory::Appetite;
use crate::text::plain::Place;

/// `serde_yaml` keeps every event, and then a tree is made of them.
const APPETITE: Appetite = Appetite { per_byte: 8, per_mark: &[(",:-[{\n", 400)] };
/// Aliases may repeat this much text, counting each value as at least one byte.
const MOST_REPEATED: usize = 1 << 20;
/// A key is cut to this many characters in a path, which is stored again for everything under it.
const LONGEST_KEY: usize = 40;

/// Where each key and list item is, by its path, such as `outputs/2/file`.
#[derive(Default)]
pub(crate) struct Outline {
    places: HashMap<String, Place>,
    pub(super) has_merge: bool,
}

impl Outline {
    /// The place of a path, or of the nearest thing that encloses it.
    pub(crate) fn locate(&self, error: Error, path: &str) -> Error {
        let mut enclosing = std::iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0));
        match enclosing.find_map(|path| self.places.get(path)) {
            Some(&place) => error.at(place),
            None => error,
        }
    }
}

/// Checks YAML of at most `limit` bytes.
pub(super) fn check(text: &str, limit: usize) -> Result<Outline> {
    if text.len() > limit {
        return Err(error!(
            Limit,
            "this YAML is past the limit of {} MiB; JSON has no such limit for mazes and graphs",
            limit >> 20
        ));
    }
    APPETITE.check(text)?;
    check_brackets(text)?;
    if text.contains('&') {
        check_anchors(text)?;
    }
    outline(text, text.len() <= limits::RECIPE_BYTES)
}

fn place(marker: Marker) -> Place {
    (marker.line(), marker.col() + 1)
}

fn scan_error(cause: &ScanError) -> Error {
    error!(Input, "{}", cause.info()).at(place(*cause.marker()))
}

/// The scanner has a depth limit of its own, and a poorer message for it.
fn check_brackets(text: &str) -> Result<()> {
    let runs = text.split(|symbol: char| !"[{ \n".contains(symbol));
    runs.map(|run| run.bytes().filter(|byte| b"[{".contains(byte)).count())
        .try_for_each(limits::check_nesting)
}

fn check_anchors(text: &str) -> Result<()> {
    let mut names = HashSet::new();
    for token in Scanner::new(text.chars()) {
        if let TokenType::Anchor(name) = token.1
            && let Some(name) = names.replace(name)
        {
            return Err(error!(
                Input,
                "the anchor {} is defined twice; give each its own name",
                quoted(name)
            )
            .at(place(token.0)));
        }
    }
    Ok(())
}

/// A mapping or a list that is still open.
struct Level {
    path: String,
    /// The keys so far, for a mapping.
    keys: Option<HashSet<String>>,
    key: String,
    children: usize,
    anchor: usize,
    size_before: usize,
}

/// Also checks keys, depth, and the size that aliases expand to.
fn outline(text: &str, with_places: bool) -> Result<Outline> {
    let (mut parser, mut outline) = (Parser::new_from_str(text), Outline::default());
    let (mut levels, mut anchored_sizes): (Vec<Level>, HashMap<usize, usize>) = Default::default();
    let mut size = 0_usize;
    loop {
        let (event, marker) = parser.next_token().map_err(|cause| scan_error(&cause))?;
        let (anchor, own_size) = match &event {
            Event::StreamEnd => return Ok(outline),
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some(level) = levels.pop().filter(|level| level.anchor > 0) {
                    anchored_sizes.insert(level.anchor, size - level.size_before);
                }
                continue;
            }
            Event::Scalar(value, _, anchor, _) => (*anchor, value.len().max(1)),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => (*anchor, 1),
            // An alias inside its own anchor has no size yet, and no end.
            Event::Alias(anchor) => (0, anchored_sizes.get(anchor).copied().unwrap_or(usize::MAX / 2)),
            _ => continue,
        };
        size += own_size;
        // Without aliases, the size stays within twice the text.
        if size > 2 * text.len() + MOST_REPEATED {
            let error =
                error!(Limit, "aliases add more than the limit of 1 MiB to this YAML; write the values out");
            return Err(error.at(place(marker)));
        }
        let mut path = String::new();
        if let Some(level) = levels.last_mut() {
            level.enter(&event, place(marker))?;
            if with_places {
                path = level.child_path();
            }
        }
        outline.has_merge |= levels.last().is_some_and(|level| level.key == "<<");
        outline.places.entry(path.clone()).or_insert(place(marker));
        if let Event::SequenceStart(..) | Event::MappingStart(..) = event {
            let keys = matches!(event, Event::MappingStart(..)).then(HashSet::new);
            levels.push(Level { path, keys, key: String::new(), children: 0, anchor, size_before: size - 1 });
            limits::check_nesting(levels.len()).map_err(|error| error.at(place(marker)))?;
        } else if anchor > 0 {
            anchored_sizes.insert(anchor, own_size);
        }
    }
}

impl Level {
    /// Counts a child. A key and its value share one name.
    fn enter(&mut self, event: &Event, place: Place) -> Result<()> {
        match (&mut self.keys, event) {
            (None, _) => self.key = self.children.to_string(),
            (Some(keys), Event::Scalar(key, ..)) if self.children.is_multiple_of(2) => {
                if !keys.insert(key.clone()) {
                    return Err(error!(Input, "the key {} is repeated; keep one", quoted(key)).at(place));
                }
                self.key = key.chars().take(LONGEST_KEY).collect();
            }
            _ => {}
        }
        self.children += 1;
        Ok(())
    }

    fn child_path(&self) -> String {
        if self.path.is_empty() { self.key.clone() } else { format!("{}/{}", self.path, self.key) }
    }
}
