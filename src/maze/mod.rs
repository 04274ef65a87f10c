//! Mazes of tiles and of cells. This module knows nothing of formats, searches or pictures.

mod closing;
mod compass;
mod compound;
mod convert;
mod coordinates;
mod editing;
mod ends;
mod geometry;
mod names;
mod origin;
mod photo;
mod point;
mod rim;
mod rooms;
#[cfg(test)]
pub(crate) mod samples;
mod segments;
mod shapes;
mod sides;
mod terrain;
mod topology;
mod water;

use std::fmt;
use std::sync::Arc;

pub(crate) use compass::Heading;
pub use compound::Wrap;
pub(crate) use compound::{Compound, Crossing};
pub(crate) use coordinates::Coordinates;
pub(crate) use ends::Fallback;
pub(crate) use geometry::{Doorway, Fraction, Geometry, Scale, Side, level_rows_in};
pub(crate) use names::Name;
pub(crate) use origin::Origin;
pub(crate) use photo::{Mesh, Photo, Placing};
pub(crate) use point::{Point, point, simplified};
pub(crate) use rim::Rim;
pub(crate) use rooms::Room;
pub use segments::Segment;
pub use shapes::Shape;
pub(crate) use shapes::{EightWay, Layout, Square, Tiles, with_cells, with_topology};
pub(crate) use terrain::Terrain;
pub use topology::Position;
pub(crate) use topology::{
    Cells, EAST, NORTH, Node, Place, Port, PortSet, SOUTH, Sizing, Topology, WEST, each_port, fill_nodes,
    nodes_in, ports_where, row_nodes,
};
pub(crate) use water::Water;

use crate::bits::Bits;
use crate::choice::choices;
use crate::error::Result;

choices! {
    /// The moves allowed between tiles. Cells have only their doors.
    Moves, "set of moves" {
        /// North, east, south and west
        Four = "4",
        /// Diagonals too, even between two walls
        Eight = "8",
        /// Diagonals only where both side tiles are floor
        EightStrict = "8-strict",
    }
}

/// Where a start or an end is: on a node, or in the opening on one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot {
    pub(crate) node: Node,
    pub(crate) opening: Option<Port>,
}

impl Spot {
    pub(crate) fn on(node: Node) -> Self {
        Self { node, opening: None }
    }

    pub(crate) fn beside(node: Node, port: Port) -> Self {
        Self { node, opening: Some(port) }
    }

    /// The spot's own bit. Sorting by it gives reading order, the same for cells as for their tiles.
    pub(crate) fn bit(self, topology: &(impl Topology + ?Sized)) -> usize {
        self.opening.map_or(self.node, |port| topology.door(self.node, port))
    }
}

/// A maze with its start and its ends.
///
/// It is made either of *tiles*, squares that are wall or floor, or of *cells*, rooms with thin walls
/// between them. A [`Position`] is a tile in the one and a cell in the other. Cloning shares the walls.
///
/// ```
/// let cells = mazekit::Generator::new(4, 3).seed(1).generate()?;
/// let tiles = cells.to_tiles()?;
/// assert_eq!((tiles.width(), tiles.height()), (9, 7));
/// assert_eq!((cells.start(), tiles.start()), (Some((0, 0)), Some((1, 0))));
/// assert_eq!(tiles.to_cells()?, cells);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone)]
pub struct Maze {
    pub(crate) layout: Layout,
    /// Set for each node that is floor and each door that is open.
    pub(crate) open: Arc<Bits>,
    pub(crate) start: Option<Spot>,
    /// In reading order, without repeats.
    pub(crate) ends: Vec<Spot>,
    pub(crate) moves: Moves,
    pub(crate) terrain: Option<Arc<Terrain>>,
    /// The table of a terrain whose costs were all set back to 1, kept so that the next edit need not make one.
    pub(crate) spare_terrain: Option<Arc<Terrain>>,
    pub(crate) rooms: Arc<[Room]>,
    pub(crate) names: Option<Arc<[Name]>>,
    pub(crate) water: Option<Arc<Water>>,
    pub(crate) origin: Option<Arc<Origin>>,
    pub(crate) photo: Option<Arc<Photo>>,
}

impl Maze {
    pub(crate) fn new(layout: Layout, open: Bits) -> Self {
        Self {
            layout,
            open: Arc::new(open),
            start: None,
            ends: Vec::new(),
            moves: Moves::Four,
            terrain: None,
            spare_terrain: None,
            rooms: Arc::default(),
            names: None,
            water: None,
            origin: None,
            photo: None,
        }
    }

    /// Builds a maze of tiles by asking for each whether it is floor. It has no start or end until
    /// [`with_ends`](Self::with_ends) gives it some.
    pub fn from_tiles(
        width: usize,
        height: usize,
        mut is_floor: impl FnMut(Position) -> bool,
    ) -> Result<Self> {
        let (layout, tiles) = (Layout::tiles(width, height)?, Tiles { width, height });
        let mut floor = Bits::new(tiles.bit_len());
        for row in 0..height {
            for column in (0..width).step_by(64) {
                let places = 0..(width - column).min(64);
                let word = places.fold(0, |word, n| word | u64::from(is_floor((row, column + n))) << n);
                floor.set_word_at(tiles.node((row, column)), word);
            }
        }
        Ok(Self::new(layout, floor))
    }

    /// The shape of the cells. Tiles are square.
    pub fn shape(&self) -> Shape {
        self.layout.shape()
    }

