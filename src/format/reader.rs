//! From bytes to a maze or graph whose start, ends and moves are settled.

use std::io::Read;

use super::codecs::Format;
use super::notation::Notation;
use super::sheet::{self, Streamed};
use super::source::{Custom, Draft, Hints, Source, is_vertex_name};
use super::{text, vision};
use crate::error::{Notes, Result, error, quoted};
use crate::generate::Mask;
use crate::graph::{Detail, Graph, extract};
use crate::maze::{Maze, Moves, Position, Spot};
use crate::puzzle::Puzzle;

/// A file shorter than this is always read whole.
const HEAD: usize = 1 << 16;

/// Reads a maze or a graph in any [`Format`], which it tells from the content.
///
/// The start and the ends come from the options here, else from marks in the file, else from its openings
/// or corners.
///
/// ```
/// let maze = mazekit::Reader::new().read_maze("#####\n#S#E#\n#   #\n#####".as_bytes())?;
/// assert_eq!(maze.start(), Some((1, 1)));
/// assert!(!maze.is_floor((1, 2)));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    format: Option<Format>,
    hints: Hints,
    moves: Option<Moves>,
}

/// A puzzle, and what is known of the file that it came from.
pub(crate) struct Loaded {
    pub(crate) puzzle: Puzzle,
    pub(crate) format: Format,
    pub(super) notation: Option<Notation>,
}

impl Reader {
    /// A reader that works everything out from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the format instead of detecting it.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Names the wall symbols; all others are then floor or marks. For a picture it is `dark` or `light`.
    pub fn wall(mut self, symbols: &str) -> Self {
        self.hints.wall = Some(text::tidy(symbols).into_owned());
        self
    }

    /// Sets the start: a position as `"ROW,COL"`, a symbol, or a vertex name.
    pub fn start(mut self, place: &str) -> Self {
        self.hints.start = Some(text::tidy(place).into_owned());
        self
    }

    /// Adds an end, given in the same way as the start.
    pub fn end(mut self, place: &str) -> Self {
        self.hints.ends.push(text::tidy(place).into_owned());
        self
    }

    /// Sets the moves between tiles.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Reads a matrix from row to column, and an edge list from its first name to its second.
    pub fn directed(mut self, directed: bool) -> Self {
        self.hints.directed = directed;
        self
    }

    /// Reads a maze or a graph. A large, plain grid is streamed straight into bits.
    pub fn read(&self, input: impl Read) -> Result<Puzzle> {
        Ok(self.read_with_notes(input)?.0)
    }

    /// Reads a maze; a graph is an error.
    pub fn read_maze(&self, input: impl Read) -> Result<Maze> {
        match self.read(input)? {
            Puzzle::Maze(maze) => Ok(maze),
            Puzzle::Graph(_) => Err(error!(Unsupported, "this is a graph, not a maze")),
        }
    }

    /// Also returns a line for each guess that was made (`note: …`) and each doubt (`warning: …`).
    pub fn read_with_notes(&self, mut input: impl Read) -> Result<(Puzzle, Vec<String>)> {
        let mut notes = Notes::default();
        Ok((self.load(&mut input, &mut notes)?.puzzle, notes.into_lines()))
    }

    pub(crate) fn load(&self, input: &mut dyn Read, notes: &mut Notes) -> Result<Loaded> {
        let (format, Draft { mut puzzle, custom, notation }) = self.draft(input, notes)?;
        match &mut puzzle {
            Puzzle::Maze(maze) => {
                // Readers of symbols have used those that the flags name. Other formats have none.
                self.hints.check_symbols(|_| notation.is_some())?;
                self.settle_maze(maze, custom, notes)?;
            }
            Puzzle::Graph(graph) => self.settle_graph(graph, notes)?,
        }
        Ok(Loaded { puzzle, format, notation })
    }

    fn draft(&self, input: &mut dyn Read, notes: &mut Notes) -> Result<(Format, Draft)> {
        let mut bytes = read_head(input)?;
        let is_plain = self.hints.wall.is_none() && self.hints.symbols().next().is_none();
        if bytes.len() >= HEAD
            && is_plain
            && matches!(self.format, None | Some(Format::Grid | Format::Csv | Format::Blocks))
        {
            bytes = match sheet::stream(bytes, input)? {
                Streamed::Whole(draft) if self.format.is_none() => {
                    return Ok((Format::Grid, sheet::unless_matrix(*draft)?));
                }
                Streamed::Whole(draft) => return Ok((Format::Grid, *draft)),
                Streamed::Irregular(bytes) => bytes,
            };
        }
        input.read_to_end(&mut bytes)?;

        let exact_text = text::decode(&bytes);
        if bytes.is_empty()
            || exact_text.as_ref().is_some_and(|text| text.trim().is_empty() && bytes.len() < 256)
                && self.format != Some(Format::Maz)
        {
            return Err(error!(Input, "the input is empty; `mazekit gen` makes a maze to try"));
        }
        let exact_text = exact_text.unwrap_or_default();
        let text = text::tidy(&exact_text);
        let source = Source {
            bytes: &bytes,
            exact_text: &exact_text,
            text: &text,
            hints: &self.hints,
            is_forced: self.format.is_some(),
        };
        let format = self
            .format
            .or_else(|| Format::all().find(|format| (format.codec().recognise)(&source)))
            .ok_or_else(not_a_maze)?;
        let read = format.codec().read.ok_or_else(|| {
            error!(Unsupported, "{format} is written but not read; keep a json copy to read back")
        })?;
        Ok((format, read(&source, notes)?))
    }

