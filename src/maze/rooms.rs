//! The rooms of a dungeon.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Maze, Position};

/// A rectangle of floor tiles, from its top left. Documents store this as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Room {
    pub(crate) row: usize,
    pub(crate) col: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Room {
    pub(crate) fn rows(self) -> Range<usize> {
        self.row..self.row + self.height
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.col..self.col + self.width
    }

    pub(crate) fn tiles(self) -> impl Iterator<Item = Position> {
        self.rows().flat_map(move |row| self.columns().map(move |column| (row, column)))
    }

    pub(crate) fn centre(self) -> Position {
        (self.row + self.height / 2, self.col + self.width / 2)
    }

    pub(crate) fn holds(self, (row, column): Position) -> bool {
        self.rows().contains(&row) && self.columns().contains(&column)
    }
}

impl Maze {
    /// The rows and the columns of each room's floor, in reading order. Only a maze made by
    /// [`Algorithm::Rooms`](crate::Algorithm::Rooms), or read from its document, has any.
    ///
    /// ```
    /// use mazekit::{Algorithm, Generator};
    ///
    /// let dungeon = Generator::new(41, 25).algorithm(Algorithm::Rooms).generate()?;
    /// for (rows, columns) in dungeon.rooms() {
    ///     assert!(dungeon.is_floor((rows.start, columns.start)));
    /// }
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn rooms(&self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + '_ {
        self.rooms.iter().map(|room| (room.rows(), room.columns()))
    }
}
