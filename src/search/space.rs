//! What a search needs to know of tiles, cells and graphs alike.

use super::order::PortOrder;
use crate::bits::{Bits, Packed};
use crate::graph::Adjacency;
use crate::maze::{Maze, Node, Place, Port, Terrain, Topology, each_port, nodes_in};

pub(crate) trait Space {
    /// A set that holds every node. A search takes nodes out of it as it visits them.
    fn unvisited(&self) -> Bits;
    fn nodes(&self) -> impl Iterator<Item = Node>;
    /// A node's index in a side table, and the length of such a table.
    fn slot(&self, node: Node) -> usize;
    fn slot_count(&self) -> usize;
    /// How many bits hold a port.
    fn port_bits(&self) -> usize;
    /// The ports that join a node to others, one-way edges in either direction included.
    fn links(&self, node: Node) -> impl Iterator<Item = Port>;
    /// The next port, after `tried`, through which one can walk to a node of `free`.
    fn next_exit(&self, node: Node, tried: Option<Port>, order: PortOrder, free: &Bits) -> Option<Port>;
    fn side_count(&self, node: Node) -> usize;
    /// Calls `visit` for every port that has a place behind it, with whether the way there is clear. Unlike a
    /// list of exits, this takes the same branches at almost every node.
    fn each_side(&self, node: Node, visit: impl FnMut(Port, bool));
    /// Calls `visit` for each port through which one can walk to a node of `free`, which it may change.
    fn each_exit(&self, node: Node, free: &mut Bits, visit: impl FnMut(Port, &mut Bits));
    fn step(&self, node: Node, port: Port) -> Node;
    /// The neighbour's port that leads back to `node`.
    fn back(&self, node: Node, port: Port) -> Port;
    fn cost(&self, node: Node, port: Port) -> f64;
    /// A lower bound on the cost from any node to the nearest of `ends`.
    fn estimator(&self, ends: &[Node]) -> impl Fn(Node) -> f64;

    fn link_count(&self, node: Node) -> usize {
        self.links(node).count()
    }

    /// Whether one can walk into `node` through this link of its own.
    fn can_enter(&self, _node: Node, _port: Port) -> bool {
        true
    }

    /// The ports through which one can walk to a node of `free`, in order.
    fn exits<'a>(&'a self, node: Node, order: PortOrder, free: &'a Bits) -> impl Iterator<Item = Port> + 'a {
        let after = move |&port: &Port| self.next_exit(node, Some(port), order, free);
        std::iter::successors(self.next_exit(node, None, order, free), after)
    }

    fn port_stack(&self) -> Packed {
        Packed::zeros(0, self.port_bits())
    }
}

pub(crate) struct MazeSpace<'a, T> {
    pub(crate) topology: &'a T,
    pub(crate) open: &'a Bits,
    terrain: Option<&'a Terrain>,
}

impl<'a, T> MazeSpace<'a, T> {
    pub(crate) fn of(topology: &'a T, maze: &'a Maze) -> Self {
        Self { topology, open: &maze.open, terrain: maze.terrain.as_deref() }
    }

    /// Without terrain.
    pub(crate) fn plain(topology: &'a T, open: &'a Bits) -> Self {
        Self { topology, open, terrain: None }
    }
}

impl<T: Topology> MazeSpace<'_, T> {
    /// The first and the last corner of the least box that holds these nodes.
    pub(super) fn box_around(&self, nodes: &[Node]) -> [Place; 2] {
        [usize::min, usize::max].map(|pick: fn(usize, usize) -> usize| -> Place {
            let places = nodes.iter().map(|&node| self.topology.place(node));
            places.reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis]))).unwrap_or_default()
        })
    }
}

