//! Finds the value for each tile or cell: in rows, in one long list, or under its coordinates.

use super::ends::{END_KEYS, START_KEYS};
use super::fields::{Fields, is_weighty, warn_of};
use super::point::{Axes, Point};
use super::{sides, tiles};
use crate::error::{Notes, Result, error, quoted};
use crate::maze::Position;
use crate::text::tree::{Entry, Tree, is_among};

/// Places that are listed by their coordinates fill at least one in this many of those that they span.
const MOST_SPARSE: usize = 64;

pub(super) struct Places<'a> {
    pub(super) width: usize,
    pub(super) height: usize,
    /// In reading order.
    pub(super) values: Vec<Option<&'a Tree>>,
    /// How they give their coordinates, if they do.
    pub(super) axes: Option<Axes>,
    /// The least of those.
    origin: Position,
}

/// A row may be wrapped, as in `{"row": […]}`.
fn unwrapped(row: &Tree) -> &Tree {
    let is_row = |value: &&Tree| {
        value.items().len() > 1
            || value.text().is_some_and(|text| text.len() > 1 && !text.chars().all(char::is_lowercase))
    };
    let keys = ["row", "cells", "tiles", "columns", "cols", "values", "line"];
    let only = match row.entries() {
        [(key, tiles)] if key.to_lowercase().ends_with("row") => Some(tiles),
        _ => None,
    };
    row.get(&keys).or(only).filter(|_| Point::of(row).is_none()).filter(is_row).unwrap_or(row)
}

/// Whether a list of so many items has one for each place of the stated size.
fn is_flat(items: usize, fields: &Fields<'_>) -> bool {
    fields.size().is_some_and(|(width, height)| width > 1 && width.checked_mul(height) == Some(items))
}

/// A grid of plain symbols, as the text that the reader of tiles takes.
pub(super) fn as_text(grid: &Tree, fields: &Fields<'_>) -> Option<String> {
    let rows = || grid.items().iter().map(unwrapped);
    if grid.is_map() || is_flat(rows().len(), fields) {
        return None;
    }
    let is_symbol = |tile: &Tree| tile.text().is_some_and(|text| tiles::symbol_for(text).is_none());
    let row = |row: &Tree| match row {
        Tree::Text(text) => Some(serde_json::Value::from(&**text).to_string()),
        // A string of tiles may have a list to itself.
        Tree::List(only) if only.len() == 1 && is_symbol(&only[0]) => Some(format!("[{:?}]", only[0].name())),
        Tree::List(tiles) if tiles.iter().all(is_symbol) => Some(row.to_string()),
        _ => None,
    };
    if sides::could_be_bits(rows().flat_map(Tree::items)) {
        return None;
    }
    let listed = || Some(format!("[{}]", rows().map(row).collect::<Option<Vec<_>>>()?.join(",\n")));
    // A list of one string would not be known for a literal.
    let whole = if let [only] = grid.items() { only } else { grid };
    whole.text().map(str::to_owned).or_else(listed)
}

impl<'a> Places<'a> {
    pub(super) fn of(grid: &'a Tree, fields: &Fields<'_>) -> Result<Self> {
        if grid.is_map() {
            let keyed = |(key, value): &'a Entry| {
                Some((Point::of(value).filter(|_| value.is_map()).or(Point::in_text(key))?, value))
            };
            let placed = grid.entries().iter().map(keyed).collect::<Option<Vec<_>>>();
            return Self::placed(
                &placed.ok_or_else(|| error!(Input, "not every key of the grid is a position"))?,
            );
        }
        let rows: Vec<_> = grid.items().iter().map(unwrapped).collect();
        // A list as long as the maze has cells holds the four sides of each, and no rows.
        let is_nested = !(is_flat(rows.len(), fields) && rows.iter().all(|row| row.items().len() == 4))
            && rows.iter().all(|row| !row.items().is_empty());
        let values: Vec<_> =
            if is_nested { rows.iter().flat_map(|row| row.items()).collect() } else { rows.clone() };
        let placed = |&value: &&'a Tree| Some((Point::of(value).filter(|_| value.is_map())?, value));
        if let Some(placed) = values.iter().map(placed).collect::<Option<Vec<_>>>() {
            return Self::placed(&placed);
        }
        let (width, height) = match rows.first().filter(|_| is_nested) {
            Some(first) => (first.items().len(), rows.len()),
            None => fields
                .size()
                .filter(|&(width, height)| width.checked_mul(height) == Some(values.len()))
                .ok_or_else(|| {
                    error!(
                        Input,
                        "these {} items have no rows, no coordinates, and no width and height that fit",
                        values.len()
                    )
                })?,
        };
        if let Some(row) = rows.iter().position(|row| is_nested && row.items().len() != width) {
            return Err(error!(
                Input,
                "row {row} has {} items where the first has {width}",
                rows[row].items().len()
            ));
        }
        Ok(Self { width, height, values: values.into_iter().map(Some).collect(), axes: None, origin: (0, 0) })
    }

    fn placed(placed: &[(Point, &'a Tree)]) -> Result<Self> {
        let span = |pick: fn(Position) -> usize| {
            let numbers = || placed.iter().map(|(point, _)| pick(point.at));
            let least = numbers().min().unwrap_or(0);
            (least, numbers().max().unwrap_or(0) - least + 1)
        };
        let ((top, height), (left, width)) = (span(|at| at.0), span(|at| at.1));
        if width.saturating_mul(height) > MOST_SPARSE * placed.len() {
            return Err(error!(
                Input,
                "{} places span {width}x{height}, so their coordinates are not rows and columns",
                placed.len()
            ));
        }
        let mut values = vec![None; width * height];
        for &(Point { at: (row, column), .. }, value) in placed {
            if values[(row - top) * width + column - left].replace(value).is_some() {
                return Err(error!(
                    Input,
                    "{} is where another place is; a maze has one level and two axes",
                    quoted(value)
                ));
            }
        }
        Ok(Self {
            width,
            height,
            values,
            axes: placed.first().map(|(point, _)| point.axes),
            origin: (top, left),
        })
    }

    /// Where a point is among these. Two bare numbers are taken in the order of the places' own.
    pub(super) fn locate(&self, point: Point) -> Option<Position> {
        let (row, column) = point.position(self.axes == Some(Axes::Xy));
        let at = row.checked_sub(self.origin.0).zip(column.checked_sub(self.origin.1));
        at.filter(|&(row, column)| row < self.height && column < self.width)
    }

    pub(super) fn warn_of_unread(&self, notes: &mut Notes) {
        let is_read = |(key, value): &Entry| {
            value.truth().is_some() && (is_among(key, &START_KEYS) || is_among(key, &END_KEYS))
                || is_among(key, &sides::OPEN_KEYS)
                || value.number() == Some(1.0) && is_among(key, &["cost", "weight"])
        };
        let entries = self.values.iter().flatten().flat_map(|value| value.entries());
        warn_of(entries.filter(|entry| is_weighty(entry) && !is_read(entry)).map(|(key, _)| &**key), notes);
    }
}
