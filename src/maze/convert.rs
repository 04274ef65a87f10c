//! Between square cells and the tiles that draw them.

use super::{Cells, Layout, Maze, Moves, Node, Place, Position, Spot, Square, Topology, row_nodes};
use crate::error::{Error, Result, error};

impl Maze {
    /// The maze as tiles: W×H square cells become (2W+1)×(2H+1) tiles. Other shapes are an error,
    /// as is a weave. Between two levels comes one that is all wall but for the stairs. The tile between two
    /// cells costs their mean, rounded up.
    pub fn to_tiles(&self) -> Result<Self> {
        if self.is_tiles() {
            return Ok(self.clone());
        } else if self.layout.is_woven() {
            return Err(error!(
                Unsupported,
                "tiles cannot hold the crossings of a weave; use `to: json`, a graph or a picture"
            ));
        } else if self.layout.compound().is_some() {
            return self.levels_to_tiles();
        }
        let Some(tiles) = self.layout.tile_grid() else { return Err(self.shape().not_square()) };
        let maze = self.relaid(Layout::Tiles(tiles), |spot| Spot::on(spot.bit(self.topology())));
        let cost = |(row, column): Position| {
            // An even row or column lies between two cells, or beside one.
            let sides = [(row.saturating_sub(1) / 2, column.saturating_sub(1) / 2), (row / 2, column / 2)];
            cost_between(sides.map(|cell| self.cost(cell)))
        };
        Ok(if self.terrain.is_some() { maze.with_terrain(cost) } else { maze })
    }

    fn levels_to_tiles(&self) -> Result<Self> {
        let mut sheets: Vec<Self> = Vec::new();
        for level in 0..self.levels() {
            let sheet = self.sheet(level).to_tiles()?;
            if let Some(below) = sheets.last() {
                let is_stair = |(row, column): Position| {
                    row % 2 == 1 && column % 2 == 1 && self.has_stairs_up([level - 1, row / 2, column / 2])
                };
                let stairs = Self::from_tiles(sheet.width(), sheet.height(), is_stair)?;
                let cost = |tile| cost_between([below.cost(tile), sheet.cost(tile)]);
                sheets.push(if self.terrain.is_some() { stairs.with_terrain(cost) } else { stairs });
            }
            sheets.push(sheet);
        }
        Ok(Self { origin: self.origin.clone(), ..Self::stacked(&sheets, self.wrap(), |_| false)? })
    }

    /// Every other level must hold nothing but stairs.
    fn levels_to_cells(&self) -> Option<Self> {
        let sheets = (0..self.levels()).step_by(2).map(|level| self.sheet(level).to_cells().ok());
        let has_stairs =
            |[level, row, column]: Place| self.has_stairs_up([2 * level, 2 * row + 1, 2 * column + 1]);
        let cells = Self::stacked(&sheets.collect::<Option<Vec<_>>>()?, self.wrap(), has_stairs).ok()?;
        let again = cells.to_tiles().ok()?;
        let keeps_ends =
            again.start.is_some() == self.start.is_some() && again.ends.is_empty() == self.ends.is_empty();
        let is_same =
            (&again.layout, &again.open, &again.terrain) == (&self.layout, &self.open, &self.terrain);
        (is_same && keeps_ends).then(|| Self { origin: self.origin.clone(), ..cells })
    }

    /// The maze as cells. Tiles must follow the (2W+1)×(2H+1) pattern. A start or an end on the tile
    /// between two cells moves to the first of them, and diagonal moves are dropped.
    pub fn to_cells(&self) -> Result<Self> {
        let cells = match self.layout {
            Layout::Tiles(tiles) => {
                Square::drawn_by(tiles, &self.open).and_then(|square| self.as_square(square))
            }
            _ if self.is_tiles() => self.levels_to_cells(),
            _ => Some(self.clone()),
        };
        cells.ok_or_else(|| {
            error!(
                Unsupported,
                "these tiles do not follow the (2W+1)x(2H+1) pattern of cells; use a tile format, \
                 such as `to: blocks`"
            )
        })
    }

    /// Nothing if a tile between two cells has a cost of its own.
    fn as_square(&self, square: Square) -> Option<Self> {
        let cells = self.relaid(Layout::Square(square), |spot| self.spot_on_tile(square, spot.node));
        let cells = Self { moves: Moves::Four, ..cells };
        if self.terrain.is_none() {
            return Some(cells);
        }
        let cells =
            cells.with_terrain(|(row, column)| self.cost((2 * row + 1, 2 * column + 1)).unwrap_or(1.0));
        cells.to_tiles().is_ok_and(|again| again.terrain == self.terrain).then_some(cells)
    }

    /// The maze as cells where that changes no route, else as it is.
    pub(crate) fn cells_if_possible(&self) -> Self {
        if self.moves == Moves::Eight {
            self.clone()
        } else {
            self.to_cells().unwrap_or_else(|_| self.clone())
        }
    }

    /// One row of a maze of tiles, with 1 for wall and 0 for floor.
    pub(crate) fn wall_row(&self, row: usize) -> impl Iterator<Item = u8> {
        row_nodes(self.topology(), row).map(|tile| u8::from(!self.open.get(tile)))
    }

    /// The same as text, such as `"0110"`.
    pub(crate) fn digit_row(&self, row: usize) -> String {
        String::from_utf8(self.wall_row(row).map(|is_wall| b'0' + is_wall).collect()).unwrap_or_default()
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
        let mut maze =
            Self { layout, start: self.start.map(&convert), terrain: None, water: None, ..self.clone() };
        maze.set_ends(self.ends.iter().copied().map(&convert).collect());
        maze.names = self.names_for(&maze, convert);
        maze
    }
}

/// The cost of the tile between two places, either of which may be missing. Whole costs stay whole.
fn cost_between(sides: [Option<f64>; 2]) -> f64 {
    match sides {
        [Some(one), Some(other)] if one.fract() == 0.0 && other.fract() == 0.0 => one.midpoint(other).ceil(),
        [Some(one), Some(other)] => one.midpoint(other),
        [one, other] => one.or(other).unwrap_or(1.0),
    }
}

impl super::Shape {
    pub(crate) fn not_square(self) -> Error {
        error!(Unsupported, "a {self} maze is not made of squares; use `to: json`, a graph or a picture")
    }
}
