//! A place's sides, numbered as [`Maze::walls`] lists them, and what lies behind each.

use super::{Maze, Node, Port, Position, Topology, each_port, nodes_in, with_topology};

impl Maze {
    /// Where a move through one side leads, or nothing if a wall or the outside is there. `side` is an index
    /// into [`walls`](Self::walls). A move into the tunnel of a weave comes out at its far end.
    ///
    /// ```
    /// let maze = mazekit::Reader::new().read_maze("S.#\n#..\n#.E".as_bytes())?;
    /// let (east, south) = (1, 2);
    /// assert_eq!(maze.neighbour((0, 0), east), Some((0, 1)));
    /// assert_eq!(maze.neighbour((0, 0), south), None);
    /// assert_eq!(maze.beyond((0, 0), south), Some((1, 0)));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn neighbour(&self, position: Position, side: usize) -> Option<Position> {
        let (topology, (node, port)) = (self.topology(), self.side_at(position, side)?);
        if topology.ways(&self.open, node) >> port & 1 == 0 {
            return None;
        }
        let mut ahead = std::iter::successors(Some(node), |&node| Some(topology.step(node, port))).skip(1);
        ahead.find(|&node| !self.layout.is_tunnel(node)).map(|node| topology.position(node))
    }

    /// The position that touches one side of a cell or floor tile, wall or no wall, floor or not. There is none
    /// at the maze's edge, unless that wraps.
    pub fn beyond(&self, position: Position, side: usize) -> Option<Position> {
        let (node, port) = self.side_at(position, side)?;
        let next = self.topology().step(node, port);
        let local = self.layout.compound().map_or(next, |compound| compound.split(compound.surface(next)).1);
        let sheet = self.layout.sheet().topology();
        // The border before the first node has no position at all.
        let is_inside =
            local >= sheet.node((0, 0)) && sheet.checked_node(sheet.position(local)) == Some(local);
        is_inside.then(|| self.topology().position(next))
    }

    /// The cells or floor tiles with at most one way out, apart from the start and the ends, in reading order.
    ///
    /// ```
    /// let maze = mazekit::Reader::new().read_maze("S...E\n##.##".as_bytes())?;
    /// assert!(maze.dead_ends().eq([(1, 2)]));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn dead_ends(&self) -> impl Iterator<Item = Position> + '_ {
        let ways_out = |node| with_topology!(self, topology => topology.open_doors(&self.open, node));
        nodes_in(self.topology(), &self.open)
            .filter(move |&node| ways_out(node).count_ones() <= 1 && self.role_of(node).is_none())
            .map(|node| self.topology().position(node))
    }

    /// The port of each side. Stairs are no sides.
    pub(crate) fn side_ports(&self, node: Node) -> impl Iterator<Item = Port> + use<> {
        let flat_ports = self.layout.sheet().topology().port_count();
        each_port(self.topology().ports(node)).filter(move |&port| port < flat_ports)
    }

    pub(super) fn side_at(&self, position: Position, side: usize) -> Option<(Node, Port)> {
        let node = self.floor_node(position)?;
        Some((node, self.side_ports(node).nth(side)?))
    }

    /// `start` or `end`, if one of them is on this node or in this door.
    pub(super) fn role_of(&self, bit: usize) -> Option<&'static str> {
        let topology = self.topology();
        if self.start.is_some_and(|start| start.bit(topology) == bit) {
            return Some("start");
        }
        self.ends.binary_search_by_key(&bit, |end| end.bit(topology)).is_ok().then_some("end")
    }
}
