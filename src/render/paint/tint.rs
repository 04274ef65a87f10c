//! Colours laid over the places of a maze or a graph.

use super::canvas::Colour;

/// A colour for each node: an index into `colours`, plus 1. Zero leaves the node plain.
#[derive(Clone, Debug)]
pub(crate) struct Tint {
    pub(crate) levels: Vec<u8>,
    pub(crate) colours: Vec<Colour>,
}

impl Tint {
    pub(crate) fn of_slot(&self, slot: usize) -> Option<Colour> {
        self.levels[slot].checked_sub(1).map(|level| self.colours[usize::from(level)])
    }
}
