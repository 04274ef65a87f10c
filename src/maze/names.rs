//! The names that a maze's places were given, where it was laid out from a graph.

use std::sync::Arc;

use super::{Maze, Spot, each_port};

/// A vertex of the maze's graph. A maze lists them in the graph's order.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(crate) text: String,
    /// Unlike a start's, this may be in the doorway between two cells.
    pub(crate) spot: Spot,
    /// Names that share a spot lie in a row along the corridor, from 0 at its north or east side.
    pub(crate) rank: usize,
}

impl Maze {
    pub(crate) fn given_names(&self) -> &[Name] {
        self.names.as_deref().unwrap_or_default()
    }

    pub(crate) fn given_name(&self, text: &str) -> Option<&Name> {
        self.given_names().iter().find(|name| name.text == text)
    }

    /// Whether a spot is between two cells.
    pub(crate) fn is_doorway(&self, spot: Spot) -> bool {
        spot.opening.is_some_and(|port| self.openings_of(self.topology(), spot.node) >> port & 1 == 0)
    }

    /// The names for the same bits as another layout. `convert` gives a cell or a tile at or beside each.
    pub(super) fn names_for(&self, other: &Self, convert: impl Fn(Spot) -> Spot) -> Option<Arc<[Name]>> {
        let moved = |name: &Name| {
            let (bit, node, topology) =
                (name.spot.bit(self.topology()), convert(name.spot).node, other.topology());
            let opening = each_port(topology.ports(node)).find(|&port| topology.door(node, port) == bit);
            Name { spot: Spot { node, opening }, ..name.clone() }
        };
        self.names.as_ref().map(|names| names.iter().map(moved).collect())
    }

    /// The names once openings are walled up. One that was in an opening moves to what is `behind` it, unless that
    /// has a name of its own.
    pub(super) fn names_within(&self, behind: impl Fn(&Spot) -> Option<Spot>) -> Option<Arc<[Name]>> {
        let names = self.names.as_ref()?;
        let moved = |name: &Name| {
            if self.open.get(name.spot.bit(self.topology())) {
                return Some(name.clone());
            }
            let spot = behind(&name.spot).filter(|&spot| names.iter().all(|other| other.spot != spot))?;
            Some(Name { spot, ..name.clone() })
        };
        Some(names.iter().filter_map(moved).collect())
    }
}
