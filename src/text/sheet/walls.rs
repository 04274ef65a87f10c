//! What the shapes in a sheet show: which symbol is its wall, and which only draws a path.

use super::key::Sense;
use super::symbols::{BLANK, Sheet, Symbol};
use crate::text::hints::{Hints, is_symbol};

/// Symbols that are taken for wall without being told.
pub(super) const WALLS: [&str; 15] =
    ["█", "#", "%", "@", "X", "x", "*", "▓", "■", "⬛", "🧱", "W", "w", "▒", "1"];
/// Symbols that are taken for floor, or for a path drawn on it, without a warning.
pub(super) const FLOORS: [&str; 15] =
    [BLANK, ".", "-", "_", "0", "O", "o", "·", "░", "⬜", "□", "*", "+", "•", "c"];
/// Fewer rows or columns than this have no inside for a border to wall in.
const LEAST_WALLED_SIDE: usize = 3;
/// Of a maze that is drawn in one symbol, at most one tile in this many is a mark or an item.
const DRAWN_PER_ITEM: usize = 8;

/// The main wall symbol: by `wall`, by the legend, or else the usual one that is most often in the border.
pub(super) fn infer_wall<'a>(sheet: &'a Sheet, hints: &Hints) -> Option<&'a Symbol> {
    let sense = |text: &str| sheet.key.sense(text);
    let commonest = |is_wall: &dyn Fn(&str) -> bool| {
        sheet.symbols.iter().filter(|symbol| is_wall(&symbol.text)).max_by_key(|symbol| symbol.count)
    };
    if hints.wall.is_some() {
        return commonest(&|text| hints.is_wall(text));
    } else if sheet.key.has(Sense::Wall) {
        return commonest(&|text| sense(text) == Some(Sense::Wall) && text != BLANK);
    } else if sense("1") == Some(Sense::Floor) && sense("0").is_none() && sheet.count("0") > 0 {
        return commonest(&|text| text == "0");
    } else if let Some(wall) = wall_on_blanks(sheet).filter(|wall| !hints.names(&wall.text)) {
        return Some(wall);
    }
    let in_border = sheet.border_counts();
    let is_numeric = 2 * (sheet.count("0") + sheet.count("1")) > sheet.tile_count() && sheet.count("1") > 0;
    // Among other digits and a `#`, a 1 is a cost.
    let has_costs = sheet.count("#") > 0 && sheet.count_where(is_high_digit) > 0 && sheet.count("0") == 0;
    let is_candidate = |text: &str| {
        let suits = if has_costs { text != "1" } else { text == "1" || !is_numeric };
        WALLS.contains(&text) && !hints.names(text) && sense(text).is_none() && suits
    };
    // Stars also draw paths, so they come last unless they line the border.
    let rank = |&(symbol, in_border): &(&Symbol, usize)| {
        (symbol.text != "*" || 2 * in_border > sheet.height() + sheet.width(), in_border, symbol.count)
    };
    let candidates = sheet.symbols.iter().zip(in_border).filter(|(symbol, _)| is_candidate(&symbol.text));
    candidates.max_by_key(rank).map(|(symbol, _)| symbol)
}

/// An unusual wall symbol: nearly all that is drawn on blanks, and three quarters of the border.
pub(super) fn wall_on_blanks(sheet: &Sheet) -> Option<&Symbol> {
    let (blanks, in_border) = (sheet.count(BLANK), sheet.border_counts());
    let (drawn, border) = (sheet.tile_count() - blanks, in_border.iter().sum::<usize>());
    // Between delimiters, a blank is a missing value.
    let is_drawing = sheet.separator.trim().is_empty()
        && blanks > 1
        && sheet.height().min(sheet.width()) >= LEAST_WALLED_SIDE;
    let is_wall = |&(symbol, count): &(&Symbol, usize)| {
        let text = &*symbol.text;
        is_symbol(text)
            && ![BLANK, ".", "·", "-", "_", "|"].contains(&text)
            && !WALLS.contains(&text)
            && sheet.key.sense(text).is_none()
            // Beside a 1, a 0 is floor.
            && (text != "0" || sheet.count("1") == 0)
            && DRAWN_PER_ITEM * (drawn - symbol.count) <= drawn
            && 4 * count >= 3 * border
    };
    sheet.symbols.iter().zip(in_border).filter(|_| is_drawing).find(is_wall).map(|(symbol, _)| symbol)
}

