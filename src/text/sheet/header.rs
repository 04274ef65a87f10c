//! The numbers above a grid: its size on one or two lines, or its size, start and end on three.

use std::ops::Range;

use super::HIGHEST_TILE;
use super::judge::commas;
use super::symbols::Sheet;
use super::walls::is_walled;
use crate::error::{Notes, Result, error};
use crate::maze::{Maze, Position};
use crate::text::hints::Hints;
use crate::text::marks::{Marks, Role};
use crate::text::plain::{Line, WIDEST_EDGE, integer};

/// The size, the start and the end.
pub(super) const MOST_HEADER_LINES: usize = 3;
/// A start and an end take this many.
const PLACE_NUMBERS: usize = 4;
/// Lines of numbers above a grid may place its monsters too.
const MOST_NUMBER_LINES: usize = 16;
/// A longer run of digits is a row of tiles, not a side.
const MOST_SIDE_DIGITS: usize = 5;

/// How many of the lines are header.
pub(super) fn header_len(lines: &[Line<'_>]) -> usize {
    let Some((last, above)) = lines.split_last() else { return 0 };
    let numbers: Vec<Vec<usize>> = above
        .iter()
        .take(MOST_HEADER_LINES)
        .map_while(|line| {
            line.integers(2).or_else(|| spaced_size(line).filter(|_| shape(line) != shape(last)))
        })
        .collect();
    let counts: Vec<usize> = numbers.iter().map(Vec::len).collect();
    let is_no_row = |index: usize| is_unlike_row(&lines[index], last);
    // The rows of a grid two tiles wide look like a header, but a row is not the size of what follows it.
    let is_size_of_narrow_grid =
        |rows: usize| rows > 1 && [[2, rows], [rows, 2]].iter().any(|size| numbers[0] == size);
    let is_short_number = |text: &str| text.len() <= MOST_SIDE_DIGITS && !text.starts_with('0');
    // A spreadsheet's row with empty cells has few numbers, but the commas of the others.
    let commas = |line: &Line<'_>| line.text.matches([',', ';']).count();
    let is_sparse_row = |line: &Line<'_>| {
        commas(line) > 0 && commas(line) == commas(last) && line.tokens().all(|token| token == "1")
    };
    match counts[..] {
        _ if is_sparse_row(&lines[0]) || is_wall_of_digits(lines[0].text.trim()) => 0,
        [2, 2, 2] if is_no_row(0) && (is_no_row(1) || numbers[0] == [2, lines.len() - 3]) => 3,
        [2, ..] if is_size_of_narrow_grid(above.len()) => 1,
        [1, 1, ..] if is_no_row(0) && is_no_row(1) && is_short_number(lines[1].text.trim()) => 2,
        [1, 2, ..]
            if is_no_row(0)
                && is_no_row(1)
                && numbers[0] == [1]
                && numbers[1].contains(&(lines.len() - 2)) =>
        {
            2
        }
        [_, ..] if is_no_row(0) && !(has_bits(last) && is_short_row(&lines[0], &numbers[0], above.len())) => {
            1
        }
        _ => 0,
    }
}

/// `6 x 7`
fn spaced_size(line: &Line<'_>) -> Option<Vec<usize>> {
    match line.tokens().take(4).collect::<Vec<_>>()[..] {
        [one, "x" | "X" | "×" | "*", other] => {
            [one, other].into_iter().map(|side| integer(side).filter(|&side| side > 1)).collect()
        }
        _ => None,
    }
}

/// Whether this is one digit over and over, and too long for a side.
pub(super) fn is_wall_of_digits(text: &str) -> bool {
    text.len() > MOST_SIDE_DIGITS
        && integer(text).is_some()
        && text.bytes().all(|digit| digit == text.as_bytes()[0])
}

fn is_unlike_row(line: &Line<'_>, row: &Line<'_>) -> bool {
    shape(line) != shape(row) || line.text.contains(['4', '5', '6', '7', '8', '9', 'x']) || !has_bits(row)
}

fn has_bits(row: &Line<'_>) -> bool {
    row.text.contains(['0', '1'])
}

