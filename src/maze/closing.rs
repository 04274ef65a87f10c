//! Walls up the openings, for programs that demand an unbroken outer wall.

use std::sync::Arc;

use super::{Maze, Node, Spot, Tiles, Topology, each_port, nodes_in};
use crate::error::{Result, error};

impl Maze {
    /// The same maze with every opening walled up. A start or an end that was in one moves to the cell or the
    /// tile behind it. Tiles without an outer wall stay as they are.
    ///
    /// ```
    /// let closed = mazekit::Generator::new(4, 3).seed(1).generate()?.closed()?;
    /// assert_eq!(closed.to_tiles()?.start(), Some((1, 1)));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn closed(&self) -> Result<Self> {
        if self.is_tiles() && self.layout.compound().is_some() {
            // Where they draw no cells, a gap in the edge is as likely a way across as an opening.
            return self.to_cells().map_or_else(|_| Ok(self.clone()), |cells| cells.closed()?.to_tiles());
        }
        let mut closed = self.clone();
        let open = Arc::make_mut(&mut closed.open);
        self.opening_bits().into_iter().for_each(|bit| open.clear(bit));
        let inside = |spot: &Spot| match self.layout.tile_grid() {
            Some(tiles) if !closed.open.get(spot.node) => closed.tile_behind(tiles, spot.node),
            _ => Ok(Spot::on(spot.node)),
        };
        let start = self.start.as_ref().map(inside).transpose()?;
        let ends = self.ends.iter().map(inside).collect::<Result<_>>()?;
        let names = closed.names_within(|spot| inside(spot).ok());
        (closed.start, closed.names) = (start, names);
        closed.set_ends(ends);
        Ok(closed)
    }

    pub(crate) fn has_opening(&self) -> bool {
        !self.opening_bits().is_empty()
    }

    fn opening_bits(&self) -> Vec<usize> {
        let topology = self.topology();
        if !self.is_tiles() {
            let doors =
                |cell| each_port(self.openings_of(topology, cell)).map(move |port| topology.door(cell, port));
            return nodes_in(topology, &self.open).flat_map(doors).collect();
        }
        // Tiles that draw a masked maze have openings away from their border too.
        match (self.to_cells(), self.layout.tile_grid()) {
            (Ok(cells), _) => cells.opening_bits(),
            (_, Some(tiles)) if tiles.is_walled(&self.open) => {
                tiles.border().filter(|&tile| self.open.get(tile)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn tile_behind(&self, tiles: Tiles, walled_up: Node) -> Result<Spot> {
        let behind = each_port(tiles.neighbours_in(&self.open, walled_up)).next();
        behind.map(|port| Spot::on(tiles.step(walled_up, port))).ok_or_else(|| {
            let (row, column) = tiles.position(walled_up);
            error!(
                Unsupported,
                "the opening at {row},{column} has no floor behind it; give `start` and `end` inside"
            )
        })
    }
}
