//! Changes a maze in place. Every edit leaves one that a document can hold, and one that fails changes nothing.

use std::sync::Arc;

use super::{Maze, Node, Port, Position, Spot, each_port};
use crate::error::{Result, error};

/// # Editing
///
/// An edit that changes a wall, the floor or a cost forgets the [`seed`](Self::seed), which no longer makes this
/// maze. One that fails changes nothing.
///
/// ```
/// let mut maze = mazekit::Reader::new().read_maze("S#E\n.#.".as_bytes())?;
/// maze.set_floor((1, 1), true)?;
/// maze.set_cost((1, 1), 5.0)?;
/// assert_eq!(mazekit::Solver::new().solve(&maze)?.cost(), Some(8.0));
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Complexity
///
/// No edit's time grows with the size of the maze, with three exceptions. The first edit after a clone copies what
/// the two share, and a [`Solution`](crate::Solution) holds such a clone. The first cost other than 1 makes the
/// table of costs. Walling up looks through the names of a maze that was laid out from a graph.
impl Maze {
    /// Builds or removes the wall on one side of a cell, for both cells that share it. `side` is an index into
    /// [`walls`](Self::walls). Among tiles the wall is the tile on that side.
    ///
    /// A start or an end in an opening that is walled up moves on to its cell. The four ways into a crossing
    /// cannot be walled up.
    pub fn set_wall(&mut self, position: Position, side: usize, is_wall: bool) -> Result<()> {
        let node = self.required_floor(position)?;
        let place = self.coordinates(node);
        let Some(port) = self.side_ports(node).nth(side) else {
            let last = self.side_ports(node).count() - 1;
            return Err(error!(Usage, "{place} has no side {side}; its sides are 0 to {last}"));
        };
        if self.is_tiles() {
            return match self.beyond(position, side) {
                Some(tile) => self.set_floor(tile, !is_wall),
                None if is_wall => Ok(()),
                None => Err(error!(
                    Usage,
                    "side {side} of {place} is the edge of the maze, with no tile behind it"
                )),
            };
        } else if is_wall {
            self.check_no_crossing(node, port)?;
        }
        self.set_bit(self.topology().door(node, port), !is_wall);
        Ok(())
    }

    /// Makes a tile floor or wall. Among cells it adds one, with a wall on every side, or takes one out as a
    /// mask does. New floor costs 1, and [`rooms`](Self::rooms) keep their bounds.
    ///
    /// The start, the ends, a crossing and the four cells beside it cannot be taken out, nor can the shore of a
    /// Moving AI map's water be moved.
    pub fn set_floor(&mut self, position: Position, is_floor: bool) -> Result<()> {
        let node = self.required_node(position)?;
        if self.is_beyond_shore(position) {
            let place = self.coordinates(node);
            return Err(error!(
                Unsupported,
                "{place} is across the shore from the start, and cannot be edited"
            ));
        } else if self.open.get(node) == is_floor {
            return Ok(());
        }
        // A tile is its own door, so only cells have others to close.
        let ports = if self.is_tiles() { 0 } else { self.topology().ports(node) };
        if !is_floor {
            self.check_no_role(node)?;
            self.side_ports(node).try_for_each(|port| self.check_no_crossing(node, port))?;
        }
        each_port(ports).for_each(|port| self.set_bit(self.topology().door(node, port), false));
        self.set_bit(node, is_floor);
        if self.terrain.is_some() {
            self.set_cost_of(node, 1.0);
        }
        Ok(())
    }

    /// Builds or removes the stairs from a cell up to the next level. Tiles have stairs wherever two are floor,
    /// so they take [`set_floor`](Self::set_floor) instead.
    pub fn set_stairs(&mut self, position: Position, has_stairs: bool) -> Result<()> {
        let (node, topology) = (self.required_floor(position)?, self.topology());
        let up = self.layout.compound().map(|compound| compound.stair_ports()[0]);
        let fault = match up.filter(|&up| topology.neighbours_in(&self.open, node) >> up & 1 == 1) {
            _ if self.is_tiles() => "tiles have stairs wherever two levels have floor",
            Some(up) => {
                self.set_bit(topology.door(node, up), has_stairs);
                return Ok(());
            }
            None if has_stairs => "they need a cell above it, and no crossing at either end",
            None => return Ok(()),
        };
        Err(error!(Usage, "the stairs at {} cannot be set: {fault}", self.coordinates(node)))
    }

