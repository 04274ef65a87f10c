//! Works out a legend for a sheet whose symbols cannot have their usual meanings.

use super::bulk::{Leaning, wall_and_floor, walls_of_several_signs};
use super::customs::customary_role;
use super::key::{Key, Sense};
use super::shapes::{has_tracks_among_zeros, is_inside_out, line_border};
use super::symbols::{BLANK, Sheet, Symbol};
use super::walls::{FLOORS, infer_wall};
use crate::error::quoted;
use crate::text::hints::{Hints, is_symbol};
use crate::text::marks::{Role, arrow_heading, usual_role};
use crate::text::plain::number;

/// In fewer rows or columns than this, the symbols may be the names in a list.
const LEAST_SIDE: usize = 4;
/// What wall art is drawn with.
const STROKES: [&str; 3] = ["+", "-", "|"];
/// These draw a path on a field without walls.
const TRAILS: [&str; 5] = ["2", "*", "•", "·", "+"];
/// Alone among numbers, these are the end. Any other is as likely a slip, unless it is the outer wall's one door.
const LONE_ENDS: [&str; 8] = ["2", "3", "9", "X", "x", "*", "$", "!"];
/// In a game's level, at most one tile in this many holds an item.
const TILES_PER_ITEM: usize = 8;
/// In a smaller grid without an outer wall, other numbers are as likely costs.
const LEAST_LEVEL_SIDE: usize = 10;
/// Of two lone signs, these are the treasure.
const END_SIGNS: [&str; 3] = ["*", "$", "!"];

/// Symbols, each with the meaning that it seems to have.
pub(super) struct Guess(Vec<(String, Sense)>);

