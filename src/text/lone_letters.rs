//! Two lone letters as the start and the end, where they are not the usual marks or not the only ones.

use super::hints::Hints;
use super::marks::{Role, usual_role};
use crate::error::{Notes, quoted};

/// Mouse, rat or robot, and *inicio*.
const LIKE_STARTS: &str = "mri";
/// Cheese, target, destination, exit, and *Ziel*.
const LIKE_ENDS: &str = "ctdxz";
/// Starts with their ends, the likeliest first. After the usual ones come *départ* and *arrivée*, *origen* and
/// *salida*, entrance and finish, in and out, and the unknowns of algebra.
const PAIRS: [&str; 14] =
    ["se", "sg", "sf", "pe", "pg", "ab", "sa", "da", "os", "ef", "ex", "io", "ix", "xy"];

#[derive(Clone, Copy)]
pub(super) struct LoneLetters {
    start: char,
    end: char,
}

impl LoneLetters {
    /// `letters` are those that are neither wall nor floor, in reading order, each with its count.
    pub(super) fn find(letters: &[(char, usize)], hints: &Hints) -> Option<Self> {
        let usual = |letter: char| usual_role(&letter.to_string());
        let lone: Vec<char> =
            letters.iter().filter(|(_, count)| *count == 1).map(|&(letter, _)| letter).collect();
        let has_other_marks = letters.iter().any(|&(letter, count)| count > 1 && usual(letter).is_some());
        let count = |role| -> usize {
            letters.iter().filter(|&&(letter, _)| usual(letter) == Some(role)).map(|(_, count)| count).sum()
        };
        let customary = PAIRS.iter().find_map(|pair| {
            let mut found =
                pair.chars().map(|own| lone.iter().copied().find(|letter| letter.eq_ignore_ascii_case(&own)));
            Some(Self { start: found.next()??, end: found.next()?? })
        });
        if hints.symbols().next().is_some() {
            return None;
        } else if has_other_marks {
            // Beside one start and one end, letters that recur are items or monsters.
            let only = |role| {
                let mut marks = lone.iter().copied().filter(|&letter| usual(letter) == Some(role));
                marks.next().filter(|_| marks.next().is_none())
            };
            return only(Role::Start)
                .zip(only(Role::End))
                .map(|(start, end)| Self { start, end })
                .or(customary);
        } else if customary.is_some() && (count(Role::Start) != 1 || count(Role::End) == 0) {
            return customary;
        }
        let [first, second] = lone[..] else { return None };
        let is_among = |letters: &str, letter: char| letters.contains(letter.to_ascii_lowercase());
        let suits = |pair: &Self| {
            let (is_like_start, is_like_end) =
                (is_among(LIKE_STARTS, pair.start), is_among(LIKE_ENDS, pair.end));
            match (usual(pair.start), usual(pair.end)) {
                (None, None) => is_like_start || is_like_end,
                (Some(Role::Start), None) => is_like_end,
                (None, Some(Role::End)) => is_like_start,
                // Without an A, a B may stand for "begin".
                _ => is_among("b", pair.start) && (is_like_end || is_among("e", pair.end)),
            }
        };
        let pairs = [Self { start: first, end: second }, Self { start: second, end: first }];
        let in_reading_order = usual(first).or(usual(second)).is_none().then_some(pairs[0]);
        pairs.into_iter().find(suits).or(in_reading_order)
    }

    pub(super) fn role(self, symbol: &str) -> Option<Role> {
        let roles = [(self.start, Role::Start), (self.end, Role::End)];
        let own = roles.into_iter().find(|&(letter, _)| symbol.parse() == Ok(letter)).map(|(_, role)| role);
        own.or(usual_role(symbol).and(Some(Role::Overruled)))
    }

    pub(super) fn warn(self, hints: &Hints, notes: &mut Notes) {
        if !(hints.overrules(Role::Start) && hints.overrules(Role::End)) {
            let (start, end) = (quoted(self.start), quoted(self.end));
            notes.warn(format!(
                "taking {start} for the start and {end} for the end; `start` and `end` pick others"
            ));
        }
    }
}
