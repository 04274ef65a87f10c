//! From a maze or graph to bytes, with a warning for whatever the format cannot hold.

mod annotation;
mod loss;
mod needs;

use std::io::{BufWriter, Write};
use std::path::Path;

use super::codec::{GraphHolds, Writer};
use super::codecs::graphs::edges;
use super::codecs::maps::scenarios::Queries;
use super::table::Format;
use crate::error::{Notes, Result, error};
use crate::graph::{Graph, Landmarks};
use crate::limits;
use crate::maze::{Maze, Moves};
use crate::puzzle::Puzzle;
use crate::render::{Making, Picture, Product, Renderer, Sizes};
pub(crate) use annotation::Annotation;
use loss::{as_cells, as_flat, as_stored, warn_of_graph_losses};
pub(crate) use needs::Needs;

/// The kind of data that a format is written from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Maze,
    Graph,
    Either,
    Picture(Picture),
    Solid,
    /// The format is only read.
    Nothing,
}

impl Format {
    /// Whether [`Reader`](crate::Reader) reads this format.
    pub fn is_readable(self) -> bool {
        self.codec().read.is_some()
    }

    /// Whether [`write`](Self::write) writes this format.
    pub fn is_writable(self) -> bool {
        self.target() != Target::Nothing
    }

    pub(crate) fn target(self) -> Target {
        match self.codec().write {
            Writer::None => Target::Nothing,
            Writer::Tiles(..) | Writer::Cells(..) | Writer::Queries => Target::Maze,
            Writer::Graph(..) => Target::Graph,
            Writer::Lossless(_) => Target::Either,
            Writer::Picture(picture) => Target::Picture(picture),
            Writer::Solid => Target::Solid,
        }
    }

    /// The usual extension of its files, without the dot. Many formats share `txt` and `csv`.
    ///
    /// ```
    /// assert_eq!(mazekit::Format::Tiled.extension(), "tmj");
    /// assert_eq!(mazekit::Format::Ascii.extension(), "txt");
    /// ```
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pyamaze => "csv",
            _ => self.codec().extensions.first().unwrap_or(&"txt"),
        }
    }

    /// The format that a file's extension stands for. A shared extension keeps the kind of the data.
    pub(crate) fn for_path(path: &Path, is_graph: bool) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let mut candidates = Self::all().filter(|format| format.codec().extensions.contains(&&*extension));
        let first = candidates.next()?;
        let wanted = if is_graph { Target::Graph } else { Target::Maze };
        Some(candidates.find(|format| format.target() == wanted && first.target() != wanted).unwrap_or(first))
    }

    /// Writes a maze or a graph, and returns a warning for each thing that the format cannot hold.
    ///
    /// A graph format writes a maze's graph. A maze format needs a maze: see [`Graph::to_maze`]. It is an
    /// error if the walls themselves would change.
    ///
    /// ```
    /// use mazekit::{Format, Generator};
    ///
    /// let mut text = Vec::new();
    /// Format::Ascii.write(Generator::new(2, 1).generate()?, &mut text)?;
    /// assert_eq!(text, b"+--+--+\n       \n+--+--+\n");
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn write(self, puzzle: impl Into<Puzzle>, out: impl Write) -> Result<Vec<String>> {
        let (mut out, mut notes) = (BufWriter::new(out), Notes::default());
        self.write_noting(&puzzle.into(), &mut out, &mut notes)?;
        out.flush()?;
        Ok(notes.into_lines())
    }

    /// The same, with the look of a picture set by `renderer`.
    pub(crate) fn write_with(
        self,
        renderer: &Renderer,
        puzzle: &Puzzle,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        let Writer::Picture(picture) = self.codec().write else {
            return self.write_noting(puzzle, out, notes);
        };
        // A picture that shows a search is made to be looked at, not to be read again.
        if let Puzzle::Maze(maze) = puzzle
            && maze.moves != Moves::Four
            && self.is_readable()
            && !renderer.shows_a_search()
        {
            notes.warn(format!("a picture does not record the moves; read it with `moves: {}`", maze.moves));
        }
        renderer.render_noting(puzzle, picture, out, notes)?;
        if let Puzzle::Maze(maze) = puzzle
            && let Some(more) = maze.more_than_walls()
            && self.is_readable()
        {
            notes.warn(format!("{more} cannot be read back from a picture; keep the maze with `to: json`"));
        }
        Ok(())
    }

    pub(crate) fn write_queries(
        self,
        queries: &Queries,
        maze: &Maze,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        Needs::of(maze).check(self)?;
        queries.write(&maze.to_tiles()?, out, notes)
    }

    fn write_noting(self, puzzle: &Puzzle, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        match (&self.codec().write, puzzle) {
            (Writer::None, _) => Err(error!(Unsupported, "{self} is read but not written; use png")),
            (Writer::Lossless(write), _) => write(puzzle, out, notes),
            (Writer::Picture(_), _) => self.write_with(&Renderer::new(), puzzle, out, notes),
            (Writer::Solid, _) => Making::new(Product::Solid, Sizes::default())?.write(puzzle, out, notes),
            (Writer::Tiles(write, holds), Puzzle::Maze(maze)) => {
                let tiles = as_flat(self, maze, notes)?.to_tiles()?;
                write(&as_stored(self, tiles, maze.wrap(), *holds, notes), out, notes)
            }
            (Writer::Cells(write, holds), Puzzle::Maze(maze)) => {
                let cells = as_cells(self, &as_flat(self, maze, notes)?, holds.masks, notes)?;
                write(&as_stored(self, cells, maze.wrap(), *holds, notes), out, notes)
            }
            (Writer::Queries, Puzzle::Maze(maze)) => {
                self.write_queries(&Queries::default(), maze, out, notes)
            }
            (Writer::Tiles(..) | Writer::Cells(..) | Writer::Queries, Puzzle::Graph(_)) => {
                Err(error!(Unsupported, "{self} holds mazes; lay the graph out as one first"))
            }
            // The list loses nothing of such a graph, and needs none of it in memory.
            (Writer::Graph(..), Puzzle::Maze(maze)) if self == Self::Edges && maze.names.is_none() => {
                edges::write_maze(maze, out)
            }
            (Writer::Graph(write, holds), Puzzle::Maze(maze)) => {
                self.check_vertices(|| Landmarks::find(maze, limits::MATRIX_VERTICES).vertex_count(maze))?;
                let graph = Graph::try_from_maze(maze)?;
                warn_of_graph_losses(self, &graph, *holds, notes);
                write(&graph, out, notes)
            }
            (Writer::Graph(write, holds), Puzzle::Graph(graph)) => {
                self.check_vertices(|| graph.vertex_count())?;
                warn_of_graph_losses(self, graph, *holds, notes);
                write(graph, out, notes)
            }
        }
    }

    /// Refuses a matrix that would be too large, before the graph is built.
    pub(crate) fn check_vertices(self, count: impl FnOnce() -> usize) -> Result<()> {
        if matches!(self.codec().write, Writer::Graph(_, GraphHolds::Square))
            && count() > limits::MATRIX_VERTICES
        {
            return Err(error!(
                Limit,
                "this graph is past the limit of 10,000 vertices for a {self}; use `to: edges`"
            ));
        }
        Ok(())
    }
}
