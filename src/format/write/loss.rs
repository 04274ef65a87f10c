//! Cuts a maze or a graph down to what a format can hold, with a warning for each thing that is lost.

use std::sync::Arc;

use super::needs::Needs;
use crate::error::{Notes, Result};
use crate::format::codec::{GraphHolds, Holds, MarkRoom};
use crate::format::codecs::graphs::edges::order_read_back;
use crate::format::codecs::tiles::lookalike::could_be_matrix;
use crate::format::conventions::Conventions;
use crate::format::table::Format;
use crate::graph::Graph;
use crate::maze::{Maze, Moves, Shape, Spot, Wrap, each_port, fill_nodes, nodes_in};

/// A warning spells out the flags for no more ends than this.
const MOST_ENDS_SHOWN: usize = 4;

/// The maze with no more than a format of tiles or cells holds. A seam is kept as openings at both edges.
pub(super) fn as_flat(format: Format, maze: &Maze, notes: &mut Notes) -> Result<Maze> {
    Needs::of(maze).check(format)?;
    if maze.water.is_some() && format != Format::MovingAi {
        let lost = if maze.is_afloat() { "the land, which the start is not on," } else { "the water" };
        notes.warn(format!("{format} cannot tell water from land, so {lost} becomes wall"));
    }
    let Some(wrap) = maze.wrap().filter(|_| maze.shape() == Shape::Square) else { return Ok(maze.clone()) };
    notes.warn(format!("{format} does not record that the maze wraps; read it with `wrap: {wrap}`"));
    maze.wrapped(None)
}

pub(super) fn as_cells(format: Format, maze: &Maze, holds_masks: bool, notes: &mut Notes) -> Result<Maze> {
    if maze.shape() != Shape::Square {
        return Err(maze.shape().not_square());
    }
    let cells = maze.to_cells()?;
    if maze.moves != Moves::Four {
        notes.warn(format!("{format} holds cells, which have no diagonal moves"));
    }
    if maze.is_tiles() && cells.to_tiles()?.with_moves(maze.moves) != *maze {
        notes.warn("a start or an end between two cells moves into one of them");
    }
    if !holds_masks && cells.cells().count() < cells.layout.node_count() {
        notes.warn(format!("{format} cannot leave cells out, so masked cells become closed rooms"));
        return Ok(without_mask(&cells));
    }
    Ok(cells)
}

/// Fills the holes of a masked maze with closed rooms.
fn without_mask(maze: &Maze) -> Maze {
    let topology = maze.topology();
    let mut open = (*maze.open).clone();
    for cell in nodes_in(topology, &maze.open) {
        let (row, column) = topology.position(cell);
        let is_outer = [row == 0, column + 1 == maze.width(), row + 1 == maze.height(), column == 0];
        for port in each_port(maze.openings_of(topology, cell)).filter(|&port| !is_outer[port]) {
            open.clear(topology.door(cell, port));
        }
    }
    fill_nodes(topology, &mut open);
    let kept = |spot: Spot| if open.get(spot.bit(topology)) { spot } else { Spot::on(spot.node) };
    let (start, ends) = (maze.start.map(kept), maze.ends.iter().copied().map(kept).collect());
    let mut filled = Maze { start, open: Arc::new(open), ..maze.clone() };
    filled.set_ends(ends);
    filled
}

/// The maze with only the marks that are to be written. Warns if it would be read back otherwise, with
/// `wrap` given to the reader.
pub(super) fn as_stored(
    format: Format,
    maze: Maze,
    wrap: Option<Wrap>,
    holds: Holds,
    notes: &mut Notes,
) -> Maze {
    if maze.names.is_some() {
        notes.warn(format!(
            "{format} cannot hold the vertices' names, so they will be named afresh; `to: json` can"
        ));
    }
    let read_back = |stored: &Maze| {
        let mut again = stored.wrapped(wrap).unwrap_or_else(|_| stored.clone());
        again.settle_ends(holds.conventions.fallback());
        again
    };
    // A file is read from the land, unless `start` says otherwise.
    let is_lost_at_sea = maze.is_afloat() && format == Format::MovingAi;
    let has_same_ends =
        |other: &Maze| !is_lost_at_sea && (other.start, &other.ends) == (maze.start, &maze.ends);
    let with_marks = |start, ends| Maze { start, ends, ..maze.clone() };
    let bare = with_marks(None, Vec::new());
    // Marks also keep a grid from being refused as a possible matrix.
    let needs_marks = !has_same_ends(&read_back(&bare))
        || holds.conventions == Conventions::Numeric && could_be_matrix(&maze);
    let stored = match (holds.marks, maze.start, maze.ends.first()) {
        (MarkRoom::Always, ..) => maze.clone(),
        (MarkRoom::WhenNeeded, start, _) if needs_marks => {
            with_marks(start, maze.ends.iter().copied().filter(|&end| Some(end) != start).collect())
        }
        (MarkRoom::OneCellEach, Some(start), Some(end)) if needs_marks => {
            with_marks(Some(Spot::on(start.node)), vec![Spot::on(end.node)])
        }
        _ => bare,
    };
    let again = read_back(&stored);
    if !has_same_ends(&again) {
        let start = maze.start.map(|start| format!(" `start: {}`", maze.coordinates(start.node)));
        let ends = maze
            .ends
            .iter()
            .take(MOST_ENDS_SHOWN)
            .map(|end| format!(" `end: {}`", maze.coordinates(end.node)));
        let flags: String = start.into_iter().chain(ends).collect();
        notes.warn(format!("{format} cannot hold this start and these ends; read it with{flags}"));
    }
    if holds.conventions.moves(&again, &mut Notes::default()) != maze.moves {
        notes.warn(format!(
            "the new file would be solved with other moves; read it with `moves: {}`",
            maze.moves
        ));
    }
    stored
}

pub(super) fn warn_of_graph_losses(format: Format, graph: &Graph, holds: GraphHolds, notes: &mut Notes) {
    if holds == GraphHolds::Everything {
        return;
    }
    if holds == GraphHolds::Square
        && let lost @ 1.. = parallels_and_loops(graph)
    {
        notes.warn(format!(
            "a {format} cannot hold parallel corridors or loops, of which there are {lost}; `to: edges` can"
        ));
    }
    if graph.is_directed() {
        notes.warn(format!("{format} does not record that the edges are one-way; read it with `directed`"));
    }
    let mut again = graph.clone();
    (again.start, again.ends) = (None, Vec::new());
    again.settle_ends(&mut Notes::default());
    // Without an `S` the first and the last vertex count, and an edge list has its own order.
    if format == Format::Edges && graph.find("S").is_none() {
        let order = order_read_back(graph);
        (again.start, again.ends) = (order.first().copied(), order.last().copied().into_iter().collect());
    }
    if (again.start, &again.ends) != (graph.start, &graph.ends) {
        notes
            .warn(format!("{format} does not record the start and the ends; read it with `start` and `end`"));
    }
}

fn parallels_and_loops(graph: &Graph) -> usize {
    let pair =
        |(a, b, _): (usize, usize, f64)| if graph.is_directed() { (a, b) } else { (a.min(b), a.max(b)) };
    let mut pairs: Vec<_> = graph.edges().map(pair).filter(|(a, b)| a != b).collect();
    pairs.sort_unstable();
    pairs.dedup();
    graph.edges().len() - pairs.len()
}
