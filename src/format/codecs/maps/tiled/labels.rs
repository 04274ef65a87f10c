//! What a tile, a layer or an object means, by its name, its class and its properties.

use serde_json::Value;

use crate::text::marks::Role;
use crate::text::tree::is_among;

const WALL_WORDS: [&str; 7] = ["wall", "colli", "solid", "obstacle", "block", "impassable", "unwalkable"];
const WALL_TAGS: [&str; 5] = ["wall", "blocked", "solid", "collides", "collision"];
const FLOOR_WORDS: [&str; 6] = ["floor", "ground", "path", "road", "walkable", "passable"];
/// These hold a word above, but do not mean it.
const LOOKALIKES: [&str; 8] = [
    "wallpaper",
    "wallshadow",
    "wall shadow",
    "wallet",
    "swallow",
    "background",
    "foreground",
    "underground",
];
/// What blocks these does not block the way.
const SENSES: [&str; 4] = ["light", "sight", "vision", "view"];
/// These add nothing to a role's name, as in `SpawnPoint`.
const FILLERS: [&str; 7] = ["point", "position", "pos", "tile", "level", "zone", "area"];
const KIND_KEYS: [&str; 4] = ["type", "kind", "role", "name"];
const NEGATIONS: [&str; 4] = ["no", "non", "not", "un"];

#[derive(Clone, Copy, Default)]
pub(super) struct Meaning {
    /// Nothing if its labels do not say.
    pub(super) is_wall: Option<bool>,
    /// Whether it is called floor. That is weaker, since a layer of ground may hold walls too.
    pub(super) is_floor: bool,
    pub(super) role: Option<Role>,
}

impl Meaning {
    /// A property outranks the names.
    pub(super) fn of(names: [&str; 3], properties: &Value) -> Self {
        let (switches, kinds) = (switches(properties), kinds(properties));
        let stated = |&(name, is_on): &(&str, bool)| {
            let is_passable = || says(name, &["walkable", "passable"]).map(|yes| yes != is_on);
            says(name, &WALL_WORDS).map(|yes| yes == is_on).or_else(is_passable)
        };
        let labels = names
            .into_iter()
            .chain(switches.iter().filter(|(_, is_on)| *is_on).map(|&(name, _)| name))
            .chain(kinds.iter().copied());
        let named = || labels.clone().filter_map(|label| says(label, &WALL_WORDS)).max();
        Self {
            is_wall: switches.iter().filter_map(stated).max().or_else(named),
            is_floor: labels.clone().any(|label| says(label, &FLOOR_WORDS) == Some(true)),
            role: labels.clone().chain(tags(properties)).find_map(role),
        }
    }

    pub(super) fn of_item(item: &Value) -> Self {
        Self::of(
            ["name", "type", "class"].map(|key| item[key].as_str().unwrap_or_default()),
            &item["properties"],
        )
    }

    /// This meaning, with its gaps filled from what it inherits.
    pub(super) fn or(self, parent: Self) -> Self {
        Self {
            is_wall: self.is_wall.or(parent.is_wall),
            is_floor: self.is_floor || parent.is_floor,
            role: self.role.or(parent.role),
        }
    }
}

/// Whether a label affirms or denies one of these words, if it has any.
fn says(label: &str, words: &[&str]) -> Option<bool> {
    let label = label.to_lowercase().replace(['_', '-'], " ");
    let label = LOOKALIKES.iter().fold(label, |label, word| label.replace(word, " "));
    if label.starts_with("blocks") && SENSES.iter().any(|sense| label.ends_with(sense)) {
        return None;
    }
    let before = &label[..words.iter().filter_map(|word| label.find(word)).min()?];
    let last_word = before.rsplit(|symbol: char| !symbol.is_alphabetic()).find(|word| !word.is_empty());
    Some(!last_word.is_some_and(|word| NEGATIONS.contains(&word)))
}

fn role(label: &str) -> Option<Role> {
    let label = label.to_lowercase().replace([' ', '_', '-'], "");
    let bare =
        FILLERS.iter().fold(label.trim_start_matches("is").to_owned(), |bare, word| bare.replace(word, ""));
    match &*bare {
        "start" | "starting" | "spawn" | "player" | "playerstart" | "playerspawn" | "entrance" => {
            Some(Role::Start)
        }
        "end" | "goal" | "exit" | "finish" => Some(Role::End),
        _ => None,
    }
}

/// Each name with its value. Older maps keep them in an object.
fn entries(properties: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let listed =
        items(properties).filter_map(|property| Some((property["name"].as_str()?, &property["value"])));
    let keyed = properties.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value));
    listed.chain(keyed)
}

/// The names of the properties that have no value.
fn tags(properties: &Value) -> impl Iterator<Item = &str> {
    entries(properties)
        .filter(|(_, value)| value.is_null() || value.as_str() == Some(""))
        .map(|(name, _)| name)
}

/// The values of the properties that name a kind, and a tag that is just a word for a wall.
fn kinds(properties: &Value) -> Vec<&str> {
    let named = entries(properties)
        .filter(|(name, _)| is_among(name, &KIND_KEYS))
        .filter_map(|(_, value)| value.as_str());
    named.chain(tags(properties).filter(|tag| is_among(tag, &WALL_TAGS))).collect()
}

/// The properties that are true or false, also as text.
fn switches(properties: &Value) -> Vec<(&str, bool)> {
    let truth = |value: &Value| match &*value.to_string().trim_matches('"').to_lowercase() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    };
    entries(properties).filter_map(|(name, value)| Some((name, truth(value)?))).collect()
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
