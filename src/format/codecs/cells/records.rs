//! A line for each cell, with its coordinates and its sides: under a header, as `name=value`, or as six numbers.

use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::codecs::documents::{cells_of, names_a_side};
use crate::format::codecs::graphs::adjacency::is_table_of_rooms;
use crate::format::source::{Draft, Source};
use crate::memory::Appetite;
use crate::puzzle::Puzzle;
use crate::text::plain::{Line, content, margins};
use crate::text::tree::{Entry, Tree};

/// The lines are held as a tree, which takes many times their bytes.
const APPETITE: Appetite = Appetite::per_byte(96);
/// Without a header, a larger file is not tried.
const MOST_BYTES: usize = 1 << 21;
/// A header is among this many lines at the top.
const HEADER_LINES: usize = 8;
/// A wider header may be that of a matrix whose vertices are the letters of the alphabet.
const MOST_COLUMNS: usize = 12;
const AXES: [&str; 4] = ["x", "y", "row", "col"];
/// Two coordinates and four sides.
const LEAST_FIELDS: usize = 6;
/// In fewer lines without a header than this, neighbours may agree by chance.
const LEAST_CELLS: usize = 9;

/// Nothing unless a header says that these are cells, or the walls that the lines give make sense.
pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Option<Result<Draft>> {
    if source.hints.wall.is_some() {
        return None;
    }
    match content(source.text).take(HEADER_LINES).find(is_header) {
        Some(_) if is_table_of_rooms(source.text) => None,
        Some(header) => Some(read_table(header, source, notes)),
        None if source.text.len() > MOST_BYTES => None,
        None => read_bare(source, notes).map(Ok),
    }
}

fn is_header(line: &Line<'_>) -> bool {
    let keys: Vec<Box<str>> = line.tokens().take(MOST_COLUMNS + 1).map(key).collect();
    let has = |names: [&str; 2]| keys.iter().any(|key| names.contains(&&**key));
    has(["x", "col"])
        && has(["y", "row"])
        && keys.iter().filter(|key| names_a_side(key)).count() == 4
        && keys.len() <= MOST_COLUMNS
}

fn read_table(header: Line<'_>, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    APPETITE.check(source.text)?;
    let lines = content(source.text).skip_while(|line| line.number < header.number);
    let keys: Vec<Box<str>> = header.tokens().map(key).collect();
    let cells = lines.clone().skip(1).map(|line| under_header(&keys, line)).collect::<Result<_>>()?;
    let is_unread = |name: &&str| !AXES.contains(&&*key(name)) && !names_a_side(&key(name));
    let unread = first_few(header.tokens().filter(is_unread).map(quoted));
    if !unread.is_empty() {
        notes.warn(format!(
            "these columns are no coordinates and no sides, and may bear on the route: {unread}"
        ));
    }
    let skipped = margins(source.text, lines.map(|line| line.number), |_| false)?;
    Ok(Draft { skipped, ..whole_maze(cells, source, notes)? })
}

fn read_bare(source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    let all = content(source.text);
    let has_size = all.clone().next()?.integers(2).is_some();
    let lines = all.clone().skip(usize::from(has_size));
    let top = lines.clone().next().filter(|top| top.tokens().nth(LEAST_FIELDS - 1).is_some())?;
    let is_numbers = !top.text.contains('=');
    // `num` has no size, and counts from 0.
    let is_num = |line: &Line<'_>| !has_size && line.tokens().take(2).any(|number| number == "0");
    let cell = |line| if is_numbers { of_numbers(line).filter(|_| !is_num(&line)) } else { of_pairs(line) };
    let cells = lines.map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= LEAST_CELLS)?;
    let mut own_notes = Notes::default();
    let draft = whole_maze(cells, source, &mut own_notes).ok()?;
    notes.extend(own_notes);
    if is_numbers {
        notes
            .warn("each line is taken for x, y and the sides of a cell; nothing says which way the axes run");
    }
    Some(Draft { skipped: margins(source.text, all.map(|line| line.number), |_| false).ok()?, ..draft })
}

/// A cell without a line would be taken for a masked one, so it is an error.
fn whole_maze(cells: Vec<Tree>, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let count = cells.len();
    let is_whole =
        |draft: &Draft| matches!(&draft.puzzle, Puzzle::Maze(maze) if maze.width() * maze.height() == count);
    cells_of(&Tree::List(cells.into()), source.hints, notes)?
        .filter(is_whole)
        .ok_or_else(|| error!(Input, "these {count} cells do not fill a rectangle; each must be listed once"))
}

/// `Xcoordinate` is `x`.
fn key(name: &str) -> Box<str> {
    let name = name.trim_matches('"').to_lowercase().replace("column", "col");
    let stem = ["coordinate", "coord", "pos"].iter().find_map(|ending| name.strip_suffix(ending));
    stem.unwrap_or(&name).trim_end_matches('_').into()
}

/// A spreadsheet may have saved the numbers as floats.
fn value(text: &str) -> Tree {
    let text = text.trim_matches('"');
    Tree::Text(text.strip_suffix(".0").unwrap_or(text).to_owned().into())
}

fn under_header(keys: &[Box<str>], line: Line<'_>) -> Result<Tree> {
    let (columns, values) = (keys.len(), line.tokens().count());
    if columns != values {
        return Err(error!(Input, "this cell has {values} values for {columns} columns").on_line(line.number));
    }
    let entry = |(key, text): (Box<str>, &str)| match (key, value(text)) {
        (key, value) if AXES.contains(&&*key) && value.whole().is_none() => {
            Err(line.fault(text, "is no row or column"))
        }
        entry => Ok(entry),
    };
    keys.iter().cloned().zip(line.tokens()).map(entry).collect::<Result<_>>().map(Tree::Map)
}

fn of_pairs(line: Line<'_>) -> Option<Tree> {
    let entry = |pair: &str| pair.split_once('=').map(|(name, text)| (key(name), value(text)));
    line.tokens().map(entry).collect::<Option<_>>().map(Tree::Map)
}

fn of_numbers(line: Line<'_>) -> Option<Tree> {
    let [x, y, ref flags @ ..] = line.tokens().take(LEAST_FIELDS + 1).collect::<Vec<_>>()[..] else {
        return None;
    };
    let sides = Tree::List(flags.iter().copied().map(value).collect());
    let entries: [Entry; 3] = [(key("x"), value(x)), (key("y"), value(y)), (key("sides"), sides)];
    (flags.len() == 4 && flags.iter().all(|flag| ["0", "1"].contains(flag)))
        .then(|| Tree::Map(entries.into()))
}
