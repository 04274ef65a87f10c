//! What the tiles of a symbol form: a border, or corridors.

use super::symbols::Sheet;
use crate::maze::Position;
use crate::text::plain::integer;

/// A larger sheet may be streamed, and must be read alike either way.
const MOST_TILES: usize = 1 << 14;
/// Following the corridors of a larger sheet would be felt.
const MOST_TRACKED_TILES: usize = 1 << 20;
/// In smaller mazes, chance may draw corridors: between marks, between thin walls, and between thicker ones.
const LEAST_SIDE: usize = 5;
const LEAST_THIN_SIDE: usize = 7;
const LEAST_THICK_SIDE: usize = 10;
/// Walls have at most one 2×2 block for this many tiles, where an open field has more.
const ZEROS_PER_SQUARE: usize = 4;
/// In a smaller sheet, one wall may touch both marks by chance.
const LEAST_TELLING_TILES: usize = 36;
/// An outer wall has up to this many gaps.
const MOST_DOORS: usize = 2;

/// Whether these symbols make up three quarters of the border.
pub(super) fn line_border(sheet: &Sheet, symbols: &[&str]) -> bool {
    let counts = sheet.border_counts();
    let own = sheet.symbols.iter().zip(&counts).filter(|(symbol, _)| symbols.contains(&&*symbol.text));
    4 * own.map(|(_, count)| count).sum::<usize>() >= 3 * counts.iter().sum::<usize>()
}

/// Whether 0, which is floor as a rule, draws the walls round corridors of `other`.
pub(super) fn has_walls_of_zeros(sheet: &Sheet, other: &str) -> bool {
    let (width, height) = (sheet.width(), sheet.height());
    if sheet.tile_count() != width * height || sheet.tile_count() > MOST_TILES || sheet.is_symmetric() {
        return false;
    }
    let is_zero = |(row, column): Position| sheet.text_at(row, column) == Some("0");
    let corridors = largest_piece(sheet, |at| !is_zero(at));
    let zeros = sheet.count("0");
    // Exercises on backtracking run from corner to corner over 1s.
    let joins_corners = [(0, 0), (height - 1, width - 1)].iter().all(|corner| corridors.contains(corner));
    if sheet.is_in_program && joins_corners {
        return !line_border(sheet, &[other]) || 2 * largest_piece(sheet, is_zero).len() <= zeros;
    }
    let marks = corridors.iter().filter(|&&(row, column)| sheet.text_at(row, column) != Some(other)).count();
    let is_one_piece = 10 * corridors.len() >= 9 * (sheet.tile_count() - zeros)
        && marks == sheet.tile_count() - zeros - sheet.count(other);

    let ring = |depth: usize| {
        let is_in_ring = move |&(row, column): &Position| {
            row.min(column).min(height - 1 - row).min(width - 1 - column) == depth
        };
        positions(sheet).filter(is_in_ring)
    };
    let is_large = width.min(height) >= LEAST_THIN_SIDE;
    // A way from one door to another would cut an outer wall in two.
    let most_doors = if corridors.len() + zeros == sheet.tile_count() { 1 } else { MOST_DOORS };
    let is_padded =
        is_large && ring(0).all(is_zero) && ring(1).filter(|&at| is_zero(at)).count() <= most_doors;
    let begins_square = |&(row, column): &Position| {
        row + 1 < height
            && [(0, 0), (0, 1), (1, 0), (1, 1)].iter().all(|by| is_zero((row + by.0, column + by.1)))
    };
    let most_squares = if width.min(height) >= LEAST_THICK_SIDE { zeros / ZEROS_PER_SQUARE } else { 0 };
    // This is how `grid` and many programs write a field with obstacles, so only 0s that run in lines tell against it.
    let is_as_written = sheet.holds_only(&["0", "1", "2", "3", "S", "E"]);
    line_border(sheet, &["0"])
        && width.min(height) >= LEAST_SIDE
        && is_one_piece
        && 4 * corridors.len() >= sheet.tile_count()
        && !is_padded
        && (!is_as_written || is_large && positions(sheet).filter(begins_square).count() <= most_squares)
}

