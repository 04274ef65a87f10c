//! What marks the start and the ends where no legend says, by the customs of courses and games.

use super::key::{Sense, sense_of};
use super::symbols::{BLANK, Sheet, Symbol};
use crate::text::hints::Hints;
use crate::text::lone_letters::LoneLetters;
use crate::text::marks::{Role, arrow_heading, usual_role};

/// In fewer rows or columns than this, letters may be the names in a list.
const LEAST_LETTERED_SIDE: usize = 4;
/// So many `P`s are pills, and no player is marked.
const LEAST_PILLS: usize = 4;

pub(super) fn customary_role(
    text: &str,
    sheet: &Sheet,
    wall: Option<&str>,
    is_numeric: bool,
    hints: &Hints,
) -> Option<Role> {
    let has = |text| sheet.count(text) > 0;
    let has_two_and_three = || sheet.count("2") == 1 && has("3");
    let is_pacman = || wall == Some("%") && has("P") && has(".");
    let starts = || sheet.count_where(|text| usual_role(text) == Some(Role::Start));
    // A lone `@` is the player, unless one letter plainly marks the start.
    let has_player = || sheet.count("@") == 1 && wall != Some("@") && (starts() != 1 || has("a") || has("p"));
    let is_sokoban = || has_player() && has(BLANK) && sheet.count("$") == sheet.count(".");
    match text {
        "2" if is_numeric && has_two_and_three() => Some(Role::Start),
        "3" if is_numeric && (has_two_and_three() || hints.start.is_some()) => Some(Role::End),
        "." if is_pacman() || is_sokoban() => Some(Role::End),
        "G" if is_pacman() => None,
        "P" if sheet.count("P") >= LEAST_PILLS && starts() == sheet.count("P") => None,
        "@" if has_player() => Some(Role::Start),
        ">" if has_player() => Some(Role::End),
        // Beside stairs, or letters that cannot all be starts, letters are monsters or keys.
        _ if has_player() && (has(">") || starts() > 0) => None,
        _ if text.len() > 1
            && let Some(Sense::Mark(role)) = sense_of(text) =>
        {
            Some(role)
        }
        _ => usual_role(text),
    }
}

/// The letters to take for the start and the end, if nothing else marks either.
pub(super) fn lone_letters(
    sheet: &Sheet,
    wall: Option<&str>,
    is_numeric: bool,
    hints: &Hints,
) -> Option<LoneLetters> {
    let is_other_mark = |text: &str| {
        text.parse().ok().and_then(arrow_heading).is_some()
            || usual_role(text).is_none() && customary_role(text, sheet, wall, is_numeric, hints).is_some()
    };
    let is_marked = sheet.header_ends.is_some()
        || [Role::Start, Role::End].into_iter().any(|role| sheet.key.has(Sense::Mark(role)))
        || sheet.count_where(is_other_mark) > 0;
    // Names have something between them.
    let least_side = LEAST_LETTERED_SIDE - usize::from(sheet.separator.is_empty());
    if is_marked || wall.is_none() || sheet.width().min(sheet.height()) < least_side {
        return None;
    }
    let letter = |symbol: &Symbol| {
        let text = &*symbol.text;
        let is_tile = Some(text) == wall
            || hints.is_wall(text)
            || sheet.key.sense(text).is_some()
            || text == "o"
            || text == "O" && symbol.count > 1;
        text.parse().ok().filter(|letter: &char| letter.is_alphabetic() && !is_tile).zip(Some(symbol.count))
    };
    LoneLetters::find(&sheet.symbols.iter().filter_map(letter).collect::<Vec<_>>(), hints)
}
