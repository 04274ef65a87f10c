//! A hex digit for each cell: north 1, east 2, south 4, west 8. The start and the end may follow as `x,y`,
//! and then a route in the letters NESW, which is only checked.

use std::cmp::Ordering;
use std::io::Write;

use super::walls::{Built, HEX_DIGITS, build, walls_of};
use super::{records, wall_numbers};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{Layout, Maze, Position, Shape, Spot};
use crate::search::{Search, Solver};
use crate::text::plain::{Line, after_titles, has_word, integer, margins};
use crate::text::sheet::HIGHEST_TILE;

/// Detection looks at the digits in this many rows and columns.
const SAMPLE_ROWS: usize = 64;
const SAMPLE_COLUMNS: usize = 256;
/// So many different digits, in a file of so many rows, can be nothing else.
const TELLING_DIGITS: u32 = 9;
const TELLING_ROWS: usize = 3;
/// The start, the end and the route.
const TRAILER_LINES: usize = 3;
const START_LABELS: [&str; 3] = ["start", "entry", "entrance"];
const END_LABELS: [&str; 4] = ["end", "exit", "goal", "finish"];
/// A line of digits with at most this many other characters is a damaged row.
const MOST_SLIPS: usize = 5;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &[],
    recognise,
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

/// The forms that are only read.
fn read_kin(source: &Source<'_>, notes: &mut Notes) -> Option<Result<Draft>> {
    wall_numbers::read(source, notes).map(Ok).or_else(|| records::read(source, notes))
}

fn recognise(source: &Source<'_>) -> Fit {
    if read_kin(source, &mut Notes::default()).is_some() {
        return Fit::Signed;
    }
    let sample = rows(source).take(SAMPLE_ROWS).flat_map(|row| row.text.chars().take(SAMPLE_COLUMNS));
    // A bit for each digit that occurs.
    let seen = sample.filter_map(|digit| digit.to_digit(16)).fold(0_u16, |seen, digit| seen | 1 << digit);
    let are_all_tiles = seen >> (HIGHEST_TILE + 1) == 0;
    if source.hints.wall.is_some() || are_all_tiles {
        return Fit::No;
    }
    let rows: Vec<Line<'_>> = rows(source).collect();
    let built = built(&rows);
    // Walls that all agree, and then `x,y`, are no list of vertices and edges.
    let next = after_titles(source.text).nth(rows.len());
    let has_start = next.is_some_and(|line| line.text.contains(',') && position(&line).is_some());
    if has_start
        && rows.len() > 1
        && built.as_ref().is_ok_and(|built| built.is_undisputed() && built.is_convincing())
    {
        return Fit::Signed;
    }
    if seen.count_ones() >= TELLING_DIGITS && rows.len() >= TELLING_ROWS {
        // Decimal digits that disagree as walls are something else, such as costs.
        let is_decimal = seen >> 10 == 0 && built.is_ok_and(|built| !built.is_plausible());
        return if is_decimal { Fit::Conceivable } else { Fit::Evident };
    }
    // A few digits could be anything, so they must make sense as cells, with nothing after them but the ends.
    let trailer: Vec<Line<'_>> = after_titles(source.text).skip(rows.len()).take(TRAILER_LINES + 1).collect();
    let has_sound_trailer = trailer.first().is_none_or(|line| match position(line) {
        // One row before pairs of numbers may be a count before a list of edges.
        Some(_) => rows.len() > 1 || line.text.contains(',') && trailer.len() <= TRAILER_LINES,
        None => rows.len() > 1 && has_word(line.text),
    });
    match built {
        Ok(built) if has_sound_trailer && built.is_convincing() => Fit::Evident,
        Ok(_) => Fit::Conceivable,
        Err(_) => Fit::No,
    }
}

/// The first word of a line, in lower case.
fn label(line: &Line<'_>) -> String {
    line.text.trim().chars().take_while(|symbol| symbol.is_alphabetic()).collect::<String>().to_lowercase()
}

