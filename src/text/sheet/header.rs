//! The numbers above a grid: its size on one or two lines, or its size, start and end on three.

use super::symbols::Sheet;
use crate::error::{Result, error};
use crate::text::plain::Line;

/// The size, the start and the end.
pub(super) const MOST_HEADER_LINES: usize = 3;
/// A longer run of digits is a row of tiles, not a side.
const MOST_SIDE_DIGITS: usize = 5;

/// How many of the lines are header.
pub(super) fn header_len(lines: &[Line<'_>]) -> usize {
    let Some((last, above)) = lines.split_last() else { return 0 };
    let numbers: Vec<Vec<usize>> =
        above.iter().take(MOST_HEADER_LINES).map_while(|line| line.integers(2)).collect();
    let counts: Vec<usize> = numbers.iter().map(Vec::len).collect();
    let is_no_row = |index: usize| is_unlike_row(&lines[index], last);
    // The rows of a grid two tiles wide look like a header, but a row is not the size of what follows it.
    let is_size_of_narrow_grid =
        |rows: usize| rows > 1 && [[2, rows], [rows, 2]].iter().any(|size| numbers[0] == size);
    let is_short_number = |text: &str| text.len() <= MOST_SIDE_DIGITS && !text.starts_with('0');
    match counts[..] {
        [2, 2, 2] if is_no_row(0) && (is_no_row(1) || numbers[0] == [2, lines.len() - 3]) => 3,
        [2, ..] if is_size_of_narrow_grid(above.len()) => 1,
        [1, 1, ..] if is_no_row(0) && is_no_row(1) && is_short_number(lines[1].text.trim()) => 2,
        [_, ..] if is_no_row(0) && !is_short_row(&lines[0], &numbers[0], above.len()) => 1,
        _ => 0,
    }
}

fn is_unlike_row(line: &Line<'_>, row: &Line<'_>) -> bool {
    let shape = |line: &Line<'_>| match line.tokens().count() {
        1 => (1, line.text.trim().chars().count()),
        tokens => (tokens, 0),
    };
    shape(line) != shape(row)
        || line.text.contains(['4', '5', '6', '7', '8', '9', 'x'])
        || !row.text.contains(['0', '1'])
}

/// Whether a line of only 0s and 1s is better taken for a faulty row than for a size such as 10 or 11 11.
fn is_short_row(line: &Line<'_>, numbers: &[usize], rows_below: usize) -> bool {
    let is_height = |&side: &usize| side == rows_below || side == rows_below / 2 && side > 1;
    line.tokens().flat_map(str::bytes).all(|digit| digit <= b'1') && !numbers.iter().any(is_height)
}

/// Holds the sheet to the size that its header claims, and gives it the header's start and end.
pub(super) fn apply_header(header: &[Line<'_>], sheet: &mut Sheet) -> Result<()> {
    let numbers: Vec<usize> = header.iter().filter_map(|line| line.integers(2)).flatten().collect();
    let size = &numbers[..numbers.len().min(2)];
    let fits = |width: usize, height: usize| match *size {
        [side] => side == width || side == height,
        [a, b] => (a, b) == (width, height) || (b, a) == (width, height),
        _ => true,
    };
    let (width, height) = (sheet.width(), sheet.height());
    // A header may count the cells that the tiles draw.
    let counts_cells = width % 2 == 1 && height % 2 == 1 && fits(width / 2, height / 2);
    if !fits(width, height) && !counts_cells {
        let claim = size.iter().map(usize::to_string).collect::<Vec<_>>().join(" by ");
        let error = error!(
            Input,
            "this is a short row, or a header that claims {claim} where {height} rows of {width} follow"
        );
        return Err(error.on_line(header[0].number));
    }
    if let [_, _, start_x, start_y, end_x, end_y] = numbers[..] {
        sheet.header_ends =
            Some([((start_y, start_x), header[1].number), ((end_y, end_x), header[2].number)]);
    }
    Ok(())
}
