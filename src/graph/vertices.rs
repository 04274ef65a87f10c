//! The vertices of a maze's graph, in two bits a place.

use super::landmarks::Landmarks;
use crate::bits::Bits;
use crate::maze::{Maze, Spot, Topology, nodes_in};

/// Which places become vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The start, dead ends, junctions and ends, with corridors as edges.
    Landmarks,
    EveryCell,
}

/// In order: the start, the dead ends, the junctions and the ends. Names that a maze was given play no part.
pub(crate) struct Vertices<'a> {
    pub(super) maze: &'a Maze,
    pub(super) detail: Detail,
    start: Option<Spot>,
    /// With every cell, all of them count as junctions.
    inner: Landmarks,
    ends: Vec<Spot>,
    first_junction: usize,
    pub(super) first_end: usize,
}

impl<'a> Vertices<'a> {
    pub(crate) fn of(maze: &'a Maze, detail: Detail) -> Self {
        let (mut start, mut ends) = (maze.start, maze.ends.clone());
        let inner = if detail == Detail::EveryCell {
            start.iter_mut().chain(&mut ends).for_each(|spot| spot.opening = None);
            ends.sort_unstable();
            ends.dedup();
            let mut inner = Landmarks::none(maze);
            let cells = nodes_in(maze.topology(), &maze.open).filter(|&node| !maze.layout.is_crossing(node));
            cells.for_each(|node| inner.junctions.set(node));
            start.iter().chain(&ends).for_each(|spot| inner.junctions.clear(spot.node));
            inner
        } else {
            Landmarks::find(maze, usize::MAX)
        };
        let first_junction = 1 + inner.dead_ends.count();
        let first_end = first_junction + inner.junctions.count();
        Self { maze, detail, start, inner, ends, first_junction, first_end }
    }

    pub(crate) fn count(&self) -> usize {
        self.first_end + self.ends.len()
    }

    /// A maze without a start has an `S` that is nowhere.
    pub(super) fn spots(&self) -> impl Iterator<Item = Option<Spot>> + '_ {
        let dead_ends = self.inner.dead_ends.iter().map(|bit| self.inner.spot(bit));
        let others =
            dead_ends.chain(self.inner.junctions.iter().map(Spot::on)).chain(self.ends.iter().copied());
        [self.start].into_iter().chain(others.map(Some))
    }

    /// A landmark's name, as its letter and the number after it.
    #[inline]
    pub(crate) fn name(&self, vertex: usize) -> (char, Option<usize>) {
        match vertex {
            0 => ('S', None),
            _ if vertex >= self.first_end => {
                ('E', (self.ends.len() > 1).then(|| vertex + 1 - self.first_end))
            }
            _ if vertex >= self.first_junction => ('G', Some(vertex + 1 - self.first_junction)),
            _ => ('D', Some(vertex)),
        }
    }

    /// The bits that have a vertex.
    pub(super) fn plane(&self, topology: &impl Topology) -> Bits {
        let mut plane = self.inner.dead_ends.clone();
        plane.toggle(&self.inner.junctions);
        self.start.iter().chain(&self.ends).for_each(|spot| plane.set(spot.bit(topology)));
        plane
    }

    /// Prepares to tell the first vertex at a bit of the [plane](Self::plane).
    pub(super) fn numbering(&self, topology: &impl Topology) -> impl Fn(usize) -> usize {
        let kinds = [(&self.inner.dead_ends, 1), (&self.inner.junctions, self.first_junction)];
        let kinds = kinds.map(|(bits, first)| (bits, first, bits.ranks()));
        move |bit| match &kinds[usize::from(self.inner.junctions.get(bit))] {
            (bits, first, rank) if bits.get(bit) => first + rank(bit),
            _ if self.start.is_some_and(|start| start.bit(topology) == bit) => 0,
            _ => self.first_end + self.ends.partition_point(|end| end.bit(topology) < bit),
        }
    }

    /// The end that shares the start's bit.
    pub(super) fn end_on_start(&self, topology: &impl Topology) -> Option<usize> {
        let start = self.start?.bit(topology);
        Some(self.first_end + self.ends.iter().position(|end| end.bit(topology) == start)?)
    }
}
