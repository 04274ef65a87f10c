//! The characters that wall art is drawn with.

use crate::maze::PortSet;
use crate::text::marks::arrow_heading;
use crate::text::notation::box_arms;
use crate::text::plain::{self, Line, has_word};

/// The arms of a stroke, with north as the lowest bit.
pub(super) const UPRIGHT: PortSet = 0b0101;
pub(super) const LEVEL: PortSet = 0b1010;

const POST_SYMBOLS: [char; 8] = ['+', 'o', '.', '*', '·', '•', '#', '/'];
pub(super) const LEVEL_STROKES: [char; 7] = ['-', '=', '–', '—', '─', '━', '═'];
pub(super) const UPRIGHT_STROKES: [char; 4] = ['|', '│', '┃', '║'];

/// The top wall is among this many lines.
const TOP_LINES: usize = 24;

/// What stands where walls meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Posts {
    /// The same character at every corner of every cell.
    Drawn(char),
    /// Box drawing, which shows no post in a straight wall.
    Box,
}

impl Posts {
    /// Those of the top wall, if the text is wall art.
    pub(super) fn of(text: &str) -> Option<Self> {
        let posts =
            plain::content(text).take(TOP_LINES).filter_map(|line| Self::of_top_wall(&line.unquoted()));
        // A banner of hashes may stand above walls with other posts.
        let posts =
            posts.clone().find(|&posts| posts != Self::Drawn('#')).or_else(|| posts.clone().next())?;
        let has_uprights = || text.contains(UPRIGHT_STROKES);
        let has_strokes = match posts {
            Self::Drawn('+') => text.contains("+-") || text.contains("+=") || has_uprights(),
            Self::Drawn('o') if text.contains("o---o") => true,
            // Tiles are drawn with `#` too, but never with a bar as their outer wall.
            Self::Drawn(post @ ('#' | '/')) => {
                text.contains(&format!("{post}-")) && text.lines().any(|line| line.trim().starts_with('|'))
            }
            Self::Drawn(post) => text.contains(&format!("{post}--")) && has_uprights(),
            Self::Box => true,
        };
        has_strokes.then_some(posts)
    }

    fn of_top_wall(line: &Line<'_>) -> Option<Self> {
        let first = line.text.trim_start().chars().next()?;
        let posts = if POST_SYMBOLS.contains(&first) { Self::Drawn(first) } else { Self::Box };
        // A row of stars or dots may only frame a title.
        let is_ornament = line.text.trim().chars().all(|symbol| symbol == first) && posts != Self::Box;
        (posts.could_be_outer_wall(line) && !is_ornament).then_some(posts)
    }

    /// Whether a line could be the top or the bottom wall.
    pub(super) fn could_be_outer_wall(self, line: &Line<'_>) -> bool {
        let text = line.text.trim();
        let is_wall = |symbol| match self {
            Self::Drawn(post) => symbol == post || LEVEL_STROKES.contains(&symbol),
            Self::Box => box_arms(symbol) != 0,
        };
        let is_in_gap = |symbol: char| {
            matches!(symbol, ' ' | '*') || symbol.is_alphanumeric() || arrow_heading(symbol).is_some()
        };
        let has_corners = match self {
            Self::Drawn(post) => text.starts_with(post) && text.ends_with(post),
            // Where the side is open too, a mark in the first gap has no corner before it.
            Self::Box => text
                .trim_start_matches(['S', 'E', ' '])
                .starts_with(|first| ![0, UPRIGHT].contains(&box_arms(first))),
        };
        has_corners
            && text.chars().nth(2).is_some()
            && text.chars().all(|symbol| is_wall(symbol) || is_in_gap(symbol))
            && !has_word(text)
    }
}
