//! Gives a maze that was read flat its levels and its seams.

use super::Wrap;
use crate::error::Result;
use crate::maze::{Maze, Position, Spot};

impl Maze {
    /// Cuts flat tiles into so many levels, from the top down. The height must be a multiple of the count.
    pub(crate) fn cut_into_levels(&self, count: usize) -> Result<Self> {
        if count == 1 {
            return Ok(self.clone());
        }
        let rows = self.height() / count;
        let sheet = |level: usize| {
            Self::from_tiles(self.width(), rows, |(row, column)| self.is_floor((level * rows + row, column)))
        };
        let mut maze = Self::stacked(&(0..count).map(sheet).collect::<Result<Vec<_>>>()?, None, |_| false)?;
        // Rows run on through the levels, so every position stays as it is.
        let spot = |position| Spot::on(maze.topology().node(position));
        let (start, ends) = (self.start().map(spot), self.ends().map(spot).collect());
        maze.start = start;
        maze.set_ends(ends);
        Ok(if self.terrain.is_some() {
            maze.with_terrain(|tile| self.cost(tile).unwrap_or(1.0))
        } else {
            maze
        })
    }

    /// The same maze with these edges joined, and no others.
    pub(crate) fn wrapped(&self, wrap: Option<Wrap>) -> Result<Self> {
        if wrap == self.wrap() {
            return Ok(self.clone());
        }
        let plain = self.unwoven();
        let sheets: Vec<Self> = (0..self.levels()).map(|level| plain.sheet(level)).collect();
        let maze = Self::stacked(&sheets, wrap, |place| plain.has_stairs_up(place))?;
        Ok(Self {
            photo: self.photo.clone(),
            rooms: self.rooms.clone(),
            names: self.names.clone(),
            ..maze.woven(&self.crossings())?.with_water_of(self)
        })
    }

    /// Whether any move leaves by one edge and comes back at the other.
    pub(crate) fn has_way_across_seam(&self) -> bool {
        let rows = self.level_height();
        let is_leap = |from: Position, to: Position| {
            from.0 / rows == to.0 / rows && from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) > 1
        };
        // Each such move has one end in the first row of a level, or in the first column.
        let edge = |row: usize| {
            (0..if row.is_multiple_of(rows) { self.width() } else { 1 }).map(move |column| (row, column))
        };
        (0..self.height()).flat_map(edge).any(|from| self.neighbours(from).any(|to| is_leap(from, to)))
    }
}
