//! Mazes given as a number for each cell, with bit `n` set for a wall on its `n`-th side.

use crate::bits::Bits;
use crate::error::{Error, Notes, error, first_few};
use crate::maze::{Layout, Maze, PortSet, Position, each_port, row_nodes};

pub(in crate::format) const HEX_DIGITS: &[u8; 16] = b"0123456789ABCDEF";
/// A maze has more than this many cells for each disputed wall. Random numbers have about one.
const CELLS_PER_DISPUTE: usize = 10;

/// A maze, and the pairs of cells that disagree on the wall between them. Such a wall stands.
pub(in crate::format) struct Built {
    pub(super) maze: Maze,
    disputes: Vec<(Position, Position)>,
}

/// `walls_at` gives nothing for a masked cell.
pub(in crate::format) fn build(layout: Layout, walls_at: impl Fn(Position) -> Option<PortSet>) -> Built {
    let topology = layout.topology();
    let (mut open, mut disputes) = (Bits::new(topology.bit_len()), Vec::new());
    for row in 0..topology.rows() {
        for (column, cell) in row_nodes(topology, row).enumerate() {
            let Some(walls) = walls_at((row, column)) else { continue };
            // Only the cells before this one are set yet, so these have had their say on the door.
            let earlier = topology.neighbours_in(&open, cell);
            open.set(cell);
            for port in each_port(topology.ports(cell)) {
                let (door, is_open) = (topology.door(cell, port), walls >> port & 1 == 0);
                let is_disputed = earlier >> port & 1 == 1 && open.get(door) != is_open;
                open.assign(door, is_open && !is_disputed);
                if is_disputed {
                    disputes.push(((row, column), topology.position(topology.step(cell, port))));
                }
            }
        }
    }
    Built { maze: Maze::new(layout, open), disputes }
}

impl Built {
    /// Whether neighbours agree too often for this to be chance.
    pub(in crate::format) fn is_plausible(&self) -> bool {
        CELLS_PER_DISPUTE * self.disputes.len() < self.maze.layout.node_count()
    }

    /// Whether this is surely a maze. Blank lines and rows of zeros agree too, but they have no outer wall.
    pub(super) fn is_convincing(&self) -> bool {
        let (maze, gaps) = (&self.maze, openings(&self.maze));
        // Half of the outer wall must stand. In a single column, its two openings are half.
        let half = maze.width() + maze.height();
        self.is_plausible() && (gaps < half || gaps == half && maze.width() == 1)
    }

    pub(super) fn is_undisputed(&self) -> bool {
        self.disputes.is_empty()
    }

    /// For formats whose files are often a little wrong.
    pub(in crate::format) fn leniently(self, notes: &mut Notes) -> Maze {
        if !self.disputes.is_empty() {
            let pairs = first_few(self.disputes.iter().map(|(a, b)| format!("{b:?}–{a:?}")));
            notes.warn(format!("a wall that only one of its two cells has is taken to stand: {pairs}"));
        }
        self.maze
    }

    pub(in crate::format) fn strictly(
        self,
        locate: impl Fn(Error, Position) -> Error,
    ) -> Result<Maze, Error> {
        match self.disputes.first() {
            Some(&(cell, other)) => Err(locate(
                error!(Input, "cells {other:?} and {cell:?} disagree on the wall between them"),
                cell,
            )),
            None => Ok(self.maze),
        }
    }
}

/// How many gaps the outer wall has.
fn openings(maze: &Maze) -> usize {
    maze.layout.tile_grid().map_or(0, |tiles| tiles.border().filter(|&tile| maze.open.get(tile)).count())
}

/// For a format whose own `program` needs a wall all round.
pub(super) fn warn_if_open(maze: &Maze, program: &str, notes: &mut Notes) {
    if openings(maze) > 0 {
        notes.warn(format!("{program} cannot load a maze with openings in its border; `closed` shuts them"));
    }
}

pub(in crate::format) fn walls_of(maze: &Maze, position: Position) -> PortSet {
    let (topology, cell) = (maze.topology(), maze.topology().node(position));
    topology.ports(cell) & !topology.open_doors(&maze.open, cell)
}

/// Arranges cells that a file lists one a line, in any order. Each comes with its line.
pub(super) fn arrange(cells: &[(usize, Position, PortSet)]) -> Result<(usize, usize, Vec<PortSet>), Error> {
    let extent = |pick: fn(Position) -> usize| {
        cells.iter().map(|&(_, at, _)| pick(at).saturating_add(1)).max().unwrap_or(0)
    };
    let (width, height) = (extent(|at| at.1), extent(|at| at.0));
    if cells.is_empty() || width.checked_mul(height) != Some(cells.len()) {
        return Err(error!(
            Input,
            "the cells span {width}x{height}, but {} are listed; each must be listed once",
            cells.len()
        ));
    }
    let mut walls = vec![None; cells.len()];
    for &(line, (row, column), sides) in cells {
        if walls[row * width + column].replace(sides).is_some() {
            return Err(error!(Input, "this cell is listed twice").on_line(line));
        }
    }
    Ok((width, height, walls.into_iter().flatten().collect()))
}
