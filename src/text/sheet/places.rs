//! A start and an end that are given as numbers beside a grid. Nothing says which number is the row, or where
//! the counting begins, so the first way is taken that puts them all on floor.

use crate::error::{Notes, Result};
use crate::maze::Maze;
use crate::text::hints::Hints;
use crate::text::marks::{Marks, Role, role_named};
use crate::text::plain::{Line, integer};

/// A longer line says more than a place.
const LONGEST_LINE: usize = 120;
/// A size, a start and an end.
const MOST_NUMBERS: usize = 6;
/// Words that may stand in a line that gives a place.
const FILLERS: [&str; 30] = [
    "x", "y", "row", "col", "column", "r", "c", "at", "is", "pos", "position", "point", "cell", "node",
    "state", "location", "coord", "maze", "int", "const", "let", "var", "new", "final", "static", "private",
    "public", "self", "this", "pair",
];

#[derive(Clone, Copy)]
pub(super) struct Place {
    role: Role,
    numbers: [usize; 2],
    /// Whether the line speaks of x before it speaks of y.
    is_xy: bool,
    pub(super) line: usize,
}

/// The places on lines such as `start: 3, 4` or `int startRow = 0, startCol = 1;`. A role that is given twice
/// is left out.
pub(super) fn named<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Place> {
    let found: Vec<_> = lines.filter_map(|line| numbers_by_role(&line)).flatten().collect();
    let place = |role: Role| {
        let mut own = found.iter().filter(|(own, ..)| *own == role);
        match (own.next()?, own.next()?, own.next()) {
            (&(_, first, is_xy, line), &(_, second, ..), None) => {
                Some(Place { role, numbers: [first, second], is_xy, line })
            }
            _ => None,
        }
    };
    [Role::Start, Role::End].into_iter().filter_map(place).collect()
}

/// Each number of a line with its role, whether x comes first, and the line's number.
fn numbers_by_role(line: &Line<'_>) -> Option<Vec<(Role, usize, bool, usize)>> {
    let text = line.text.trim_start_matches(['#', '/', ' ', '\t']).split(['#', '/']).next()?;
    // These compute a place, or use one.
    let is_expression =
        ["==", "[0]", "[1]", "+", "-", "*", "<=", ">="].iter().any(|sign| text.contains(sign));
    if is_expression || text.len() > LONGEST_LINE {
        return None;
    }
    let (mut roles, mut numbers, mut first_axis) = (Vec::new(), Vec::new(), None);
    for word in words(text) {
        match (integer(&word), role_named(word.strip_suffix('s').unwrap_or(&word))) {
            (Some(number), _) => numbers.push(number),
            (_, Some(role)) => roles.push(role),
            _ if word == "from" && numbers.is_empty() => roles.push(Role::Start),
            _ if word == "to" && roles == [Role::Start] => roles.push(Role::End),
            _ if word == "x" || word == "y" => _ = first_axis.get_or_insert(word == "x"),
            _ if FILLERS.contains(&&*word) => {}
            _ => return None,
        }
    }
    roles.dedup();
    let each = numbers.len().checked_div(roles.len()).filter(|each| each * roles.len() == numbers.len())?;
    let numbered = numbers.into_iter().enumerate();
    Some(
        numbered
            .map(|(at, number)| (roles[at / each], number, first_axis == Some(true), line.number))
            .collect(),
    )
}

/// In lower case, with `startRow` and `start_row` as two.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for symbol in text.chars() {
        spaced.extend((symbol.is_uppercase() && last.is_lowercase()).then_some(' '));
        spaced.push(if symbol.is_alphanumeric() { symbol.to_ascii_lowercase() } else { ' ' });
        last = symbol;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// The start and the end, if lines of bare numbers hold just those, after the size if it has no header. One
