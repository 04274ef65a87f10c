//! From bytes to a maze or graph whose start, ends and moves are settled.

use std::io::Read;

use super::head::{HEAD, read_head};
use super::loaded::Loaded;
use super::settle::{settle_graph, settle_maze};
use crate::error::{Notes, Result, error};
use crate::format::codecs::tiles::lookalike::check_no_matrix;
use crate::format::source::{Draft, Source};
use crate::format::table::Format;
use crate::maze::{Maze, Moves};
use crate::puzzle::Puzzle;
use crate::text::decode;
use crate::text::hints::Hints;
use crate::text::plain::{not_a_maze, tidy};
use crate::text::sheet::{self, Streamed};

/// A binary micromouse file of this length or more can consist of tabs and line ends.
const CLASSIC_MAZ_BYTES: usize = 16 * 16;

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
        self.hints.wall = Some(tidy(symbols).into_owned());
        self
    }

    /// Sets the start: a position as `"ROW,COL"`, a symbol, or a vertex name.
    pub fn start(mut self, place: &str) -> Self {
        self.hints.start = Some(tidy(place).into_owned());
        self
    }

    /// Adds an end, given in the same way as the start.
    pub fn end(mut self, place: &str) -> Self {
        self.hints.ends.push(tidy(place).into_owned());
        self
    }

    /// Sets the moves between tiles.
    pub fn moves(mut self, moves: Moves) -> Self {
        self.hints.moves = Some(moves);
        self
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
        let (format, Draft { mut puzzle, conventions, notation }) = self.draft(input, notes)?;
        match &mut puzzle {
            Puzzle::Maze(maze) => {
                // Readers of symbols have used those that the flags name. Other formats have none.
                self.hints.check_symbols(|_| notation.is_some())?;
                settle_maze(maze, conventions, &self.hints, notes)?;
            }
            Puzzle::Graph(graph) => settle_graph(graph, &self.hints, notes)?,
        }
        Ok(Loaded { puzzle, format, notation })
    }

    fn draft(&self, input: &mut dyn Read, notes: &mut Notes) -> Result<(Format, Draft)> {
        let mut bytes = read_head(input)?;
        if bytes.len() >= HEAD && self.may_stream() {
            match sheet::stream(bytes, input)? {
                Streamed::Whole(tiles) => {
                    if self.format.is_none() {
                        check_no_matrix(&tiles)?;
                    }
                    return Ok((Format::Grid, Draft::from(*tiles)));
                }
                Streamed::Irregular(so_far) => bytes = so_far,
            }
        }
        input.read_to_end(&mut bytes)?;
        self.draft_from_bytes(&bytes, notes)
    }

    fn may_stream(&self) -> bool {
        matches!(self.format, None | Some(Format::Grid | Format::Csv | Format::Blocks))
            && self.hints.wall.is_none()
            && self.hints.symbols().next().is_none()
    }

    fn draft_from_bytes(&self, bytes: &[u8], notes: &mut Notes) -> Result<(Format, Draft)> {
        let exact_text = decode(bytes);
        let is_blank = exact_text.as_ref().is_some_and(|text| text.trim().is_empty())
            && bytes.len() < CLASSIC_MAZ_BYTES
            && self.format != Some(Format::Maz);
        if bytes.is_empty() || is_blank {
            return Err(error!(Input, "the input is empty; `mazekit gen` makes a maze to try"));
        }
        let exact_text = &exact_text.unwrap_or_default();
        let text = &tidy(exact_text);
        let source = Source { bytes, exact_text, text, hints: &self.hints, is_forced: self.format.is_some() };
        let detect = || Format::all().find(|format| (format.codec().recognise)(&source));
        let format = self.format.or_else(detect).ok_or_else(not_a_maze)?;
        let Some(read) = format.codec().read else {
            return Err(error!(
                Unsupported,
                "{format} is written but not read; keep a json copy to read back"
            ));
        };
        Ok((format, read(&source, notes)?))
    }
}
