//! Where a shape meets the outside and where its centre is: the places for a maze's start and ends.

use super::{EAST, NORTH, Node, Port, SOUTH, Spot, Topology, WEST, each_port, nodes_in, row_nodes};
use crate::bits::Bits;

/// The defaults suit a shape whose rows fill a rectangle. `floor` holds the cells that a mask has left.
pub(crate) trait Rim: Topology {
    /// Whether a maze ends at its centre, rather than at its far side, unless it is told otherwise.
    fn ends_at_centre(&self) -> bool {
        false
    }

    /// The ports that face west and east.
    fn side_ports(&self) -> [Port; 2] {
        [WEST, EAST]
    }

    /// What users call the sides. A name that is listed twice stands for the first that can be an opening.
    fn side_names(&self) -> &'static [(&'static str, Port)] {
        &[("N", NORTH), ("E", EAST), ("S", SOUTH), ("W", WEST)]
    }

    /// The walls that face the outside rather than a hole in the mask, in reading order.
    fn outer_walls(&self, floor: &Bits) -> Vec<Spot> {
        let cells = |row: usize| row_nodes(self, row).filter(|&cell| floor.get(cell));
        let is_filled = |&row: &usize| cells(row).next().is_some();
        let (top, bottom) = ((0..self.rows()).find(is_filled), (0..self.rows()).rfind(is_filled));
        let mut walls = Vec::new();
        for row in 0..self.rows() {
            let rim: Vec<Node> = if Some(row) == top || Some(row) == bottom {
                cells(row).collect()
            } else {
                cells(row).next().into_iter().chain(cells(row).next_back()).collect()
            };
            for cell in rim {
                let outward = each_port(self.ports(cell) & !self.neighbours_in(floor, cell));
                walls.extend(outward.map(|port| Spot::beside(cell, port)));
            }
        }
        // A cell that is alone in its row is both the first and the last.
        walls.sort_unstable();
        walls.dedup();
        walls
    }

    /// The outer wall furthest west, and the top one if there are several.
    fn west_opening(&self, floor: &Bits) -> Spot {
        let firsts = (0..self.rows()).filter_map(|row| floor_by_column(self, floor, row).next());
        Spot::beside(firsts.min().unwrap_or_default().1, self.side_ports()[0])
    }

    /// The outer wall furthest east, and the bottom one if there are several.
    fn east_opening(&self, floor: &Bits) -> Spot {
        let lasts = (0..self.rows()).filter_map(|row| floor_by_column(self, floor, row).next_back());
        Spot::beside(lasts.max().unwrap_or_default().1, self.side_ports()[1])
    }

    /// The way into a maze that ends at its centre.
    fn opening_to_centre(&self, floor: &Bits) -> Spot {
        self.west_opening(floor)
    }

    /// The cell in the middle, or the nearest one that there is.
    fn centre_cell(&self, floor: &Bits) -> Node {
        let middle = (self.rows() / 2, self.row_len(0) / 2);
        let distance = |&cell: &Node| {
            let (row, column) = self.position(cell);
            (row.abs_diff(middle.0) as u64).pow(2) + (column.abs_diff(middle.1) as u64).pow(2)
        };
        let exact = Some(self.node(middle)).filter(|&cell| floor.get(cell));
        exact.or_else(|| nodes_in(self, floor).min_by_key(distance)).unwrap_or_default()
    }
}

/// The floor of one row, each cell after its column.
fn floor_by_column<T: Topology + ?Sized>(
    topology: &T,
    floor: &Bits,
    row: usize,
) -> impl DoubleEndedIterator<Item = (usize, Node)> {
    row_nodes(topology, row).enumerate().filter(|&(_, cell)| floor.get(cell))
}