/// How many lines above and below a grid hold only numbers, and cannot be its rows.
pub(super) fn number_lines(lines: &[Line<'_>]) -> (usize, usize) {
    if has_column_numbers(lines) {
        return (0, 0);
    } else if let Some(counts) = beside_sized_rows(lines) {
        return counts;
    }
    if let Some(above) = above_even_rows(lines) {
        return (above, 0);
    }
    let are_ends = |ends: [&Line<'_>; 2], row: &Line<'_>, far_row: &Line<'_>| {
        ends.iter().all(|line| line.integers(2).is_some_and(|place| place.len() == 2))
            && shape(row).0.max(shape(row).1) >= PLACE_NUMBERS
            && shape(row) == shape(far_row)
    };
    match lines {
        [top, .., row, start, end] if are_ends([start, end], row, top) => return (0, 2),
        [start, end, row, .., bottom] if are_ends([start, end], row, bottom) => return (2, 0),
        _ => {}
    }
    let above = lines.iter().take_while(|line| is_numbers(line)).count();
    let below = lines[above..].iter().rev().take_while(|line| is_numbers(line)).count();
    let rows = &lines[above..lines.len() - below];
    let has_digit = |row: &Line<'_>| row.text.contains(|symbol: char| symbol.is_ascii_digit());
    // Where blanks are floor, a row falls into a few words too, but long ones.
    let is_like_row =
        |line: &Line<'_>| shape(line) == shape(&rows[0]) && 2 * line.text.len() > rows[0].text.trim().len();
    let mut outside = lines[..above].iter().chain(&lines[lines.len() - below..]);
    let is_sized = || {
        let size = [rows.len(), rows[0].text.trim_end().chars().count()];
        above > 0 && lines[0].integers(2).is_some_and(|sides| sides == size || sides == [size[1], size[0]])
    };
    if rows.len() < 2 || outside.any(is_like_row) && !is_sized() || rows.iter().any(has_digit) {
        (0, 0)
    } else {
        (above, below)
    }
}

/// Whether the first line is `0,1,2` and so on, with as many commas as the next.
fn has_column_numbers(lines: &[Line<'_>]) -> bool {
    let [top, next, ..] = lines else { return false };
    commas(top) > 1
        && commas(top) == commas(next)
        && top.tokens().map(integer).eq((0..=commas(top)).map(Some))
}

fn is_numbers(line: &Line<'_>) -> bool {
    line.tokens().all(|token| integer(token.strip_prefix('-').unwrap_or(token)).is_some())
}

/// The same for a grid with digits, where the first line gives just the size of a run of rows.
fn beside_sized_rows(lines: &[Line<'_>]) -> Option<(usize, usize)> {
    let first = lines.first()?.integers(2 + PLACE_NUMBERS)?;
    let usual = shape(&lines[lines.len() / 2]);
    let is_spare = |line: &&Line<'_>| shape(line) != usual && shape(line).0 > 1 && is_numbers(line);
    let above = 1 + lines[1..].iter().take_while(is_spare).count();
    let below = lines[above..].iter().rev().take_while(is_spare).count();
    let (width, height) = (usual.0.max(usual.1), lines.len() - above - below);
    let outside = lines[..above].iter().chain(&lines[lines.len() - below..]);
    let count = outside.flat_map(Line::tokens).count();
    let is_size = |size: &[usize]| size == [width, height] || size == [height, width];
    let fits = match first[..] {
        [side] => is_size(&[side, side]) && count == 1 + PLACE_NUMBERS,
        [_, _] => is_size(&first) && above + below > 1,
        _ => is_size(&first[..2]) && count == 2 + PLACE_NUMBERS,
    };
    (fits && shape(&lines[0]) != usual).then_some((above, below))
}

/// How many short lines of numbers stand above rows of one shape, if they are more than a header but hold the
/// count of those rows.
fn above_even_rows(lines: &[Line<'_>]) -> Option<usize> {
    let usual = shape(lines.last()?);
    let (width, height) =
        (usual.0.max(usual.1), lines.iter().rev().take_while(|line| shape(line) == usual).count());
    let above = &lines[..lines.len() - height];
    let is_short = |line: &Line<'_>| is_numbers(line) && shape(line).0.max(shape(line).1) <= PLACE_NUMBERS;
    if width <= PLACE_NUMBERS + 1 || above.len() > MOST_NUMBER_LINES || !above.iter().all(is_short) {
        return None;
    }
    let numbers: Vec<usize> = above.iter().flat_map(Line::tokens).filter_map(integer).collect();
    (numbers.len() > 2 && height > HIGHEST_TILE.into() && numbers.contains(&height)).then_some(above.len())
}

/// The lines of the first of several mazes, each of which is under its size.
pub(super) fn first_maze(lines: &[Line<'_>]) -> Option<Range<usize>> {
    let is_size = |at: &usize| {
        let height_fits = |&height: &usize| {
            let (rows, next) = (lines.get(at + 1..=at + height), lines.get(at + height + 1));
            height > 2
                && rows.is_some_and(|rows| {
                    rows.iter().all(|row| row.text.trim().len() > MOST_SIDE_DIGITS || !is_numbers(row))
                })
                && next.is_none_or(|next| {
                    next.integers(2).is_some() && next.tokens().all(|side| side.len() <= MOST_SIDE_DIGITS)
                })
        };
        lines[*at]
            .integers(2)
            .is_some_and(|sides| sides.iter().filter(|&&side| side < lines.len()).any(height_fits))
    };
    let first = (0..lines.len().min(2)).find(is_size)?;
    Some(first..(first + 1..lines.len()).find(is_size)?)
}

/// The number of tokens, and the length of a lone one.
fn shape(line: &Line<'_>) -> (usize, usize) {
    match line.tokens().count() {
        1 => (1, line.text.trim().chars().count()),
        tokens => (tokens, 0),
    }
}

/// Whether a line of only 0s and 1s is better taken for a faulty row than for a size such as 10 or 11 11.
fn is_short_row(line: &Line<'_>, numbers: &[usize], rows_below: usize) -> bool {
    let is_height = |&side: &usize| side == rows_below || side == rows_below / 2 && side > 1;
    line.tokens().flat_map(str::bytes).all(|digit| digit <= b'1') && !numbers.iter().any(is_height)
}

/// Holds the sheet to the size that its header claims, and gives it the header's start and end.
pub(super) fn apply_header(header: &[Line<'_>], sheet: &mut Sheet) -> Result<()> {
    let header = match header {
        [count, size] if size.integers(2).is_some_and(|sides| sides.len() == 2) => {
            sheet.skipped.by_guess(count.number, "a count of mazes");
            &header[1..]
        }
        _ => header,
    };
    let numbers: Vec<usize> =
        header.iter().filter_map(|line| line.integers(2).or_else(|| spaced_size(line))).flatten().collect();
    let size = &numbers[..numbers.len().min(2)];
    sheet.is_counted = numbers.len() == 1;
    let fits = |width: usize, height: usize| match *size {
        [side] => side == width || side == height,
        [a, b] => (a, b) == (width, height) || (b, a) == (width, height),
        _ => true,
    };
    let (width, height) = (sheet.width(), sheet.height());
    // A header may count the cells that the tiles draw.
    let counts_cells =
        [width, height].iter().all(|&side| side > 1 && side % 2 == 1) && fits(width / 2, height / 2);
    if !fits(width, height) && !counts_cells {
        let claim = size.iter().map(usize::to_string).collect::<Vec<_>>().join(" by ");
        let (line, mismatch) =
            (header[0].number, format!("claims {claim} where {height} rows of {width} follow"));
        // A header may give the last row and column, or leave out the border. A lone number need not be a size.
        let is_near = (width.saturating_sub(1)..=width + 1)
            .any(|width| (height - 1..=height + 1).any(|height| fits(width, height)));
        let is_loose = size.len() == 1 || fits(width.saturating_sub(2), height.saturating_sub(2));
        let is_no_row = sheet.count("0") + sheet.count("1") == 0
            || size.iter().any(|side| side.to_string().contains(|digit| digit > '1'));
        if !(is_no_row
            && (size == [0]
                || size == [1]
                || is_near && width > WIDEST_EDGE
                || is_walled(sheet) && (is_near || is_loose)))
        {
            return Err(error!(Input, "this is a short row, or a header that {mismatch}").on_line(line));
        }
        sheet.skipped.by_guess(line, "a number that is not the size");
        sheet.doubts.push(format!("line {line} {mismatch}, and is passed over"));
    }
    if let [_, _, start_x, start_y, end_x, end_y] = numbers[..] {
        sheet.has_rows_first = width != height && size == [height, width];
        sheet.header_ends =
            Some([((start_y, start_x), header[1].number), ((end_y, end_x), header[2].number)]);
    }
    Ok(())
}

pub(super) fn add_header_marks(
    sheet: &Sheet,
    maze: &Maze,
    hints: &Hints,
    marks: &mut Marks,
    notes: &mut Notes,
) -> Result<()> {
    let Some(mut ends) = sheet.header_ends else { return Ok(()) };
    let mirrored = ends.map(|((row, column), line)| ((column, row), line));
    let are_on_floor =
        |ends: [(Position, usize); 2]| ends.iter().all(|&(at, _)| maze.spot_at(at, "place").is_ok());
    if !(hints.overrules(Role::Start) || hints.overrules(Role::End))
        && mirrored != ends
        && are_on_floor(mirrored)
    {
        if !are_on_floor(ends) {
            ends = mirrored;
            notes.note(
                "the header's start and end are on floor only with the row first, so they are taken that way",
            );
        } else if sheet.has_rows_first {
            notes.warn(
                "the header's start and end are taken with x before y, though its size has the rows first",
            );
        } else if sheet.width() == sheet.height() {
            notes.note("the header's start and end are taken with x before y; `start` and `end` pick others");
        }
    }
    let [start, end] = ends;
    for (((row, column), line), role, name) in [(start, Role::Start, "start"), (end, Role::End, "end")] {
        if hints.overrules(role) {
            continue;
        }
        let Ok(spot) = maze.spot_at((row, column), name) else {
            let error =
                error!(Input, "the {name}, x {column} and y {row}, is not on floor; `{name}` picks another");
            return Err(error.on_line(line));
        };
        marks.add(role, spot, (line, 1))?;
    }
    Ok(())
}