    /// Whether this is a maze of tiles rather than of cells.
    pub fn is_tiles(&self) -> bool {
        matches!(self.layout.sheet(), Layout::Tiles(_))
    }

    /// The number of columns, or of cells in a round maze's outer ring.
    pub fn width(&self) -> usize {
        self.topology().row_len(self.height() - 1)
    }

    /// The number of rows or rings, of all levels together.
    pub fn height(&self) -> usize {
        self.topology().rows()
    }

    /// Whether one can stand here: false for a wall tile, a masked cell and anywhere outside.
    pub fn is_floor(&self, position: Position) -> bool {
        self.floor_node(position).is_some()
    }

    /// Every cell or floor tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> + '_ {
        nodes_in(self.topology(), &self.open).map(|node| self.topology().position(node))
    }

    /// Where one can go in one move, clockwise from north, and then up and down.
    pub fn neighbours(&self, position: Position) -> impl Iterator<Item = Position> + '_ {
        self.floor_node(position).into_iter().flat_map(move |node| {
            let ways = with_topology!(self, topology => topology.ways(&self.open, node));
            each_port(ways).map(move |port| self.topology().position(self.step(node, port)))
        })
    }

    /// For each side of a cell or floor tile, clockwise from north, whether it has a wall. A square gives
    /// north, east, south, west; a hexagon starts at north-east; a round maze's cell starts outward.
    /// Stairs are no sides.
    pub fn walls(&self, position: Position) -> impl Iterator<Item = bool> + '_ {
        let topology = self.topology();
        self.floor_node(position).into_iter().flat_map(move |node| {
            self.side_ports(node).map(move |port| !self.open.get(topology.door(node, port)))
        })
    }

    /// The start, if there is one. For an opening in a maze of cells, this is the cell that it leads to.
    pub fn start(&self) -> Option<Position> {
        self.start.map(|spot| self.topology().position(spot.node))
    }

    /// The ends, in reading order. A path may stop at any of them.
    pub fn ends(&self) -> impl Iterator<Item = Position> + '_ {
        self.ends.iter().map(|spot| self.topology().position(spot.node))
    }

    /// The moves allowed between tiles.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The seed that made this maze, if it was generated and has not been edited since.
    pub fn seed(&self) -> Option<u64> {
        self.origin.as_ref().map(|origin| origin.seed)
    }

    /// The same maze with another start and other ends, which must all be floor.
    ///
    /// On a Moving AI map the start may be on water, which then is the floor in place of the land. An end on the
    /// other side of the shore cannot be reached, and is left out.
    pub fn with_ends(&self, start: Position, ends: impl IntoIterator<Item = Position>) -> Result<Self> {
        let mut maze = self.clone();
        maze.move_start(start)?;
        maze.move_ends(ends)?;
        Ok(maze)
    }

    /// The same maze with other moves. A maze of cells, or one with levels, stays as it is.
    pub fn with_moves(&self, moves: Moves) -> Self {
        Self { moves: if self.is_tiles() && self.levels() == 1 { moves } else { self.moves }, ..self.clone() }
    }

    /// Whether this is one flat sheet of walls, with nothing else to hold.
    pub(crate) fn is_plain(&self) -> bool {
        self.layout.compound().is_none() && self.terrain.is_none()
    }

    /// Whether this is larger than any but flat squares may be.
    pub(crate) fn is_vast(&self) -> bool {
        self.layout
            .tile_grid()
            .is_some_and(|tiles| crate::limits::check_tiles(tiles.width, tiles.height).is_err())
    }

    /// The chief thing that keeps this maze from being plain, in words for a message.
    pub(crate) fn more_than_walls(&self) -> Option<&'static str> {
        let extras = [
            (self.layout.is_woven(), "the crossings of a weave"),
            (self.levels() > 1, "levels"),
            (self.terrain.is_some(), "costs"),
            (self.wrap().is_some(), "edges that wrap"),
        ];
        extras.into_iter().find_map(|(has, words)| has.then_some(words))
    }

    pub(crate) fn set_ends(&mut self, mut ends: Vec<Spot>) {
        ends.sort_by_key(|spot| spot.bit(self.topology()));
        ends.dedup();
        self.ends = ends;
    }

    /// The doors that lead from a cell to no other. Tiles have none.
    #[inline]
    pub(crate) fn openings_of(&self, topology: &(impl Topology + ?Sized), node: Node) -> PortSet {
        topology.open_doors(&self.open, node) & !topology.neighbours_in(&self.open, node)
    }

    pub(crate) fn topology(&self) -> &dyn Topology {
        self.layout.topology()
    }

    pub(crate) fn step(&self, node: Node, port: Port) -> Node {
        with_topology!(self, topology => topology.step(node, port))
    }

    fn floor_node(&self, position: Position) -> Option<Node> {
        self.topology().checked_node(position).filter(|&node| self.open.get(node))
    }
}

/// Mazes are equal when their walls, start, ends, moves, costs and water are, however they were made or named.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (&self.layout, self.start, &self.ends, self.moves, &self.open, &self.terrain)
            == (&other.layout, other.start, &other.ends, other.moves, &other.open, &other.terrain)
            && self.water == other.water
    }
}

impl Eq for Maze {}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("shape", &self.shape())
            .field("is_tiles", &self.is_tiles())
            .field("size", &(self.width(), self.height()))
            .field("start", &self.start())
            .field("ends", &self.ends().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
