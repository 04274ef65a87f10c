//! The options that only a recipe has.

use super::values::Millimetres;
use crate::choice::choices;
use crate::render::Book;

choices! {
    /// What no two mazes of a recipe may share.
    Unique, "kind of uniqueness" {
        /// Their walls
        Maze = "maze",
        /// Their graph, even after renaming its vertices
        Graph = "graph",
        /// Repeats are allowed
        None = "none",
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::task) struct RecipeOptions {
    pub(in crate::task) version: Option<u64>,
    pub(in crate::task) count: Option<usize>,
    pub(in crate::task) unique: Option<Unique>,
    /// A section's title.
    pub(in crate::task) heading: Option<String>,
    pub(in crate::task) file: Option<String>,
    /// A format, or one of the outputs that only a recipe has.
    pub(in crate::task) to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::task) struct BookOptions {
    pub(in crate::task) title: Option<String>,
    pub(super) subtitle: Option<String>,
    pub(super) per_page: Option<usize>,
    pub(super) solutions: bool,
    pub(super) inner_margin: Option<Millimetres>,
}

impl BookOptions {
    pub(in crate::task) fn book(self) -> Book {
        Book {
            title: self.title,
            subtitle: self.subtitle,
            per_page: self.per_page.unwrap_or(1),
            has_solutions: self.solutions,
            inner_margin: self.inner_margin.map_or(0.0, |Millimetres(margin)| margin),
        }
    }
}
