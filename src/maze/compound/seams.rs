//! The edges of a sheet that are joined to the opposite ones.

use crate::bits::Bits;
use crate::choice::choices;
use crate::error::{Result, error};
use crate::maze::{EightWay, Layout, Moves, Node, Port, Shape, Topology, each_port, fill_nodes};

choices! {
    /// The edges of a maze that lead to the opposite ones.
    Wrap, "way to wrap" {
        /// Left and right: a cylinder
        X = "x",
        /// Top and bottom: a cylinder on its side
        Y = "y",
        /// All four: a torus
        Both = "both",
    }
}

impl Wrap {
    /// Whether the rows wrap, and whether the columns do.
    pub(crate) fn axes(self) -> [bool; 2] {
        [self != Self::X, self != Self::Y]
    }
}

/// On a shorter ring, a place would be its own neighbour, or the same one twice.
const SHORTEST_RING: usize = 3;
/// A sheet of this side has places of every parity in its middle, from 2 to 3, well away from its edges.
const PROBE_SIDE: usize = 6;

/// For each parity of row and column, the rows and columns that each port leads on by.
type Strides = [[[[isize; 2]; 8]; 2]; 2];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Seams {
    pub(super) wrap: Wrap,
    /// The sheet's nodes, as against its border.
    nodes: Bits,
    strides: Strides,
    diagonal_strides: Strides,
}

impl Seams {
    pub(super) fn of(sheet: &Layout, wrap: Wrap) -> Result<Self> {
        let (flat, shape) = (sheet.topology(), sheet.shape());
        let ([rows, columns], [wraps_rows, wraps_columns]) = ([flat.rows(), flat.row_len(0)], wrap.axes());
        let fault = match shape {
            Shape::Round => Some("is for a maze with edges, and a round one has none"),
            _ if wraps_rows && rows < SHORTEST_RING => Some("needs at least 3 rows"),
            _ if wraps_columns && columns < SHORTEST_RING => Some("needs at least 3 columns"),
            Shape::Hex | Shape::Triangle if wraps_rows && rows % 2 == 1 => {
                Some("needs an even number of rows in this shape, for the edges to fit")
            }
            Shape::Triangle if wraps_columns && columns % 2 == 1 => {
                Some("needs an even number of columns of triangles, for the edges to fit")
            }
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(error!(Usage, "`wrap: {wrap}` {fault}"));
        }
        let mut nodes = Bits::new(flat.bit_len());
        fill_nodes(flat, &mut nodes);
        let tiles = crate::maze::Tiles { width: PROBE_SIDE, height: PROBE_SIDE };
        Ok(Self {
            wrap,
            nodes,
            strides: strides(Layout::cells(shape, PROBE_SIDE, PROBE_SIDE)?.topology()),
            diagonal_strides: strides(&EightWay::new(tiles, Moves::Eight)),
        })
    }

    #[inline]
    pub(super) fn holds(&self, node: Node) -> bool {
        self.nodes.get(node)
    }

    /// Where a step off the sheet comes back, unless it leaves by an edge that does not wrap.
    #[cold]
    pub(super) fn across(&self, flat: &dyn Topology, node: Node, port: Port) -> Option<Node> {
        let (row, column) = flat.position(node);
        let strides = if flat.port_count() == 8 { &self.diagonal_strides } else { &self.strides };
        let (stride, wraps) = (strides[row % 2][column % 2][port], self.wrap.axes());
        let moved = |axis: usize, from: usize, side: usize| {
            let to = from as isize + stride[axis];
            let wrapped = to.rem_euclid(side as isize);
            (wraps[axis] || wrapped == to).then_some(wrapped as usize)
        };
        Some(flat.node((moved(0, row, flat.rows())?, moved(1, column, flat.row_len(0))?)))
    }
}

fn strides(probe: &dyn Topology) -> Strides {
    let mut strides = Strides::default();
    for (row, column) in [(2, 2), (2, 3), (3, 2), (3, 3)] {
        let node = probe.node((row, column));
        for port in each_port(probe.ports(node)) {
            let to = probe.position(probe.step(node, port));
            strides[row % 2][column % 2][port] =
                [to.0 as isize - row as isize, to.1 as isize - column as isize];
        }
    }
    strides
}
