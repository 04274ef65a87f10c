//! From bytes to a maze or graph whose start, ends and moves are settled.

use std::io::Read;

use super::asides::heed;
use super::detect::{Reading, best_reading, rivals};
use super::head::{HEAD, read_head};
use super::loaded::Loaded;
use super::second_look::{look_again, sounder_reading};
use super::set::{Contents, Set};
use super::settle::settle;
use crate::error::{Notes, Result, error};
use crate::format::codec::Writer;
use crate::format::codecs::tiles::lookalike::check_no_matrix;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Location, Source};
use crate::format::table::Format;
use crate::maze::{Maze, Moves, Wrap};
use crate::memory;
use crate::puzzle::Puzzle;
use crate::text::hints::{Hints, is_symbol};
use crate::text::notation::{ArtStyle, Notation};
use crate::text::plain::{decode_whole, tidy};
use crate::text::sheet::{self, Streamed, TileMaze};
use crate::text::wall_art;

/// A binary micromouse file of this length or more can consist of tabs and line ends.
const CLASSIC_MAZ_BYTES: usize = 16 * 16;

const NAMED: &str = "`from` names it";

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
    pub(super) hints: Hints,
    lists_rivals: bool,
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
        self.hints.start = Some(as_place(place));
        self
    }

    /// Adds an end, given in the same way as the start.
    pub fn end(mut self, place: &str) -> Self {
        self.hints.ends.push(as_place(place));
        self
    }

    /// Sets the moves between tiles.
    pub fn moves(mut self, moves: Moves) -> Self {
        self.hints.moves = Some(moves);
        self
    }

    /// Joins edges of the maze to the opposite ones. Cells must then be open at both edges or at neither.
    pub fn wrap(mut self, wrap: Wrap) -> Self {
        self.hints.wrap = Some(wrap);
        self
    }

    /// Reads a matrix from row to column, and an edge list from its first name to its second.
    pub fn directed(mut self, directed: bool) -> Self {
        self.hints.directed = directed;
        self
    }

    /// Reads a maze or a graph. A large, plain grid or box drawing is streamed straight into bits.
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
        Ok((self.open(&mut input, None, &mut notes)?.into_one(&mut notes)?.puzzle, notes.into_lines()))
    }

    /// Lists the other formats that fit too, which takes a reading in each.
    pub(crate) fn listing_rivals(self, lists_rivals: bool) -> Self {
        Self { lists_rivals, ..self }
    }

    pub(crate) fn open(
        &self,
        input: &mut dyn Read,
        location: Option<Location<'_>>,
        notes: &mut Notes,
    ) -> Result<Contents> {
        let mut bytes = read_head(input)?;
        if bytes.len() >= HEAD && self.may_stream(&[Format::Grid, Format::Csv, Format::Blocks]) {
            match sheet::stream(bytes, input)? {
                Streamed::Whole(tiles) => return self.load_streamed(*tiles, notes).map(Contents::from),
                Streamed::Irregular(so_far) => bytes = so_far,
            }
        }
        if bytes.len() >= HEAD
            && self.may_stream(&[Format::Unicode])
            && !self.lists_rivals
            && let Some(maze) = wall_art::stream(&mut bytes, input)?
        {
            let notation = Some(Notation::Art(&ArtStyle::UNICODE));
            let draft = Draft { notation, ..Draft::new(maze, Conventions::Plain) };
            let loaded = self.settled(Format::Unicode, "it is nothing but box drawing", draft, notes);
            return loaded.map(Contents::from);
        }
        memory::read_rest(input, &mut bytes)?;
        let exact_text = decode_whole(&bytes)?;
        let is_blank = exact_text.as_ref().is_some_and(|text| text.trim().is_empty())
            && bytes.len() < CLASSIC_MAZ_BYTES
            && self.format != Some(Format::Maz);
        if bytes.is_empty() || is_blank {
            return Err(error!(Input, "the input is empty; `mazekit gen` makes a maze to try"));
        }
        let (exact_text, is_forced) = (&exact_text.unwrap_or_default(), self.format.is_some());
        let text = &tidy(exact_text);
        let source = &Source { bytes: &bytes, exact_text, text, hints: &self.hints, is_forced, location };
        match Set::find(self, self.format, source, notes)? {
            Some(set) => Ok(Contents::Set(set)),
            None => self.load_whole(source, notes).map(Contents::from),
        }
    }

    fn may_stream(&self, formats: &[Format]) -> bool {
        self.format.is_none_or(|format| formats.contains(&format))
            && self.hints.wall.is_none()
            && self.hints.symbols().next().is_none()
    }

    fn load_streamed(&self, tiles: TileMaze, notes: &mut Notes) -> Result<Loaded> {
        if self.format.is_none() {
            check_no_matrix(&tiles)?;
        }
        let format = self.format.unwrap_or(Format::Grid);
        self.settled(format, "it is nothing but even rows of tiles", tiles.into(), notes)
    }

    /// For a file that was streamed, and so has no other reading.
    fn settled(
        &self,
        format: Format,
        reason: &'static str,
        mut draft: Draft,
        notes: &mut Notes,
    ) -> Result<Loaded> {
        self.warn_of_idle_options(format, &draft, notes);
        settle(&mut draft, &self.hints, notes)?;
        Ok(Loaded::new(format, if self.format.is_some() { NAMED } else { reason }, draft))
    }

    pub(super) fn load_whole(&self, source: &Source<'_>, notes: &mut Notes) -> Result<Loaded> {
        let (Reading { format, mut draft, notes: own }, reason) = match self.format {
            Some(format) => (Reading::of(format, source)?, NAMED),
            None => best_reading(source)?,
        };
        notes.extend(own);
        heed(&mut draft, source, notes)?;
        self.warn_of_idle_options(format, &draft, notes);
        if let Err(error) = settle(&mut draft, &self.hints, notes) {
            return Err(match sounder_reading(format, &draft, source) {
                Some(option) => error.advising(format!("{option} reads the file another way, with a path")),
                None => error,
            });
        }
        look_again(format, &draft, source, notes);
        let rivals = self.lists_rivals.then(|| rivals(format, source).map(|rival| rival.format).collect());
        Ok(Loaded { rivals: rivals.unwrap_or_default(), ..Loaded::new(format, reason, draft) })
    }

    pub(super) fn warn_of_idle_options(&self, format: Format, draft: &Draft, notes: &mut Notes) {
        let (hints, is_graph) = (&self.hints, matches!(draft.puzzle, Puzzle::Graph(_)));
        let has_no_symbols = is_graph
            || draft.conventions == Conventions::Stated
            || matches!(format.codec().write, Writer::Cells(..));
        for (is_idle, why) in [
            (
                hints.wall.is_some() && has_no_symbols,
                "`wall` has no effect, since this has no tiles to choose among",
            ),
            (hints.moves.is_some() && is_graph, "`moves` has no effect on a graph"),
            (hints.wrap.is_some() && is_graph, "`wrap` has no effect on a graph"),
            (hints.directed && !is_graph, "`directed` has no effect on a maze"),
        ] {
            if is_idle {
                notes.warn(why);
            }
        }
    }
}

/// A symbol is tidied as a file's symbols are. A name stays exact, since two may differ by one odd space.
fn as_place(place: &str) -> String {
    Some(tidy(place)).filter(|tidied| is_symbol(tidied)).map_or(place.to_owned(), Into::into)
}
