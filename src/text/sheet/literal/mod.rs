//! Mazes in source code: arrays of numbers, characters or strings, and strings of several lines.
//!
//! No language is parsed. `tokens` knows the brackets, quotes and comments that most share, `find` gathers
//! every array, and the one that looks most like a maze is taken.

mod array;
mod find;
mod strings;
mod tokens;

use array::{Array, Look, Rows};

use super::key::Key;
use super::margins::check_code;
use super::places;
use super::symbols::Sheet;
use crate::error::{Result, error, first_few};
use crate::text::plain::{self, Line, Skipped, has_word};

/// An array that does not look like a maze is taken for one only with so little code round it.
const MOST_LINES_ROUND_SLIGHT: usize = 6;
/// Lists of this length may be a cell's walls, and so many arrays of them the rows of one maze.
const WALLS_OF_A_CELL: usize = 4;
const LEAST_ROWS_OF_CELLS: usize = 3;
/// Fewer tiles than this on a line are no row.
const SHORTEST_STRAY_ROW: usize = 3;

/// The array that was chosen, and what else the text holds.
struct Choice<'a> {
    array: Array<'a>,
    skipped: Skipped,
    warnings: Vec<String>,
}

/// The rows of a literal of strings, as a text of their own.
pub(crate) struct Excerpt {
    /// Each row is on the line that it came from, unless it shared one.
    pub(crate) text: String,
    pub(crate) skipped: Skipped,
    pub(crate) warnings: Vec<String>,
}

/// Returns nothing if the text holds no literal that could be a maze.
pub(super) fn parse(text: &str) -> Result<Option<Sheet>> {
    let Some(Choice { array, skipped, warnings }) = choose(text)? else { return Ok(None) };
    let mut sheet = array.to_sheet()?;
    sheet.is_in_program = !stands_alone(&array, text);
    (sheet.skipped, sheet.doubts) = (skipped, warnings);
    // Beside several mazes, a place may belong to any.
    if sheet.doubts.is_empty() {
        let own = array.lines();
        let code = || plain::lines(text).filter(|line| !own.contains(&line.number));
        sheet.places = places::named(code());
        sheet.key = Key::of_program(code(), &sheet);
        check_code(code(), &mut sheet);
    }
    if let Some(Line { number, .. }) = plain::lines(text).skip(*array.lines().end()).find(sets_a_tile) {
        sheet.doubts.push(format!("line {number} seems to change a tile, but code is not run"));
    }
    Ok(Some(sheet))
}

/// Whether this is a line such as `maze[2][1] = 1`.
fn sets_a_tile(line: &Line<'_>) -> bool {
    let Some((target, value)) = line.text.split_once('=') else { return false };
    let indices =
        || target.split('[').skip(1).map(|index| index.trim_end().strip_suffix(']').and_then(plain::integer));
    indices().count() == 2
        && indices().all(|index| index.is_some())
        && !value.starts_with('=')
        && !line.is_comment()
}

/// The values of a literal's rows, each row with its line, for a reader of matrices.
pub(crate) fn literal_rows(text: &str) -> Option<Vec<(usize, Vec<String>)>> {
    let array = choose(text).ok()??.array;
    let values = |row: usize| match &array.rows {
        Rows::Strings(rows) => vec![rows[row].0.clone()],
        Rows::Values(_) => array.tiles(row, None).into_iter().map(|(tile, _)| tile.into_owned()).collect(),
    };
    Some((0..array.height()).map(|row| (array.line_of(row), values(row))).collect())
}

/// For a reader of drawings.
pub(crate) fn literal_excerpt(text: &str) -> Result<Option<Excerpt>> {
    let Some(Choice { array, skipped, warnings }) = choose(text)? else { return Ok(None) };
    let Rows::Strings(rows) = array.rows else { return Ok(None) };
    let (mut text, mut next_line) = (String::new(), 1);
    for (row, (line, _)) in rows {
        text += &"\n".repeat(line.saturating_sub(next_line));
        text += &row;
        text.push('\n');
        next_line = next_line.max(line) + 1;
    }
    Ok(Some(Excerpt { text, skipped, warnings }))
}

