//! A position, in the many ways that people write one.

use crate::maze::Position;
use crate::text::plain::integer;
use crate::text::tree::Tree;

const INNER_KEYS: [&str; 7] = ["position", "pos", "coordinates", "coords", "coord", "location", "cell"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axes {
    RowCol,
    Xy,
    /// Two numbers, in an order that nothing states.
    Unnamed,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    /// The row or y first. Unnamed numbers stay as they were written.
    pub(super) at: Position,
    pub(super) axes: Axes,
}

impl Point {
    pub(super) fn of(value: &Tree) -> Option<Self> {
        let named = |rows: &[&str], columns: &[&str], axes| {
            Some(Self { at: value.get(rows)?.whole().zip(value.get(columns)?.whole())?, axes })
        };
        match value {
            Tree::Text(text) => Self::in_text(text),
            Tree::List(pair) if pair.len() == 2 => {
                Some(Self { at: pair[0].whole().zip(pair[1].whole())?, axes: Axes::Unnamed })
            }
            _ => named(&["row", "r"], &["col", "column", "c"], Axes::RowCol)
                .or_else(|| named(&["y", "posy"], &["x", "posx"], Axes::Xy))
                .or_else(|| named(&["i"], &["j"], Axes::Unnamed))
                .or_else(|| Self::of(value.get(&INNER_KEYS)?)),
        }
    }

    /// `3,4` or `(3, 4)`.
    pub(super) fn in_text(text: &str) -> Option<Self> {
        let (first, second) = text.trim_matches(['(', ')', '[', ']']).split_once(',')?;
        let whole = |text: &str| integer(text.trim()).filter(|&number| u32::try_from(number).is_ok());
        Some(Self { at: whole(first).zip(whole(second))?, axes: Axes::Unnamed })
    }

    /// With unnamed numbers taken as x and y, if `is_xy`.
    pub(super) fn position(self, is_xy: bool) -> Position {
        swapped_if(is_xy && self.axes == Axes::Unnamed, self.at)
    }
}

pub(super) fn swapped_if(is_swapped: bool, (first, second): Position) -> Position {
    if is_swapped { (second, first) } else { (first, second) }
}
