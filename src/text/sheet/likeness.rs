//! How much the beginning of a text looks like tiles.

use super::guess::Guess;
use super::symbols::Sheet;
use super::walls::{FLOORS, WALLS, is_walled, wall_on_blanks};
use super::{literal, of_list, rows, words};
use crate::text::hints::{Hints, is_symbol};
use crate::text::marks::usual_role;
use crate::text::plain::{WIDEST_EDGE, content, has_word, number};

/// The lines that begin within this many bytes are looked at.
const SAMPLE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// Words, markup, or lists of numbers that no tile has.
    Faint,
    Fair,
    /// Nothing but wall, floor and marks, in a border of wall or with a start or a matching size.
    Strong,
}

pub(crate) fn likeness(text: &str, hints: &Hints) -> Likeness {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let whole_lines = sample.rsplit_once('\n').filter(|_| sample.len() < text.len());
    let sample = whole_lines.map_or(sample, |(lines, _)| lines);
    if sample.trim_start().starts_with('<') && (sample.contains("</") || sample.contains("/>")) {
        return Likeness::Faint;
    }
    if words::parse(sample).or_else(|| of_list(text)).is_some() {
        return Likeness::Strong;
    }
    if hints.wall.is_some() || !matches!(literal::parse(sample), Ok(None)) {
        return Likeness::Fair;
    }
    match rows::parse(sample, hints) {
        Ok(sheet) if is_names_and_numbers(&sheet, sample) => Likeness::Faint,
        Ok(sheet) if is_plain(&sheet) && (is_walled(&sheet) || is_marked(&sheet)) => Likeness::Strong,
        Ok(sheet) if is_level(&sheet) || is_data_frame(&sheet) => Likeness::Strong,
        Ok(sheet) if wall_on_blanks(&sheet).is_some() => Likeness::Strong,
        Ok(sheet) if is_list(&sheet) => match Guess::of(&sheet, hints, false) {
            Some(guess) if guess.is_walled(&sheet) => Likeness::Strong,
            Some(guess) if guess.has_wall() => Likeness::Fair,
            _ => Likeness::Faint,
        },
        Err(_) if is_wordy(sample) => Likeness::Faint,
        _ => Likeness::Fair,
    }
}

fn is_wall_or_floor(text: &str) -> bool {
    WALLS.contains(&text) || FLOORS.contains(&text)
}

fn is_plain(sheet: &Sheet) -> bool {
    let has_wall_or_floor =
        |row| sheet.row(row).iter().any(|&id| is_wall_or_floor(&sheet.symbols[usize::from(id)].text));
    // Thin walls are drawn with these, between posts that could be tiles.
    let has_strokes = sheet.count("-") > 0 && sheet.count("+") + sheet.count("o") > 0;
    // A row of nothing but letters may hold the names of a matrix.
    sheet.symbols.iter().all(|symbol| is_wall_or_floor(&symbol.text) || usual_role(&symbol.text).is_some())
        && (0..sheet.height()).all(has_wall_or_floor)
        && !has_strokes
}

/// Whether the blanks part two or three words on every line, as in `S G1 11`, and no wall but digits is drawn.
fn is_names_and_numbers(sheet: &Sheet, text: &str) -> bool {
    sheet.separator.is_empty()
        && sheet.count_where(|text| number(text).is_some()) > 0
        && sheet.count_where(|text| WALLS.contains(&text) && text != "1") == 0
        && content(text)
            .all(|line| (2..=WIDEST_EDGE).contains(&line.tokens().count()) && !line.text.contains("  "))
}

/// Whether numbered rows or columns hold only bits, in a shape that no matrix and no edge list has.
fn is_data_frame(sheet: &Sheet) -> bool {
    sheet.had_labels
        && sheet.holds_only(&["0", "1"])
        && sheet.width() >= WIDEST_EDGE
        && sheet.width() != sheet.height()
}

/// Whether this is a game's level: a border of wall round floor, with some items that are no numbers.
fn is_level(sheet: &Sheet) -> bool {
    let is_foreign = |text: &str| !is_wall_or_floor(text) && (number(text).is_some() || text == "|");
    sheet.separator.is_empty()
        && is_walled(sheet)
        && sheet.count_where(is_foreign) == 0
        && 4 * sheet.count_where(is_wall_or_floor) >= 3 * sheet.tile_count()
}

/// Whether a few marks lie in rows of one length, with more than a name in each.
fn is_marked(sheet: &Sheet) -> bool {
    let marks = sheet.count_where(|text| usual_role(text).is_some());
    marks > 0
        && marks <= 2
        && sheet.width() > WIDEST_EDGE
        && sheet.tile_count() == sheet.width() * sheet.height()
}

/// Whether these are the names or the weights of a graph: many values that no tile has, in a few columns, in
/// ragged rows or in a square.
fn is_list(sheet: &Sheet) -> bool {
    let is_odd = |text: &str| !is_wall_or_floor(text);
    let is_no_tile = |text: &str| match (text, number(text)) {
        ("2" | "3", _) => text == "3" && sheet.count("3") > 0 && sheet.count("2") > 1,
        (_, Some(_)) => is_odd(text),
        _ => !is_symbol(text) || is_odd(text) && usual_role(text).is_none(),
    };
    let is_ragged = sheet.tile_count() != sheet.width() * sheet.height();
    let has_shape = sheet.width() <= WIDEST_EDGE || is_ragged || sheet.width() == sheet.height();
    let is_separated = !sheet.separator.is_empty();
    let is_mostly_odd = 2 * sheet.count_where(is_odd) > sheet.tile_count() - sheet.count(" ");
    sheet.count_where(is_no_tile) > 0
        && if is_separated {
            has_shape && 4 * sheet.count_where(is_odd) > sheet.tile_count()
        } else {
            is_mostly_odd && (is_ragged || sheet.count(" ") > 0)
        }
}

fn is_wordy(text: &str) -> bool {
    2 * content(text).filter(|line| has_word(line.text)).count() > content(text).count()
}