/// `x,y`, perhaps in brackets or after a label.
fn position(line: &Line<'_>) -> Option<Position> {
    let label = label(line);
    let is_known = label.is_empty() || START_LABELS.contains(&&*label) || END_LABELS.contains(&&*label);
    let after = line.text.trim().get(label.len()..).filter(|_| is_known)?;
    let mut parts = after.split(|symbol| " \t,;:=()[]\"".contains(symbol)).filter(|part| !part.is_empty());
    let (x, y) = (integer(parts.next()?)?, integer(parts.next()?)?);
    parts.next().is_none().then_some((y, x))
}

/// The sides through which a route leaves its cells.
fn route(line: &Line<'_>) -> Option<Vec<usize>> {
    let letters = line.text.rsplit([':', '=']).next()?.chars();
    let letters = letters.filter(|&symbol| !" \t,'\"[]".contains(symbol));
    letters.map(|letter| "NESW".find(letter)).collect::<Option<Vec<_>>>().filter(|sides| !sides.is_empty())
}

/// Whether a route leads from the start to the end through no wall.
fn is_walkable(maze: &Maze, sides: &[usize]) -> bool {
    let step = |(row, column): Position, &side: &usize| {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][side];
        let next = row.checked_add_signed(down).zip(column.checked_add_signed(right))?;
        maze.neighbours((row, column)).find(|&neighbour| neighbour == next)
    };
    let last = maze.start().and_then(|start| sides.iter().try_fold(start, step));
    last.is_some() && last == maze.ends().next()
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(draft) = read_kin(source, notes) {
        return draft;
    }
    let rows: Vec<Line<'_>> = rows(source).collect();
    let mut maze = built(&rows)?.strictly(|error, (row, column)| error.at((rows[row].number, column + 1)))?;
    let mut own: Vec<usize> = rows.iter().map(|row| row.number).collect();
    let (mut start, mut end): (Option<Spot>, Option<Spot>) = (None, None);
    for line in after_titles(source.text).skip(rows.len()) {
        if let Some(position) = position(&line) {
            let label = label(&line);
            let is_end = END_LABELS.contains(&&*label) || label.is_empty() && start.is_some();
            let (slot, role) = if is_end { (&mut end, "end") } else { (&mut start, "start") };
            let spot = maze.spot_at(position, role);
            let spot = spot.map_err(|_| line.fault(line.text, "is outside the maze; x comes before y"))?;
            if slot.replace(spot).is_some() {
                return Err(line.fault(line.text, &format!("is a second {role}")));
            }
            (maze.start, maze.ends) = (start, Vec::from_iter(end));
        } else if let Some(sides) = route(&line).filter(|_| start.is_some() || end.is_some()) {
            if !is_walkable(&maze, &sides) {
                notes.warn(format!(
                    "the route on line {} does not lead from the start to the end",
                    line.number
                ));
            }
        } else if end.is_some()
            || has_word(line.text) && !line.text.contains(|symbol: char| symbol.is_ascii_digit())
        {
            continue;
        } else {
            let role = if start.is_some() { "end" } else { "start" };
            return Err(
                line.fault(line.text, &format!("is neither a row of hex digits nor the {role} as x,y"))
            );
        }
        own.push(line.number);
    }
    let is_like_row = |line: &Line<'_>| {
        // A title such as "Faded" has small letters where the rows have none.
        let has_small_letters = rows[0].text.contains(char::is_lowercase);
        let is_digit =
            |symbol: char| symbol.is_ascii_hexdigit() && (has_small_letters || !symbol.is_lowercase());
        let digits = line.text.matches(is_digit).count();
        !line.is_comment()
            && digits > 1
            && digits + 1 >= maze.width()
            && digits + MOST_SLIPS >= line.text.trim().len()
    };
    let skipped = margins(source.text, own, is_like_row)?;
    Ok(Draft { skipped, ..Draft::new(maze, Conventions::Plain) })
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
