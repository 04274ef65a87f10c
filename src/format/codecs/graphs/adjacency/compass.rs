//! A table of rooms, with a column for the neighbour in each direction.

use std::collections::HashSet;

use super::lines::{Entry, Joint};
use crate::error::{Result, error};
use crate::format::codecs::graphs::listed::SAMPLE;
use crate::text::plain::Line;
use crate::text::table::{Field, Separator};

const DIRECTIONS: [&str; 22] = [
    "north",
    "south",
    "east",
    "west",
    "n",
    "s",
    "e",
    "w",
    "up",
    "down",
    "left",
    "right",
    "u",
    "d",
    "northeast",
    "northwest",
    "southeast",
    "southwest",
    "ne",
    "nw",
    "se",
    "sw",
];
/// Fewer columns than this may have such names by chance.
const LEAST_DIRECTIONS: usize = 4;
/// These mean no neighbour, unless a room is so named.
const NOWHERE: [&str; 12] = ["", "-", "--", "0", "-1", "x", "na", "n/a", "nan", "none", "null", "wall"];

/// Nothing if this is no such table.
pub(super) fn entries<'a>(lines: &[Line<'a>]) -> Option<Result<Vec<Entry<'a>>>> {
    let separator = Separator::of(lines.iter().take(SAMPLE).map(|line| line.text));
    let (header, lines) = lines.split_first()?;
    let heads: Vec<String> =
        separator.split(header.text).iter().map(|head| head.text.to_lowercase()).collect();
    let columns: Vec<usize> =
        (1..heads.len()).filter(|&column| DIRECTIONS.contains(&&*heads[column])).collect();
    if columns.len() < LEAST_DIRECTIONS || DIRECTIONS.contains(&&*heads[0]) {
        return None;
    }
    // pandas and R put the rows' numbers first.
    let room = usize::from(heads[0].is_empty() && columns[0] > 1);
    let rows: Vec<_> = lines.iter().map(|&line| (line, separator.split(line.text))).collect();
    let rooms: HashSet<&str> = rows.iter().filter_map(|(_, cells)| Some(&*cells.get(room)?.text)).collect();
    let neighbour = |cell: &Field<'a>| {
        // pandas turns a column of whole numbers into 4.0 and the like if it has a blank.
        let whole = cell.raw.strip_suffix(".0").filter(|_| !rooms.contains(cell.raw)).map(Field::new);
        let cell = whole.unwrap_or_else(|| cell.clone());
        (rooms.contains(&*cell.text) || !NOWHERE.contains(&&*cell.text.to_lowercase()))
            .then_some((cell, None))
    };
    let neighbours = |cells: &[Field<'a>]| -> Vec<_> {
        columns.iter().filter_map(|&column| neighbour(cells.get(column)?)).collect()
    };
    // Cells of 0 and 1 say where the walls are, and a matrix has its columns' names before its rows.
    let named: HashSet<_> =
        rows.iter().flat_map(|(_, cells)| neighbours(cells)).map(|(cell, _)| cell.text).collect();
    let is_matrix = rooms.iter().all(|name| heads.contains(&name.to_lowercase()));
    if is_matrix
        || named.iter().all(|name| ["0", "1"].contains(&&**name))
        || !named.iter().any(|name| rooms.contains(&**name))
    {
        return None;
    }
    let entry = |(line, cells): &(Line<'a>, Vec<Field<'a>>)| match cells.get(room) {
        Some(vertex)
            if cells.len() == heads.len() || cells.len() < heads.len() && separator != Separator::Gaps =>
        {
            Ok(Entry {
                line: *line,
                vertex: vertex.clone(),
                neighbours: neighbours(cells),
                joint: Joint::Colon,
            })
        }
        _ => Err(error!(Input, "this row has {} fields for {} columns", cells.len(), heads.len())
            .on_line(line.number)),
    };
    Some(rows.iter().map(entry).collect())
}
