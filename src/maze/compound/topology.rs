//! The nodes, ports and doors of a compound.

use super::Compound;
use crate::bits::Bits;
use crate::maze::{Cells, Node, Place, Port, PortSet, Position, Topology, each_port, with_cells};

/// The ports of a square that face north and south. Those that face east and west are one further.
const AXIS_PORTS: PortSet = 0b0101;

impl Compound {
    #[inline]
    fn may_climb(&self, cell: Node) -> bool {
        let is_free = |cell: Node| self.tunnel_axis(cell).is_none();
        self.stair_sites.as_ref().is_none_or(|sites| sites.get(cell))
            && is_free(cell)
            && is_free(cell + self.level_len)
    }
}

/// The larger methods are not inlined: copies in every search and algorithm would add minutes to a build.
impl Topology for Compound {
    fn rows(&self) -> usize {
        self.levels * self.flat().rows()
    }

    fn row_len(&self, row: usize) -> usize {
        self.flat().row_len(row % self.flat().rows())
    }

    fn node_count(&self) -> usize {
        self.levels * self.flat().node_count()
    }

    fn bit_len(&self) -> usize {
        self.first_tunnel() + if self.crossings.is_some() { self.first_stair() } else { 0 }
    }

    #[inline]
    fn spacing(&self) -> usize {
        self.spacing
    }

    fn node(&self, (row, column): Position) -> Node {
        let flat = self.flat();
        row / flat.rows() * self.level_len + flat.node((row % flat.rows(), column))
    }

    /// A tunnel has the position of the cell above it.
    fn position(&self, node: Node) -> Position {
        let [level, row, column] = self.place(node);
        (level * self.flat().rows() + row, column)
    }

    fn place(&self, node: Node) -> Place {
        let (base, local) = self.split(self.surface(node));
        let (row, column) = self.flat().position(local);
        [base / self.level_len, row, column]
    }

    fn tunnels(&self) -> Vec<Node> {
        let cells = self.crossings.iter().flat_map(|axes| axes.iter().flat_map(Bits::iter));
        cells.map(|cell| cell + self.first_tunnel()).collect()
    }

    #[inline]
    fn port_count(&self) -> usize {
        self.flat_ports + if self.levels > 1 { 2 } else { 0 }
    }

    fn ports(&self, node: Node) -> PortSet {
        let cell = self.surface(node);
        if let Some(axis) = self.tunnel_axis(cell) {
            // The tunnel has the two ports along its axis, and the cell above it the other two.
            return AXIS_PORTS << if cell == node { 1 - axis } else { axis };
        }
        let (base, local) = self.split(cell);
        let sides = self.flat().ports(local);
        if self.levels == 1 {
            return sides;
        }
        let up = base + self.level_len < self.first_stair() && self.may_climb(cell);
        let down = base > 0 && self.may_climb(cell - self.level_len);
        sides | (PortSet::from(up) | PortSet::from(down) << 1) << self.flat_ports
    }

    fn step(&self, node: Node, port: Port) -> Node {
        let cell = self.surface(node);
        match port.checked_sub(self.flat_ports) {
            Some(0) => cell + self.level_len,
            Some(_) => cell - self.level_len,
            None => {
                let (base, local) = self.split(cell);
                let next = base + self.flat_step(local, port);
                if self.tunnel_axis(next) == Some(port % 2) { next + self.first_tunnel() } else { next }
            }
        }
    }

    fn back(&self, node: Node, port: Port) -> Port {
        match port.checked_sub(self.flat_ports) {
            Some(stair) => self.flat_ports + 1 - stair,
            None => self.flat().back(self.split(self.surface(node)).1, port),
        }
    }

    fn door(&self, node: Node, port: Port) -> usize {
        if self.is_tiles() {
            return self.step(node, port);
        } else if port >= self.flat_ports {
            return self.first_stair() + self.slot(node.min(self.step(node, port)));
        }
        let (flat, (base, local)) = (self.flat(), self.split(self.surface(node)));
        // A seam has a side at each edge of the sheet. Its door is that of the earlier cell.
        if self.seams.is_some()
            && let next = self.flat_step(local, port)
            && next < local
        {
            return base + flat.door(next, flat.back(local, port));
        }
        base + flat.door(local, port)
    }

    fn open_doors(&self, open: &Bits, node: Node) -> PortSet {
        let doors = each_port(self.ports(node)).filter(|&port| open.get(self.door(node, port)));
        let doors = doors.fold(0, |set, port| set | 1 << port);
        self.diagonals.map_or(doors, |diagonals| diagonals.allowed(doors))
    }

    fn neighbours_in(&self, set: &Bits, node: Node) -> PortSet {
        each_port(self.ports(node))
            .filter(|&port| set.get(self.step(node, port)))
            .fold(0, |ports, port| ports | 1 << port)
    }

    fn cost(&self, port: Port) -> f64 {
        if port < self.flat_ports { self.flat().cost(port) } else { 1.0 }
    }

    fn least_cost(&self, rows: usize, columns: usize) -> f64 {
        self.flat().least_cost(rows, columns)
    }

    fn least_cost_to(&self, node: Node, [first, last]: [Place; 2]) -> f64 {
        let (flat, place) = (self.flat(), self.place(node));
        let gap = |axis: usize| place[axis].abs_diff(place[axis].clamp(first[axis], last[axis]));
        let wraps = self.seams.as_ref().map_or([false; 2], |seams| seams.wrap.axes());
        // The other way round a ring passes all that is neither in the box nor in the gap.
        let shorter = |axis: usize, side: usize| {
            let round = side - (last[axis] - first[axis]) - gap(axis);
            if wraps[axis - 1] { gap(axis).min(round) } else { gap(axis) }
        };
        gap(0) as f64 + flat.least_cost(shorter(1, flat.rows()), shorter(2, flat.row_len(flat.rows() - 1)))
    }
}

impl Cells for Compound {
    fn owner(&self, door: usize) -> (Node, Port) {
        if let Some(slot) = door.checked_sub(self.first_stair()) {
            return (slot << self.spacing, self.stair_ports()[0]);
        }
        let (flat, (base, local)) = (self.flat(), self.split(door));
        let (cell, port) = with_cells!(self.sheet(), cells => cells.owner(local), _ => (local, 0));
        // The sheet gives a door in its north or west edge to the border.
        match &self.seams {
            Some(seams) if !seams.holds(cell) => (base + flat.step(cell, port), flat.back(cell, port)),
            _ => (base + cell, port),
        }
    }

    /// With `n` for the bits of the sheet's plane, rounded up to 64, a door is `level * n` more than in the
    /// sheet. The stairs up from a cell are `levels * n`, and its slot. That is the index of the door's bit.
    #[inline]
    fn door_number(&self, door: usize) -> u32 {
        door as u32
    }

    #[inline]
    fn numbered_door(&self, number: u32) -> usize {
        number as usize
    }
}
