//! pyamaze's CSV: `"(row, col)",E,W,N,S` for each cell, counted from 1, with 1 for an open side.

use std::io::Write;

use super::walls::{arrange, build, walls_of, warn_if_open};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{EAST, Layout, Maze, NORTH, Port, PortSet, Position, SOUTH, Shape, WEST};
use crate::text::plain::{Line, content, margins, number};

/// The header is among this many lines at the top.
const HEADER_LINES: usize = 8;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &[],
    recognise,
    read: Some(read),
    write: Writer::Cells(write, Holds::walls_only(Conventions::Plain)),
};

fn recognise(source: &Source<'_>) -> Fit {
    let mut head = content(source.text).take(HEADER_LINES);
    if head.clone().any(|line| sides(line).is_some()) {
        return Fit::Signed;
    }
    Fit::Evident.when(head.any(|line| is_like_cell(&line) || is_like_header(line)))
}

/// Whether a line names the cell and its sides, but for one that may be lost.
fn is_like_header(line: Line<'_>) -> bool {
    let has = |name: &str| fields(line).any(|field| field == name);
    has("cell") && ["N", "E", "S", "W"].into_iter().filter(|side| !has(side)).count() <= 1
}

fn is_like_cell(line: &Line<'_>) -> bool {
    line.text.starts_with("\"(") && line.text.contains(")\",") && cell(*line, &[]).is_some()
}

fn fields(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.tokens().map(|token| token.trim_matches(['"', '(', ')'])).filter(|token| !token.is_empty())
}

/// The sides in the order of a header's columns.
fn sides(line: Line<'_>) -> Option<Vec<Port>> {
    let mut fields = fields(line);
    fields.next().filter(|first| first.eq_ignore_ascii_case("cell"))?;
    let side = |name: &str| ["N", "E", "S", "W"].iter().position(|side| side.eq_ignore_ascii_case(name));
    fields
        .map(side)
        .collect::<Option<Vec<_>>>()
        .filter(|sides| sides.len() == 4 && (0..4).all(|side| sides.contains(&side)))
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let mut lines = content(source.text);
    let (header, order) = lines
        .find_map(|line| Some((line.number, sides(line)?)))
        .ok_or_else(|| error!(Input, "pyamaze's header, cell,E,W,N,S, is missing or has other columns"))?;
    let own = std::iter::once(header).chain(lines.clone().map(|line| line.number));
    let skipped = margins(source.text, own, is_like_cell)?;
    let parse = |line: Line<'_>| {
        let (position, walls) = cell(line, &order).ok_or_else(|| {
            error!(Input, "expected \"(row, col)\" counted from 1, then 0 or 1 for each of four sides")
                .on_line(line.number)
        })?;
        Ok((line.number, position, walls))
    };
    let (width, height, walls) = arrange(&lines.map(parse).collect::<Result<Vec<_>>>()?)?;
    let layout = Layout::cells(Shape::Square, width, height)?;
    let built = build(layout, |(row, column)| Some(walls[row * width + column]));
    Ok(Draft { skipped, ..Draft::new(built.leniently(notes), Conventions::Plain) })
}

fn cell(line: Line<'_>, order: &[Port]) -> Option<(Position, PortSet)> {
    // A spreadsheet may have saved the numbers as floats.
    let whole = |field| {
        number(field).filter(|value| value.fract() == 0.0 && *value >= 0.0).map(|value| value as usize)
    };
    let numbers: Vec<usize> = fields(line).map(whole).collect::<Option<_>>()?;
    let [row @ (1..), column @ (1..), ref open @ ..] = numbers[..] else { return None };
    // The file has 1 for an open side, and a set of walls has it for a closed one.
    let walls = order.iter().zip(open).map(|(side, &open)| PortSet::from(open == 0) << side).sum();
    (open.len() == 4 && open.iter().all(|&open| open < 2)).then_some(((row - 1, column - 1), walls))
}

fn write(maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    warn_if_open(maze, "pyamaze", notes);
    writeln!(out, "  cell  ,E,W,N,S")?;
    // pyamaze lists its cells column by column.
    for (row, column) in (0..maze.width()).flat_map(|column| (0..maze.height()).map(move |row| (row, column)))
    {
        let [east, west, north, south] =
            [EAST, WEST, NORTH, SOUTH].map(|side| !walls_of(maze, (row, column)) >> side & 1);
        writeln!(out, "\"({}, {})\",{east},{west},{north},{south}", row + 1, column + 1)?;
    }
    Ok(())
}
