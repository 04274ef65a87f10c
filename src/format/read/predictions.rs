//! Paths that a model has marked in an array, or in a stack of arrays.

use crate::error::{Result, error};
use crate::format::codecs::tiles::array::{Array, MAGIC};
use crate::format::codecs::tiles::npy::{PATH, START};
use crate::maze::Position;

pub(crate) struct Predictions {
    pub(crate) count: usize,
    /// The width and the height of each.
    pub(crate) size: (usize, usize),
    values: Vec<u8>,
    /// The values from this one up are on a path.
    least_marked: u8,
}

impl Predictions {
    /// Nothing if the bytes are no array.
    pub(crate) fn read(bytes: &[u8]) -> Result<Option<Self>> {
        if !bytes.starts_with(MAGIC) {
            return Ok(None);
        }
        let stack = Array::parse(bytes)?;
        let advice = "a predicted path is 4 among the tiles of its maze, or 1 among 0s";
        if stack.is_text() {
            return Err(error!(Input, "this array holds text; {advice}"));
        }
        let class = |value: f64| match (0..=PATH).find(|&class| value == f64::from(class)) {
            Some(class) => Ok(class),
            None => Err(error!(Input, "this array holds the value {value}; {advice}")),
        };
        let values = (0..stack.count).flat_map(|index| stack.slice(index).numbers()).map(class);
        let values: Vec<u8> = values.collect::<Result<_>>()?;
        // Where there are marks, 1 is wall.
        let least_marked = if values.iter().any(|&value| value >= START) { START } else { 1 };
        Ok(Some(Self { count: stack.count, size: (stack.width, stack.height), values, least_marked }))
    }

    pub(crate) fn is_marked(&self, index: usize, (row, column): Position) -> bool {
        let (width, height) = self.size;
        self.values[(index * height + row) * width + column] >= self.least_marked
    }
}
