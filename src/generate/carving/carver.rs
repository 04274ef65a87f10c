//! The work surface that every algorithm carves.

use crate::bits::{Bits, ones};
use crate::error::{Error, error};
use crate::maze::{Cells, Node, Port, PortSet, Position, Square, Topology, each_port, nodes_in};
use crate::random::{Random, Share};

/// A random walk may take this many steps, which is some seconds' work, and so many more for each cell.
const WALK_STEPS: u64 = 2_000_000_000;
const WALK_STEPS_PER_CELL: u64 = 2_000;
/// How many square cells fit into one word of the plane, and so into one call of `open_many`.
pub(crate) const CELLS_PER_WORD: usize = 32;

/// One thing that an algorithm did. This is how an animation sees the real algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A cell joined the maze.
    Enter(Node),
    /// The algorithm moved to a cell without changing it.
    Visit(Node),
    /// A door was opened, and with it the cells on both sides.
    Open(Node, Port),
    /// A door was walled up, or a tile.
    Close(usize),
    /// Every inner wall was taken out.
    OpenAll,
    /// Every tile became wall.
    CloseAll,
    /// A tile became floor.
    Dig(Node),
}

pub(crate) type Watcher<'a> = Option<&'a mut dyn FnMut(Change)>;

/// The options that only some algorithms take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub(crate) newest: Share,
    pub(crate) density: Share,
}

pub(crate) struct Carver<'a, 'w, T> {
    pub(crate) topology: &'a T,
    /// While an algorithm runs, a cell's bit means that the cell is still uncarved. That spares a plane of
    /// visited marks; the bits are all set again afterwards.
    pub(crate) plane: Bits,
    pub(crate) is_masked: bool,
    pub(crate) random: Random,
    pub(crate) tuning: Tuning,
    pub(crate) watcher: Watcher<'w>,
}

impl<T: Topology> Carver<'_, '_, T> {
    #[inline]
    pub(crate) fn report(&mut self, change: Change) {
        if let Some(watcher) = &mut self.watcher {
            watcher(change);
        }
    }

    #[inline]
    pub(crate) fn is_uncarved(&self, cell: Node) -> bool {
        self.plane.get(cell)
    }

    #[inline]
    pub(crate) fn uncarved_neighbours(&self, cell: Node) -> PortSet {
        self.topology.neighbours_in(&self.plane, cell)
    }

    #[inline]
    pub(crate) fn enter(&mut self, cell: Node) {
        self.plane.clear(cell);
        self.report(Change::Enter(cell));
    }

    #[inline]
    pub(crate) fn open(&mut self, cell: Node, port: Port) {
        self.plane.set(self.topology.door(cell, port));
        self.report(Change::Open(cell, port));
    }

    /// Opens a door and enters the cell behind it.
    #[inline]
    pub(crate) fn carve(&mut self, cell: Node, port: Port) -> Node {
        let next = self.topology.step(cell, port);
        self.plane.clear(next);
        self.open(cell, port);
        next
    }

    /// Enters the first cell at or after a position, wrapping round where a mask leaves none.
    pub(crate) fn enter_near(&mut self, position: Position) -> Node {
        let wanted = self.topology.node(position);
        let mut cells = (wanted..self.topology.bit_len()).chain(0..wanted);
        let cell = cells.find(|&bit| self.plane.get(bit)).unwrap_or(wanted);
        self.enter(cell);
        cell
    }

    pub(crate) fn enter_anywhere(&mut self) -> Node {
        let row = self.random.below(self.topology.rows());
        let column = self.random.below(self.topology.row_len(row));
        self.enter_near((row, column))
    }
}

impl<T: Cells> Carver<'_, '_, T> {
    /// Prepares for a random walk, whose time grows with the square of a corridor's length. Where the cells
    /// allow only one maze, it is carved outright and there is no budget. Otherwise this returns the number
    /// of steps after which to give up, far more than any compact shape needs.
    pub(crate) fn walk_budget(&mut self) -> Option<u64> {
        let topology = self.topology;
        let budget = |cells: usize| WALK_STEPS + WALK_STEPS_PER_CELL * cells as u64;
        // Three whole rows of three surely hold a loop, so the links need no counting.
        if !self.is_masked && topology.rows() > 2 && topology.row_len(1) > 2 {
            return Some(budget(topology.slot(topology.bit_len())));
        }
        let cells = self.plane.clone();
        let (mut count, mut link_ends) = (0, 0);
        for cell in nodes_in(topology, &cells) {
            link_ends += topology.neighbours_in(&cells, cell).count_ones() as usize;
            count += 1;
        }
        // A tree has one link fewer than it has cells.
        if link_ends / 2 >= count {
            return Some(budget(count));
        }
        for cell in nodes_in(topology, &cells) {
            each_port(topology.neighbours_in(&cells, cell)).for_each(|port| self.open(cell, port));
        }
        None
    }
}

pub(crate) fn walk_too_long() -> Error {
    error!(
        Limit,
        "a random walk takes too long on so long and thin a shape; use `algorithm: kruskal` or prim"
    )
}

impl Carver<'_, '_, Square> {
    /// Opens the same side of up to [`CELLS_PER_WORD`] cells of a row, one for each bit of `cells`.
    #[inline]
    pub(crate) fn open_many(&mut self, first: Position, cells: u32, port: Port) {
        let first = self.topology.node(first);
        // Cells are two bits apart in the plane. Each round moves the upper half of every group of bits
        // up by `gap`, until a clear bit follows each one.
        let spread = [16, 8, 4, 2, 1]
            .iter()
            .fold(u64::from(cells), |word, &gap| (word | word << gap) & (u64::MAX / ((1 << gap) + 1)));
        self.plane.set_word_at(self.topology.door(first, port), spread);
        if self.watcher.is_some() {
            ones(spread).for_each(|offset| self.report(Change::Open(first + offset, port)));
        }
    }
}