/// place after the size is the start.
pub(super) fn unnamed(lines: &[Line<'_>], [width, height]: [usize; 2]) -> Option<Vec<Place>> {
    let numbered =
        lines.iter().flat_map(|line| line.tokens().map(|token| integer(token).zip(Some(line.number))));
    let numbers: Vec<(usize, usize)> = numbered.collect::<Option<_>>()?;
    let place = |role, (first, line), second| Place { role, numbers: [first, second], is_xy: false, line };
    if let [(one, _), (other, _), start, (start_second, _)] = numbers[..]
        && [[width, height], [height, width]].contains(&[one, other])
    {
        return Some(vec![place(Role::Start, start, start_second)]);
    }
    let (size, &[start, (start_second, _), end, (end_second, _)]) = numbers.split_last_chunk()?;
    let size: Vec<usize> = size.iter().map(|&(side, _)| side).collect();
    let is_size = size.is_empty() || size == [width, height] || size == [height, width] || size == [height];
    is_size.then(|| vec![place(Role::Start, start, start_second), place(Role::End, end, end_second)])
}

/// Gives a maze without marks the places on the lines round its drawing, and says whether there are any.
pub(crate) fn mark_places(
    lines: &[Line<'_>],
    maze: &mut Maze,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<bool> {
    // Numbers that count up label the columns.
    let is_ruler = |numbers: &[usize]| {
        numbers.len() == maze.width().max(3)
            && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
    };
    let is_numbers = |line: &Line<'_>| line.integers(MOST_NUMBERS).is_some_and(|numbers| !is_ruler(&numbers));
    let numbers: Vec<Line<'_>> = lines.iter().copied().filter(is_numbers).collect();
    let places =
        unnamed(&numbers, [maze.width(), maze.height()]).unwrap_or_else(|| named(lines.iter().copied()));
    let mut marks = Marks::default();
    add_marks(&places, maze, hints, &mut marks, notes)?;
    marks.apply(maze);
    Ok(!places.is_empty())
}

/// Marks the places whose roles have no flag and no symbol.
pub(super) fn add_marks(
    places: &[Place],
    maze: &Maze,
    hints: &Hints,
    marks: &mut Marks,
    notes: &mut Notes,
) -> Result<()> {
    let (marked, wanted): (Vec<&Place>, Vec<&Place>) =
        places.iter().filter(|place| !hints.overrules(place.role)).partition(|place| marks.has(place.role));
    // Symbols win, but numbers beside them that are no places are still warned of.
    let is_settled = wanted.is_empty();
    let places = if is_settled { marked } else { wanted };
    let Some(&&Place { line, is_xy, .. }) = places.first() else { return Ok(()) };
    let spots = |is_xy: bool, least: usize| -> Option<Vec<_>> {
        let spot = |&&Place { numbers: [first, second], .. }: &&Place| {
            let (first, second) = (first.checked_sub(least)?, second.checked_sub(least)?);
            maze.spot_at(if is_xy { (second, first) } else { (first, second) }, "place").ok()
        };
        places.iter().map(spot).collect()
    };
    let ways = [(is_xy, 0), (!is_xy, 0), (is_xy, 1), (!is_xy, 1)];
    let Some((is_xy, least, found)) =
        ways.into_iter().find_map(|(is_xy, least)| Some((is_xy, least, spots(is_xy, least)?)))
    else {
        notes.warn(format!(
            "the numbers from line {line} are passed over, as they are no places on floor; `start` and `end` take ROW,COL"
        ));
        return Ok(());
    };
    // A header may repeat where the one mark is.
    if is_settled || matches!(found[..], [spot] if marks.is_at(spot)) {
        return Ok(());
    }
    let (roles, order) = (
        match places[..] {
            [Place { role: Role::Start, .. }] => "the start",
            [_] => "the end",
            _ => "the start and the end",
        },
        if is_xy { "x before y" } else { "the row first" },
    );
    let message =
        format!("the numbers from line {line} are taken for {roles}, with {order}, counted from {least}");
    if least == 0 && spots(!is_xy, 0).is_none_or(|mirrored| mirrored == found) {
        notes.note(message);
    } else {
        notes.warn(format!("{message}; `start` and `end` pick others"));
    }
    places.iter().zip(found).try_for_each(|(place, spot)| marks.add(place.role, spot, (place.line, 1)))
}
