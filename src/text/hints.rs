//! The flags that bear on how a file is read.

use super::marks::Role;
use super::plain;
use crate::error::{Result, error, quoted};
use crate::maze::{Moves, Position, Wrap};

#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    pub(crate) wall: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) ends: Vec<String>,
    pub(crate) moves: Option<Moves>,
    pub(crate) wrap: Option<Wrap>,
    pub(crate) directed: bool,
}

impl Hints {
    /// Whether `wall` names this symbol: as one of its characters, or as a whole number.
    pub(crate) fn is_wall(&self, symbol: &str) -> bool {
        let Some(walls) = &self.wall else { return false };
        match plain::number(walls) {
            // A number that is no single digit names the tile of that value.
            Some(value) if !(0.0..10.0).contains(&value) && plain::number(symbol) == Some(value) => true,
            // -1 and 255 are usual values for a wall, and do not name their digits as well.
            Some(value) if value < 0.0 || value == 255.0 => false,
            _ => is_symbol(symbol) && walls.contains(symbol),
        }
    }

    /// Whether `start` or `end` names this symbol.
    pub(crate) fn names(&self, symbol: &str) -> bool {
        self.start.iter().chain(&self.ends).any(|named| named == symbol)
    }

    /// The symbols that `start` and `end` name.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = &String> {
        self.start.iter().chain(&self.ends).filter(|named| is_symbol(named))
    }

    /// What a symbol marks, given what it would mark without any flags.
    pub(crate) fn role(&self, symbol: &str, usual: Option<Role>) -> Option<Role> {
        match usual {
            _ if self.start.as_deref() == Some(symbol) => Some(Role::Start),
            _ if self.names(symbol) => Some(Role::End),
            _ if self.is_wall(symbol) => None,
            Some(role) if self.overrules(role) => Some(Role::Overruled),
            _ => usual,
        }
    }

    /// Whether a flag takes the place of the file's own marks for this role.
    pub(crate) fn overrules(&self, role: Role) -> bool {
        let places = if role == Role::Start { self.start.as_slice() } else { &self.ends };
        // A vertex's name depends on the file's own marks, so they stand until it has been looked up.
        let names_a_vertex = self.start.iter().chain(&self.ends).any(|place| is_vertex_name(place));
        places.iter().any(|place| is_symbol(place) || !names_a_vertex)
    }

    /// Fails if a flag names a symbol that the file does not hold.
    pub(crate) fn check_symbols(&self, is_present: impl Fn(&str) -> bool) -> Result<()> {
        match self.symbols().find(|symbol| !is_present(symbol)) {
            Some(symbol) => Err(error!(
                Usage,
                "there is no symbol {} in this maze; `start` and `end` also take ROW,COL",
                quoted(symbol)
            )),
            None => Ok(()),
        }
    }
}

/// Whether this is a single character.
pub(crate) fn is_symbol(text: &str) -> bool {
    text.chars().count() == 1
}

/// Whether this could name a dead end, a junction or one of several ends.
pub(crate) fn is_vertex_name(place: &str) -> bool {
    place.strip_prefix(['D', 'G', 'E']).and_then(plain::integer).is_some()
}

/// `ROW,COL`, with or without brackets.
pub(crate) fn position_named(place: &str) -> Option<Position> {
    <[usize; 2]>::try_from(numbers_named(place)?).ok().map(Position::from)
}

/// `ROW,COL` or `LEVEL,ROW,COL`, perhaps in brackets.
pub(crate) fn numbers_named(place: &str) -> Option<Vec<usize>> {
    let numbers =
        place.trim_matches(['(', ')', '[', ']']).split(',').map(|number| plain::integer(number.trim()));
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| matches!(numbers.len(), 2 | 3))
}

/// `ROW,COLpx`, or `ROWpx,COLpx`.
pub(crate) fn pixel_named(place: &str) -> Option<Position> {
    position_named(&place.replace("px", "")).filter(|_| place.contains("px"))
}
