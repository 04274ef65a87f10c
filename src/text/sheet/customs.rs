//! What marks the start and the ends where no legend says, by the customs of courses and games.

use super::symbols::{BLANK, Sheet};
use crate::text::hints::Hints;
use crate::text::marks::{Role, usual_role};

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
        "@" if has_player() => Some(Role::Start),
        ">" if has_player() => Some(Role::End),
        // Beside stairs, or letters that cannot all be starts, letters are monsters or keys.
        _ if has_player() && (has(">") || starts() > 0) => None,
        _ => usual_role(text),
    }
}
