//! Directions by name, and the ports that face them.

use super::{Maze, Moves, Port, Shape};

/// Eighths of a turn clockwise from north, and then up and down the stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Heading(u8);

const NAMES: [&str; 10] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW", "UP", "DOWN"];
const WORDS: [&str; 8] =
    ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
/// As on a page, from the top and clockwise.
const PAGE_WORDS: [[&str; 4]; 8] = [
    ["u", "up", "↑", "^"],
    ["ur", "upright", "↗", "⬈"],
    ["r", "right", "→", ">"],
    ["dr", "downright", "↘", "⬊"],
    ["d", "down", "↓", "v"],
    ["dl", "downleft", "↙", "⬋"],
    ["l", "left", "←", "<"],
    ["ul", "upleft", "↖", "⬉"],
];

impl Heading {
    /// A point of the compass, or a way on the page. With `has_stairs`, up and down are those.
    pub(crate) fn named(word: &str, has_stairs: bool) -> Option<Self> {
        let word = word.to_lowercase().replace(['-', '_'], "");
        let is_named = |turn: usize| {
            NAMES[turn].eq_ignore_ascii_case(&word)
                || WORDS[turn] == word
                || PAGE_WORDS[turn].contains(&&*word)
        };
        match &*word {
            "u" | "up" if has_stairs => Some(Self(8)),
            "d" | "down" if has_stairs => Some(Self(9)),
            _ => (0..8).find(|&turn| is_named(turn)).map(|turn| Self(turn as u8)),
        }
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.0 % 2 == 1 && self.0 < 8
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }
}

impl Maze {
    /// The heading of each port of a level. A round maze's ports have none.
    pub(crate) fn flat_headings(&self) -> Vec<Heading> {
        let turns: &[u8] = match self.shape() {
            Shape::Round => &[],
            Shape::Hex => &[1, 2, 3, 5, 6, 7],
            _ if self.moves == Moves::Four => &[0, 2, 4, 6],
            _ => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        turns.iter().copied().map(Heading).collect()
    }

    pub(crate) fn port_facing(&self, heading: Heading) -> Option<Port> {
        match usize::from(heading.0).checked_sub(8) {
            Some(stair) => Some(self.layout.compound().filter(|_| self.levels() > 1)?.stair_ports()[stair]),
            None => self.flat_headings().iter().position(|&own| own == heading),
        }
    }
}
