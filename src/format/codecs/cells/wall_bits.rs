//! A hex digit for each cell: north 1, east 2, south 4, west 8. The start and the end may follow as `x,y`,
//! and then a route in the letters NESW, which is not needed and is passed over.

use std::cmp::Ordering;
use std::io::Write;

use super::walls::{Built, HEX_DIGITS, build, walls_of};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Layout, Maze, Position, Shape};
use crate::search::{Search, Solver};
use crate::text::plain::{Line, after_titles};
use crate::text::sheet::HIGHEST_TILE;

/// Detection looks at the digits in this many rows and columns.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_COLUMNS: usize = 256;
/// So many different digits, in a file of so many rows, can be nothing else.
const TELLING_DIGITS: u32 = 9;
const TELLING_ROWS: usize = 3;
/// The start, the end and the route.
const TRAILER_LINES: usize = 3;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |source| Fit::Evident.when(recognise(source)),
    read: Some(read),
    write: Writer::Cells(
        write,
        Holds { marks: MarkRoom::OneCellEach, ..Holds::walls_only(Conventions::Plain) },
    ),
};

fn rows<'a>(source: &Source<'a>) -> impl Iterator<Item = Line<'a>> + Clone {
    let trimmed = after_titles(source.text).map(|line| Line { text: line.text.trim(), ..line });
    trimmed.take_while(|line| line.text.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn built(rows: &[Line<'_>]) -> Result<Built> {
    let width = rows.first().ok_or_else(|| error!(Input, "expected rows of hex digits"))?.text.len();
    if let Some(row) = rows.iter().find(|row| row.text.len() != width) {
        return Err(error!(Input, "this row has {} cells where the first has {width}", row.text.len())
            .on_line(row.number));
    }
    let digit = |(row, column): (usize, usize)| {
        char::from(rows[row].text.as_bytes()[column]).to_digit(16).map(|digit| digit as u8)
    };
    Ok(build(Layout::cells(Shape::Square, width, rows.len())?, digit))
}

fn recognise(source: &Source<'_>) -> bool {
    let sample = rows(source).take(SAMPLE_ROWS).flat_map(|row| row.text.chars().take(SAMPLE_COLUMNS));
    // A bit for each digit that occurs.
    let seen = sample.filter_map(|digit| digit.to_digit(16)).fold(0_u16, |seen, digit| seen | 1 << digit);
    let are_all_tiles = seen >> (HIGHEST_TILE + 1) == 0;
    if source.hints.wall.is_some() || are_all_tiles {
        return false;
    }
    let rows: Vec<Line<'_>> = rows(source).collect();
    if seen.count_ones() >= TELLING_DIGITS && rows.len() >= TELLING_ROWS {
        return true;
    }
    // A few digits could be anything, so they must make sense as cells, with nothing after them but the ends.
    let trailer: Vec<Line<'_>> = after_titles(source.text).skip(rows.len()).take(TRAILER_LINES + 1).collect();
    let is_position = |line: &Line<'_>| line.integers(2).is_some_and(|pair| pair.len() == 2);
    let has_sound_trailer = trailer.first().is_none_or(|line| {
        // One row before pairs of numbers may be a count before a list of edges.
        is_position(line) && (rows.len() > 1 || line.text.contains(',') && trailer.len() <= TRAILER_LINES)
    });
    has_sound_trailer && built(&rows).is_ok_and(|built| built.is_convincing())
}

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let rows: Vec<Line<'_>> = rows(source).collect();
    let trailer: Vec<Line<'_>> = after_titles(source.text).skip(rows.len()).take(2).collect();
    let mut maze = built(&rows)?.strictly(|error, (row, column)| error.at((rows[row].number, column + 1)))?;
    let mut spots =
        trailer.iter().zip(["start", "end"]).map(|(line, role)| match line.integers(2).as_deref() {
            Some(&[x, y]) => maze
                .spot_at((y, x), role)
                .map_err(|_| line.fault(line.text, "is outside the maze; x comes before y")),
            _ => Err(line.fault(line.text, &format!("is neither a row of hex digits nor the {role} as x,y"))),
        });
    let (start, end) = (spots.next().transpose()?, spots.next().transpose()?);
    (maze.start, maze.ends) = (start, Vec::from_iter(end));
    Ok(Draft::new(maze, Conventions::Plain))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    for row in 0..maze.height() {
        let digits = (0..maze.width()).map(|column| HEX_DIGITS[usize::from(walls_of(maze, (row, column)))]);
        out.write_all(&digits.chain([b'\n']).collect::<Vec<_>>())?;
    }
    let Some(((start_y, start_x), (end_y, end_x))) = maze.start().zip(maze.ends().next()) else {
        return Ok(());
    };
    let path: Vec<Position> =
        Solver::new().algorithm(Search::BreadthFirst).solve(maze)?.positions().collect();
    let route: String = path.windows(2).map(|step| compass_letter(step[0], step[1])).collect();
    Ok(writeln!(out, "\n{start_x},{start_y}\n{end_x},{end_y}\n{route}")?)
}

fn compass_letter(from: Position, to: Position) -> char {
    match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
        (Ordering::Less, _) => 'N',
        (Ordering::Greater, _) => 'S',
        (_, Ordering::Less) => 'W',
        _ => 'E',
    }
}
