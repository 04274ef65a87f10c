//! A path among the tokens of maze-dataset.

use super::{Fault, Judge, Sheet, Verdict};
use crate::error::quoted;
use crate::puzzle::Puzzle;

pub(crate) const PATH_START: &str = "<PATH_START>";
pub(crate) const PATH_END: &str = "<PATH_END>";
pub(crate) const TARGET_END: &str = "<TARGET_END>";

impl Judge {
    /// Nothing if the answer has neither marker. A prompt may hold the first, and a model may stop short of the last.
    pub(super) fn judge_tokens(&self, sheet: &Sheet) -> Option<Verdict> {
        let text = if sheet.whole.is_empty() { sheet.path(|_| true) } else { sheet.whole.clone() };
        let begun = text.rsplit_once(PATH_START).map(|(_, rest)| rest);
        let ended = begun.unwrap_or(&text).split_once(PATH_END).map(|(path, _)| path);
        let Some(path) = ended.or(begun) else {
            let is_prompt = text.trim_end().ends_with(TARGET_END);
            return is_prompt
                .then(|| Verdict::invalid(Fault::of_whole("these tokens hold a maze, but no path")));
        };
        if let Some(stray) = path.split_whitespace().find(|token| token.contains('<')) {
            return Some(Verdict::invalid(Fault::of_whole(format!(
                "{} is no part of a path",
                quoted(stray)
            ))));
        }
        let is_empty = ended.is_some() && !path.contains(char::is_alphanumeric);
        let sheet = Sheet::of_text(if is_empty { "no path" } else { path });
        // Tokens count cells, even where the maze is given as the tiles that draw them.
        Some(match &self.given.puzzle {
            Puzzle::Maze(maze) if maze.is_tiles() => {
                Self::new(maze.cells_if_possible().into(), self.finds_conventions).judge(&sheet)
            }
            _ => self.judge(&sheet),
        })
    }
}
