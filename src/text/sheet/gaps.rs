//! What lies between and beside the rows: a row of nothing but floor, a stray line, or the end of a maze.

use super::body::Body;
use super::judge::Kind;
use super::symbols::{BLANK, Sheet};
use super::walls::{FLOORS, infer_wall, is_enclosed, is_surely_enclosed, is_wall_row};
use crate::text::hints::Hints;
use crate::text::plain::Line;

/// More blank lines than this are not warned of one by one.
const MOST_DOUBTS: usize = 3;

/// Whether no other symbol is a likelier floor than the blank.
pub(super) fn has_blank_floor(sheet: &Sheet, wall: Option<&str>) -> bool {
    let is_floor =
        |text: &str| FLOORS.contains(&text) && ![Some(BLANK), Some("*"), wall].contains(&Some(text));
    sheet.separator != " " && sheet.count(BLANK) >= sheet.count_where(is_floor)
}

/// Adds the blank lines that are rows of floor, and returns their numbers. `is_full` says whether a blank line
/// is as wide as a row.
pub(super) fn add_blank_rows(
    sheet: &mut Sheet,
    body: &Body<'_>,
    hints: &Hints,
    is_full: impl Fn(&Line<'_>) -> bool,
) -> Vec<usize> {
    let wall = infer_wall(sheet, hints).map(|wall| wall.text.clone());
    let (wall, height) = (wall.as_deref(), sheet.height());
    let is_floor = has_blank_floor(sheet, wall) || sheet.separator == " " && sheet.count(BLANK) > 0;
    let blank =
        |number: usize| body.other(number).filter(|(_, kind)| *kind == Kind::Blank).map(|(line, _)| line);
    let is_row = |number: &usize| is_floor && blank(*number).is_some_and(|line| is_full(&line));
    let is_wall = |row| is_wall_row(sheet, row, wall);
    let (mut added, mut doubts) = (Vec::new(), Vec::new());

    // Outside a wall, or under a title, a blank line is a margin.
    let is_enclosed = is_enclosed(sheet, hints);
    let (top, bottom) = (sheet.line_of(0), sheet.line_of(height - 1));
    let above = (1..top).rev().take_while(is_row).last();
    let above = above
        .filter(|&first| !is_enclosed && body.other(first - 1).is_none_or(|(_, kind)| kind != Kind::Prose));
    added.extend(above.unwrap_or(top)..top);
    if !is_enclosed {
        added.extend((bottom + 1..).take_while(is_row));
    }
    if let Some(line) = added.first() {
        doubts.push(format!("line {line} is blank but as wide as a row, so it is taken for floor"));
    } else if let Some(line) = [top - 1, bottom + 1].into_iter().find(is_row)
        && is_enclosed
        && !is_surely_enclosed(sheet, hints)
    {
        doubts.push(format!("line {line} is blank and as wide as a row, but is taken for a margin"));
    }

    let between = |row: usize| sheet.line_of(row - 1) + 1..sheet.line_of(row);
    added.extend((1..height).flat_map(between).filter(is_row));
    // The rows that begin a block. If every row does, the text is double-spaced.
    let breaks: Vec<usize> = (1..height).filter(|&row| !between(row).all(|line| is_row(&line))).collect();
    let mut second_block = None;
    if let Some(&first) = breaks.first().filter(|_| breaks.len() + 1 < height) {
        let is_one_ring = is_wall(0) && is_wall(height - 1) && !is_wall(first) && !is_wall(first - 1);
        let are_alike =
            first > 1 && breaks.iter().copied().chain([height]).eq((first..=height).step_by(first));
        let is_closed = |&&row: &&usize| row > 1 && row + 1 < height && is_wall(row - 1) && is_wall(row);
        second_block =
            breaks.iter().find(is_closed).copied().or((are_alike && !is_one_ring).then_some(first));
        // An editor may have trimmed a row of floor to nothing, but only where no wall runs down the side.
        let is_open = |row: usize| sheet.text_at(row, 0) != wall;
        let stray = breaks.iter().flat_map(|&row| between(row).map(move |line| (row, line)));
        for (row, line) in stray.filter(|(_, line)| blank(*line).is_some() && !is_row(line)) {
            let may_be_floor = is_floor && sheet.count(BLANK) > 0 && (is_open(row - 1) || is_open(row));
            if may_be_floor && !is_one_ring && second_block.is_none() {
                added.push(line);
                doubts.push(format!("line {line} is empty, and is taken for a row of floor"));
            } else if (!is_one_ring || blank(line).is_some_and(|line| is_full(&line)))
                && second_block.is_none()
            {
                doubts.push(format!(
                    "line {line} is blank, and the rows above and below it are taken for one maze"
                ));
            }
            doubts.truncate(MOST_DOUBTS);
        }
    }
    sheet.second_block = second_block.map(|row| sheet.line_of(row));
    sheet.doubts.extend(doubts);
    added.sort_unstable();
    sheet.insert_blank_rows(&added);
    added
}
