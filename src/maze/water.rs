//! Water, which can be crossed from other water but has no way to or from the land.
//!
//! A maze's floor is the one of the two that its start is on, so searches know nothing of the other.

use std::sync::Arc;

use super::{Maze, Position, row_nodes};
use crate::bits::Bits;

/// Only tiles on one level, without terrain, have water.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Water {
    /// Whichever of the land and the water is not the floor.
    pub(crate) beyond_shore: Bits,
    /// Whether the floor is the water.
    pub(crate) is_afloat: bool,
}

impl Maze {
    /// The same land, with water in place of some of its walls.
    pub(crate) fn with_water(&self, is_water: impl Fn(Position) -> bool) -> Self {
        let topology = self.topology();
        let mut beyond_shore = Bits::new(topology.bit_len());
        for row in 0..self.height() {
            let walls = row_nodes(topology, row).enumerate().filter(|&(_, tile)| !self.open.get(tile));
            walls.filter(|&(column, _)| is_water((row, column))).for_each(|(_, tile)| beyond_shore.set(tile));
        }
        let has_water = beyond_shore.iter().next().is_some();
        Self { water: has_water.then(|| Arc::new(Water { beyond_shore, is_afloat: false })), ..self.clone() }
    }

    pub(crate) fn is_afloat(&self) -> bool {
        self.water.as_ref().is_some_and(|water| water.is_afloat)
    }

    pub(crate) fn is_water(&self, position: Position) -> bool {
        if self.is_afloat() { self.is_floor(position) } else { self.is_beyond_shore(position) }
    }

    pub(crate) fn is_land(&self, position: Position) -> bool {
        if self.is_afloat() { self.is_beyond_shore(position) } else { self.is_floor(position) }
    }

    /// Whether this is water while the floor is the land, or the other way round.
    pub(crate) fn is_beyond_shore(&self, position: Position) -> bool {
        let is_set = |water: &Water| Some(water.beyond_shore.get(self.topology().checked_node(position)?));
        self.water.as_deref().and_then(is_set).unwrap_or(false)
    }

    /// With land and water in each other's place, and so without its start and its ends.
    pub(crate) fn across_shore(&self) -> Option<Self> {
        self.water.is_some().then(|| {
            let mut maze = self.clone();
            maze.cross_shore();
            maze
        })
    }

    /// The same in place.
    pub(super) fn cross_shore(&mut self) {
        if let Some(water) = self.water.as_mut().map(Arc::make_mut) {
            std::mem::swap(Arc::make_mut(&mut self.open), &mut water.beyond_shore);
            water.is_afloat = !water.is_afloat;
            (self.start, self.ends) = (None, Vec::new());
        }
    }

    /// The maze in which one stands at this position.
    pub(crate) fn entered_at(&self, position: Position) -> Self {
        self.is_beyond_shore(position).then(|| self.across_shore()).flatten().unwrap_or_else(|| self.clone())
    }

    /// Gives this maze the water of another that has the same floor in another layout.
    pub(super) fn with_water_of(self, other: &Self) -> Self {
        let relaid = |water: &Water| {
            let mut water = water.clone();
            water.beyond_shore.resize(self.topology().bit_len());
            Arc::new(water)
        };
        Self { water: other.water.as_deref().map(relaid), ..self.clone() }
    }
}