pub(super) fn is_high_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'2'..=b'9'])
}

/// Whether three quarters of the border is one wall symbol.
pub(super) fn is_walled(sheet: &Sheet) -> bool {
    let in_border = sheet.border_counts();
    let total: usize = in_border.iter().sum();
    sheet.height().min(sheet.width()) >= LEAST_WALLED_SIDE
        && (sheet.symbols.iter().zip(in_border))
            .any(|(symbol, count)| WALLS.contains(&&*symbol.text) && 4 * count >= 3 * total)
}

/// Whether a row could be an outer wall: from its first wall to its last, all wall but for a door or two.
pub(super) fn is_wall_row(sheet: &Sheet, row: usize, wall: Option<&str>) -> bool {
    let tiles = || (0..sheet.row(row).len()).map(|column| sheet.text_at(row, column));
    let walls = tiles().filter(|&text| text == wall).count();
    let span = tiles().skip_while(|&text| text == Some(BLANK)).count();
    walls >= LEAST_WALLED_SIDE && 4 * walls >= 3 * span
}

/// Whether a wall runs all round, so that whatever is blank outside it is a margin.
pub(super) fn is_enclosed(sheet: &Sheet, hints: &Hints) -> bool {
    let (wall, height) = (infer_wall(sheet, hints).map(|wall| &*wall.text), sheet.height());
    let is_closed = |&row: &usize| {
        [0, sheet.width().saturating_sub(1)].iter().all(|&side| sheet.text_at(row, side) == wall)
    };
    let has_sides = is_walled(sheet) || 4 * (0..height).filter(is_closed).count() >= 3 * height;
    height >= LEAST_WALLED_SIDE
        && is_wall_row(sheet, 0, wall)
        && is_wall_row(sheet, height - 1, wall)
        && has_sides
}

/// A small field may pass for enclosed by chance, but seldom has a wall in every corner too.
pub(super) fn is_surely_enclosed(sheet: &Sheet, hints: &Hints) -> bool {
    let wall = infer_wall(sheet, hints).map(|wall| &*wall.text);
    let has_corners = |row: usize| {
        [0, sheet.width().saturating_sub(1)].iter().all(|&side| sheet.text_at(row, side) == wall)
    };
    is_enclosed(sheet, hints) && has_corners(0) && has_corners(sheet.height() - 1)
}

/// Whether the tiles of a symbol are in one piece with the marks, and have two ends among those and the border.
pub(super) fn is_drawn_path(sheet: &Sheet, symbol: &str, is_mark: impl Fn(&str) -> bool) -> bool {
    let is_path: Vec<bool> = sheet.symbols.iter().map(|own| own.text == symbol).collect();
    let is_mark: Vec<bool> = sheet.symbols.iter().map(|own| is_mark(&own.text)).collect();
    let mut unseen: Vec<Vec<bool>> = (0..sheet.height())
        .map(|row| {
            sheet.row(row).iter().map(|&id| is_path[usize::from(id)] || is_mark[usize::from(id)]).collect()
        })
        .collect();
    let first = (0..sheet.height())
        .find_map(|row| Some((row, sheet.row(row).iter().position(|&id| is_path[usize::from(id)])?)));
    let (mut pending, mut reached, mut marks, mut in_border) = (Vec::from_iter(first), 0, 0, 0);
    while let Some((row, column)) = pending.pop() {
        if !unseen.get_mut(row).and_then(|tiles| tiles.get_mut(column)).is_some_and(std::mem::take) {
            continue;
        }
        if is_mark[usize::from(sheet.row(row)[column])] {
            marks += 1;
        } else {
            reached += 1;
            let is_outermost =
                row % (sheet.height() - 1).max(1) == 0 || column == 0 || column + 1 == sheet.row(row).len();
            in_border += usize::from(is_outermost);
        }
        for near in row.saturating_sub(1)..=row + 1 {
            let columns = column.saturating_sub(1)..=column + 1;
            let is_new =
                |&column: &usize| unseen.get(near).and_then(|tiles| tiles.get(column)) == Some(&true);
            pending.extend(columns.filter(is_new).map(|column| (near, column)));
        }
    }
    // With no marks, a path may run from corner to corner inside the wall.
    let is_unmarked = !is_mark.contains(&true) && reached > 1;
    reached == sheet.count(symbol) && (marks + in_border >= 2 || is_unmarked)
}
