//! What it costs to enter each place.

use std::sync::Arc;

use super::{Maze, Position, nodes_in};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Terrain {
    /// By slot. All are finite, and none is negative.
    costs: Vec<f64>,
    pub(crate) least: f64,
    pub(crate) most: f64,
}

impl Terrain {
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
        let mut terrain =
            Terrain { costs: vec![1.0; topology.slot_count()], least: f64::INFINITY, most: 0.0 };
        for node in nodes_in(topology, &self.open) {
            let cost = cost(topology.position(node));
            terrain.costs[topology.slot(node)] = cost;
            (terrain.least, terrain.most) = (terrain.least.min(cost), terrain.most.max(cost));
        }
        for tunnel in topology.tunnels() {
            let above = topology.node(topology.position(tunnel));
            terrain.costs[topology.slot(tunnel)] = terrain.costs[topology.slot(above)];
        }
        let is_plain = terrain.least >= 1.0 && terrain.most <= 1.0;
        Self { terrain: (!is_plain).then(|| Arc::new(terrain)), ..self.clone() }
    }
}
