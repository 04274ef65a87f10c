//! The options of every verb that reads a maze or a graph.

use super::optional::Optional;
use crate::format::{Format, Reader};
use crate::maze::{Moves, Wrap};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::task) struct ReadOptions {
    pub(super) from: Option<Format>,
    pub(super) wall: Option<String>,
    pub(super) start: Option<String>,
    pub(super) ends: Vec<String>,
    pub(in crate::task) moves: Option<Moves>,
    pub(super) wrap: Option<Wrap>,
    pub(super) directed: bool,
}

impl ReadOptions {
    pub(in crate::task) fn sets_ends(&self) -> bool {
        self.start.is_some() || !self.ends.is_empty()
    }

    pub(in crate::task) fn reader(&self) -> Reader {
        let reader = Reader::new()
            .directed(self.directed)
            .maybe(self.from, Reader::format)
            .maybe(self.moves, Reader::moves)
            .maybe(self.wrap, Reader::wrap)
            .maybe(self.wall.as_deref(), Reader::wall)
            .maybe(self.start.as_deref(), Reader::start);
        self.ends.iter().fold(reader, |reader, end| reader.end(end))
    }
}
