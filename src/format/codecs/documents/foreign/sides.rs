//! What one cell says of its four sides.

use crate::error::{Result, error, quoted};
use crate::maze::PortSet;
use crate::text::tree::{Tree, is_among};

/// Clockwise from north, as ports are.
const NAMES: [&[&str]; 4] = [
    &["north", "n", "top", "up", "t", "u"],
    &["east", "e", "right", "r"],
    &["south", "s", "bottom", "down", "b", "d"],
    &["west", "w", "left", "l"],
];
const WALL_KEYS: [&str; 4] = ["walls", "wall", "borders", "blocked"];
pub(super) const OPEN_KEYS: [&str; 12] = [
    "moves",
    "open",
    "openings",
    "paths",
    "passages",
    "exits",
    "doors",
    "links",
    "connections",
    "directions",
    "neighbors",
    "neighbours",
];
const NEUTRAL_KEYS: [&str; 3] = ["sides", "edges", "edge"];
/// A grid of numbers with fewer different values than this is made of tiles.
const LEAST_BIT_PATTERNS: u32 = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Sides {
    /// The sides that are true, or listed.
    pub(super) set: PortSet,
    pub(super) mentioned: PortSet,
    /// Whether a side that is set is a wall, if a name says so.
    pub(super) means_wall: Option<bool>,
    /// Whether they come as four flags or bits, in an order that nothing states.
    pub(super) is_unnamed: bool,
}

pub(super) fn could_be_bits<'a>(mut values: impl Iterator<Item = &'a Tree>) -> bool {
    let seen =
        values.try_fold(0_u16, |seen, value| Some(seen | 1 << value.whole().filter(|&bits| bits < 16)?));
    seen.is_some_and(|seen| seen.count_ones() >= LEAST_BIT_PATTERNS)
}

pub(super) fn are_in(cell: &Tree) -> bool {
    cell.is_map() && !matches!(Sides::of(cell), Ok(None))
}

fn port_named(name: &str) -> Option<usize> {
    NAMES.iter().position(|names| is_among(name, names))
}

/// The side in a key such as `north`, `wallUp` or `right_open`, and whether the key speaks of a wall.
pub(super) fn side_in(key: &str) -> Option<(usize, Option<bool>)> {
    let key = key.to_lowercase();
    let words = [
        ("wall", Some(true)),
        ("open", Some(false)),
        ("cango", Some(false)),
        ("door", Some(false)),
        ("", None),
    ];
    words.into_iter().find_map(|(word, means_wall)| {
        let key = key.trim_start_matches("has").replace('_', "");
        Some((port_named(key.strip_prefix(word).or(key.strip_suffix(word))?)?, means_wall))
    })
}

impl Sides {
    pub(super) fn of(cell: &Tree) -> Result<Option<Self>> {
        for (keys, means_wall) in
            [(&WALL_KEYS[..], Some(true)), (&OPEN_KEYS, Some(false)), (&NEUTRAL_KEYS, None)]
        {
            if let Some(sides) = cell.get(keys).map(Self::in_value).transpose()?.flatten() {
                return Ok(Some(Self { means_wall: sides.means_wall.or(means_wall), ..sides }));
            }
        }
        Ok(Self::in_value(cell)?.filter(|sides| cell.text().is_none() && sides.mentioned != 0))
    }

    pub(super) fn from_bits(set: usize) -> Self {
        Self { set: set as PortSet, mentioned: 15, means_wall: None, is_unnamed: true }
    }

    fn in_value(value: &Tree) -> Result<Option<Self>> {
        let listed = |ports: Option<Vec<usize>>| {
            let set = ports?.into_iter().fold(0, |set, port| set | 1 << port);
            Some(Self { set, mentioned: set, ..Self::default() })
        };
        Ok(match value {
            Tree::Null => None,
            // Each letter of "true" happens to name a side.
            Tree::Text(_) if value.truth().is_some() => None,
            Tree::Text(letters) => {
                listed(letters.chars().map(|letter| port_named(&letter.to_string())).collect())
            }
            Tree::List(items) => match items.iter().map(Tree::truth).collect::<Option<Vec<_>>>() {
                Some(flags) if flags.len() == 4 => Some(Self::from_bits(
                    flags.iter().rev().fold(0, |bits, &flag| 2 * bits + usize::from(flag)),
                )),
                _ => listed(items.iter().map(|item| port_named(item.text()?)).collect()),
            },
            Tree::Map(_) => Self::in_flags(value)?,
        })
    }

    fn in_flags(object: &Tree) -> Result<Option<Self>> {
        let mut sides = Self::default();
        // Beside a "c", an "r" is a row.
        let is_row = |key: &str| key == "r" && object.get(&["c"]).is_some();
        for (key, value) in object.entries().iter().filter(|(key, _)| !is_row(key)) {
            let Some((port, mut means_wall)) = side_in(key) else { continue };
            let is = |words| value.text().is_some_and(|text| is_among(text, words));
            let is_set = match value.truth() {
                Some(flag) => flag,
                None if matches!(value, Tree::Null) => false,
                None if is(&["yes", "no"]) => is(&["yes"]),
                None if is(&["wall", "closed", "open", "passage", "none"]) => {
                    means_wall = Some(true);
                    is(&["wall", "closed"])
                }
                None => {
                    return Err(error!(
                        Input,
                        "the side {} is {}, which is neither wall nor open",
                        quoted(key),
                        quoted(value.name())
                    ));
                }
            };
            sides.set |= PortSet::from(is_set) << port;
            sides.mentioned |= 1 << port;
            sides.means_wall = means_wall.or(sides.means_wall);
        }
        Ok(Some(sides).filter(|sides| sides.mentioned != 0 || object.entries().is_empty()))
    }
}