/// Whether 0s line the border of a large sheet of a few numbers, round corridors that are mostly in one piece.
pub(super) fn has_tracks_among_zeros(sheet: &Sheet) -> bool {
    let (width, height, tiles) = (sheet.width(), sheet.height(), sheet.tile_count());
    let is_track = |(row, column): Position| sheet.text_at(row, column) != Some("0");
    // Between 0s, a corridor is narrow, where costs would fill a field.
    let is_in_field = |&(row, column): &Position| {
        row + 1 < height
            && [(0, 0), (0, 1), (1, 0), (1, 1)].iter().all(|by| is_track((row + by.0, column + by.1)))
    };
    let tracks = tiles - sheet.count("0");
    width.min(height) >= LEAST_THICK_SIDE
        && tiles == width * height
        && tiles <= MOST_TRACKED_TILES
        && sheet.count_where(|text| integer(text).is_some_and(|code| code <= 9)) == tiles
        && line_border(sheet, &["0"])
        && 3 * largest_piece(sheet, is_track).len() >= 2 * tracks
        && 3 * positions(sheet).filter(is_in_field).count() <= tracks
}

/// Whether the marks are cut off from each other, but would all be joined if wall and floor changed places.
pub(super) fn is_inside_out(sheet: &Sheet, [wall, floor]: [&str; 2]) -> bool {
    let (tiles, walls) = (sheet.tile_count(), sheet.count(wall));
    // This is how `grid` writes a maze without a path, and an outer wall touches every mark beside it.
    let is_surely_wall =
        sheet.holds_only(&["0", "1", "S", "E"]) || wall == "1" && line_border(sheet, &[wall]);
    let least_walls = if tiles < LEAST_TELLING_TILES { tiles / 2 } else { tiles / 5 };
    if tiles != sheet.width() * sheet.height() || tiles > MOST_TILES || is_surely_wall || walls < least_walls
    {
        return false;
    }
    // Items stand on the floor, but what has enough tiles for a row may be a frame.
    let is_open = |floor, (row, column): Position| {
        sheet
            .text_at(row, column)
            .is_some_and(|text| text == floor || sheet.count(text) < sheet.width().min(walls))
    };
    let is_mark =
        |&(row, column): &Position| sheet.text_at(row, column).is_some_and(|text| sheet.count(text) == 1);
    let [start, end] = positions(sheet).filter(is_mark).collect::<Vec<_>>()[..] else { return false };
    let from_start = |floor| pieces(sheet, |at| is_open(floor, at)).find(|piece| piece.contains(&start));
    let (Some(as_is), Some(swapped)) = (from_start(floor), from_start(wall)) else { return false };
    // A wall round the maze touches both marks too, but leaves each of them some floor.
    let is_walled_in =
        || !line_border(sheet, &[wall]) || as_is.len() == 1 || 2 * walls > tiles && wall != "*";
    !as_is.contains(&end) && swapped.contains(&end) && 4 * swapped.len() >= walls && is_walled_in()
}

fn positions(sheet: &Sheet) -> impl Iterator<Item = Position> + use<> {
    let width = sheet.width();
    (0..sheet.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

fn largest_piece(sheet: &Sheet, belongs: impl Fn(Position) -> bool) -> Vec<Position> {
    pieces(sheet, belongs).max_by_key(Vec::len).unwrap_or_default()
}

/// The groups of such tiles that join side to side, among empty ones.
fn pieces(sheet: &Sheet, belongs: impl Fn(Position) -> bool) -> impl Iterator<Item = Vec<Position>> {
    let width = sheet.width();
    let mut unseen: Vec<bool> = positions(sheet).map(belongs).collect();
    let piece_at = move |first: Position| {
        let (mut piece, mut pending) = (Vec::new(), vec![first]);
        while let Some((row, column)) = pending.pop() {
            if column < width && unseen.get_mut(row * width + column).is_some_and(std::mem::take) {
                piece.push((row, column));
                let (above, left) = (row.saturating_sub(1), column.saturating_sub(1));
                pending.extend([(above, column), (row + 1, column), (row, left), (row, column + 1)]);
            }
        }
        piece
    };
    positions(sheet).map(piece_at)
}
