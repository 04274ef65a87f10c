//! What the user says about a picture.

use crate::error::{Result, error};
use crate::maze::{Point, point};
use crate::text::hints::{Hints, pixel_named};

#[derive(Clone, Default)]
pub(super) struct Given {
    pub(super) start: Option<Point>,
    pub(super) ends: Vec<Point>,
    pub(super) has_light_walls: Option<bool>,
}

impl Given {
    /// For a picture of this size. Places other than pixels are left for later.
    pub(super) fn of(hints: &Hints, width: usize, height: usize) -> Result<Self> {
        let place = |role: &str, text: &str| match pixel_named(text) {
            Some((row, column)) if row >= height || column >= width => Some(Err(error!(
                Usage,
                "the {role} {row},{column}px is outside the picture's {height} rows and {width} columns"
            ))),
            pixel => pixel.map(|(row, column)| Ok(point(column as f64 + 0.5, row as f64 + 0.5))),
        };
        Ok(Self {
            start: hints.start.as_deref().and_then(|text| place("start", text)).transpose()?,
            ends: hints.ends.iter().filter_map(|text| place("end", text)).collect::<Result<_>>()?,
            has_light_walls: match hints.wall.as_deref() {
                Some("dark" | "black") => Some(false),
                Some("light" | "white") => Some(true),
                Some(_) => return Err(error!(Usage, "for a picture, `wall` is dark or light")),
                None => None,
            },
        })
    }

    pub(super) fn moved(&self, change: impl Fn(Point) -> Point) -> Self {
        Self {
            start: self.start.map(&change),
            ends: self.ends.iter().copied().map(change).collect(),
            ..*self
        }
    }
}
