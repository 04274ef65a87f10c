//! The default tokens of maze-dataset: the passages between cells, the start, the end, and perhaps a path.

use std::io::Write;

use super::walls::build;
use crate::check::{PATH_END, PATH_START, TARGET_END};
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::{EAST, Layout, Maze, NORTH, PortSet, Position, SOUTH, Shape, Spot, WEST};
use crate::search::{Method, Search, Solver};
use crate::text::hints::position_named;
use crate::text::plain::{Line, lines, margins};

pub(in crate::format) const OPENING: &str = "<ADJLIST_START>";
const PASSAGES: [&str; 2] = [OPENING, "<ADJLIST_END>"];
const ORIGIN: [&str; 2] = ["<ORIGIN_START>", "<ORIGIN_END>"];
const TARGET: [&str; 2] = ["<TARGET_START>", TARGET_END];
const PATH: [&str; 2] = [PATH_START, PATH_END];
const CONNECTOR: &str = "<-->";
const PADDING: &str = "<PADDING>";

/// Detection looks at this many bytes.
const SAMPLE: usize = 4096;
/// One passage far from the corner must not be able to ask for a huge maze.
const MOST_CELLS_PER_BYTE: usize = 100;
const ALL_WALLS: PortSet = 0b1111;

pub(in crate::format) const HOLDS: Holds =
    Holds { marks: MarkRoom::Always, masks: false, conventions: Conventions::Plain };

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["tokens"],
    recognise,
    read: Some(read),
    write: Writer::Cells(|maze, out, notes| write(maze, None, out, notes), HOLDS),
};

fn recognise(source: &Source<'_>) -> Fit {
    let head = &source.text[..source.text.floor_char_boundary(SAMPLE)];
    Fit::Signed.when(PASSAGES.iter().any(|marker| head.contains(marker)))
}

/// Whether a line has any token at all, and so is no title or note.
pub(in crate::format) fn has_tokens(line: &Line<'_>) -> bool {
    [CONNECTOR, "_START>", "_END>"].iter().any(|token| line.text.contains(token))
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    line: Line<'a>,
}

impl Token<'_> {
    fn cell(self) -> Result<Position> {
        let cell =
            position_named(self.text).filter(|_| self.text.starts_with('(') && self.text.ends_with(')'));
        cell.ok_or_else(|| self.line.fault(self.text, "is not a cell such as (0,1)"))
    }
}

/// The tokens in the `rest` of a line, which may be printed as a list of strings. A cell may have spaces in it.
fn split<'a>(line: Line<'a>, mut rest: &'a str) -> impl Iterator<Item = Token<'a>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",'\"[]".contains(symbol);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let length = match rest.chars().next()? {
            '<' => rest.find('>').map(|last| last + 1),
            '(' => rest.find(')').map(|last| last + 1),
            ';' => Some(1),
            _ => rest.find(is_gap),
        };
        let text;
        (text, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(Token { text, line })
    })
}

/// Takes a part that stands between two markers off the front, if it is there.
fn part<'t, 'a>(rest: &mut &'t [Token<'a>], [open, close]: [&str; 2]) -> Result<&'t [Token<'a>]> {
    let Some((first, inside)) = rest.split_first().filter(|(first, _)| first.text == open) else {
        return Ok(&[]);
    };
    let length = match inside.iter().position(|token| token.text == close) {
        Some(length) => length,
        // A prompt stops where the model is to go on.
        None if open == PATH_START => inside.len(),
        None => return Err(first.line.fault(first.text, &format!("has no {close}"))),
    };
    *rest = inside.get(length + 1..).unwrap_or_default();
    Ok(&inside[..length])
}

