//! What the lines round a grid say of it: a legend, a size, the start and the end.

use super::body::Body;
use super::judge::Kind;
use super::key::{Key, gives_place};
use super::symbols::Sheet;
use super::{places, sizes};
use crate::text::marks::{named_vertex, role_named, usual_role};
use crate::text::plain::Line;

/// Lines of numbers that are neither rows nor a header may give the start and the end.
pub(super) fn read_numbers(lines: &[Line<'_>], sheet: &mut Sheet) {
    let Some(Line { number, .. }) = lines.first() else { return };
    if let Some(places) = places::unnamed(lines, [sheet.width(), sheet.height()]) {
        sheet.places = places;
        sheet.skipped.count_guess();
        return;
    }
    lines.iter().for_each(|line| sheet.skipped.by_guess(line.number, "numbers of unknown meaning"));
    sheet
        .doubts
        .push(format!("the numbers from line {number} are passed over; `start` and `end` take places"));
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
    let is_unmarked = sheet.count_where(|text| usual_role(text).is_some()) == 0 && sheet.key.is_empty();
    let is_label = |line: &Line<'_>| {
        named_vertex(line).is_some() || role_named(&line.text.trim().to_lowercase()).is_some()
    };
    let is_place = |line: &Line<'_>| gives_place(line) || is_unmarked && is_label(line);
    if let Some((Line { number, .. }, _)) = words().find(|(line, _)| is_place(line) && !is_read(line)) {
        sheet.doubts.push(format!("the place on line {number} is not read; `start` and `end` take ROW,COL"));
    }
    sheet.places.extend(places);
}
