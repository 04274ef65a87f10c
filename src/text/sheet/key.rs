//! What the words round a grid say that its symbols mean.

use super::symbols::{BLANK, Sheet};
use crate::text::marks::Role;
use crate::text::plain::{Line, integer};

/// A longer line is no part of a legend.
const LONGEST_LINE: usize = 400;
/// An end's symbol covers at most one tile in this many.
const TILES_PER_END: usize = 4;
/// What stands between a symbol and its meaning.
const JOINERS: [&str; 12] =
    ["=", ":", "-", "->", "is", "are", "means", "for", "marks", "represents", "denotes", "indicates"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    Wall,
    Floor,
    Mark(Role),
}

/// Symbols of the sheet, each with the meaning that the file gives it.
#[derive(Default)]
pub(super) struct Key {
    entries: Vec<(String, Sense)>,
    /// Whether this is a cub3D scene, in which all that is not drawn is outside the walls.
    pub(super) is_scene: bool,
}

impl Key {
    pub(super) fn of(entries: Vec<(String, Sense)>) -> Self {
        Self { entries, is_scene: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn sense(&self, symbol: &str) -> Option<Sense> {
        self.entries.iter().find(|(own, _)| own == symbol).map(|&(_, sense)| sense)
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.entries.iter().any(|&(_, own)| own == sense)
    }

    fn add(&mut self, symbol: &str, sense: Sense, sheet: &Sheet) -> bool {
        let count = sheet.count(symbol);
        let fits = match sense {
            Sense::Mark(Role::Start) => count == 1,
            Sense::Mark(_) => {
                count == 1
                    || count > 0
                        && count * TILES_PER_END <= sheet.tile_count()
                        && integer(symbol).is_none_or(|digit| digit > 1)
            }
            _ => count > 0,
        };
        if fits && self.sense(symbol).is_none() {
            self.entries.push((symbol.to_owned(), sense));
        }
        fits
    }

    /// Takes in a line such as `# = wall, . = floor` or `start: A`, and says whether it was a legend.
    pub(super) fn read(&mut self, line: &Line<'_>, sheet: &Sheet) -> bool {
        if line.text.len() > LONGEST_LINE {
            return false;
        }
        // A cub3D scene names a texture for each side. Its player is the letter of the way that it faces.
        if line.text.starts_with("NO ") && line.text.contains('.') {
            for heading in ["N", "S", "E", "W"] {
                self.add(heading, Sense::Mark(Role::Start), sheet);
            }
            self.add("1", Sense::Wall, sheet);
            self.add(BLANK, Sense::Wall, sheet);
            self.is_scene = true;
            return false;
        }
        let entries = entries(line.text);
        // One pair with no `=` may be chance, as in "Maze 1: open field".
        let is_clear = entries.len() > 1 || line.text.contains('=') || line.tokens().count() <= 3;
        let added = entries.iter().filter(|(symbol, sense)| is_clear && self.add(symbol, *sense, sheet));
        added.count() > 0
    }

    /// A legend that names an obstacle need not say that `#` is wall.
    pub(super) fn with_plain_walls(mut self, sheet: &Sheet) -> Self {
        if self.has(Sense::Wall) {
            ["#", "█"].into_iter().for_each(|wall| _ = self.add(wall, Sense::Wall, sheet));
        }
        self
    }

    /// The legend in a program's comments and constants, if it gives both wall and floor.
    pub(super) fn of_program<'a>(lines: impl Iterator<Item = Line<'a>>, sheet: &Sheet) -> Self {
        let is_constant = |line: &Line<'_>| {
            line.text.split_once('=').is_some_and(|(name, _)| name.trim_end().ends_with(char::is_uppercase))
        };
        let mut key = Self::default();
        lines
            .filter(|line| line.is_comment() || is_constant(line))
            .for_each(|line| _ = key.read(&line, sheet));
        if key.has(Sense::Wall) && key.has(Sense::Floor) { key } else { Self::default() }
    }

