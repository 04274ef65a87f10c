//! What the lines round a grid say of it: a legend, a size, the start and the end.

use super::body::Body;
use super::judge::Kind;
use super::key::{Key, gives_place};
use super::symbols::Sheet;
use super::{places, sizes};
use crate::text::marks::{named_vertex, role_named, usual_role};
use crate::text::plain::{Line, has_word, integer, unread_numbers, unread_place};

/// A start and an end.
const MOST_NUMBERS: usize = 4;

/// Lines of numbers that are neither rows nor a header may give the start and the end.
pub(super) fn read_numbers(lines: &[Line<'_>], sheet: &mut Sheet) {
    let Some(Line { number, .. }) = lines.first() else { return };
    if let Some(places) = places::unnamed(lines, [sheet.width(), sheet.height()]) {
        sheet.places = places;
        sheet.skipped.count_guess();
        return;
    }
    lines.iter().for_each(|line| sheet.skipped.by_guess(line.number, "numbers of unknown meaning"));
    sheet.doubts.push(unread_numbers(*number));
}

pub(super) fn read_key(body: &Body<'_>, symbols: Option<&str>, sheet: &mut Sheet) {
    let mut key = Key::default();
    key.read_symbols(symbols.unwrap_or_default(), sheet);
    let words = || body.others.iter().filter(|(_, kind)| matches!(kind, Kind::Prose | Kind::Comment));
    for (line, _) in words() {
        if key.read(line, sheet) {
            sheet.skipped.by_rule(line.number, "a legend, which is obeyed");
        }
    }
    sheet.key = key.with_plain_walls(sheet);
    let size = [sheet.width(), sheet.height()];
    let mut titles = words().take_while(|(line, _)| line.number < body.rows[0].number);
    sheet.doubts.extend(titles.find_map(|(line, _)| sizes::mismatch(line, size)));
    let places = places::named(words().map(|&(line, _)| line));
    let is_read = |line: &Line<'_>| places.iter().any(|place| place.line == line.number);
    for (line, _) in words().filter(|(line, _)| is_read(line)) {
        sheet.skipped.by_rule(line.number, "a place, which is obeyed");
    }
    // Without marks, words such as `START` or `End: top right` were meant to place them.
    let is_unmarked = is_unmarked(sheet) && sheet.key.is_empty();
    let is_label = |line: &Line<'_>| named_vertex(line).is_some() || role_named(line.text.trim()).is_some();
    let is_place = |line: &Line<'_>| {
        gives_place(line) || is_unmarked && (is_label(line) || places.is_empty() && has_pairs(line, size))
    };
    sheet.doubts.extend(
        words()
            .map(|(line, _)| line)
            .find(|line| is_place(line) && !is_read(line))
            .map(|line| unread_place(line.number)),
    );
    sheet.places.extend(places);
}

/// Warns of code that seems to give a place to a maze that has none.
pub(super) fn check_code<'a>(mut code: impl Iterator<Item = Line<'a>>, sheet: &mut Sheet) {
    if sheet.places.is_empty() && is_unmarked(sheet) {
        let size = [sheet.width(), sheet.height()];
        sheet.doubts.extend(code.find(|line| has_pairs(line, size)).map(|line| unread_place(line.number)));
    }
}

fn is_unmarked(sheet: &Sheet) -> bool {
    sheet.count_where(|text| usual_role(text).is_some()) == 0
}

/// Whether a line has words and one or two pairs such as `2, 0`, which lie in the maze, and no other numbers.
fn has_pairs(line: &Line<'_>, size: [usize; 2]) -> bool {
    let words = line.text.split(|symbol: char| !symbol.is_alphanumeric());
    let numbers: Vec<usize> = words.filter_map(integer).take(MOST_NUMBERS + 1).collect();
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let parts_numbers = |&(at, _): &(usize, _)| {
        line.text[..at].ends_with(is_digit) && line.text[at + 1..].trim_start().starts_with(is_digit)
    };
    let is_inside =
        |pair: &[usize]| [[0, 1], [1, 0]].iter().any(|&[x, y]| pair[x] < size[0] && pair[y] < size[1]);
    // Steps such as (0, -1) and counters that begin at 0 are no places.
    (2..=MOST_NUMBERS).contains(&numbers.len())
        && 2 * line.text.match_indices(',').filter(parts_numbers).count() == numbers.len()
        && numbers.iter().any(|&number| number > 1)
        && numbers.chunks(2).all(is_inside)
        && has_word(line.text)
        && !line.text.contains('-')
}
