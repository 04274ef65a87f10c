//! The mms simulator's text: `X Y N E S W` for each cell, with y counted from the bottom and 1 for a wall.

use std::io::Write;

use super::walls::{Built, arrange, build, walls_of};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Layout, Maze, Position, Shape};
use crate::text::plain::{Line, after_titles};
use crate::text::sheet::HIGHEST_TILE;

/// Detection looks at this many lines.
const SAMPLE: usize = 12;
/// So few lines agree on their walls by chance.
const MOST_AMBIGUOUS_CELLS: usize = 2;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["num"],
    recognise: |source| Fit::Evident.when(recognise(source)),
    read: Some(read),
    write: Writer::Cells(write, Holds::walls_only(Conventions::Micromouse)),
};

fn cell(line: Line<'_>) -> Option<(usize, Position, u8)> {
    let [x, y, north @ 0..2, east @ 0..2, south @ 0..2, west @ 0..2] = line.integers(6)?[..] else {
        return None;
    };
    Some((line.number, (y, x), (north | east << 1 | south << 2 | west << 3) as u8))
}

fn recognise(source: &Source<'_>) -> bool {
    let Some(head) = after_titles(source.text).take(SAMPLE).map(cell).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let has_large_coordinates =
        head.len() == SAMPLE && head.iter().any(|&(_, (y, x), _)| y.max(x) > usize::from(HIGHEST_TILE));
    // Small coordinates look like tiles, so the whole must then make sense as cells.
    let is_sound = || built(source.text).is_ok_and(|built| built.is_undisputed() && built.is_convincing());
    has_large_coordinates || source.hints.wall.is_none() && is_sound()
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
        return Err(error!(
            Ambiguous,
            "this could be a grid six tiles wide or a list of cells; say which with `from: grid` or `from: num`"
        ));
    }
    Ok(Draft::new(maze, Conventions::Micromouse))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    for (x, y) in (0..maze.width()).flat_map(|x| (0..maze.height()).map(move |y| (x, y))) {
        let [north, east, south, west] =
            [0, 1, 2, 3].map(|side| walls_of(maze, (maze.height() - 1 - y, x)) >> side & 1);
        writeln!(out, "{x} {y} {north} {east} {south} {west}")?;
    }
    Ok(())
}