    /// Takes in the symbols that follow the size in a header such as `6x7* o12`.
    pub(super) fn read_symbols(&mut self, symbols: &str, sheet: &Sheet) {
        let senses =
            [Sense::Wall, Sense::Floor, Sense::Floor, Sense::Mark(Role::Start), Sense::Mark(Role::End)];
        for (symbol, sense) in symbols.chars().map(String::from).zip(senses) {
            if sheet.count(&symbol) > 0 {
                self.entries.push((symbol, sense));
            }
        }
    }
}

/// Splits a header of a size and five symbols: wall, floor, path, start and end. A sixth is a treasure.
pub(super) fn size_and_symbols<'a>(line: &Line<'a>) -> Option<(Line<'a>, String)> {
    // A space may stand before each symbol.
    [(5, 1), (5, 2), (6, 1)].into_iter().find_map(|(count, step)| {
        let (size, rest) = line.text.split_at(line.text.char_indices().nth_back(count * step - 1)?.0);
        let (rows, columns) = size.split_once('x')?;
        let symbols: String = rest.chars().skip(step - 1).step_by(step).collect();
        let is_header = integer(rows).and(integer(columns)).is_some()
            && symbols.chars().all(|symbol| symbols.matches(symbol).count() == 1)
            && (step == 1 || rest.chars().step_by(2).all(|gap| gap == ' '));
        is_header.then_some((Line { text: size, ..*line }, symbols))
    })
}

/// Whether a line gives the start or the end as a pair of numbers, in an order that cannot be known.
pub(super) fn gives_place(line: &Line<'_>) -> bool {
    let mut words = line.text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    words.any(|word| matches!(sense_of(word), Some(Sense::Mark(_))))
        && words.take(2).filter_map(integer).count() == 2
}

pub(super) fn sense_of(word: &str) -> Option<Sense> {
    match word.to_lowercase().trim_end_matches('.').trim_end_matches('s') {
        "wall" | "obstacle" | "blocked" | "block" | "barrier" => Some(Sense::Wall),
        "floor" | "open" | "free" | "empty" | "path" | "passage" | "corridor" | "walkable" | "space"
        | "road" => Some(Sense::Floor),
        "start" | "starting" | "entrance" | "entry" | "player" => Some(Sense::Mark(Role::Start)),
        "end" | "exit" | "goal" | "finish" | "target" | "destination" => Some(Sense::Mark(Role::End)),
        _ => None,
    }
}

/// The pairs of a symbol and a meaning, which come in either order.
fn entries(text: &str) -> Vec<(String, Sense)> {
    let spaced = text.replace('=', " = ").replace(": ", " : ");
    let mut words: Vec<&str> = spaced
        .split([' ', '\t', ',', ';', '(', ')'])
        .map(|word| word.trim_matches(['\'', '"', '`']))
        .filter(|word| !["", "a", "an", "the"].contains(word))
        .collect();
    let is_joiner = |word: &str| JOINERS.contains(&word);
    // The mark of a comment is a symbol only if something joins it to a meaning.
    if matches!(words[..], ["#" | "%" | "//", next, ..] if !is_joiner(next)) {
        words.remove(0);
    }
    // `0 wall` needs no sign, but `2 exits` counts them.
    let is_one_entry =
        matches!(words[..], [symbol, word] if symbol.chars().count() == 1 && !word.ends_with('s'));
    let (mut entries, mut rest) = (Vec::new(), &words[..]);
    while let [first, second, after @ ..] = rest {
        let (last, after) = match after {
            [third, after @ ..] if is_joiner(second) => (third, after),
            _ => (second, after),
        };
        let is_joined = is_joiner(second) || text.contains(',') || is_one_entry;
        let entry = [(first, last), (last, first)].into_iter().find_map(|(symbol, word)| {
            Some((symbol.to_string(), sense_of(word)?)).filter(|_| is_joined && symbol.chars().count() == 1)
        });
        // "start: 2, 3" is a place.
        let is_place = integer(last).is_some() && after.first().and_then(|next| integer(next)).is_some();
        rest = if entry.is_some() { after } else { &rest[1..] };
        entries.extend(entry.filter(|_| !is_place));
    }
    entries
}
