//! The options that only a recipe has.

use super::values::Millimetres;
use crate::choice::choices;
use crate::error::Notes;
use crate::render::{Book, Front, Layout, Renderer, TextPage};
use crate::stats::Measure;

const FEWEST_SOLUTIONS_A_PAGE: usize = 4;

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
    pub(in crate::task) sort: Option<Measure>,
    /// The title of a section or of a page of text.
    pub(in crate::task) heading: Option<String>,
    pub(in crate::task) text: Option<String>,
    pub(in crate::task) file: Option<String>,
    /// A format, or one of the outputs that only a recipe has.
    pub(in crate::task) to: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::task) struct BookOptions {
    pub(in crate::task) title: Option<String>,
    pub(super) subtitle: Option<String>,
    pub(super) author: Option<String>,
    pub(super) copyright: Option<String>,
    pub(super) solutions: Option<bool>,
    pub(super) solutions_per_page: Option<usize>,
    pub(super) solutions_title: Option<String>,
    pub(super) inner_margin: Option<Millimetres>,
    pub(super) page_numbers: Option<bool>,
    pub(super) even_pages: bool,
    pub(in crate::task) per_page: Option<usize>,
    pub(in crate::task) caption: Option<String>,
    pub(in crate::task) turn: Option<bool>,
}

impl BookOptions {
    /// Whether any key asks for what only a book has.
    pub(in crate::task) fn are_given(&self) -> bool {
        Self { solutions: self.solutions.filter(|&is_on| is_on), ..self.clone() } != Self::default()
    }

    pub(in crate::task) fn book(
        self,
        renderer: Renderer,
        layouts: Vec<Layout>,
        pages: Vec<TextPage>,
        notes: &mut Notes,
    ) -> Book {
        let has_solutions = self.solutions.unwrap_or(self.solutions_per_page.is_some());
        for (key, is_idle, needed) in [
            ("subtitle", self.subtitle.is_some() && self.title.is_none(), "title"),
            ("author", self.author.is_some() && self.title.is_none(), "title"),
            ("solutions-title", self.solutions_title.is_some() && !has_solutions, "solutions"),
            ("solutions-per-page", self.solutions_per_page.is_some() && !has_solutions, "solutions"),
        ] {
            if is_idle {
                notes.warn(format!("`{key}` has no effect without `{needed}`"));
            }
        }
        let per_page =
            self.solutions_per_page.unwrap_or(self.per_page.unwrap_or(1).max(FEWEST_SOLUTIONS_A_PAGE));
        let Self { title, subtitle, author, copyright, .. } = self;
        Book {
            renderer,
            front: Front { title, subtitle, author, copyright, pages },
            layouts,
            solutions: has_solutions
                .then(|| (self.solutions_title.unwrap_or_else(|| "Solutions".to_owned()), per_page)),
            inner_margin: self.inner_margin.map_or(0.0, |Millimetres(margin)| margin),
            has_page_numbers: self.page_numbers.unwrap_or(true),
            has_even_pages: self.even_pages,
        }
    }
}