/// Its two cells, in reading order.
fn passage(tokens: &[Token<'_>]) -> Result<[Position; 2]> {
    let [one, Token { text: CONNECTOR, .. }, other] = *tokens else {
        let Token { text, line } = tokens[0];
        return Err(
            line.fault(text, "begins no passage such as (0,0) <--> (0,1) ; only the default tokens are read")
        );
    };
    let mut cells = [one.cell()?, other.cell()?];
    cells.sort_unstable();
    if cells[0].0.abs_diff(cells[1].0).saturating_add(cells[0].1.abs_diff(cells[1].1)) != 1 {
        return Err(other.line.fault(other.text, &format!("is no neighbour of {}", one.text)));
    }
    Ok(cells)
}

/// The width and the height that reach to these cells.
fn extent(cells: impl Iterator<Item = Position>) -> (usize, usize) {
    cells.fold((1, 1), |(width, height), (row, column)| {
        (width.max(column.saturating_add(1)), height.max(row.saturating_add(1)))
    })
}

fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let mut own: Vec<Line<'_>> = lines(source.text).skip_while(|line| !has_tokens(line)).collect();
    own.truncate(own.iter().rposition(has_tokens).map_or(0, |last| last + 1));
    let skipped = margins(source.text, own.iter().map(|line| line.number), |_| false)?;
    let Some((&first, label)) = own.first().and_then(|first| Some((first, first.text.find(OPENING)?))) else {
        let error = error!(Input, "tokens begin with {OPENING}");
        return Err(error.on_line(own.first().map_or(1, |line| line.number)));
    };
    let label = if has_tokens(&Line { text: &first.text[..label], ..first }) { 0 } else { label };
    let tokens =
        split(first, &first.text[label..]).chain(own[1..].iter().flat_map(|&line| split(line, line.text)));
    let tokens: Vec<Token<'_>> = tokens.filter(|token| token.text != PADDING).collect();

    let rest = &mut &tokens[..];
    let [listed, origin, target, path] =
        [part(rest, PASSAGES)?, part(rest, ORIGIN)?, part(rest, TARGET)?, part(rest, PATH)?];
    if let Some(stray) = rest.first().or(origin.get(1)) {
        return Err(stray
            .line
            .fault(stray.text, "is out of place; a maze has passages, an origin, a target and a path"));
    }
    let listed = listed.split(|token| token.text == ";").filter(|tokens| !tokens.is_empty());
    let passages: Vec<[Position; 2]> = listed.map(passage).collect::<Result<_>>()?;
    path.iter().try_for_each(|token| token.cell().map(drop))?;
    // One way to tokenize leaves the target to the path.
    let target = if target.is_empty() { &path[path.len().saturating_sub(1)..] } else { target };
    if !origin.is_empty() && target.is_empty() && source.hints.ends.is_empty() {
        notes.warn("these tokens have an origin and no target, so they may be cut short");
    }

    // The tokens give no size. maze-dataset takes the least square, so an end may be anywhere in that.
    let (width, height) = extent(passages.iter().map(|&[_, far]| far));
    let inside = |token: &Token<'_>| match token.cell()? {
        (row, column) if row.max(column) < width.max(height) => Ok((row, column)),
        _ => Err(token.line.fault(token.text, "is outside the maze")),
    };
    let (start, ends) =
        (origin.first().map(inside).transpose()?, target.iter().map(inside).collect::<Result<Vec<_>>>()?);
    let (width, height) = extent(ends.iter().copied().chain(start).chain([(height - 1, width - 1)]));
    if width.saturating_mul(height) > MOST_CELLS_PER_BYTE * source.text.len() {
        return Err(error!(Input, "these few passages cannot be a maze of {width}x{height}"));
    }
    let mut maze = carved(width, height, &passages)?;
    let spot = |cell| Spot::on(maze.topology().node(cell));
    let (start, ends) = (start.map(spot), ends.into_iter().map(spot).collect());
    maze.start = start;
    maze.set_ends(ends);
    let dropped = (!path.is_empty()).then(|| "the path among the tokens is not kept".to_owned());
    Ok(Draft { skipped, dropped, ..Draft::new(maze, Conventions::Plain) })
}

fn carved(width: usize, height: usize, passages: &[[Position; 2]]) -> Result<Maze> {
    let layout = Layout::cells(Shape::Square, width, height)?;
    let mut walls = vec![ALL_WALLS; width * height];
    for &[near, far] in passages {
        let sides = if near.0 == far.0 { [EAST, WEST] } else { [SOUTH, NORTH] };
        for ((row, column), side) in [near, far].into_iter().zip(sides) {
            walls[row * width + column] &= !(1 << side);
        }
    }
    Ok(build(layout, |(row, column)| Some(walls[row * width + column])).maze)
}

/// The maze without openings, and with only its nearest end.
fn as_held(maze: &Maze, notes: &mut Notes) -> Result<Maze> {
    if maze.has_opening() {
        notes.warn("tokens cannot hold openings, so these are walled up as by `closed`");
    }
    let mut maze = maze.closed()?;
    if maze.ends.len() > 1 {
        notes.warn("tokens hold one end, so only the nearest is kept");
        let nearest = Solver::new().algorithm(Search::BreadthFirst).solve(&maze)?.nodes().last();
        maze.ends = vec![nearest.map_or(maze.ends[0], Spot::on)];
    }
    Ok(maze)
}

/// One line, with a path if there is a `method` to find it.
pub(in crate::format) fn write(
    maze: &Maze,
    method: Option<&Method>,
    out: &mut dyn Write,
    notes: &mut Notes,
) -> Result<()> {
    let maze = &as_held(maze, notes)?;
    let passages = || {
        maze.cells()
            .flat_map(|near| maze.neighbours(near).filter(move |&far| far > near).map(move |far| (near, far)))
    };
    if extent(passages().map(|(_, far)| far)) != (maze.width(), maze.height()) {
        notes.warn("tokens give no size, so the last rows or columns, which have no passages, are lost");
    }
    write!(out, "{OPENING}")?;
    for ((row, column), (far_row, far_column)) in passages() {
        write!(out, " ({row},{column}) {CONNECTOR} ({far_row},{far_column}) ;")?;
    }
    write!(out, " {}", PASSAGES[1])?;
    let mut write_part = |[open, close]: [&str; 2], cells: Vec<Position>| {
        write!(out, " {open}")?;
        cells.iter().try_for_each(|(row, column)| write!(out, " ({row},{column})"))?;
        write!(out, " {close}")
    };
    for (markers, cell) in [(ORIGIN, maze.start()), (TARGET, maze.ends().next())] {
        cell.map_or(Ok(()), |cell| write_part(markers, vec![cell]))?;
    }
    if let Some(solution) = method.map(|method| method.run(&maze.into(), None)).transpose()? {
        if !solution.is_solved() {
            notes.warn("a maze without a path gets an empty one in tokens, which maze-dataset refuses");
        }
        write_part(PATH, solution.positions().collect())?;
    }
    Ok(writeln!(out)?)
}
