//! The mms simulator's text: `X Y N E S W` for each cell, with y counted from the bottom and 1 for a wall.

use std::collections::HashSet;
use std::io::Write;

use super::walls::{Built, arrange, build, walls_of, warn_if_open};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Layout, Maze, Position, Shape};
use crate::text::plain::{Line, after_titles, margins};

/// Detection looks at this many lines.
const SAMPLE: usize = 12;
/// So few lines agree on their walls by chance.
const MOST_AMBIGUOUS_CELLS: usize = 2;
/// So many different coordinates cannot all be pairs of 0s and 1s, as they would be in a grid.
const TELLING_CELLS: usize = 5;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["num"],
    recognise,
    read: Some(read),
    write: Writer::Cells(write, Holds::walls_only(Conventions::Micromouse)),
};

fn cell(line: Line<'_>) -> Option<(usize, Position, u8)> {
    let [x, y, north @ 0..2, east @ 0..2, south @ 0..2, west @ 0..2] = line.integers(6)?[..] else {
        return None;
    };
    Some((line.number, (y, x), (north | east << 1 | south << 2 | west << 3) as u8))
}

fn recognise(source: &Source<'_>) -> Fit {
    let head: Vec<_> = after_titles(source.text).take(SAMPLE).map(cell).collect();
    let places: Vec<(usize, usize)> = head.iter().flatten().map(|&(_, (y, x), _)| (x, y)).collect();
    // One line may be damaged, or listed twice.
    let different = places.iter().collect::<HashSet<_>>().len();
    if places.is_empty() || different + 1 < head.len() {
        return Fit::No;
    }
    // Small coordinates look like tiles, so the whole must then make sense as cells.
    let is_in_order = places.len() > MOST_AMBIGUOUS_CELLS && places.is_sorted();
    let is_sound = |built: Built| built.is_undisputed() && (is_in_order || built.is_convincing());
    // The first column counts up as a table's index does, but such a table has commas.
    let is_spaced = source.hints.wall.is_none() && !source.text.contains([',', ';', '\t']);
    if is_spaced && is_in_order && head.len() < SAMPLE && built(source.text).is_ok_and(is_sound) {
        return Fit::Signed;
    }
    let is_evident = different >= TELLING_CELLS && places.contains(&(0, 0)) && is_in_order
        || different + 1 >= SAMPLE
        || matches!(source.extension().as_deref(), Some("num" | "maz"))
        || built(source.text).is_ok_and(is_sound);
    let asks_for_tiles = source.hints.wall.is_some() && different + 1 < SAMPLE;
    if is_evident && !asks_for_tiles { Fit::Evident } else { Fit::Conceivable }
}

fn built(text: &str) -> Result<Built> {
    let parse = |line: Line<'_>| {
        cell(line).ok_or_else(|| {
            error!(Input, "expected X Y N E S W, with 0 or 1 for each wall").on_line(line.number)
        })
    };
    let cells: Vec<_> = after_titles(text).map(parse).collect::<Result<_>>()?;
    let (width, height, walls) = arrange(&cells)?;
    let layout = Layout::cells(Shape::Square, width, height)?;
    Ok(build(layout, |(row, column)| Some(walls[(height - 1 - row) * width + column])))
}

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let maze = built(source.text)?.leniently(notes);
    if !source.is_forced && maze.layout.node_count() <= MOST_AMBIGUOUS_CELLS {
        notes.warn(
            "this is read as a list of cells, but it could be six tiles wide; `from: grid` reads it so",
        );
    }
    let skipped = margins(source.text, after_titles(source.text).map(|line| line.number), |_| false)?;
    Ok(Draft { skipped, ..Draft::new(maze, Conventions::Micromouse) })
}

fn write(maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    warn_if_open(maze, "the mms simulator", notes);
    for (x, y) in (0..maze.width()).flat_map(|x| (0..maze.height()).map(move |y| (x, y))) {
        let [north, east, south, west] =
            [0, 1, 2, 3].map(|side| walls_of(maze, (maze.height() - 1 - y, x)) >> side & 1);
        writeln!(out, "{x} {y} {north} {east} {south} {west}")?;
    }
    Ok(())
}
