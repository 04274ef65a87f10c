//! Works out a legend for a sheet whose symbols cannot have their usual meanings.

use std::cmp::Reverse;

use super::customs::customary_role;
use super::key::{Key, Sense};
use super::shapes::{has_walls_of_zeros, line_border};
use super::symbols::{BLANK, Sheet, Symbol};
use super::walls::{FLOORS, WALLS, infer_wall};
use crate::error::quoted;
use crate::text::hints::{Hints, is_symbol};
use crate::text::marks::{Role, arrow_heading, usual_role};
use crate::text::plain::number;

/// In fewer rows or columns than this, the symbols may be the names in a list.
const LEAST_SIDE: usize = 4;
/// The rarer of wall and floor covers at least one tile in this many.
const TILES_PER_RARER: usize = 12;
/// What wall art is drawn with.
const STROKES: [&str; 3] = ["+", "-", "|"];
/// These draw a path on a field without walls.
const TRAILS: [&str; 5] = ["2", "*", "•", "·", "+"];
/// Alone among other numbers, these are the end. Any other is as likely a slip.
const END_NUMBERS: [&str; 2] = ["3", "9"];
/// Of two lone signs, these are the treasure.
const END_SIGNS: [&str; 3] = ["*", "$", "!"];

/// How surely a symbol is floor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Leaning {
    Wall,
    One,
    Unknown,
    Floor,
    Zero,
    Dot,
    Blank,
}

impl Leaning {
    fn of(text: &str) -> Self {
        match text {
            BLANK => Self::Blank,
            "." | "·" | "-" | "_" => Self::Dot,
            "0" => Self::Zero,
            "1" => Self::One,
            "*" => Self::Unknown,
            _ if WALLS.contains(&text) || text.starts_with('-') => Self::Wall,
            _ if FLOORS.contains(&text) || text.eq_ignore_ascii_case("p") => Self::Floor,
            _ => Self::Unknown,
        }
    }
}

/// Symbols, each with the meaning that it seems to have.
pub(super) struct Guess(Vec<(String, Sense)>);

impl Guess {
    /// `is_readable` says whether the usual meanings give a maze. They are then set aside only if it is absurd.
    pub(super) fn of(sheet: &Sheet, hints: &Hints, is_readable: bool) -> Option<Self> {
        if hints.wall.is_some() || !sheet.key.is_empty() || sheet.width().min(sheet.height()) < LEAST_SIDE {
            return None;
        }
        let (mut guess, usual_wall) = (Self(Vec::new()), infer_wall(sheet, hints).map(|wall| &*wall.text));
        if sheet.count("|") > 0 && sheet.count("-") > 0 && line_border(sheet, &STROKES) {
            STROKES.iter().filter(|text| sheet.count(text) > 0).for_each(|text| guess.add(text, Sense::Wall));
            return Some(guess);
        }
        let pair = wall_and_floor(sheet).filter(|pair| !pair.iter().any(|text| hints.names(text)));
        let is_absurd = |&[wall, floor]: &[&str; 2]| {
            // A maze may have many an `E`, but not as many of another mark as it has walls.
            let is_mark = |text| usual_role(text).is_some() && text != "E";
            wall == "0" && usual_wall != Some("0")
                || is_mark(wall)
                || is_mark(floor)
                || usual_wall.is_none() && (!TRAILS.contains(&wall) || line_border(sheet, &[wall]))
        };
        let wall = match pair.filter(|pair| !is_readable || is_absurd(pair)) {
            Some([wall, floor]) => {
                guess.add(wall, Sense::Wall);
                guess.add(floor, Sense::Floor);
                guess.add_walls_in_border(sheet, wall);
                wall
            }
            None => usual_wall?,
        };
        if hints.symbols().next().is_none() && sheet.header_ends.is_none() {
            guess.add_lone_marks(sheet, wall, hints);
        }
        (!guess.0.is_empty()).then_some(guess)
    }

    fn add(&mut self, text: &str, sense: Sense) {
        self.0.push((text.to_owned(), sense));
    }

    fn knows(&self, text: &str) -> bool {
        self.0.iter().any(|(own, _)| own == text)
    }

    /// Games number the textures of their walls. Those numbers are known by being part of the outer wall.
    fn add_walls_in_border(&mut self, sheet: &Sheet, wall: &str) {
        let in_border = sheet.symbols.iter().zip(sheet.border_counts()).filter(|&(_, count)| count > 2);
        let mut walls: Vec<&str> = in_border.map(|(symbol, _)| &*symbol.text).collect();
        walls.retain(|&text| number(text).is_some() && !self.knows(text));
        if line_border(sheet, &[&walls[..], &[wall]].concat()) {
            walls.iter().for_each(|text| self.add(text, Sense::Wall));
        }
    }