    /// Sets the [`cost`](Self::cost) of entering a cell or a floor tile: any finite number from 0 up. Both
    /// passages of a crossing share one. A map with water can have no costs.
    pub fn set_cost(&mut self, position: Position, cost: f64) -> Result<()> {
        let node = self.required_floor(position)?;
        if !(cost.is_finite() && cost >= 0.0) {
            let place = self.coordinates(node);
            return Err(error!(Usage, "{place} cannot cost {cost}; a cost is a finite number, 0 or more"));
        } else if self.cost(position) == Some(cost) {
            return Ok(());
        } else if self.water.is_some() {
            return Err(error!(Unsupported, "a map with water cannot have costs"));
        }
        // The absolute value makes a plain 0 of -0.
        self.set_cost_of(node, cost.abs());
        self.origin = None;
        Ok(())
    }

    /// Puts the start on a cell or a floor tile. An opening that it was in stays open.
    ///
    /// Across the shore of a Moving AI map it leaves the ends behind, as with [`with_ends`](Self::with_ends).
    pub fn move_start(&mut self, position: Position) -> Result<()> {
        if self.is_beyond_shore(position) {
            self.cross_shore();
        }
        self.start = Some(self.spot_at(position, "start")?);
        Ok(())
    }

    /// Replaces the ends with these, which must all be floor.
    pub fn move_ends(&mut self, ends: impl IntoIterator<Item = Position>) -> Result<()> {
        let ends = ends.into_iter().filter(|&end| !self.is_beyond_shore(end));
        let ends = ends.map(|end| self.spot_at(end, "end")).collect::<Result<_>>()?;
        self.set_ends(ends);
        Ok(())
    }
}

impl Maze {
    fn required_node(&self, position @ (row, column): Position) -> Result<Node> {
        self.topology().checked_node(position).ok_or_else(|| {
            let size = if row < self.height() {
                format!("that row has {} columns", self.topology().row_len(row))
            } else {
                format!("it has {} rows", self.height())
            };
            error!(Usage, "{row},{column} is outside the maze; {size}, counted from 0")
        })
    }

    /// The node of a position, with an error that says why if it is no floor.
    pub(crate) fn required_floor(&self, position: Position) -> Result<Node> {
        match self.required_node(position)? {
            node if self.open.get(node) => Ok(node),
            node => Err(error!(Usage, "{} is not floor", self.coordinates(node))),
        }
    }

    fn check_no_role(&self, node: Node) -> Result<()> {
        let topology = self.topology();
        let openings = each_port(self.openings_of(topology, node)).map(|port| topology.door(node, port));
        match openings.chain([node]).find_map(|bit| self.role_of(bit)) {
            Some(role) => Err(error!(Usage, "the {role} is at {}; move it first", self.coordinates(node))),
            None => Ok(()),
        }
    }

    fn check_no_crossing(&self, node: Node, port: Port) -> Result<()> {
        match [node, self.topology().step(node, port)].into_iter().find(|&node| self.layout.is_crossing(node))
        {
            Some(node) => {
                Err(error!(Unsupported, "the crossing at {} needs four open sides", self.coordinates(node)))
            }
            None => Ok(()),
        }
    }

    /// Opens or closes a node or a door, and sees to all that depended on it.
    fn set_bit(&mut self, bit: usize, is_open: bool) {
        if self.open.get(bit) == is_open {
            return;
        }
        Arc::make_mut(&mut self.open).assign(bit, is_open);
        (self.origin, self.photo) = (None, None);
        if is_open {
            return;
        }
        let topology = self.topology();
        let inside = |spot: Spot| if spot.bit(topology) == bit { Spot::on(spot.node) } else { spot };
        if self.role_of(bit).is_some() {
            let (start, ends) = (self.start.map(inside), self.ends.iter().copied().map(inside).collect());
            self.start = start;
            self.set_ends(ends);
        }
        if self.given_names().iter().any(|name| name.spot.bit(self.topology()) == bit) {
            let names = self.names_within(|spot| spot.opening.map(|_| Spot::on(spot.node)));
            self.names = names.filter(|names| !names.is_empty());
        }
    }
}
