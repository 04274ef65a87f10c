//! A table of rooms, with a column for the neighbour in each direction.

use std::collections::HashSet;

use super::lines::{Entry, Joint};
use crate::error::{Notes, Result, error};
use crate::format::codecs::graphs::listed::{MOST_TITLES, SAMPLE};
use crate::text::plain::{Line, Skipped, number};
use crate::text::table::{Field, Separator};

const DIRECTIONS: [&str; 12] = [
    "north",
    "south",
    "east",
    "west",
    "up",
    "down",
    "left",
    "right",
    "northeast",
    "northwest",
    "southeast",
    "southwest",
];
const INITIALS: [&str; 12] = ["n", "s", "e", "w", "u", "d", "l", "r", "ne", "nw", "se", "sw"];
/// Fewer columns than this may have such initials by chance.
const LEAST_INITIALS: usize = 4;
/// These mean no neighbour, unless a room is so named.
const NOWHERE: [&str; 12] = ["", "-", "--", "0", "-1", "x", "na", "n/a", "nan", "none", "null", "wall"];

struct Header {
    /// In lower case.
    names: Vec<String>,
    room: usize,
    directions: Vec<usize>,
}

impl Header {
    fn of(line: &Line<'_>, separator: Separator) -> Option<Self> {
        let names: Vec<String> =
            separator.split(line.text).iter().map(|name| name.text.to_lowercase()).collect();
        let is_word = |&column: &usize| DIRECTIONS.contains(&&*names[column]);
        let (directions, others): (Vec<_>, Vec<_>) =
            (0..names.len()).partition(|column| is_word(column) || INITIALS.contains(&&*names[*column]));
        // pandas and R put the rows' numbers first, under no name.
        let room = *others.iter().find(|&&column| !names[column].is_empty()).or(others.first())?;
        let is_evident =
            directions.len() >= LEAST_INITIALS || directions.len() > 1 && directions.iter().all(is_word);
        is_evident.then_some(Self { names, room, directions })
    }
}

/// Nothing if this is no such table.
pub(super) fn entries<'a>(
    lines: &[Line<'a>],
    skipped: &mut Skipped,
    notes: &mut Notes,
) -> Option<Result<Vec<Entry<'a>>>> {
    let separator = Separator::of(lines.iter().take(SAMPLE).map(|line| line.text));
    let mut top = lines.iter().take(MOST_TITLES + 1).enumerate();
    let (titles, Header { names, room, directions }) =
        top.find_map(|(index, line)| Some((index, Header::of(line, separator)?)))?;
    let rows: Vec<_> = lines[titles + 1..].iter().map(|&line| (line, separator.split(line.text))).collect();
    let rooms: HashSet<&str> = rows.iter().filter_map(|(_, cells)| Some(&*cells.get(room)?.text)).collect();
    let neighbour = |cell: &Field<'a>| {
        // pandas turns a column of whole numbers into 4.0 and the like if it has a blank.
        let whole = cell.raw.strip_suffix(".0").filter(|_| !rooms.contains(cell.raw)).map(Field::new);
        let cell = whole.unwrap_or_else(|| cell.clone());
        let is_room = !cell.text.is_empty() && rooms.contains(&*cell.text);
        (is_room || !NOWHERE.contains(&&*cell.text.to_lowercase())).then_some((cell, None))
    };
    let neighbours = |cells: &[Field<'a>]| -> Vec<_> {
        directions.iter().filter_map(|&column| neighbour(cells.get(column)?)).collect()
    };
    let named: HashSet<_> =
        rows.iter().flat_map(|(_, cells)| neighbours(cells)).map(|(cell, _)| cell.text).collect();
    let is_matrix = rooms.iter().all(|name| names.contains(&name.to_lowercase()));
    let are_walls = named.iter().all(|name| matches!(number(name), Some(0.0 | 1.0)));
    if is_matrix
        || are_walls
        || 2 * named.iter().filter(|&name| rooms.contains(&**name)).count() <= named.len()
    {
        return None;
    }
    lines[..titles].iter().for_each(|line| skipped.by_guess(line.number, "a title"));
    let has_numbers = |column: usize| {
        rows.iter().any(|(_, cells)| cells.get(column).is_some_and(|cell| number(&cell.text).is_some()))
    };
    let is_spare = |column: usize| column > room && !directions.contains(&column);
    if let Some(column) = (0..names.len()).find(|&column| is_spare(column) && has_numbers(column)) {
        notes.warn(format!(
            "the numbers in column {} are passed over, so every corridor has length 1",
            column + 1
        ));
    }
    let entry = |(line, cells): &(Line<'a>, Vec<Field<'a>>)| match cells.get(room) {
        Some(vertex) if vertex.text == "-" => Err(line.fault(vertex.raw, "is no room's name")),
        // A delimited row may end in blanks, and so seem short.
        Some(vertex)
            if cells.len() == names.len() || cells.len() < names.len() && separator != Separator::Gaps =>
        {
            Ok(Entry {
                line: *line,
                vertex: vertex.clone(),
                neighbours: neighbours(cells),
                joint: Joint::Colon,
            })
        }
        _ => Err(error!(Input, "this row has {} fields for {} columns", cells.len(), names.len())
            .on_line(line.number)),
    };
    Some(rows.iter().map(entry).collect())
}
