//! What it costs to enter each place.

use std::sync::Arc;

use super::{Maze, Node, Position, nodes_in};

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    /// By slot. All are finite, and none is negative.
    costs: Vec<f64>,
    /// How many of them are not 1.
    uneven: usize,
    /// No floor costs less than the one or more than the other.
    pub(crate) least: f64,
    pub(crate) most: f64,
    /// An edit only ever widens those bounds, since to narrow them it would have to look at every cost.
    is_edited: bool,
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.costs == other.costs
    }
}

impl Terrain {
    fn even(slots: usize) -> Self {
        Self { costs: vec![1.0; slots], uneven: 0, least: 1.0, most: 1.0, is_edited: false }
    }

    fn set(&mut self, slot: usize, cost: f64) {
        let old = std::mem::replace(&mut self.costs[slot], cost);
        self.uneven = self.uneven + usize::from(cost != 1.0) - usize::from(old != 1.0);
        (self.least, self.most) = (self.least.min(cost), self.most.max(cost));
    }

    #[inline]
    pub(crate) fn of_slot(&self, slot: usize) -> f64 {
        self.costs[slot]
    }
}

impl Maze {
    /// What it costs to enter a cell or a floor tile: 1, unless the maze has terrain. A diagonal move costs √2
    /// times as much.
    pub fn cost(&self, position: Position) -> Option<f64> {
        let slot = self.topology().slot(self.floor_node(position)?);
        Some(self.terrain.as_ref().map_or(1.0, |terrain| terrain.of_slot(slot)))
    }

    /// The same maze with these costs for its floor. If all are 1, it has no terrain.
    pub(crate) fn with_terrain(&self, mut cost: impl FnMut(Position) -> f64) -> Self {
        let topology = self.topology();
        let mut terrain = Terrain { least: f64::INFINITY, most: 0.0, ..Terrain::even(topology.slot_count()) };
        for node in nodes_in(topology, &self.open) {
            terrain.set(topology.slot(node), cost(topology.position(node)));
        }
        for tunnel in topology.tunnels() {
            let above = topology.node(topology.position(tunnel));
            terrain.set(topology.slot(tunnel), terrain.of_slot(topology.slot(above)));
        }
        Self { terrain: (terrain.uneven > 0).then(|| Arc::new(terrain)), spare_terrain: None, ..self.clone() }
    }

    /// The same maze, with bounds on its costs that some floor meets.
    pub(crate) fn with_exact_cost_bounds(&self) -> Self {
        if self.terrain.as_ref().is_some_and(|terrain| terrain.is_edited) {
            self.with_terrain(|position| self.cost(position).unwrap_or(1.0))
        } else {
            self.clone()
        }
    }

    pub(super) fn set_cost_of(&mut self, node: Node, cost: f64) {
        let topology = self.layout.topology();
        // A spare one may be left over from another layout.
        let spare = self.spare_terrain.take().filter(|spare| spare.costs.len() == topology.slot_count());
        let mut shared =
            self.terrain.take().or(spare).unwrap_or_else(|| Arc::new(Terrain::even(topology.slot_count())));
        let terrain = Arc::make_mut(&mut shared);
        let tunnel = self.layout.compound().and_then(|compound| compound.tunnel_under(node));
        tunnel.into_iter().chain([node]).for_each(|node| terrain.set(topology.slot(node), cost));
        terrain.is_edited = true;
        if terrain.uneven > 0 {
            self.terrain = Some(shared);
        } else {
            (terrain.least, terrain.most) = (1.0, 1.0);
            self.spare_terrain = Some(shared);
        }
    }
}
