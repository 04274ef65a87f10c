//! Between square cells and the tiles that draw them.

use super::{Cells, Layout, Maze, Moves, Node, Spot, Square, Topology, row_nodes};
use crate::error::{Error, Result, error};

impl Maze {
    /// The maze as tiles: W×H square cells become (2W+1)×(2H+1) tiles. Other shapes are an error.
    pub fn to_tiles(&self) -> Result<Self> {
        let Some(tiles) = self.layout.tile_grid() else { return Err(self.not_square()) };
        Ok(self.relaid(Layout::Tiles(tiles), |spot| Spot::on(spot.bit(self.topology()))))
    }

    /// The maze as cells. Tiles must follow the (2W+1)×(2H+1) pattern. A start or an end on the tile
    /// between two cells moves to the first of them, and diagonal moves are dropped.
    pub fn to_cells(&self) -> Result<Self> {
        let Layout::Tiles(tiles) = self.layout else { return Ok(self.clone()) };
        let Some(square) = Square::drawn_by(tiles, &self.open) else {
            return Err(error!(
                Unsupported,
                "these tiles do not follow the (2W+1)x(2H+1) pattern of cells; use a tile format, \
                 such as `to: blocks`"
            ));
        };
        let cells = self.relaid(Layout::Square(square), |spot| self.spot_on_tile(square, spot.node));
        Ok(Self { moves: Moves::Four, ..cells })
    }

    /// The maze as cells where that changes no route, else as it is.
    pub(crate) fn cells_if_possible(&self) -> Self {
        if self.moves == Moves::Eight {
            self.clone()
        } else {
            self.to_cells().unwrap_or_else(|_| self.clone())
        }
    }

    pub(crate) fn not_square(&self) -> Error {
        error!(
            Unsupported,
            "a {} maze is not made of squares; use `to: json`, a graph or a picture",
            self.shape()
        )
    }

    /// One row of a maze of tiles, with 1 for wall and 0 for floor.
    pub(crate) fn wall_row(&self, row: usize) -> impl Iterator<Item = u8> {
        row_nodes(self.topology(), row).map(|tile| u8::from(!self.open.get(tile)))
    }

    /// The same as text, such as `"0110"`.
    pub(crate) fn digit_row(&self, row: usize) -> String {
        self.wall_row(row).map(|is_wall| if is_wall == 1 { '1' } else { '0' }).collect()
    }

    /// The cell that a floor tile belongs to.
    pub(crate) fn spot_on_tile(&self, square: Square, tile: Node) -> Spot {
        if matches!(square.tiles.position(tile), (row, column) if row % 2 == 1 && column % 2 == 1) {
            return Spot::on(tile);
        }
        let (first, port) = square.owner(tile);
        // The door is halfway between its two cells.
        let second = 2 * tile - first;
        match (self.open.get(first), self.open.get(second)) {
            (true, true) => Spot::on(first),
            (true, false) => Spot::beside(first, port),
            (false, _) => Spot::beside(second, square.back(first, port)),
        }
    }

    fn relaid(&self, layout: Layout, convert: impl Fn(Spot) -> Spot) -> Self {
        let mut maze = Self { layout, start: self.start.map(&convert), ..self.clone() };
        maze.set_ends(self.ends.iter().copied().map(convert).collect());
        maze
    }
}
