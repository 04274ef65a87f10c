//! The attributes that bear on a maze, by the keys that all three languages use. Others are passed over.

use std::rc::Rc;

use crate::error::{Result, error, quoted};
use crate::text::marks::Role;
use crate::text::plain::integer;

/// The keys that hold an edge's cost, the best first.
const COST_KEYS: [&str; 8] = ["cost", "weight", "len", "length", "distance", "dist", "km", "miles"];

/// A key with one of these in it, such as `travel_time`, may hold a cost too.
const COST_WORDS: [&str; 7] = ["cost", "weight", "length", "distance", "time", "duration", "price"];

#[derive(Clone, Default)]
pub(super) struct VertexAttributes {
    /// Shared, since a default is copied to every vertex.
    pub(super) label: Option<Rc<str>>,
    pub(super) role: Option<Role>,
    pub(super) row: Option<usize>,
    pub(super) column: Option<usize>,
}

impl VertexAttributes {
    pub(super) fn set(&mut self, key: &str, value: &str) {
        match (&*key.to_ascii_lowercase(), value.trim()) {
            (_, "") => {}
            ("label", _) => self.label = Some(value.into()),
            ("name", _) if self.label.is_none() => self.label = Some(value.into()),
            ("kind", "start") => self.role = Some(Role::Start),
            ("kind", "end") => self.role = Some(Role::End),
            ("kind", _) => self.role = None,
            ("row", value) => self.row = integer(value),
            ("col", value) => self.column = integer(value),
            _ => {}
        }
    }
}

/// Which way an edge can be walked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forward,
    Back,
    Both,
}

impl Way {
    pub(super) fn of(is_directed: bool) -> Self {
        if is_directed { Self::Forward } else { Self::Both }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Number(f64),
    /// Such as `5 km`, which may well be a cost.
    WordsAndNumber,
    Words,
}

#[derive(Clone, Copy, Default)]
pub(super) struct EdgeAttributes {
    /// With its key's place in `COST_KEYS`.
    cost: Option<(usize, f64)>,
    /// The word that makes the key of another number look like a cost's.
    pub(super) unread_cost: Option<&'static str>,
    pub(super) label: Option<Label>,
    pub(super) way: Option<Way>,
    /// Such an edge only steers a drawing's layout.
    pub(super) is_invisible: Option<bool>,
}

impl EdgeAttributes {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let (key, value) = (key.to_ascii_lowercase(), value.trim());
        let number = value.parse().ok().filter(|number: &f64| number.is_finite());
        let rank = COST_KEYS.iter().position(|&known| known == key);
        match (rank, number) {
            _ if value.is_empty() => {}
            (Some(rank), _) if self.cost.is_some_and(|(better, _)| better < rank) => {}
            (Some(rank), Some(cost)) => self.cost = Some((rank, cost)),
            (Some(_), None) => return Err(error!(Input, "the {key} {} is not a number", quoted(value))),
            // Older GML files keep a weight under `value`.
            (None, Some(cost)) if key == "value" => self.cost = self.cost.or(Some((COST_KEYS.len(), cost))),
            (None, _) if key == "label" => {
                self.label = Some(number.map_or_else(|| words(value), Label::Number))
            }
            (None, Some(_)) if key != "labeldistance" => {
                self.unread_cost =
                    self.unread_cost.or(COST_WORDS.into_iter().find(|word| key.contains(word)));
            }
            (None, _) => {}
        }
        Ok(())
    }

    /// These attributes, with the gaps filled from `defaults`.
    pub(super) fn or(self, defaults: Self) -> Self {
        Self {
            cost: self.cost.into_iter().chain(defaults.cost).min_by_key(|&(rank, _)| rank),
            unread_cost: self.unread_cost,
            label: self.label.or(defaults.label),
            way: self.way.or(defaults.way),
            is_invisible: self.is_invisible.or(defaults.is_invisible),
        }
    }

    pub(super) fn cost(&self) -> Option<f64> {
        self.cost.map(|(_, cost)| cost)
    }

    /// The key that gave the cost, if the label gives another. Beside `cost`, a label is only its rounding.
    pub(super) fn key_against_label(&self) -> Option<&'static str> {
        match (self.cost?, self.label?) {
            ((rank @ 1.., cost), Label::Number(shown)) if shown != cost => COST_KEYS.get(rank).copied(),
            _ => None,
        }
    }
}

fn words(label: &str) -> Label {
    let is_figure = |word: &str| word.starts_with(|symbol: char| symbol.is_ascii_digit());
    if label.split([' ', '=', ':', '$']).any(is_figure) { Label::WordsAndNumber } else { Label::Words }
}
