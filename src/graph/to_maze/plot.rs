//! Corridors on a grid of cells, in a form that is easy to draw again at other places.

use std::collections::VecDeque;

use crate::error::{Result, error};
use crate::limits;
use crate::maze::{EAST, NORTH, Port, PortSet, Position, SOUTH, WEST};

const LEVEL: PortSet = 1 << EAST | 1 << WEST;

/// A cell with four doors and no vertex is a crossing.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub(super) doors: PortSet,
    pub(super) vertex: Option<u32>,
    /// The side on which the vertex stands, in a gap in the outer wall. It is not among the doors.
    pub(super) opening: Option<u8>,
}

impl Cell {
    pub(super) fn has_door(self, side: Port) -> bool {
        self.doors >> side & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self.doors == 0 && self.vertex.is_none()
    }

    /// Whether this is more than a piece of level corridor, which can have any length.
    pub(super) fn is_anchor(self) -> bool {
        self.vertex.is_some() || self.doors & !LEVEL != 0
    }
}

pub(super) struct Plot {
    pub(super) width: usize,
    pub(super) height: usize,
    cells: Vec<Cell>,
}

impl std::ops::Index<Position> for Plot {
    type Output = Cell;

    fn index(&self, (row, column): Position) -> &Cell {
        &self.cells[row * self.width + column]
    }
}

impl std::ops::IndexMut<Position> for Plot {
    fn index_mut(&mut self, (row, column): Position) -> &mut Cell {
        &mut self.cells[row * self.width + column]
    }
}

impl Plot {
    pub(super) fn new(width: usize, height: usize) -> Result<Self> {
        if width.saturating_mul(height) > limits::LAID_OUT_CELLS {
            return Err(error!(
                Limit,
                "laying this graph out is past the limit of 30 million cells; `render` draws the graph itself"
            ));
        }
        Ok(Self { width, height, cells: vec![Cell::default(); width * height] })
    }

    pub(super) fn area(&self) -> usize {
        self.cells.len()
    }

    /// In reading order.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// Opens a level or an upright corridor.
    pub(super) fn join(&mut self, from: Position, to: Position) {
        let (mut here, last) = (from.min(to), from.max(to));
        while here < last {
            let (next, side, back) = if here.0 < last.0 {
                ((here.0 + 1, here.1), SOUTH, NORTH)
            } else {
                ((here.0, here.1 + 1), EAST, WEST)
            };
            self[here].doors |= 1 << side;
            self[next].doors |= 1 << back;
            here = next;
        }
    }

    /// The corridors from each anchor to the next, eastward and southward.
    pub(super) fn segments(&self) -> impl Iterator<Item = (Position, Position)> + '_ {
        self.positions().filter(|&from| self[from].is_anchor()).flat_map(move |from @ (row, column)| {
            let east = (column + 1..self.width).map(|column| (row, column));
            let east = east.take_while(|_| self[from].has_door(EAST)).find(|&to| self[to].is_anchor());
            let south = self[from].has_door(SOUTH).then_some((row + 1, column));
            east.into_iter().chain(south).map(move |to| (from, to))
        })
    }

    /// The same corridors with each anchor at a new place. Those of each row and column must keep their order.
    pub(super) fn redrawn(
        &self,
        width: usize,
        height: usize,
        moved: impl Fn(Position) -> Position,
    ) -> Result<Self> {
        let mut plot = Self::new(width, height)?;
        self.segments().for_each(|(from, to)| plot.join(moved(from), moved(to)));
        for old in self.positions().filter(|&old| self[old].vertex.is_some()) {
            let (Cell { vertex, opening, .. }, (row, column)) = (self[old], moved(old));
            // An opening runs on to the outer wall.
            let at_wall = [(0, column), (row, width - 1), (height - 1, column), (row, 0)];
            let place = opening.map_or((row, column), |side| at_wall[usize::from(side)]);
            plot.join((row, column), place);
            plot[place] = Cell { vertex, opening, ..plot[place] };
        }
        Ok(plot)
    }

    /// Spread evenly over a grid that is no smaller.
    pub(super) fn stretched(&self, width: usize, height: usize) -> Result<Self> {
        self.redrawn(width, height, |(row, column)| {
            ((2 * row + 1) * height / (2 * self.height), (2 * column + 1) * width / (2 * self.width))
        })
    }

    /// With rows for columns.
    pub(super) fn transposed(&self) -> Self {
        // North changes places with west, and east with south, so the order of the sides is reversed.
        let mirrored = |Cell { doors, vertex, opening }| Cell {
            doors: doors.reverse_bits() >> 4,
            vertex,
            opening: opening.map(|side| WEST as u8 - side),
        };
        let column = |column: usize| (0..self.height).map(move |row| mirrored(self[(row, column)]));
        Self { width: self.height, height: self.width, cells: (0..self.width).flat_map(column).collect() }
    }

    /// Leads a dead end out through the west or the east wall, unless corridors shut it in.
    pub(super) fn with_opening(self, vertex: usize, side: Port) -> Result<Self> {
        // This leaves a free lane beside every corridor.
        let mut plot = self.redrawn(2 * self.width + 1, 2 * self.height + 1, |(row, column)| {
            (2 * row + 1, 2 * column + 1)
        })?;
        let Some(tip) = plot.positions().find(|&at| plot[at].vertex == Some(vertex as u32)) else {
            return Ok(self);
        };
        let wall = if side == WEST { 0 } else { plot.width - 1 };
        let beside = |(row, column): Position| {
            [
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
            ]
        };
        let (width, height) = (plot.width, plot.height);
        // For each cell that is reached, its side towards the tip.
        let (mut ways_back, mut queue) = (vec![None; plot.area()], VecDeque::from([tip]));
        while let Some(here) = queue.pop_front() {
            if here.1 == wall {
                let mut at = here;
                while let Some(back) = ways_back[at.0 * width + at.1] {
                    let previous = beside(at)[usize::from(back)];
                    plot.join(at, previous);
                    at = previous;
                }
                (plot[here].vertex, plot[here].opening) = (plot[tip].vertex.take(), Some(side as u8));
                return Ok(plot);
            }
            for (way, next @ (row, column)) in (0_u8..).zip(beside(here)) {
                if row < height
                    && column < width
                    && plot[next].is_empty()
                    && ways_back[row * width + column].is_none()
                {
                    ways_back[row * width + column] = Some((way + 2) % 4);
                    queue.push_back(next);
                }
            }
        }
        Ok(self)
    }
}
