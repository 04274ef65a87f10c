//! The two symbols that make up the bulk of a sheet, and which of them is the wall.

use std::cmp::Reverse;

use super::shapes::{has_walls_of_zeros, is_inside_out, line_border};
use super::symbols::{BLANK, Sheet, Symbol};
use super::walls::{FLOORS, WALLS};
use crate::text::hints::is_symbol;
use crate::text::plain::number;

/// The rarer of wall and floor covers at least one tile in this many.
const TILES_PER_RARER: usize = 12;
/// Fewer tiles of one sign in the outer wall may be its doors or its corners.
const LEAST_STRETCH: usize = 5;

/// How surely a symbol is floor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Leaning {
    Wall,
    One,
    Unknown,
    Floor,
    Zero,
    Dash,
    Dot,
    Blank,
}

impl Leaning {
    pub(super) fn of(text: &str) -> Self {
        match text {
            BLANK => Self::Blank,
            "." | "·" => Self::Dot,
            "-" | "_" => Self::Dash,
            "0" => Self::Zero,
            "1" => Self::One,
            "*" => Self::Unknown,
            _ if WALLS.contains(&text) || text.starts_with('-') => Self::Wall,
            _ if FLOORS.contains(&text) || text.eq_ignore_ascii_case("p") => Self::Floor,
            _ => Self::Unknown,
        }
    }
}

/// The two symbols that cover four fifths of the sheet, if their kind, the border or the marks tell which is the wall.
pub(super) fn wall_and_floor(sheet: &Sheet) -> Option<[&str; 2]> {
    // A frame in a code of its own says nothing of what is inside.
    let is_frame = |symbol: &Symbol, in_border: usize| {
        in_border == symbol.count && Leaning::of(&symbol.text) == Leaning::Unknown
    };
    let counted = sheet.symbols.iter().zip(sheet.border_counts());
    let mut symbols: Vec<&Symbol> = counted
        .filter(|&(symbol, in_border)| !is_frame(symbol, in_border))
        .map(|(symbol, _)| symbol)
        .collect();
    let tiles: usize = symbols.iter().map(|symbol| symbol.count).sum();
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
        && number(wall).is_some_and(|wall| wall >= 0.0 || floor != "0")
        // In a program, 1s from corner to corner are a way through.
        && !(sheet.is_in_program && diagonal(0) == Some("1"));
    // Where a 2 is floor with a pellet on it, a 0 is bare floor.
    let bare = if pair == ["1", "2"] { sheet.count("0") } else { 0 };
    if 5 * (first.count + second.count + bare) < 4 * tiles
        || TILES_PER_RARER * second.count < tiles && pair != ["-1", "0"]
        || !pair.iter().all(is_tile)
        || could_be_matrix
    {
        return None;
    }
    let swapped = [floor, wall];
    let likely = match pair.map(Leaning::of) {
        [Leaning::Wall, Leaning::One] if number(wall).is_some() && line_border(sheet, &[floor]) => swapped,
        [Leaning::Wall, other] if other != Leaning::Wall => return Some(pair),
        [_, Leaning::Zero] if has_walls_of_zeros(sheet, wall) => return Some(swapped),
        [_, Leaning::Zero] => pair,
        [other, Leaning::Dash | Leaning::Dot | Leaning::Blank] if other != Leaning::of(floor) => pair,
        [_, Leaning::Floor] if wall == "*" && !line_border(sheet, &[floor]) => pair,
        _ if line_border(sheet, &[wall]) => pair,
        _ if line_border(sheet, &[floor]) => swapped,
        _ => return [pair, swapped].into_iter().find(|&[wall, floor]| is_inside_out(sheet, [floor, wall])),
    };
    Some(if is_inside_out(sheet, likely) { [likely[1], likely[0]] } else { likely })
}

/// The signs that take turns in an outer wall, as textures or as its top and its sides, round a usual floor.
/// Usual wall signs inside it come with them.
pub(super) fn walls_of_several_signs(sheet: &Sheet) -> Option<Vec<&str>> {
    let is_wall = |&(symbol, in_border): &(&Symbol, usize)| {
        let is_sign = symbol.text.parse().is_ok_and(|sign: char| sign.is_ascii_punctuation());
        let is_usual = WALLS.contains(&&*symbol.text) && symbol.text != "*" && symbol.count >= LEAST_STRETCH;
        is_sign && (in_border >= LEAST_STRETCH || is_usual) && Leaning::of(&symbol.text) < Leaning::Zero
    };
    let in_border = sheet.border_counts();
    let stretches = in_border.iter().filter(|&&count| count >= LEAST_STRETCH).count();
    let counted = sheet.symbols.iter().zip(in_border);
    let walls: Vec<&str> = counted.filter(is_wall).map(|(symbol, _)| &*symbol.text).collect();
    let has_floor = 4 * (sheet.count(BLANK) + sheet.count(".")) >= sheet.tile_count();
    (walls.len() > 1 && stretches > 1 && has_floor && line_border(sheet, &walls)).then_some(walls)
}