impl<T: Topology> Space for MazeSpace<'_, T> {
    fn unvisited(&self) -> Bits {
        self.open.clone()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        nodes_in(self.topology, self.open).chain(self.topology.tunnels())
    }

    #[inline]
    fn slot(&self, node: Node) -> usize {
        self.topology.slot(node)
    }

    fn slot_count(&self) -> usize {
        self.topology.slot_count()
    }

    #[inline]
    fn port_bits(&self) -> usize {
        self.topology.port_bits()
    }

    #[inline]
    fn links(&self, node: Node) -> impl Iterator<Item = Port> {
        each_port(self.topology.ways(self.open, node))
    }

    #[inline]
    fn link_count(&self, node: Node) -> usize {
        self.topology.ways(self.open, node).count_ones() as usize
    }

    #[inline]
    fn next_exit(&self, node: Node, tried: Option<Port>, order: PortOrder, free: &Bits) -> Option<Port> {
        order.next(self.topology.ways_into(self.open, free, node), tried)
    }

    #[inline]
    fn side_count(&self, _node: Node) -> usize {
        self.topology.port_count()
    }

    #[inline]
    fn each_side(&self, node: Node, mut visit: impl FnMut(Port, bool)) {
        let (ports, clear) = (self.topology.ports(node), self.topology.clear_sides(self.open, node));
        for port in (0..self.topology.port_count()).filter(|port| ports >> port & 1 == 1) {
            visit(port, clear >> port & 1 == 1);
        }
    }

    #[inline]
    fn each_exit(&self, node: Node, free: &mut Bits, mut visit: impl FnMut(Port, &mut Bits)) {
        each_port(self.topology.ways_into(self.open, free, node)).for_each(|port| visit(port, free));
    }

    #[inline]
    fn step(&self, node: Node, port: Port) -> Node {
        self.topology.step(node, port)
    }

    #[inline]
    fn back(&self, node: Node, port: Port) -> Port {
        self.topology.back(node, port)
    }

    #[inline]
    fn cost(&self, node: Node, port: Port) -> f64 {
        let entered = self.terrain.map_or(1.0, |terrain| terrain.of_slot(self.slot(self.step(node, port))));
        self.topology.cost(port) * entered
    }

    /// Measures to the box around the ends, which takes the same time for any number of them.
    fn estimator(&self, ends: &[Node]) -> impl Fn(Node) -> f64 {
        let corners = self.box_around(ends);
        let cheapest = self.terrain.map_or(1.0, |terrain| terrain.least);
        move |node| cheapest * self.topology.least_cost_to(node, corners)
    }
}

impl Space for Adjacency {
    fn unvisited(&self) -> Bits {
        let mut all = Bits::new(self.vertex_count());
        all.set_spaced(0, self.vertex_count(), 0);
        all
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        0..self.vertex_count()
    }

    fn slot(&self, node: Node) -> usize {
        node
    }

    fn slot_count(&self) -> usize {
        self.vertex_count()
    }

    fn port_bits(&self) -> usize {
        32
    }

    fn links(&self, node: Node) -> impl Iterator<Item = Port> {
        0..Adjacency::links(self, node).len()
    }

    fn next_exit(&self, node: Node, tried: Option<Port>, order: PortOrder, free: &Bits) -> Option<Port> {
        let links = Adjacency::links(self, node);
        let is_exit = |&port: &Port| links[port].passable && free.get(links[port].neighbour as Node);
        match order {
            PortOrder::Forward | PortOrder::Listed(_) => {
                (tried.map_or(0, |port| port + 1)..links.len()).find(is_exit)
            }
            PortOrder::Backward => (0..tried.unwrap_or(links.len())).rfind(is_exit),
        }
    }

    fn side_count(&self, node: Node) -> usize {
        Adjacency::links(self, node).len()
    }

    fn each_side(&self, node: Node, mut visit: impl FnMut(Port, bool)) {
        Adjacency::links(self, node).iter().enumerate().for_each(|(port, link)| visit(port, link.passable));
    }

    fn each_exit(&self, node: Node, free: &mut Bits, mut visit: impl FnMut(Port, &mut Bits)) {
        let mut tried = None;
        while let Some(port) = self.next_exit(node, tried, PortOrder::Forward, free) {
            visit(port, free);
            tried = Some(port);
        }
    }

    fn step(&self, node: Node, port: Port) -> Node {
        Adjacency::links(self, node)[port].neighbour as Node
    }

    fn back(&self, node: Node, port: Port) -> Port {
        Adjacency::links(self, node)[port].back as Port
    }

    fn cost(&self, node: Node, port: Port) -> f64 {
        Adjacency::links(self, node)[port].weight
    }

    fn can_enter(&self, node: Node, port: Port) -> bool {
        Adjacency::links(self, self.step(node, port))[self.back(node, port)].passable
    }

    /// Weights need not be distances, so nothing safe can be told from positions.
    fn estimator(&self, _ends: &[Node]) -> impl Fn(Node) -> f64 {
        |_| 0.0
    }
}

/// Evaluates an expression with a puzzle's space under its own type.
macro_rules! with_space {
    ($puzzle:expr, $space:ident => $body:expr) => {
        match $puzzle {
            $crate::puzzle::Puzzle::Maze(maze) => $crate::maze::with_topology!(maze, topology => {
                let $space = &$crate::search::MazeSpace::of(topology, maze);
                $body
            }),
            $crate::puzzle::Puzzle::Graph(graph) => {
                let $space = graph.adjacency();
                $body
            }
        }
    };
}
pub(crate) use with_space;