    fn settle_maze(&self, maze: &mut Maze, custom: Custom, notes: &mut Notes) -> Result<()> {
        let given = |place: &&String| place.chars().count() != 1;
        let spot = |place: &String, role| self.spot_named(maze, custom, place, role);
        let start = self.hints.start.iter().find(given).map(|place| spot(place, "start")).transpose()?;
        let mut ends: Vec<Spot> =
            self.hints.ends.iter().filter(given).map(|place| spot(place, "end")).collect::<Result<_>>()?;
        maze.start = start.or(maze.start);
        if ends.len() < self.hints.ends.len() || ends.is_empty() {
            ends.extend(&maze.ends);
        }
        maze.set_ends(ends);

        let settled = maze.settle_ends(custom.fallback());
        if let Some((row, column)) = maze.start().filter(|_| settled.guessed_start) {
            notes.note(format!("no start is marked, so it is {row},{column}; --start picks another"));
        }
        if let Some((row, column)) = maze.ends().next().filter(|_| settled.guessed_end) {
            notes.note(format!("no end is marked, so it is {row},{column}; --end picks another"));
        }
        if !maze.is_tiles() && self.moves.is_some_and(|moves| moves != Moves::Four) {
            notes.warn("--moves applies to tiles; cells are left only through their doors");
        }
        *maze = maze.with_moves(self.moves.unwrap_or_else(|| custom.moves(maze, notes)));
        Ok(())
    }

    /// A position, or the name that a vertex has in the graph of the maze as its file gives it.
    fn spot_named(&self, maze: &Maze, custom: Custom, place: &str, role: &str) -> Result<Spot> {
        if let Some(position) = position(place) {
            return maze.spot_at(position, role);
        }
        let vertex = is_vertex_name(place).then(|| {
            let mut maze = maze.clone();
            maze.settle_ends(custom.fallback());
            let moves = self.moves.unwrap_or_else(|| custom.moves(&maze, &mut Notes::default()));
            let (graph, spots) = extract(&maze.with_moves(moves), Detail::Landmarks);
            spots[graph.find(place)?]
        });
        vertex.flatten().ok_or_else(|| {
            error!(Usage, "--{role} {} is not ROW,COL, a symbol or a vertex of this maze", quoted(place))
        })
    }

    fn settle_graph(&self, graph: &mut Graph, notes: &mut Notes) -> Result<()> {
        if graph.vertex_count() == 0 {
            return Err(error!(Input, "this graph has no vertices"));
        }
        let vertex = |place: &String, role: &str| {
            let at_position = || {
                position(place).and_then(|at| {
                    (0..graph.vertex_count()).find(|&vertex| graph.position(vertex) == Some(at))
                })
            };
            graph.find(place).or_else(at_position).ok_or_else(|| {
                let advice = crate::choice::suggestion(place, graph.names().take(1000));
                error!(Usage, "--{role} {} is no vertex of this graph; {advice}", quoted(place))
            })
        };
        let start = self.hints.start.as_ref().map(|place| vertex(place, "start")).transpose()?;
        let ends: Vec<usize> =
            self.hints.ends.iter().map(|place| vertex(place, "end")).collect::<Result<_>>()?;
        graph.start = start.or(graph.start);
        if !ends.is_empty() {
            graph.set_ends(ends);
        }
        graph.settle_ends(notes);
        Ok(())
    }
}

/// Reads enough to tell what follows, and refuses at once what is plainly nothing known.
fn read_head(input: &mut dyn Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(HEAD as u64).read_to_end(&mut head)?;
    if head.len() == HEAD && head.iter().all(|&byte| byte == 0) {
        return Err(not_a_maze());
    }
    Ok(head)
}

pub(super) fn not_a_maze() -> crate::error::Error {
    error!(
        Input,
        "this is no maze or graph in a known format; --from names the format, and --wall the wall symbols"
    )
}

fn position(place: &str) -> Option<Position> {
    let (row, column) = place.trim_matches(['(', ')', '[', ']']).split_once(',')?;
    text::integer(row.trim()).zip(text::integer(column.trim()))
}

impl Mask {
    /// Reads a mask from a picture, where dark is inside, or from text, where every symbol is inside but a
    /// space, `.`, `0`, `-` and `_`.
    pub fn read(mut input: impl Read) -> Result<Self> {
        let mut bytes = read_head(&mut input)?;
        input.read_to_end(&mut bytes)?;
        let Some(text) = text::decode(&bytes) else { return vision::read_mask(&bytes) };
        let text = text::tidy(&text);
        let rows: Vec<&str> = text.trim_end().trim_start_matches('\n').lines().collect();
        let is_separated =
            rows.iter().all(|row| row.chars().skip(1).step_by(2).all(|symbol| " ,;\t".contains(symbol)));
        let is_inside = |symbol| !" \t.0-_".contains(symbol);
        let rows: Vec<Vec<bool>> = rows
            .iter()
            .map(|row| row.chars().step_by(1 + usize::from(is_separated)).map(is_inside).collect())
            .collect();
        let width = rows.iter().map(Vec::len).max().ok_or_else(|| error!(Input, "the mask is empty"))?;
        Self::new(width, rows.len(), |(row, column)| rows[row].get(column) == Some(&true))
    }
}
