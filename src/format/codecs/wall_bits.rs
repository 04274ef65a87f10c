//! A hex digit for each cell: north 1, east 2, south 4, west 8. The start and the end may follow as `x,y`,
//! and then a route in the letters NESW, which is not needed and is passed over.

use std::io::Write;

use crate::error::{Notes, Result, error};
use crate::format::cell_walls::{Built, build, walls_of};
use crate::format::codec::{Codec, Holds, MarkRoom, Writer};
use crate::format::source::{Custom, Draft, Source};
use crate::format::text::{Line, after_titles};
use crate::maze::{Layout, Maze, Shape};
use crate::search::{Search, Solver};

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise,
    read: Some(read),
    write: Writer::Cells(write, Holds { marks: MarkRoom::OneCellEach, ..Holds::walls_only(Custom::Plain) }),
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
    let digits = || {
        rows(source)
            .take(64)
            .flat_map(|row| row.text.chars().take(256))
            .filter_map(|digit| digit.to_digit(16))
    };
    let seen = digits().fold(0_u16, |seen, digit| seen | 1 << digit);
    let is_whole = || {
        after_titles(source.text).nth(rows(source).count()).is_none_or(|next| {
            next.integers(2).is_some_and(|pair| pair.len() == 2) && rows(source).count() > 1
                || next.text.contains(',')
                    && next.tokens().count() == 2
                    && after_titles(source.text).count() <= rows(source).count() + 3
        })
    };
    let is_sound = || {
        built(&rows(source).collect::<Vec<_>>())
            .is_ok_and(|built| built.is_plausible() && super::maz::has_border(&built.maze))
    };
    let is_varied = seen.count_ones() >= 9 && rows(source).take(3).count() == 3;
    source.hints.wall.is_none() && seen >> 4 != 0 && (is_varied || is_whole() && is_sound())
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
    Ok(Draft::new(maze, Custom::Plain))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    for row in 0..maze.height() {
        let digits =
            (0..maze.width()).map(|column| b"0123456789ABCDEF"[usize::from(walls_of(maze, (row, column)))]);
        out.write_all(&digits.chain([b'\n']).collect::<Vec<_>>())?;
    }
    if let Some((start, end)) = maze.start().zip(maze.ends().next()) {
        let path: Vec<_> = Solver::new().algorithm(Search::BreadthFirst).solve(maze)?.positions().collect();
        let letter = |pair: &[(usize, usize)]| {
            [['W', 'E'], ['N', 'S']][usize::from(pair[0].0 != pair[1].0)][usize::from(pair[0] < pair[1])]
        };
        writeln!(
            out,
            "\n{},{}\n{},{}\n{}",
            start.1,
            start.0,
            end.1,
            end.0,
            path.windows(2).map(letter).collect::<String>()
        )?;
    }
    Ok(())
}
