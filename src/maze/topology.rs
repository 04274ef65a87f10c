//! What every shape has in common: nodes, their ports, and the neighbour through each.
//!
//! A maze is one plane of bits. A node is the index of the bit that says "there is floor here", and each
//! of its ports has a door: the index of the bit that says "no wall on this side". Every shape keeps a ring
//! of clear bits around its nodes, so that looking at a neighbour needs no test for the border.

use crate::bits::{Bits, ones};
use crate::error::Result;

/// A row and a column, counted from 0 at the top left. In a round maze they are the ring, counted from the
/// centre, and the cell in it, counted clockwise from north. In a maze with levels, the rows run on from one
/// level through the next.
pub type Position = (usize, usize);

/// A level, a row in it and a column.
pub(crate) type Place = [usize; 3];

pub(crate) type Node = usize;
/// A side of a node, counted clockwise from north.
pub(crate) type Port = usize;
/// Bit `n` stands for port `n`.
pub(crate) type PortSet = u8;

pub(crate) const NORTH: Port = 0;
pub(crate) const EAST: Port = 1;
pub(crate) const SOUTH: Port = 2;
pub(crate) const WEST: Port = 3;

pub(crate) fn each_port(set: PortSet) -> impl Iterator<Item = Port> {
    ones(set.into())
}

pub(crate) trait Topology: Sync {
    fn rows(&self) -> usize;
    fn row_len(&self, row: usize) -> usize;
    /// The size of the plane, border included.
    fn bit_len(&self) -> usize;
    /// Nodes next to each other in a row are `1 << spacing` bits apart.
    fn spacing(&self) -> usize;
    fn node(&self, position: Position) -> Node;
    fn position(&self, node: Node) -> Position;
    /// The most ports that any node has.
    fn port_count(&self) -> usize;
    fn step(&self, node: Node, port: Port) -> Node;
    fn door(&self, node: Node, port: Port) -> usize;
    /// A lower bound on the cost of crossing so many rows and columns.
    fn least_cost(&self, rows: usize, columns: usize) -> f64;

    /// How many nodes there are, floor or not.
    fn node_count(&self) -> usize {
        self.rows() * self.row_len(0)
    }

    /// A node's level, its row in that level, and its column.
    #[inline]
    fn place(&self, node: Node) -> Place {
        let (row, column) = self.position(node);
        [0, row, column]
    }

    /// A lower bound on the cost from a node to a box, which is given by two of its corners.
    #[inline]
    fn least_cost_to(&self, node: Node, [first, last]: [Place; 2]) -> f64 {
        let place = self.place(node);
        let gap = |axis: usize| place[axis].abs_diff(place[axis].clamp(first[axis], last[axis]));
        self.least_cost(gap(1), gap(2))
    }

    /// The nodes that lie under others, which no row holds.
    fn tunnels(&self) -> Vec<Node> {
        Vec::new()
    }

    /// The neighbour's port that leads back to `node`.
    #[inline]
    fn back(&self, _node: Node, port: Port) -> Port {
        (port + self.port_count() / 2) % self.port_count()
    }

    #[inline]
    fn ports(&self, _node: Node) -> PortSet {
        PortSet::MAX >> (8 - self.port_count())
    }

    /// How many bits hold a port in a [`Packed`](crate::bits::Packed), whose widths are powers of two.
    #[inline]
    fn port_bits(&self) -> usize {
        if self.port_count() <= 4 { 2 } else { 4 }
    }

    fn cost(&self, _port: Port) -> f64 {
        1.0
    }

    /// A node's index in a side table, which needs no entries for doors.
    #[inline]
    fn slot(&self, node: Node) -> usize {
        node >> self.spacing()
    }

    /// The length of a side table.
    fn slot_count(&self) -> usize {
        self.slot(self.bit_len()) + 1
    }

    /// The ports whose neighbour is in `set`, walls or no walls.
    #[inline]
    fn neighbours_in(&self, set: &Bits, node: Node) -> PortSet {
        ports_where(self, node, |port| set.get(self.step(node, port)))
    }

    /// The ports without a wall, openings to the outside included.
    #[inline]
    fn open_doors(&self, open: &Bits, node: Node) -> PortSet {
        ports_where(self, node, |port| open.get(self.door(node, port)))
    }

    /// The ports that let one through, provided that there is floor behind them.
    #[inline]
    fn clear_sides(&self, open: &Bits, node: Node) -> PortSet {
        self.open_doors(open, node)
    }

    /// The ports through which one can walk to a node of `set`, which is a part of `open`.
    #[inline]
    fn ways_into(&self, open: &Bits, set: &Bits, node: Node) -> PortSet {
        self.clear_sides(open, node) & self.neighbours_in(set, node)
    }

    /// The ports through which one can walk.
    #[inline]
    fn ways(&self, open: &Bits, node: Node) -> PortSet {
        self.ways_into(open, open, node)
    }

    fn checked_node(&self, (row, column): Position) -> Option<Node> {
        (row < self.rows() && column < self.row_len(row)).then(|| self.node((row, column)))
    }
}

/// A shape of cells, which can be had at any size.
pub(crate) trait Sizing: Sized {
    /// Refuses a size that is empty or past the limit, before any memory is taken for it.
    fn of_size(width: usize, height: usize) -> Result<Self>;

    /// Why no maze can be carved at this size, if that is so.
    fn size_fault(_width: usize, _height: usize) -> Option<&'static str> {
        None
    }
}

/// A topology of rooms with thin walls between them.
pub(crate) trait Cells: Topology + Sized {
    /// One of the two cells that a door joins, and that cell's port.
    fn owner(&self, door: usize) -> (Node, Port);

    /// The number by which seeds know a door between two cells. Kruskal's algorithm hashes it, so it must
    /// stay the same in every release, wherever the door's bit is kept. Each shape gives its formula.
    fn door_number(&self, door: usize) -> u32;

    /// The door that has this [number](Self::door_number).
    fn numbered_door(&self, number: u32) -> usize;
}

#[inline]
pub(crate) fn ports_where<T: Topology + ?Sized>(
    topology: &T,
    node: Node,
    test: impl Fn(Port) -> bool,
) -> PortSet {
    let ports = topology.ports(node);
    // A fixed count of ports lets the compiler unroll this.
    (0..topology.port_count())
        .fold(0, |set, port| set | PortSet::from(ports >> port & 1 == 1 && test(port)) << port)
}

/// The nodes of one row, floor or not.
pub(crate) fn row_nodes<T: Topology + ?Sized>(
    topology: &T,
    row: usize,
) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator + use<T> {
    let (first, spacing) = (topology.node((row, 0)), topology.spacing());
    (0..topology.row_len(row)).map(move |column| first + (column << spacing))
}

/// The nodes that are in `set`, in reading order.
pub(crate) fn nodes_in<'a, T: Topology + ?Sized>(
    topology: &'a T,
    set: &'a Bits,
) -> impl DoubleEndedIterator<Item = Node> + 'a {
    (0..topology.rows()).flat_map(|row| row_nodes(topology, row)).filter(|&node| set.get(node))
}

/// Sets the bit of every node.
pub(crate) fn fill_nodes<T: Topology + ?Sized>(topology: &T, plane: &mut Bits) {
    for row in 0..topology.rows() {
        plane.set_spaced(topology.node((row, 0)), topology.row_len(row), topology.spacing());
    }
}
