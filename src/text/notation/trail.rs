//! A path to draw into a maze's text.

use crate::bits::Bits;
use crate::maze::{Maze, Node};
use crate::search::Solution;

pub(crate) struct Trail {
    /// The path's nodes and the doors between them, as bits of the maze's plane.
    bits: Bits,
    coloured: bool,
}

impl Trail {
    /// The maze must be made of squares.
    pub(crate) fn new(maze: &Maze, solution: &Solution, coloured: bool) -> Self {
        let mut bits = Bits::new(maze.topology().bit_len());
        let mut previous: Option<Node> = None;
        for node in solution.nodes() {
            bits.set(node);
            if !maze.is_tiles()
                && let Some(previous) = previous.replace(node)
            {
                // Square cells are stored as tiles, so a door lies half way between its cells.
                bits.set(node.midpoint(previous));
            }
        }
        Self { bits, coloured }
    }

    pub(super) fn covers(&self, tile: Node) -> bool {
        self.bits.get(tile)
    }

    pub(super) fn paint(&self, symbol: &str) -> String {
        if self.coloured { format!("\x1b[1;97;44m{symbol}\x1b[0m") } else { symbol.to_owned() }
    }
}