fn choose(text: &str) -> Result<Option<Choice<'_>>> {
    let has_strings = text.contains('=') && ['"', '\'', '`'].iter().any(|&quote| text.contains(quote));
    if !has_strings && !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
        return Ok(None);
    }
    let mut found: Vec<_> = find::arrays(text)?.into_iter().map(|array| (array.weigh(), array)).collect();
    found.retain(|((look, _), array)| *look >= if array.is_loose { Look::Maze } else { Look::Slight });
    // Of equals, the first is taken.
    let Some(best) = (0..found.len()).rev().max_by_key(|&index| found[index].0) else { return Ok(None) };
    let ((look, size), mut array) = found.remove(best);
    if look == Look::Slight && !stands_alone(&array, text) {
        return Ok(None);
    }
    if let Some(fault) = array.fault.take() {
        return Err(fault);
    }
    // Beside a slight array, only one as large is a rival.
    found.retain(|&(other, _)| other.0 >= Look::Maze.min(look) && (look > Look::Slight || other.1 == size));
    let mut warnings = Vec::from_iter(stray_row(&array, text).map(|line| {
        format!("line {line} looks like a row, but is outside the maze's literal, so it is left out")
    }));
    if !found.is_empty() {
        let (own, others) = (lines_of(&array), first_few(found.iter().map(|(_, other)| lines_of(other))));
        let alike = found.iter().filter(|((_, other), _)| *other == size).count();
        if size == WALLS_OF_A_CELL * array.height() && alike + 1 >= LEAST_ROWS_OF_CELLS {
            return Err(error!(
                Input,
                "the arrays at {own}, {others} may be several mazes, or rows of cells with four walls each, \
                 which are not read; copy one maze to a file of its own"
            ));
        }
        warnings
            .push(format!("this holds several mazes or floors; the one at {own} is taken, and not {others}"));
    }
    Ok(Some(Choice { skipped: lines_round(&array, text), array, warnings }))
}

fn lines_of(array: &Array<'_>) -> String {
    match array.lines().into_inner() {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first}-{last}"),
    }
}

/// Whether there is little else in the text, and nothing that could be a maze of its own.
fn stands_alone(array: &Array<'_>, text: &str) -> bool {
    let own = array.lines();
    let is_bracket = |symbol: char| "[]{}();, \t".contains(symbol);
    let others = plain::lines(text).filter(|line| !own.contains(&line.number) && !line.is_comment());
    let others: Vec<_> = others.filter(|line| !line.text.chars().all(is_bracket)).collect();
    let is_code = |line: &Line<'_>| has_word(line.text) || line.text.contains(['=', '`']);
    match array.height() {
        1 => others.is_empty() && matches!(array.rows, Rows::Values(_)),
        _ => others.len() <= MOST_LINES_ROUND_SLIGHT && others.iter().all(is_code),
    }
}

/// The line next to an array, if it is made of the same tiles. A slip in its brackets or quotes left it out.
fn stray_row(array: &Array<'_>, text: &str) -> Option<usize> {
    let (counts, (first, last)) = (array.counts(), array.lines().into_inner());
    let filled = || plain::lines(text).filter(|line| !line.is_blank());
    let assigns = |number| filled().any(|line| line.number == number && line.text.contains('='));
    // Another statement is no part of this one, unless each row has its own.
    let has_statement_rows = first < last && assigns(last);
    let above = filled().take_while(|line| line.number < first).last();
    let below = filled().find(|line| line.number > last);
    let above = above.filter(|_| has_statement_rows || !assigns(first));
    let below = below.filter(|line| has_statement_rows || !line.text.contains('='));
    let is_tile = |symbol: &&str| counts.contains_key(*symbol);
    let row_len = array.tiles(0, None).iter().filter(|(tile, _)| !tile.trim().is_empty()).count();
    let is_like_row = |line: &Line<'_>| {
        let value = line.text.rsplit('=').next().unwrap_or_default().trim_start();
        let symbols = || value.matches(|symbol: char| !"[]{}(),;\"' \t".contains(symbol));
        let tiles = symbols().filter(is_tile).count();
        let is_comment = value.starts_with("//") || value.starts_with('#') && !counts.contains_key("#");
        !is_comment && tiles >= SHORTEST_STRAY_ROW.max(row_len / 3) && 4 * tiles >= 3 * symbols().count()
    };
    above.into_iter().chain(below).find(is_like_row).map(|line| line.number)
}

/// The lines that hold none of the array's tiles.
fn lines_round(array: &Array<'_>, text: &str) -> Skipped {
    let mut own: Vec<usize> = match &array.rows {
        Rows::Values(rows) => rows.iter().flatten().map(|value| value.place.0).collect(),
        Rows::Strings(rows) => rows.iter().map(|(_, place)| place.0).collect(),
    };
    own.dedup();
    let mut skipped = Skipped::default();
    for line in plain::lines(text).filter(|line| own.binary_search(&line.number).is_err()) {
        skipped.by_rule(line.number, "outside the literal's rows");
    }
    skipped
}
