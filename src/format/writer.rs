//! From a maze or graph to bytes, with a warning for whatever the format cannot hold.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use super::codec::{GraphHolds, Holds, MarkRoom, Writer};
use super::codecs::Format;
use super::sheet;
use super::source::Custom;
use crate::error::{Notes, Result, error};
use crate::graph::{Graph, Landmarks};
use crate::limits;
use crate::maze::{Maze, Moves, Shape, Spot, each_port, fill_nodes, nodes_in};
use crate::puzzle::Puzzle;
use crate::render::{Picture, Renderer};

/// The kind of data that a format is written from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Maze,
    Graph,
    Either,
    Picture(Picture),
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
            Writer::Tiles(..) | Writer::Cells(..) => Target::Maze,
            Writer::Graph(..) => Target::Graph,
            Writer::Lossless(_) => Target::Either,
            Writer::Picture(picture) => Target::Picture(picture),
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

    pub(crate) fn write_noting(self, puzzle: &Puzzle, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        match (&self.codec().write, puzzle) {
            (Writer::None, _) => Err(error!(Unsupported, "{self} is read but not written; use png")),
            (Writer::Lossless(write), _) => write(puzzle, out, notes),
            (Writer::Picture(picture), _) => Renderer::new().render_noting(puzzle, *picture, out, notes),
            (Writer::Tiles(write, holds), Puzzle::Maze(maze)) => {
                write(&self.stored(maze.to_tiles()?, *holds, notes), out, notes)
            }
            (Writer::Cells(write, holds), Puzzle::Maze(maze)) => {
                let cells = self.as_cells(maze, holds.masks, notes)?;
                write(&self.stored(cells, *holds, notes), out, notes)
            }
            (Writer::Tiles(..) | Writer::Cells(..), Puzzle::Graph(_)) => {
                Err(error!(Unsupported, "{self} holds mazes; lay the graph out as one first"))
            }
            (Writer::Graph(write, holds), Puzzle::Maze(maze)) => {
                self.check_vertices(|| Landmarks::find(maze, limits::MATRIX_VERTICES).vertex_count(maze))?;
                let graph = Graph::from_maze(maze);
                self.warn_of_graph_losses(&graph, *holds, notes);
                write(&graph, out, notes)
            }
            (Writer::Graph(write, holds), Puzzle::Graph(graph)) => {
                self.check_vertices(|| graph.vertex_count())?;
                self.warn_of_graph_losses(graph, *holds, notes);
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
                "this graph is past the limit of 10,000 vertices for a {self}; use --to edges"
            ));
        }
        Ok(())
    }

    fn as_cells(self, maze: &Maze, holds_masks: bool, notes: &mut Notes) -> Result<Maze> {
        if maze.shape() != Shape::Square {
            return Err(maze.not_square());
        }
        let mut cells = maze.to_cells()?;
        if maze.moves != Moves::Four {
            notes.warn(format!("{self} holds cells, which have no diagonal moves"));
        }
        if maze.is_tiles() && cells.to_tiles()?.with_moves(maze.moves) != *maze {
            notes.warn("a start or an end between two cells moves into one of them");
        }
        if !holds_masks && cells.cells().count() < cells.layout.node_count() {
            notes.warn(format!("{self} cannot leave cells out, so masked cells become closed rooms"));
            cells = without_mask(&cells);
        }
        Ok(cells)
    }

    /// The maze with only the marks that are to be written. Warns if it would be read back otherwise.
    fn stored(self, maze: Maze, holds: Holds, notes: &mut Notes) -> Maze {
        let same_ends = |a: &Maze, b: &Maze| (a.start, &a.ends) == (b.start, &b.ends);
        let read_back = |stored: &Maze| {
            let mut again = stored.clone();
            again.settle_ends(holds.custom.fallback());
            again
        };
        let bare = Maze { start: None, ends: Vec::new(), ..maze.clone() };
        let needs_marks = !same_ends(&read_back(&bare), &maze)
            || holds.custom == Custom::Numeric && sheet::could_be_matrix(&maze);
        let on_cell = |spot: &Spot| Spot::on(spot.node);
        let stored = match holds.marks {
            MarkRoom::Always => maze.clone(),
            MarkRoom::WhenNeeded if needs_marks => Maze {
                ends: maze.ends.iter().copied().filter(|&end| Some(end) != maze.start).collect(),
                ..maze.clone()
            },
            MarkRoom::OneCellEach if needs_marks && maze.start.is_some() && !maze.ends.is_empty() => {
                Maze { start: maze.start.as_ref().map(on_cell), ends: vec![on_cell(&maze.ends[0])], ..bare }
            }
            _ => bare,
        };
        let again = read_back(&stored);
        if !same_ends(&again, &maze) {
            let flags = maze
                .start()
                .map(|at| ("start", at))
                .into_iter()
                .chain(maze.ends().take(4).map(|at| ("end", at)));
            let flags: Vec<String> =
                flags.map(|(flag, (row, column))| format!("--{flag} {row},{column}")).collect();
            notes.warn(format!(
                "{self} cannot hold this start and these ends; read it with {}",
                flags.join(" ")
            ));
        }
        if holds.custom.moves(&again, &mut Notes::default()) != maze.moves {
            notes.warn(format!(
                "the new file would be solved with other moves; read it with --moves {}",
                maze.moves
            ));
        }
        stored
    }

    fn warn_of_graph_losses(self, graph: &Graph, holds: GraphHolds, notes: &mut Notes) {
        if holds == GraphHolds::Everything {
            return;
        }
        if holds == GraphHolds::Square {
            let pair = |(a, b, _): (usize, usize, f64)| {
                if graph.is_directed() { (a, b) } else { (a.min(b), a.max(b)) }
            };
            let mut pairs: Vec<_> = graph.edges().map(pair).filter(|(a, b)| a != b).collect();
            pairs.sort_unstable();
            pairs.dedup();
            if pairs.len() < graph.edges().len() {
                let lost = graph.edges().len() - pairs.len();
                notes.warn(format!("a {self} cannot hold parallel corridors or loops, of which there are {lost}; --to edges can"));
            }
        }
        if graph.is_directed() {
            notes.warn(format!("{self} does not record that the edges are one-way; read it with --directed"));
        }
        let mut again = graph.clone();
        (again.start, again.ends) = (None, Vec::new());
        again.settle_ends(&mut Notes::default());
        if (again.start, &again.ends) != (graph.start, &graph.ends) {
            notes.warn(format!(
                "{self} does not record the start and the ends; read it with --start and --end"
            ));
        }
    }
}

/// Fills the holes of a masked maze with closed rooms.
fn without_mask(maze: &Maze) -> Maze {
    let topology = maze.topology();
    let faces_hole = |cell, port: usize| {
        let (row, column) = topology.position(cell);
        ![row == 0, column + 1 == maze.width(), row + 1 == maze.height(), column == 0][port]
    };
    let mut open = (*maze.open).clone();
    for cell in nodes_in(topology, &maze.open) {
        let inner = each_port(maze.openings_of(topology, cell)).filter(|&port| faces_hole(cell, port));
        inner.for_each(|port| open.clear(topology.door(cell, port)));
    }
    fill_nodes(topology, &mut open);
    let kept = |spot: Spot| if open.get(spot.bit(topology)) { spot } else { Spot::on(spot.node) };
    let (start, ends) = (maze.start.map(kept), maze.ends.iter().copied().map(kept).collect());
    let mut filled = Maze { start, open: Arc::new(open), ..maze.clone() };
    filled.set_ends(ends);
    filled
}