impl Guess {
    /// `is_readable` says whether the usual meanings give a maze. They are then set aside only if it is absurd.
    pub(super) fn of(sheet: &Sheet, hints: &Hints, is_readable: bool) -> Option<Self> {
        if hints.wall.is_some() || !sheet.key.is_empty() || sheet.width().min(sheet.height()) < LEAST_SIDE {
            return None;
        }
        let (mut guess, usual_wall) = (Self(Vec::new()), infer_wall(sheet, hints).map(|wall| &*wall.text));
        if sheet.count("|") > 0
            && sheet.count("-") > 0
            && (line_border(sheet, &STROKES) || !is_readable && is_plan(sheet))
        {
            STROKES.iter().filter(|text| sheet.count(text) > 0).for_each(|text| guess.add(text, Sense::Wall));
            return Some(guess);
        }
        if !is_readable && let Some(walls) = walls_of_several_signs(sheet) {
            walls.iter().for_each(|text| guess.add(text, Sense::Wall));
            return Some(guess);
        }
        if !is_readable && hints.symbols().next().is_none() && has_tracks_among_zeros(sheet) {
            return Some(Self::of_tracks(sheet));
        }
        let pair = wall_and_floor(sheet).filter(|pair| !pair.iter().any(|text| hints.names(text)));
        let is_absurd = |&[wall, floor]: &[&str; 2]| {
            // A maze may have many an `E`, but not as many of another mark as it has walls.
            let has_floor = sheet.count_where(|text| FLOORS.contains(&text)) > 0;
            let is_mark =
                |text| usual_role(text).is_some() && (text != "E" || !has_floor && sheet.count("S") == 0);
            wall == "0" && usual_wall != Some("0")
                || usual_wall == Some(floor) && is_inside_out(sheet, [floor, wall])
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
        if !is_readable && guess.has_wall() && number(wall).is_some() {
            guess.add_numbered_items(sheet, hints, wall);
        }
        (!guess.0.is_empty()).then_some(guess)
    }

    /// 0 is wall and every other number floor. A lone one, or two, are the marks.
    fn of_tracks(sheet: &Sheet) -> Self {
        let mut guess = Self(vec![("0".to_owned(), Sense::Wall)]);
        for symbol in sheet.symbols.iter().filter(|symbol| symbol.text != "0" && symbol.count > 1) {
            guess.add(&symbol.text, Sense::Floor);
        }
        guess.add_lone_marks(sheet, "0", &Hints::default());
        let is_item = |symbol: &&Symbol| {
            !guess.knows(&symbol.text)
                && customary_role(&symbol.text, sheet, Some("0"), true, &Hints::default()).is_none()
        };
        let items: Vec<_> = sheet.symbols.iter().filter(is_item).collect();
        items.iter().for_each(|item| guess.add(&item.text, Sense::Floor));
        guess
    }

    fn add(&mut self, text: &str, sense: Sense) {
        self.0.push((text.to_owned(), sense));
    }

    fn knows(&self, text: &str) -> bool {
        self.0.iter().any(|(own, _)| own == text)
    }

    /// Games number the textures of their walls. Those numbers are known by being part of the outer wall.
    fn add_walls_in_border(&mut self, sheet: &Sheet, wall: &str) {
        let codes = sheet.symbols.iter().zip(sheet.border_counts());
        let codes: Vec<_> = codes
            .filter(|(code, _)| number(&code.text).is_some_and(|code| code != 0.0) && !self.knows(&code.text))
            .collect();
        let textures = codes.iter().filter(|(_, in_border)| *in_border > 2);
        let mut walls: Vec<&str> = textures.map(|(code, _)| &*code.text).collect();
        // Where each side has a number, so has each corner and each inner wall.
        if walls.len() > 2 {
            let is_piece = |(code, in_border): &&(&Symbol, usize)| code.count > 1 || *in_border > 0;
            walls = codes.iter().filter(is_piece).map(|(code, _)| &*code.text).collect();
        }
        if line_border(sheet, &[&walls[..], &[wall]].concat()) {
            walls.iter().for_each(|text| self.add(text, Sense::Wall));
        }
    }

    /// Games also number their pills, keys and ghosts. One such tile is as likely a slip.
    fn add_numbered_items(&mut self, sheet: &Sheet, hints: &Hints, wall: &str) {
        let is_item = |text: &str| {
            number(text).is_some_and(|code| code > 1.0 && code.fract() == 0.0)
                && !self.knows(text)
                && !hints.names(text)
                && customary_role(text, sheet, Some(wall), true, hints).is_none()
        };
        let (items, tiles) = (sheet.count_where(is_item), sheet.tile_count());
        let is_level = sheet.width().min(sheet.height()) >= LEAST_LEVEL_SIDE || self.is_walled(sheet);
        let has_marks = sheet.count("2") == 1 && sheet.count("3") == 1;
        // A cost of 1 on most tiles is no wall.
        let is_terrain = 3 * sheet.count(wall) > 2 * tiles && !has_marks;
        if items + usize::from(has_marks) > 1 && TILES_PER_ITEM * items <= tiles && is_level && !is_terrain {
            let items: Vec<_> = sheet.symbols.iter().filter(|symbol| is_item(&symbol.text)).collect();
            items.iter().for_each(|item| self.add(&item.text, Sense::Floor));
        }
    }

    /// Numbers and signs that occur once stand for whichever of the start and the end has no mark.
    fn add_lone_marks(&mut self, sheet: &Sheet, wall: &str, hints: &Hints) {
        let is_numeric = number(wall).is_some();
        let others =
            || sheet.symbols.iter().filter(|symbol| !self.knows(&symbol.text) && symbol.text != wall);
        let role = |symbol: &Symbol| customary_role(&symbol.text, sheet, Some(wall), is_numeric, hints);
        let lacks = |wanted| !others().any(|symbol| role(symbol) == Some(wanted));
        let letters = others().filter(|symbol| symbol.text.starts_with(char::is_alphabetic)).count();
        let is_lone = |symbol: &&Symbol| {
            let text = &*symbol.text;
            let is_sign = is_symbol(text) && text.parse().ok().and_then(arrow_heading).is_none();
            symbol.count == 1
                && role(symbol).is_none()
                && text != BLANK
                && (number(text).is_some()
                    || is_sign && (!is_numeric || LONE_ENDS.contains(&text) && letters < 2))
        };
        let mut lone: Vec<&str> = others().filter(is_lone).map(|symbol| &*symbol.text).collect();
        // What is floor elsewhere marks a place only beside one other such symbol.
        if lone.len() != 2 || is_numeric || !lacks(Role::Start) || !lacks(Role::End) {
            lone.retain(|text| Leaning::of(text) < Leaning::Zero);
        }
        let is_door = |text: &str| {
            let in_border = sheet.symbols.iter().zip(sheet.border_counts()).filter(|&(_, count)| count > 0);
            in_border.map(|(symbol, _)| &*symbol.text).filter(|&own| own != wall).eq([text])
        };
        // Gaps in the outer wall are the way in and the way out.
        let gaps = || -> usize {
            let counted = sheet.symbols.iter().zip(sheet.border_counts());
            counted
                .filter(|(symbol, _)| symbol.text != wall && symbol.count > 1)
                .map(|(_, count)| count)
                .sum()
        };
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
            (_, true, &[end]) if is_numeric && (LONE_ENDS.contains(&end) || is_door(end)) => {
                vec![(end, Role::End)]
            }
            (false, true, &[end]) if !is_numeric && !is_letter(end) => vec![(end, Role::End)],
            (true, true, &[end]) if !is_numeric && END_SIGNS.contains(&end) && gaps() != 2 => {
                vec![(end, Role::End)]
            }
            (true, false, &[start @ ("o" | "O")]) if gaps() == 0 => vec![(start, Role::Start)],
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

/// Whether strokes are three quarters of what is drawn on blanks, as in the plan of a building of any outline.
fn is_plan(sheet: &Sheet) -> bool {
    let drawn = sheet.tile_count() - sheet.count(BLANK);
    sheet.count("+") > 0
        && 2 * drawn < sheet.tile_count()
        && 4 * sheet.count_where(|text| STROKES.contains(&text)) >= 3 * drawn
}