    /// Numbers and signs that occur once stand for whichever of the start and the end has no mark.
    fn add_lone_marks(&mut self, sheet: &Sheet, wall: &str, hints: &Hints) {
        let is_numeric = number(wall).is_some();
        let others =
            || sheet.symbols.iter().filter(|symbol| !self.knows(&symbol.text) && symbol.text != wall);
        let role = |symbol: &Symbol| customary_role(&symbol.text, sheet, Some(wall), is_numeric, hints);
        let lacks = |wanted| !others().any(|symbol| role(symbol) == Some(wanted));
        let is_lone = |symbol: &&Symbol| {
            let text = &*symbol.text;
            let is_sign = is_symbol(text) && text.parse().ok().and_then(arrow_heading).is_none();
            symbol.count == 1
                && role(symbol).is_none()
                && Leaning::of(text) < Leaning::Zero
                && (number(text).is_some() || is_sign && !is_numeric)
        };
        let mut lone: Vec<&str> = others().filter(is_lone).map(|symbol| &*symbol.text).collect();
        let is_letter = |text: &str| text.starts_with(char::is_alphabetic);
        if lone.iter().all(|text| number(text).is_some()) {
            lone.sort_by_key(|text| number(text).map(|value| value.abs() as u64));
        }
        lone.sort_by_key(|text| END_SIGNS.contains(text));
        let marks = match (lacks(Role::Start), lacks(Role::End), &lone[..]) {
            // Two letters have customs of their own.
            (true, true, &[start, end]) if !(is_letter(start) && is_letter(end)) => {
                vec![(start, Role::Start), (end, Role::End)]
            }
            (_, true, &[end]) if is_numeric && END_NUMBERS.contains(&end) => vec![(end, Role::End)],
            (false, true, &[end]) if !is_numeric && !is_letter(end) => vec![(end, Role::End)],
            (true, false, &[start]) if !is_numeric && !is_letter(start) => vec![(start, Role::Start)],
            _ => Vec::new(),
        };
        marks.into_iter().for_each(|(text, role)| self.add(text, Sense::Mark(role)));
    }

    pub(super) fn has_wall(&self) -> bool {
        self.symbols_of(Sense::Wall).next().is_some()
    }

    /// Whether that wall runs round the sheet.
    pub(super) fn is_walled(&self, sheet: &Sheet) -> bool {
        line_border(sheet, &self.symbols_of(Sense::Wall).collect::<Vec<_>>())
    }

    fn symbols_of(&self, sense: Sense) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, own)| *own == sense).map(|(text, _)| &**text)
    }

    pub(super) fn warning(&self) -> String {
        let senses = [
            (Sense::Wall, "wall"),
            (Sense::Floor, "floor"),
            (Sense::Mark(Role::Start), "the start"),
            (Sense::Mark(Role::End), "the end"),
        ];
        let part = |(sense, name)| {
            let symbols: Vec<_> = self.symbols_of(sense).map(quoted).collect();
            (!symbols.is_empty()).then(|| format!("{} for {name}", symbols.join(" ")))
        };
        let parts: Vec<String> = senses.into_iter().filter_map(part).collect();
        format!("taking {}; `wall`, `start` and `end` give other meanings", parts.join(", "))
    }

    pub(super) fn into_key(self) -> Key {
        Key::of(self.0)
    }
}

/// The two symbols that cover four fifths of the sheet, if their kind or the border tells which is the wall.
fn wall_and_floor(sheet: &Sheet) -> Option<[&str; 2]> {
    let mut symbols: Vec<&Symbol> = sheet.symbols.iter().collect();
    symbols.sort_by_key(|symbol| Reverse(symbol.count));
    let [first, second, ..] = symbols[..] else { return None };
    let mut pair = [&*first.text, &*second.text];
    pair.sort_by_key(|text| Leaning::of(text));
    let [wall, floor] = pair;
    // Between delimiters, a blank is a missing value.
    let is_tile = |text: &&str| {
        number(text).is_some() || is_symbol(text) && (*text != BLANK || sheet.separator.trim().is_empty())
    };
    let diagonal = |index| sheet.text_at(index, index);
    let could_be_matrix = sheet.width() == sheet.height()
        && (0..sheet.height()).all(|index| diagonal(index) == diagonal(0))
        && number(wall).is_some()
        // In a program, 1s from corner to corner are a way through.
        && !(sheet.is_in_program && diagonal(0) == Some("1"));
    if 5 * (first.count + second.count) < 4 * sheet.tile_count()
        || TILES_PER_RARER * second.count < sheet.tile_count()
        || !pair.iter().all(is_tile)
        || could_be_matrix
    {
        return None;
    }
    let is_swapped = match pair.map(Leaning::of) {
        [Leaning::Wall, Leaning::One] if number(wall).is_some() => line_border(sheet, &[floor]),
        [Leaning::Wall, other] if other != Leaning::Wall => false,
        [_, Leaning::Zero] => has_walls_of_zeros(sheet, wall),
        [other, Leaning::Dot | Leaning::Blank] if other != Leaning::of(floor) => false,
        _ if line_border(sheet, &[wall]) => false,
        _ if line_border(sheet, &[floor]) => true,
        _ => return None,
    };
    Some(if is_swapped { [floor, wall] } else { pair })
}
