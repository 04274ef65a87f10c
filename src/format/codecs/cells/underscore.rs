//! Square cells with one line a row: `_` is a cell's south wall and `|` its west wall.

use std::io::Write;
use std::ops::RangeInclusive;

use super::walls::{build, walls_of};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{EAST, Layout, Maze, NORTH, SOUTH, Shape, WEST};
use crate::text::plain::{self, Line, after_titles, has_word, margins};

/// Detection looks at this many lines.
const SAMPLE: usize = 8;
/// How many characters wide a cell may be, with its bar.
const PITCHES: RangeInclusive<usize> = 2..=5;
/// One long line must not turn a few bytes into a huge maze.
const MOST_CELLS_PER_BYTE: usize = 4;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &[],
    recognise,
    read: Some(read),
    write: Writer::Cells(write, Holds::walls_only(Conventions::Plain)),
};

fn drawing<'a>(source: &Source<'a>) -> impl Iterator<Item = Line<'a>> + Clone {
    after_titles(source.text).take_while(|line| !has_word(line.text))
}

fn is_stroke(symbol: char) -> bool {
    " _|.\t".contains(symbol)
}

/// Whether a line has more walls than anything else.
fn is_like_row(line: &Line<'_>) -> bool {
    let strokes = line.text.matches(['_', '|']).count();
    strokes > 1 && strokes >= line.text.matches(|symbol| !is_stroke(symbol)).count() && !line.is_comment()
}

fn recognise(source: &Source<'_>) -> Fit {
    let head = drawing(source).take(SAMPLE);
    // A single row that is open at both ends has no bar.
    let has_bars = head.clone().any(|line| line.text.contains('|')) || head.clone().count() == 2;
    let is_clean = head.clone().take(2).all(|line| line.text.chars().all(is_stroke)) && head.count() > 1;
    let rows = after_titles(source.text).take(SAMPLE);
    let is_barred = |line: &Line<'_>| is_like_row(line) && line.text.contains('|') && line.text.contains('_');
    match source.hints.wall {
        None if !source.text.contains('_') => Fit::No,
        None if has_bars && is_clean => Fit::Evident,
        _ if 2 * rows.clone().filter(is_barred).count() <= rows.count() => Fit::No,
        None => Fit::Plausible,
        Some(_) => Fit::Conceivable,
    }
}

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let mut lines: Vec<Line<'_>> = drawing(source).collect();
    let skipped = margins(source.text, lines.iter().map(|line| line.number), is_like_row)?;
    for line in &lines {
        if let Some(stray) = line.text.matches(|symbol| !is_stroke(symbol) && symbol != '*').next() {
            return Err(
                line.fault(stray, "is neither _ nor |, and this format has no marks; use `start` and `end`")
            );
        }
    }
    // The top wall of a single column is blank if it is the entrance.
    if let Some(first) = lines.first().filter(|line| line.text.contains('|')) {
        let is_above = |line: &Line<'_>| line.number + 1 == first.number && line.text.contains('_');
        if let Some(top) = plain::lines(source.text).find(is_above) {
            return Err(error!(Input, "this looks like the top wall, but is damaged").on_line(top.number));
        }
        lines.insert(0, Line { number: 0, text: "" });
    }
    let places = |wanted: u8| {
        lines.iter().flat_map(move |line| {
            line.text.bytes().enumerate().filter(move |&(_, byte)| byte == wanted).map(|(at, _)| at)
        })
    };
    let (first_floor, last_floor) = (places(b'_').min().unwrap_or(1), places(b'_').max().unwrap_or(1));
    // Without a bar on the west side, the maze begins just before its first underscore.
    let left = places(b'|').min().filter(|&bar| bar <= first_floor).unwrap_or(first_floor.saturating_sub(1));
    let fits = |pitch: &usize| places(b'|').all(|bar| (bar - left) % pitch == 0);
    let pitch = PITCHES.into_iter().find(fits).ok_or_else(|| {
        error!(Input, "the bars do not line up as cells; `wall` takes each character as a tile")
    })?;
    let width = (places(b'|').max().unwrap_or(0).max(last_floor) - left).div_ceil(pitch);
    let height = lines.len().saturating_sub(1);
    if width.saturating_mul(height) > MOST_CELLS_PER_BYTE * source.text.len() {
        return Err(error!(Input, "the rows differ too much in length to be one maze"));
    }
    let has =
        |line: usize, at: usize, symbol: u8| u8::from(lines[line].text.as_bytes().get(at) == Some(&symbol));
    let walls = |(row, column): (usize, usize)| {
        // The first line is the top wall, so a row is on the line after its number, under its north walls.
        let x = left + pitch * column;
        Some(
            has(row, x + 1, b'_') << NORTH
                | has(row + 1, x + pitch, b'|') << EAST
                | has(row + 1, x + 1, b'_') << SOUTH
                | has(row + 1, x, b'|') << WEST,
        )
    };
    let maze = build(Layout::cells(Shape::Square, width, height)?, walls).maze;
    Ok(Draft { skipped, ..Draft::new(maze, Conventions::Plain) })
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let stroke =
        |position, side: usize, symbol| if walls_of(maze, position) >> side & 1 == 1 { symbol } else { ' ' };
    let columns = || 0..maze.width();
    writeln!(
        out,
        "{}",
        columns().flat_map(|column| [' ', stroke((0, column), NORTH, '_')]).collect::<String>()
    )?;
    for row in 0..maze.height() {
        let mut line: String = columns()
            .flat_map(|column| [stroke((row, column), WEST, '|'), stroke((row, column), SOUTH, '_')])
            .collect();
        line.push(stroke((row, maze.width() - 1), EAST, '|'));
        // A row with no wall at all must not pass for a blank line.
        writeln!(out, "{}", if line.trim().is_empty() { line.replacen("  ", " .", 1) } else { line })?;
    }
    Ok(())
}
