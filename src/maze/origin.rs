//! The record of how a maze was generated.

use serde::{Deserialize, Serialize};

/// The options that made a maze, under their flags' names. Its size, shape and mask can be told from the
/// maze itself. Documents store this as it is, so a field may be added but never changed.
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
}
