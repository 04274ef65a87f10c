//! A line for each cell, with its coordinates and its sides: under a header, as `name=value`, or as six numbers.

use crate::error::Notes;
use crate::format::codecs::documents::cells_of;
use crate::format::source::{Draft, Source};
use crate::puzzle::Puzzle;
use crate::text::plain::{Line, content, margins};
use crate::text::tree::{Entry, Tree};

/// The lines are held as a tree, which takes some forty times their bytes.
const MOST_BYTES: usize = 1 << 21;
/// Two coordinates and four sides.
const LEAST_FIELDS: usize = 6;
/// In fewer lines of bare numbers than this, neighbours may agree by chance.
const LEAST_CELLS: usize = 9;

/// Nothing unless the walls that the lines give make sense.
pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Option<Draft> {
    if source.hints.wall.is_some() || source.text.len() > MOST_BYTES {
        return None;
    }
    let all = content(source.text);
    let has_size = all.clone().next()?.integers(2).is_some();
    let lines = all.clone().skip(usize::from(has_size));
    let top = lines.clone().next().filter(|top| top.tokens().count() >= LEAST_FIELDS)?;
    let is_numbers = top.integers(LEAST_FIELDS).is_some();
    let cells: Vec<Tree> = if is_numbers {
        // `num` has no size, and counts from 0.
        let is_num = |line: &Line<'_>| !has_size && line.tokens().take(2).any(|number| number == "0");
        lines.map(|line| of_numbers(line).filter(|_| !is_num(&line))).collect::<Option<_>>()?
    } else if top.text.contains('=') {
        lines.map(of_pairs).collect::<Option<_>>()?
    } else {
        let has_column = |names: [&str; 2]| top.tokens().any(|name| names.contains(&&*key(name)));
        (has_column(["x", "col"]) && has_column(["y", "row"])).then_some(())?;
        lines.skip(1).map(|line| under_header(top, line)).collect::<Option<_>>()?
    };
    let (count, mut own_notes) = (cells.len(), Notes::default());
    let draft = cells_of(&Tree::List(cells.into()), source.hints, &mut own_notes)?;
    // A cell without a line would be taken for a masked one.
    let is_whole = matches!(&draft.puzzle, Puzzle::Maze(maze) if maze.width() * maze.height() == count);
    (is_whole && (count >= LEAST_CELLS || !is_numbers)).then_some(())?;
    notes.extend(own_notes);
    if is_numbers {
        notes
            .warn("each line is taken for x, y and the sides of a cell; nothing says which way the axes run");
    }
    Some(Draft { skipped: margins(source.text, all.map(|line| line.number), |_| false).ok()?, ..draft })
}

/// `Xcoordinate` is `x`.
fn key(name: &str) -> Box<str> {
    let name = name.trim_matches('"').to_lowercase().replace("column", "col");
    let stem = ["coordinate", "coord", "pos"].iter().find_map(|ending| name.strip_suffix(ending));
    stem.unwrap_or(&name).trim_end_matches('_').into()
}

fn value(text: &str) -> Tree {
    Tree::Text(text.trim_matches('"').to_owned().into())
}

fn under_header(header: Line<'_>, line: Line<'_>) -> Option<Tree> {
    let entries = header.tokens().map(key).zip(line.tokens().map(value));
    (header.tokens().count() == line.tokens().count()).then(|| Tree::Map(entries.collect()))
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
