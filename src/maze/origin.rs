//! The record of how a maze was generated.

use serde::{Deserialize, Serialize};

/// The options that made a maze, under their flags' names. Its size, shape, levels, wrapping and mask
/// can be told from the maze itself. Documents store this as it is, so a field may be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Origin {
    pub(crate) algorithm: String,
    pub(crate) seed: u64,
    pub(crate) ends: String,
    pub(crate) exits: usize,
    pub(crate) braid: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) newest: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) density: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) solvable: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) weave: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stairs: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) end: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unsolvable: bool,
    /// The picture itself is the solution. Such a maze is not carved by `algorithm`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) solution_picture: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) terrain: Option<usize>,
}

impl Origin {
    /// Whether version 1 of the maze document has all the fields that this needs.
    pub(crate) fn fits_version_1(&self) -> bool {
        self.weave.is_none()
            && self.stairs.is_none()
            && self.start.is_none()
            && self.end.is_empty()
            && !self.unsolvable
            && !self.solution_picture
            && self.terrain.is_none()
    }
}
